// A level on its way into a file.
#pragma once

#include "formats/level_file.h"

#include <memory>

namespace sw::formats {

struct BakedLevel;

struct OutputLevel {
    Level level;
    std::string title; ///< For messages and a pack's menu. Where it is empty, the level's name serves.
    std::shared_ptr<const Assets> assets; ///< For a pack. Null gives textures their stand-in colours.
    /// For a WAD, which takes from there the map's REJECT table and the pictures that it uses.
    std::optional<MapSource> source;
    /// A sector level from an old pack, which only a new pack can hold. It stands in the place of `level`.
    std::shared_ptr<const BakedLevel> baked;
    int cellPixels = 1; ///< The side of a cell, in the picture of a maze.

    /// `index` is its place in the file, which names a level that has no other name.
    std::string shownTitle(std::size_t index) const {
        if (!title.empty())
            return title;
        return level.name.empty() ? "Level " + std::to_string(index + 1) : level.name;
    }
};

/// A new version of one of a WAD's maps, or a map to be added to it.
struct ReplacedMap {
    static constexpr std::size_t kAdded = ~std::size_t{0};

    std::size_t index = 0; ///< In `LevelFile::levels`. With `kAdded` it follows the last map, under its level's name.
    Level level;
    bool rebuild = false;            ///< Gives it fresh nodes and a fresh blockmap, even where the old ones would do.
    std::optional<MapSource> source; ///< Where it comes from another WAD: the map whose built lumps it may keep.
};

} // namespace sw::formats
