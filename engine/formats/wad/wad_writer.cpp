#include "formats/wad/wad_writer.h"

#include "formats/wad/map_reader.h"
#include "formats/wad/map_writer.h"
#include "formats/wad/own_pictures.h"
#include "level/letters.h"
#include "level/target.h"

#include <deque>
#include <map>
#include <set>
#include <utility>

namespace sw::formats {
namespace {

bool hasOpenBorder(const Maze& maze) {
    for (int row = 0; row < maze.height(); ++row)
        for (int column = 0; column < maze.width(); ++column)
            if ((row % (maze.height() - 1) == 0 || column % (maze.width() - 1) == 0) &&
                maze.at(column, row) != Cell::Wall)
                return true;
    return false;
}

/// A map as it will be written.
struct NewMap {
    std::vector<MapLump> lumps; ///< From its marker on.
    bool keptNodes = false;     ///< Those of the map that it replaces.
};

Result<NewMap> newMap(const DoomName& name, const Level& level, const std::optional<FormerMap>& former, Rebuild rebuild,
                      Warnings& warnings, const std::stop_token& stop) {
    Warnings ofMap;
    if (level.maze() && hasOpenBorder(*level.maze()))
        ofMap.emplace_back("the maze's tunnels were walled up");
    const SectorLevel sectors = level.asSectors();
    Result<MapLumps> made = mapLumps(sectors, former ? &*former : nullptr, rebuild, ofMap, stop);
    if (!made)
        return failure(printable(name), made);
    addWarnings(warnings, printable(name), ofMap);
    MapLump marker{name};
    for (const Dialect::Lump& lump : sectors.dialect().lumps)
        if (lump.name == DoomName{})
            marker.data = lump.data;
    made->lumps.insert(made->lumps.begin(), std::move(marker));
    return NewMap{std::move(made->lumps), made->keptNodes};
}

Result<NewMap> exportedMap(const OutputLevel& output, const std::string& name, Warnings& warnings,
                           const std::stop_token& stop) {
    return newMap(doomName(name), output.level, formerMapOf(output.source),
                  output.source && output.source->keepsNodes ? Rebuild::IfStale : Rebuild::Always, warnings, stop);
}

/// A directory in the making, which owns the lumps that are new.
struct Directory {
    std::vector<Lump> lumps;
    std::deque<Bytes> owned;

