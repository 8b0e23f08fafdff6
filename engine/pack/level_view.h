// One level of a pack, read where it lies.
#pragma once

#include "pack/records.h"

#include <string_view>

namespace sw::pack {

/// `at` is aligned for the record.
template <class Record>
Record load(const std::byte* at) {
    Record record;
    __builtin_memcpy(&record, __builtin_assume_aligned(at, alignof(Record)), sizeof record);
    return record;
}

template <class Record>
class Section {
public:
    Section() = default;
    Section(const std::byte* first, std::uint32_t count) : first_(first), count_(count) {}

    std::uint32_t size() const { return count_; }
    Record operator[](std::uint32_t index) const { return load<Record>(first_ + index * sizeof(Record)); }
    const std::byte* data() const { return first_; }

    /// The index of the first record that is not `isBefore`, or the size. Those that are come first.
    std::uint32_t firstNot(auto isBefore) const {
        std::uint32_t low = 0;
        for (std::uint32_t high = count_; low < high;) {
            const std::uint32_t middle = (low + high) / 2;
            if (isBefore((*this)[middle]))
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

private:
    const std::byte* first_ = nullptr;
    std::uint32_t count_ = 0;
};

class LevelView {
public:
    explicit LevelView(const std::byte* start, const std::byte* shared = kNothing) : start_(start), shared_(shared) {}

    /// The sections that all levels of its pack share. A pack of version 1 has none.
    LevelView shared() const { return LevelView(shared_); }

    const std::byte* data() const { return start_; }
    LevelKind kind() const { return load<LevelHeader>(start_).kind; }
    /// UTF-8, as far as its writer kept to that.
    std::string_view title() const {
        const Section<TitleByte> bytes = section<TitleByte>();
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

    Section<SectionEntry> entries() const {
        return {start_ + sizeof(LevelHeader), load<LevelHeader>(start_).sectionCount};
    }

    /// Empty where the level has none.
    template <class Record>
    Section<Record> section() const {
        for (std::uint32_t index = 0; index < entries().size(); ++index)
            if (const SectionEntry entry = entries()[index]; entry.id == Record::kSection)
                return {start_ + entry.offset, entry.count};
        return {start_, 0};
    }

private:
    alignas(kAlignment) static constexpr std::byte kNothing[sizeof(LevelHeader)]{};

    const std::byte* start_;
    const std::byte* shared_;
};

} // namespace sw::pack
