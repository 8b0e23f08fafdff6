// Levels into a flash pack.
#pragma once

#include "formats/bytes.h"
#include "formats/flash/baked_level.h"
#include "formats/output_level.h"
#include "formats/warnings.h"
#include "level/error.h"

namespace sw::formats {

/// Cheap to copy.
struct PackedLevel {
    std::string title;
    std::shared_ptr<const BakedLevel> baked; ///< Null for one that no pack can hold, which takes no room.
};

/// `index` is as for `OutputLevel::shownTitle`. The warnings name all that the board will not show or play.
Result<PackedLevel> packLevel(const OutputLevel& output, std::size_t index, Warnings& warnings,
                              SeekBars seekBars = SeekBars::Yes);

/// What `joinPack` would store, whether or not it fits. It makes the pictures, so it takes as long as `joinPack`.
PackPlan planPack(std::span<const PackedLevel> levels);

/// A project makes a campaign, whose levels follow each other. Loose levels make a collection, to choose from.
enum class PackKind : std::uint8_t { Collection, Campaign };

/// There is at least one level. Refuses what does not fit the flash even with the coarsest pictures.
Result<Bytes> joinPack(std::span<const PackedLevel> levels, Warnings& warnings, PackKind kind = PackKind::Collection);

} // namespace sw::formats