    void add(std::vector<MapLump> made) {
        for (MapLump& lump : made)
            lumps.push_back({lump.name, owned.emplace_back(std::move(lump.data))});
    }
};

/// A WAD does not say which game and port a map is for.
bool sameInWad(const SectorLevel& stored, const SectorLevel& level) {
    return withTargetOf(stored, level) == level;
}

/// The maps of a WAD that are written anew, by the places of their markers.
using Rewritten = std::map<std::size_t, NewMap>;

Result<Rewritten> rewriteMaps(const LevelFile& file, std::span<const ReplacedMap> maps, Warnings& warnings,
                              const std::stop_token& stop) {
    const Wad& source = *file.wad();
    Rewritten rewritten;
    for (const ReplacedMap& replaced : maps) {
        if (replaced.index == ReplacedMap::kAdded)
            continue;
        const WadMap& map = source.maps()[replaced.index];
        const std::optional<FormerMap> former =
            replaced.source ? formerMapOf(replaced.source) : FormerMap::read(file, replaced.index);
        if (!replaced.rebuild && !replaced.source && former && sameInWad(former->level(), replaced.level.asSectors()))
            continue;
        Result<NewMap> made = newMap(source.lumps()[map.marker].name, replaced.level, former,
                                     replaced.rebuild ? Rebuild::Always : Rebuild::IfStale, warnings, stop);
        if (!made)
            return failure(made);
        made->keptNodes = made->keptNodes && !replaced.source;
        rewritten[map.marker] = std::move(*made);
    }
    return rewritten;
}

/// The places of the GL nodes of each map that has any, their markers among them, by the place of the map's marker.
/// They need not follow their map, unless its name is too long for their marker, which is then GL_LEVEL.
std::map<std::size_t, std::set<std::size_t>> glLumpsOf(const Wad& source) {
    std::map<std::string, const WadMap*> owners;
    for (const WadMap& map : source.maps())
        owners.try_emplace("GL_" + map.name, &map);
    const std::span<const Lump> lumps = source.lumps();
    std::span<const WadMap> ahead = source.maps();
    std::map<std::size_t, std::set<std::size_t>> found;
    for (std::size_t at = 0; at + 1 < lumps.size(); ++at) {
        if (!ahead.empty() && ahead.front().marker == at) {
            owners["GL_LEVEL"] = owners["GL_" + ahead.front().name] = &ahead.front();
            ahead = ahead.subspan(1);
        }
        const auto owner = owners.find(printable(lumps[at].name));
        if (owner == owners.end() || !isGlNodeLump(lumps[at + 1].name))
            continue;
        std::set<std::size_t>& places = found[owner->second->marker];
        places.insert(at);
        for (std::size_t next = at + 1; next < lumps.size() && isGlNodeLump(lumps[next].name); ++next)
            places.insert(next);
    }
    return found;
}

/// GL nodes name the old vertices and lines, and an engine would prefer them to new nodes.
std::set<std::size_t> staleGlLumps(const Wad& source, const Rewritten& rewritten, Warnings& warnings) {
    std::set<std::size_t> stale;
    for (auto& [marker, places] : glLumpsOf(source)) {
        if (const auto map = rewritten.find(marker); map == rewritten.end() || map->second.keptNodes)
            continue;
        warnings.push_back(printable(source.lumps()[marker].name) + ": its old GL nodes were left out");
        stale.merge(places);
    }
    return stale;
}

Result<Bytes> encodeWithout(std::span<const Lump> lumps, const std::set<std::size_t>& dropped, bool iwad) {
    std::vector<Lump> kept;
    for (std::size_t at = 0; at < lumps.size(); ++at)
        if (!dropped.contains(at))
            kept.push_back(lumps[at]);
    return encodeWad(kept, iwad);
}

Result<void> addNewMaps(Directory& directory, const Wad& source, std::span<const ReplacedMap> maps, Warnings& warnings,
                        const std::stop_token& stop) {
    std::vector<std::string> taken;
    for (const WadMap& map : source.maps())
        taken.push_back(map.name);
    for (const ReplacedMap& map : maps) {
        if (map.index != ReplacedMap::kAdded)
            continue;
        std::string name = asMarkerName(map.level.name);
        if (name.empty() || std::ranges::count(taken, name) > 0) {
            name = nextMapName(taken);
            if (!map.level.name.empty())
                warnings.push_back(fmt::format(
                    "\"{}\" was written as {}, because that name is taken or cannot be a map's", map.level.name, name));
        }
        Result<NewMap> made = newMap(doomName(taken.emplace_back(name)), map.level, formerMapOf(map.source),
                                     Rebuild::IfStale, warnings, stop);
        if (!made)
            return failure(made);
        directory.add(std::move(made->lumps));
    }
    return {};
}

} // namespace

std::string asMarkerName(std::string_view text) {
    const auto allowed = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (text.size() > DoomName{}.size() || !std::ranges::all_of(text, allowed))
        return {};
    const std::string name = printable(doomName(text));
    return isMapLumpName(name) ? std::string() : name;
}

bool isMapSlot(std::string shape) {
    std::ranges::replace_if(shape, isDigit, '0');
    return shape == "MAP00" || shape == "E0M0";
}

std::vector<std::string> markerNames(std::span<const OutputLevel> levels, Warnings& warnings) {
    std::set<std::string> taken{""};
    std::vector<std::string> names;
    for (const OutputLevel& output : levels) {
        const std::string name = asMarkerName(output.level.name);
        names.push_back(taken.insert(name).second ? name : "");
    }
    int number = 0;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::string& wanted = levels[index].level.name;
        std::string& name = names[index];
        const bool renamed = name.empty() && !wanted.empty();
        while (name.empty())
            if (const std::string next = fmt::format("MAP{:02}", ++number); !taken.contains(next))
                name = next;
        if (renamed)
            warnings.push_back(fmt::format("\"{}\" was written as {}, because {}", wanted, name,
                                           asMarkerName(wanted).empty() ? "a WAD cannot give a map that name"
                                                                        : "an earlier level has that name"));
        if (!isMapSlot(name))
            warnings.push_back(name + ": most engines only start maps with names like E1M1 or MAP01");
    }
    return names;
}

std::string markerNameOf(const Level& level) {
    const OutputLevel output{level};
    Warnings ignored;
    return markerNames({&output, 1}, ignored).front();
}

