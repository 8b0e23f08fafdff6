#include "pack/save_log.h"

#include "pack/checksum.h"

#include <algorithm>

namespace sw::pack {
namespace {

constexpr std::uint32_t kSectorHeaderWords = 4;
/// A record's head and its checksum.
constexpr std::uint32_t kFramingWords = 2;
constexpr int kIdShift = 10;

/// Sixteen bits below their complement. A write or an erase that stops half way never leaves another such word.
constexpr std::uint32_t guarded(std::uint32_t half) {
    return (half & 0xFFFF) | ~half << 16;
}

std::uint32_t usedWords(const SaveFlash& flash, int sector) {
    std::uint32_t used = kSaveSectorWords;
    while (used > 0 && flash.read(sector, used - 1) == kErasedWord)
        --used;
    return used;
}

} // namespace

SaveLog::SaveLog(SaveFlash& flash) : flash_(flash) {
    for (int sector = 0; sector < kSaveSectors; ++sector) {
        const std::uint32_t version = flash.read(sector, 1);
        const std::uint32_t generation = flash.read(sector, 2);
        if (flash.read(sector, 0) != kMagic || version != guarded(version))
            continue;
        tooNew_ |= (version & 0xFFFF) > kVersion;
        if (version == guarded(kVersion) && flash.read(sector, 3) == ~generation &&
            (!exists() || static_cast<std::int32_t>(generation - generation_) > 0)) {
            sector_ = sector;
            generation_ = generation;
        }
    }
    if (exists() && !tooNew_)
        scan();
}

void SaveLog::scan() {
    starts_ = {};
    const std::uint32_t used = usedWords(flash_, sector_);
    // The header's last word can look erased.
    end_ = std::max(used, kSectorHeaderWords);
    for (std::uint32_t at = kSectorHeaderWords; at < used;) {
        const std::uint32_t head = flash_.read(sector_, at);
        const std::uint32_t words = head & kMaxWords;
        const std::uint32_t next = at + words + kFramingWords;
        if (head != guarded(head) || next > kSaveSectorWords) {
            ++at;
            continue;
        }
        // The room of a record that was cut short stays its own.
        end_ = std::max(end_, next);
        if (sound(at, words))
            starts_[(head & 0xFFFF) >> kIdShift] = static_cast<std::uint16_t>(at);
        at = next;
    }
}

bool SaveLog::sound(std::uint32_t start, std::uint32_t words) const {
    Checksum sum;
    for (std::uint32_t index = 0; index <= words; ++index)
        sum.addWord(flash_.read(sector_, start + index));
    return sum.value() == flash_.read(sector_, start + words + 1);
}

std::uint32_t SaveLog::size(int id) const {
    return starts_[id] == 0 ? 0 : flash_.read(sector_, starts_[id]) & kMaxWords;
}

std::span<const std::uint32_t> SaveLog::read(int id, std::span<std::uint32_t> room) const {
    room = room.first(std::min<std::size_t>(room.size(), size(id)));
    for (std::uint32_t index = 0; index < room.size(); ++index)
        room[index] = flash_.read(sector_, starts_[id] + 1 + index);
    return room;
}

bool SaveLog::holds(int id, std::span<const std::uint32_t> words) const {
    bool same = size(id) == words.size();
    for (std::uint32_t index = 0; same && index < words.size(); ++index)
        same = flash_.read(sector_, starts_[id] + 1 + index) == words[index];
    return same;
}

bool SaveLog::write(int id, std::span<const std::uint32_t> words) {
    return !tooNew_ && (holds(id, words) || append(id, words) || (compact() && append(id, words)));
}

bool SaveLog::put(int sector, std::uint32_t at, std::uint32_t value) {
    if (value != kErasedWord && flash_.read(sector, at) == kErasedWord)
        flash_.program(sector, at, value);
    return flash_.read(sector, at) == value;
}

bool SaveLog::append(int id, std::span<const std::uint32_t> words) {
    const auto count = static_cast<std::uint32_t>(words.size());
    const std::uint32_t start = end_;
    if (!exists() || start + count + kFramingWords > kSaveSectorWords)
        return false;
    end_ += count + kFramingWords;

    Checksum sum;
    for (std::uint32_t index = 0; index <= count; ++index) {
        const std::uint32_t word = index == 0 ? guarded(id << kIdShift | count) : words[index - 1];
        sum.addWord(word);
        if (!put(sector_, start + index, word))
            return false;
    }
    if (!put(sector_, start + count + 1, sum.value()))
        return false;
    starts_[id] = static_cast<std::uint16_t>(start);
    return true;
}

bool SaveLog::compact() {
    const int target = sector_ == 0 ? 1 : 0;
    if (usedWords(flash_, target) > 0)
        flash_.erase(target);
    if (usedWords(flash_, target) > 0)
        return false;

    std::uint32_t at = kSectorHeaderWords;
    for (int id = 0; id < kIds; ++id) {
        const std::uint32_t words = size(id) == 0 ? 0 : size(id) + kFramingWords;
        for (std::uint32_t index = 0; index < words; ++index)
            if (at == kSaveSectorWords || !put(target, at++, flash_.read(sector_, starts_[id] + index)))
                return false;
    }
    // The magic comes last: until it is whole, the other sector is the log.
    const std::uint32_t generation = generation_ + 1;
    if (!put(target, 3, ~generation) || !put(target, 2, generation) || !put(target, 1, guarded(kVersion)) ||
        !put(target, 0, kMagic))
        return false;
    sector_ = target;
    generation_ = generation;
    scan();
    return true;
}

} // namespace sw::pack
