// Resources as the original engine and Boom put them together: one table of textures, and one list each of flats and
// of sprites, into which all files are merged.
#pragma once

#include "level/material.h"

#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace sw {

/// How the original engine draws the columns of a texture.
struct TextureBuild {
    /// Solid walls repeat after so many rows, whatever the texture's height.
    static constexpr int kRowsOfRepeat = 128;

    using Rows = std::bitset<kRowsOfRepeat>;

    struct Column {
        int patches = 0;
        Rows specks; ///< Those in which a solid wall is sure to show bytes that are no texels.
    };

    int height = 0;
    int patches = 0;
    std::vector<Column> columns;
    bool hasImagePatch = false; ///< A WAD has one of its patches as a PNG.
};

struct AnimatedRange {
    Surface surface = Surface::Wall;
    DoomName first{};
    DoomName last{};
};

struct TableFaults {
    struct MissingPatch {
        DoomName texture{};
        std::string patch; ///< Its name, or its number if PNAMES is too short.
    };

    std::string cutShort; ///< The place of a table that names textures past its end.
    std::vector<MissingPatch> missingPatches;
    std::vector<DoomName> framesLackingRotations; ///< Such as TROOA.
    std::vector<DoomName> clashingFrames;         ///< One file has two lumps for one of their rotations.
};

/// Safe to use from any thread. It works each answer out when it is first asked.
class ClassicPictures {
public:
    virtual ~ClassicPictures() = default;

    /// Null for a texture that is not made of patches, or lacks one.
    virtual const TextureBuild* buildOf(const PictureName& texture) const = 0;

    /// Whether the resources are a game and WADs over it, which an engine loads as they are. All that follows holds
    /// only then.
    virtual bool areWads() const = 0;
    virtual const TableFaults& faults() const = 0;
    /// Its number among the textures, or among the flats. Nothing if the engine does not find it.
    virtual std::optional<std::size_t> numberOf(const DoomName& name, Surface surface) const = 0;
    /// The textures of several patches that have more texels than this.
    virtual std::vector<DoomName> texturesLargerThan(int texels) const = 0;
    virtual bool hasSprite(std::string_view name, char frame) const = 0;
    /// In any namespace.
    virtual bool hasLump(const DoomName& name) const = 0;
    /// Those of the last ANIMATED lump, if there is one.
    virtual const std::optional<std::vector<AnimatedRange>>& animated() const = 0;
};

} // namespace sw