std::string nextMapName(std::span<const std::string> taken) {
    std::set<std::string> names;
    for (const std::string& name : taken)
        names.insert(asMarkerName(name));
    const std::string first = taken.empty() ? "" : asMarkerName(taken.front());
    constexpr int kDigits = 9; // Episodes and their maps count from 1 to 9.
    for (int index = 0; index < kDigits * kDigits && isMapSlot(first) && first.starts_with('E'); ++index)
        if (std::string name = fmt::format("E{}M{}", index / kDigits + 1, index % kDigits + 1); !names.contains(name))
            return name;
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("MAP{:02}", number); !names.contains(name))
            return name;
}

Result<Bytes> newWad(std::span<const OutputLevel> levels, Warnings& warnings, std::string_view umapinfo,
                     const std::stop_token& stop) {
    const std::vector<std::string> names = markerNames(levels, warnings);
    Directory directory;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Result<NewMap> made = stop.stop_requested() ? refused("writing was cancelled")
                                                    : exportedMap(levels[index], names[index], warnings, stop);
        if (!made)
            return failure(made);
        directory.add(std::move(made->lumps));
    }
    if (!umapinfo.empty())
        directory.lumps.push_back({doomName("UMAPINFO"), umapinfo});
    directory.add(ownPictures(levels, warnings, {.umapinfo = umapinfo, .stop = stop}));
    return encodeWad(directory.lumps);
}

Result<Bytes> wadOfMap(const OutputLevel& level, const std::string& name, Warnings& warnings,
                       const std::stop_token& stop) {
    return exportedMap(level, name, warnings, stop).and_then([](NewMap&& made) {
        Directory directory;
        directory.add(std::move(made.lumps));
        return encodeWad(directory.lumps);
    });
}

Result<Bytes> wadWith(const LevelFile& file, std::span<const ReplacedMap> maps, Warnings& warnings,
                      const std::stop_token& stop) {
    const Wad& source = *file.wad();
    Result<Rewritten> rewritten = rewriteMaps(file, maps, warnings, stop);
    if (!rewritten)
        return failure(rewritten);
    if (rewritten->empty() && std::ranges::count(maps, ReplacedMap::kAdded, &ReplacedMap::index) == 0)
        return Bytes(source.bytes());

    std::set<std::size_t> dropped = staleGlLumps(source, *rewritten, warnings);
    for (const WadMap& map : source.maps())
        for (std::size_t at = map.marker; at < map.end && rewritten->contains(map.marker); ++at)
            dropped.insert(at);
    Directory directory;
    for (std::size_t at = 0; at < source.lumps().size(); ++at) {
        if (const auto found = rewritten->find(at); found != rewritten->end())
            directory.add(std::move(found->second.lumps));
        else if (!dropped.contains(at))
            directory.lumps.push_back(source.lumps()[at]);
    }
    return addNewMaps(directory, source, maps, warnings, stop).and_then([&] {
        return encodeWad(directory.lumps, source.isIwad());
    });
}

Result<Bytes> wadWithMapRenamed(const Wad& source, std::size_t index, const std::string& name, Warnings& warnings) {
    const WadMap& map = source.maps()[index];
    if (map.name == name)
        return Bytes(source.bytes());
    std::vector lumps(source.lumps().begin(), source.lumps().end());
    lumps[map.marker].name = doomName(name);
    std::set<std::size_t> glLumps = glLumpsOf(source)[map.marker];
    if (const std::string glMarker = asMarkerName("GL_" + name); !glMarker.empty()) {
        for (const std::size_t at : std::exchange(glLumps, {}))
            if (!isGlNodeLump(lumps[at].name))
                lumps[at].name = doomName(glMarker);
    }
    if (!glLumps.empty())
        warnings.push_back(name + ": its old GL nodes were left out");
    return encodeWithout(lumps, glLumps, source.isIwad());
}

Result<Bytes> wadWithoutMap(const Wad& source, std::size_t index) {
    const WadMap& map = source.maps()[index];
    std::set<std::size_t> dropped = glLumpsOf(source)[map.marker];
    for (std::size_t at = map.marker; at < map.end; ++at)
        dropped.insert(at);
    return encodeWithout(source.lumps(), dropped, source.isIwad());
}

} // namespace sw::formats
