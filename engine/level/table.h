// Records under stable, typed ids, stored in chunks that the copies of a table share.
#pragma once

#include "geometry/copy_on_write.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sw {

/// A default id names nothing.
template <class Record>
struct Id {
    static constexpr std::uint32_t kNone = 0xFFFF'FFFF;
    std::uint32_t value = kNone;

    constexpr explicit operator bool() const { return value != kNone; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// Copying is cheap, and a write copies only the chunk that it touches. Erasing leaves a gap, so ids never shift,
/// and a new record comes last. The order of the ids is the order in every file, on which Doom depends.
template <class Record, class Key = Id<Record>>
class Table {
public:
    /// Yields (id, record) in the order of the ids.
    class Iterator {
    public:
        Iterator(const Table& table, std::uint32_t at) : table_(&table), at_(at) { skipGaps(); }
        std::pair<Key, const Record&> operator*() const { return {Key{at_}, *table_->find(Key{at_})}; }
        Iterator& operator++() {
            ++at_;
            skipGaps();
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        void skipGaps() {
            while (at_ < table_->end_ && !table_->contains(Key{at_}))
                ++at_;
        }
        const Table* table_;
        std::uint32_t at_;
    };

    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, end_}; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// Above every id that has been in use.
    std::uint32_t idLimit() const { return end_; }

    /// The record's number in a WAD, whose lists have no gaps. It is the one that users are shown.
    std::uint32_t numberOf(Key id) const {
        if (size_ == end_)
            return id.value;
        std::uint32_t number = 0;
        for (std::size_t index = 0; index < id.value / kChunkSize; ++index)
            number += chunk(index) ? chunk(index)->used : 0;
        for (Key earlier{id.value - id.value % kChunkSize}; earlier < id; ++earlier.value)
            number += contains(earlier) ? 1 : 0;
        return number;
    }

    const Record* find(Key id) const {
        const Chunk* holder = chunk(id.value / kChunkSize);
        return holder && holder->slots[id.value % kChunkSize] ? &*holder->slots[id.value % kChunkSize] : nullptr;
    }
    bool contains(Key id) const { return find(id) != nullptr; }
    /// The record exists. The reference lasts until this table is next written to.
    const Record& operator[](Key id) const { return *chunks_[id.value / kChunkSize]->slots[id.value % kChunkSize]; }

    Key add(Record record) {
        const Key id{end_};
        set(id, std::move(record));
        return id;
    }
    /// Replaces the record, or adds it under this id.
    void set(Key id, Record record) {
        Chunk& holder = writableChunkOf(id);
        std::optional<Record>& place = holder.slots[id.value % kChunkSize];
        if (!place) {
            ++size_;
            ++holder.used;
        }
        place = std::move(record);
        end_ = std::max(end_, id.value + 1);
    }
    /// The record exists.
    Record& modify(Key id) {
        assert(contains(id));
        return *writableChunkOf(id).slots[id.value % kChunkSize];
    }
    void erase(Key id) {
        if (!contains(id))
            return;
        Chunk& holder = writableChunkOf(id);
        holder.slots[id.value % kChunkSize].reset();
        --holder.used;
        --size_;
    }

    /// The ids that were added, erased or changed, in order. Shared chunks are skipped unread.
    std::vector<Key> changedSince(const Table& old) const {
        std::vector<Key> changed;
        for (std::uint32_t index = 0; index < std::max(chunks_.size(), old.chunks_.size()); ++index) {
            if (chunk(index) == old.chunk(index))
                continue;
            for (Key id{index * kChunkSize}; id.value < (index + 1) * kChunkSize; ++id.value) {
                const Record* now = find(id);
                const Record* before = old.find(id);
                if (now && before ? *now != *before : now != before)
                    changed.push_back(id);
            }
        }
        return changed;
    }
    bool operator==(const Table& other) const { return size_ == other.size_ && changedSince(other).empty(); }

private:
    static constexpr std::uint32_t kChunkSize = 128;
    struct Chunk {
        std::array<std::optional<Record>, kChunkSize> slots;
        std::uint32_t used = 0;
    };

    const Chunk* chunk(std::size_t index) const { return index < chunks_.size() ? chunks_[index].get() : nullptr; }

    Chunk& writableChunkOf(Key id) {
        assert(id);
        const std::size_t index = id.value / kChunkSize;
        if (index >= chunks_.size())
            chunks_.resize(index + 1);
        return chunks_[index].writable();
    }

    std::vector<CopyOnWrite<Chunk>> chunks_;
    std::uint32_t end_ = 0;
    std::size_t size_ = 0;
};

} // namespace sw
