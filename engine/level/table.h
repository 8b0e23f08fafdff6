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
        std::pair<Key, const Record&> operator*() const { return {Key{at_}, (*table_)[Key{at_}]}; }
        Iterator& operator++() {
            ++at_;
            skipGaps();
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        void skipGaps() {
            if (table_->size_ == table_->end_)
                return;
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
    const Record& operator[](Key id) const {
        const std::size_t index = id.value / kChunkSize;
        return *(*shelves_[index / kShelfSize])[index % kShelfSize]->slots[id.value % kChunkSize];
    }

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
        for (std::uint32_t at = 0; at < std::max(shelves_.size(), old.shelves_.size()); ++at)
            if (shelf(at) != old.shelf(at))
                for (std::uint32_t index = at * kShelfSize; index < (at + 1) * kShelfSize; ++index)
                    if (chunk(index) != old.chunk(index))
                        addChangedIn(index, old, changed);
        return changed;
    }
    bool operator==(const Table& other) const { return size_ == other.size_ && changedSince(other).empty(); }

private:
    static constexpr std::uint32_t kChunkSize = 128;
    struct Chunk {
        std::array<std::optional<Record>, kChunkSize> slots;
        std::uint32_t used = 0;
    };

    /// Chunks are shared by the shelf, so that a copy of a large table touches few of them.
    static constexpr std::uint32_t kShelfSize = 32;
    using Shelf = std::array<CopyOnWrite<Chunk>, kShelfSize>;

    const Shelf* shelf(std::size_t index) const { return index < shelves_.size() ? shelves_[index].get() : nullptr; }
    const Chunk* chunk(std::size_t index) const {
        const Shelf* holder = shelf(index / kShelfSize);
        return holder ? (*holder)[index % kShelfSize].get() : nullptr;
    }

    Chunk& writableChunkOf(Key id) {
        assert(id);
        const std::size_t index = id.value / kChunkSize;
        if (index / kShelfSize >= shelves_.size())
            shelves_.resize(index / kShelfSize + 1);
        return shelves_[index / kShelfSize].writable()[index % kShelfSize].writable();
    }

    void addChangedIn(std::uint32_t index, const Table& old, std::vector<Key>& changed) const {
        const Chunk* now = chunk(index);
        const Chunk* before = old.chunk(index);
        for (std::uint32_t slot = 0; slot < kChunkSize; ++slot) {
            const bool differs =
                now && before ? now->slots[slot] != before->slots[slot] : (now ? now : before)->slots[slot].has_value();
            if (differs)
                changed.push_back({index * kChunkSize + slot});
        }
    }

    std::vector<CopyOnWrite<Shelf>> shelves_;
    std::uint32_t end_ = 0;
    std::size_t size_ = 0;
};

} // namespace sw
