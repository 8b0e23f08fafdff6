// Levels and the pictures that they share, fitted into the board's flash.
#pragma once

#include "formats/flash/pack_writer.h"
#include "formats/flash/picture_detail.h"

#include <set>

namespace sw::formats {

/// It refers to the levels, which outlive it. Only `shared` takes long.
class PackLayout {
public:
    /// Things are shown from every side if that leaves enough detail.
    static PackLayout of(std::span<const PackedLevel> levels);

    /// Each as the pack stores it.
    const std::vector<Bytes>& levels() const { return levels_; }
    Bytes shared(PackKind kind) const;
    /// Its pictures are in the pack's order, and without their texels.
    PackPlan plan() const;

private:
    PackLayout(std::span<const PackedLevel> levels, bool withRotations);

    void add(const BakedLevel& level, bool withRotations);
    std::uint16_t indexOf(const SourcePicture& picture);
    /// All but the levels and the pictures.
    std::size_t tableBytes() const;
    std::size_t levelBytes() const;

    std::vector<Bytes> levels_;
    std::vector<ChosenPicture> pictures_;
    std::vector<std::set<std::size_t>> users_; ///< By picture, the levels that show it.
    std::map<std::uint64_t, std::uint16_t> byFingerprint_;
    std::size_t least_ = 0;
    bool lacksRotations_ = false;
};

} // namespace sw::formats
