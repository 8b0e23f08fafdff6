// The validating reader of flash packs. It copies nothing, and needs no heap.
#pragma once

#include "pack/art_records.h"
#include "pack/fault.h"
#include "pack/level_view.h"

#include <optional>
#include <span>

namespace sw::pack {

/// A view of bytes that outlive it. In a pack that opened, every index is in range and every walk ends.
class Pack {
public:
    /// `bytes` may go on past the pack's end, as the flash does. Takes time in proportion to the pack's size, and
    /// about 4 KiB of stack.
    static std::optional<Pack> open(std::span<const std::byte> bytes, Fault& fault);

    /// In bytes.
    std::uint32_t size() const { return load<Header>(start_).size; }
    /// It tells this pack from any other.
    std::uint32_t checksum() const { return load<std::uint32_t>(start_ + size() - kChecksumSize); }
    /// At least 1.
    std::uint32_t levelCount() const { return load<Header>(start_).levelCount; }
    /// Its levels are played one after the other, as those of a project are. Otherwise each stands alone.
    bool isCampaign() const {
        const Section<PackFlags> flags = level(0).shared().section<PackFlags>();
        return flags.size() > 0 && (flags[0].bits & PackFlags::kCampaign) != 0;
    }
    std::uint32_t version() const { return load<Header>(start_).version; }
    LevelEntry entry(std::uint32_t index) const {
        return Section<LevelEntry>(start_ + sizeof(Header), levelCount())[index];
    }
    LevelView level(std::uint32_t index) const {
        const std::byte* at = start_ + entry(index).offset;
        return version() == 1 ? LevelView(at) : LevelView(at, start_ + entry(levelCount()).offset);
    }

private:
    explicit Pack(const std::byte* start) : start_(start) {}
    Fault checkLevels() const;

    const std::byte* start_;
};

} // namespace sw::pack
