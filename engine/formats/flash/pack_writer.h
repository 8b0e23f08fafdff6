// Levels into a flash pack.
#pragma once

#include "formats/bytes.h"
#include "formats/output_level.h"
#include "formats/warnings.h"
#include "level/error.h"

namespace sw::formats {

/// A level as a pack stores it.
struct PackedLevel {
    std::string title;
    Bytes whole;
    Bytes lean; ///< Without things, but for the player start.
};

/// `index` is as for `OutputLevel::shownTitle`.
Result<PackedLevel> packLevel(const OutputLevel& output, std::size_t index, Warnings& warnings);

/// In bytes, as `joinPack` would store them, whether or not they fit.
struct PackSizes {
    std::vector<std::size_t> levels;
    std::size_t total = 0;
};
PackSizes measurePack(std::span<const PackedLevel> levels);

/// A project makes a campaign, whose levels follow each other. Loose levels make a collection, to choose from.
enum class PackKind : std::uint8_t { Collection, Campaign };

/// There is at least one level. Things are left out where only that makes the pack fit the flash.
Result<Bytes> joinPack(std::span<const PackedLevel> levels, Warnings& warnings, PackKind kind = PackKind::Collection);

} // namespace sw::formats
