// What a level's resources say of things and maps, in DEHACKED, DECORATE, ZScript and the kinds of MAPINFO.
#pragma once

#include "level/sector_level.h"

#include <map>

namespace sw {

/// A part is empty where nothing gives it.
struct MapInfo {
    std::string title; ///< Plain text on one line, without a label such as "MAP01: ".
    std::string sky;
    std::string next;
    std::string secretNext;
    std::string music;
    std::string boss; ///< The last class whose death is given an action. The action itself is not read.
};

/// What one lump says of one map.
struct MapDefinition {
    enum class Kind : std::uint8_t { Dehacked, Emapinfo, Umapinfo, Mapinfo };

    Kind kind = Kind::Mapinfo;
    MapInfo info;
    bool besideMapinfo = false; ///< Its file has a MAPINFO too, which a port that reads both takes instead.
};

struct Definitions {
    /// Null where none were read. `withThingsOf` in level/target.h gives them to a level.
    std::shared_ptr<const ModThings> things;
    /// By the map's name in small letters. A later one counts for more.
    std::map<std::string, std::vector<MapDefinition>> maps;
    /// What was skipped, each with its file and line.
    std::vector<std::string> notes;

    /// By its name in any letter case, from lumps of every kind.
    MapInfo map(std::string_view name) const;
    /// The texture of the sky of `level`, as the map of this name. If its port is told, only the lumps that the port
    /// reads count. Empty where they name none.
    std::string sky(const SectorLevel& level, std::string_view name) const;
};

} // namespace sw
