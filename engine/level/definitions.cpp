#include "level/definitions.h"

#include "level/letters.h"

namespace sw {
namespace {

using MapKind = MapDefinition::Kind;

/// As the setting "reads" has them, in the order of `MapDefinition::Kind`.
constexpr auto kMapKindWords = std::to_array<std::string_view>({"dehacked", "emapinfo", "umapinfo", "mapinfo"});

/// MAPINFO starts a map afresh, and the other kinds change only what they name. A boss of any kind counts.
template <class Reads>
MapInfo mergedInfo(const Definitions& definitions, std::string_view name, const Reads& reads) {
    MapInfo merged;
    const auto found = definitions.maps.find(toLower(name));
    if (found == definitions.maps.end())
        return merged;
    for (const MapDefinition& definition : found->second) {
        if (!reads(definition))
            continue;
        if (definition.kind == MapKind::Mapinfo)
            merged = {.title = merged.title, .boss = merged.boss};
        for (const auto part :
             {&MapInfo::title, &MapInfo::sky, &MapInfo::next, &MapInfo::secretNext, &MapInfo::music, &MapInfo::boss})
            if (!(definition.info.*part).empty())
                merged.*part = definition.info.*part;
    }
    return merged;
}

} // namespace

MapInfo Definitions::map(std::string_view name) const {
    return mergedInfo(*this, name, [](const MapDefinition&) { return true; });
}

std::string Definitions::sky(const SectorLevel& level, std::string_view name) const {
    if (!level.dialect().target.portTold)
        return map(name).sky;
    const auto isRead = [&](MapKind kind) {
        return level.profile().settings.has("reads", kMapKindWords[static_cast<std::size_t>(kind)]);
    };
    const auto counts = [&](const MapDefinition& definition) {
        return isRead(definition.kind) && !(definition.besideMapinfo && isRead(MapKind::Mapinfo));
    };
    return mergedInfo(*this, name, counts).sky;
}

} // namespace sw
