// The sections of one level of a flash pack, before they are laid out.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"
#include "pack/records.h"

#include <map>
#include <unordered_map>

namespace sw::formats {

template <class Record>
ByteView bytesOf(const Record& record) {
    static_assert(std::has_unique_object_representations_v<Record>, "a record has no padding");
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

class Sections {
public:
    explicit Sections(pack::LevelKind kind) : kind_(kind) {}

    /// Returns the record's index, of which only 16 bits can be stored: see `count`.
    template <class Record>
    std::uint16_t add(const Record& record) {
        const auto index = static_cast<std::uint16_t>(count(Record::kSection));
        append(Record::kSection, sizeof record, bytesOf(record));
        return index;
    }

    /// Adds a record unless an equal one was shared before.
    template <class Record>
    std::uint16_t share(const Record& record) {
        const auto [entry, isNew] = sections_[Record::kSection].shared.try_emplace(Bytes(bytesOf(record)));
        if (isNew)
            entry->second = add(record);
        return entry->second;
    }

    /// Whole records, as they are stored.
    void append(pack::SectionId id, std::uint16_t recordSize, ByteView records);

    std::size_t count(pack::SectionId id) const;
    /// The same records, which is quicker to copy, but shares none of them with those that are added to it.
    Sections records() const;
    /// The level's header, its table of sections and their records, padded to the pack's alignment.
    Bytes layOut() const;

private:
    struct Content {
        std::uint16_t recordSize = 1;
        Bytes bytes;
        std::unordered_map<Bytes, std::uint16_t> shared;
    };

    pack::LevelKind kind_;
    std::map<pack::SectionId, Content> sections_;
};

/// Refuses a level with more of something than a pack's indices can count.
Result<void> checkCount(std::string_view what, std::size_t count, std::size_t limit);

} // namespace sw::formats
