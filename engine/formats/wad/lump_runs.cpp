#include "formats/wad/lump_runs.h"

#include <algorithm>

namespace sw::formats {
namespace {

struct RunMarkers {
    Namespace space;
    std::string_view start;
    std::string_view end;
};

/// The original game takes all from its own F_START to the last F_END for flats.
constexpr auto kRunMarkers = std::to_array<RunMarkers>({{Namespace::Flats, "FF_START", "F_END"},
                                                        {Namespace::Patches, "PP_START", "PP_END"},
                                                        {Namespace::Sprites, "SS_START", "SS_END"},
                                                        {Namespace::Textures, "TX_START", "TX_END"},
                                                        {Namespace::Hires, "HI_START", "HI_END"},
                                                        {Namespace::ColourMaps, "C_START", "C_END"}});

} // namespace

const Bytes* LumpRuns::find(Namespace space, const DoomName& name) const {
    const auto place = places_.find({space, name});
    return place == places_.end() ? nullptr : &runs_.at(space)[place->second].data;
}

void LumpRuns::add(Namespace space, const DoomName& name, Bytes data) {
    places_[{space, name}] = runs_[space].size();
    runs_[space].push_back({name, std::move(data)});
}

void LumpRuns::moveTo(std::vector<MapLump>& lumps) {
    // The original game finds a flat by its name alone, as the last lump of that name, so the flats come last.
    const auto move = [&](Namespace space, std::vector<MapLump>& run) {
        const auto markers = std::ranges::find(kRunMarkers, space, &RunMarkers::space);
        if (markers != kRunMarkers.end())
            lumps.push_back({doomName(markers->start)});
        std::ranges::move(run, std::back_inserter(lumps));
        if (markers != kRunMarkers.end())
            lumps.push_back({doomName(markers->end)});
    };
    auto flats = runs_.extract(Namespace::Flats);
    for (auto& [space, run] : runs_)
        move(space, run);
    if (flats)
        move(Namespace::Flats, flats.mapped());
    *this = {};
}

bool LumpRuns::isMarker(const DoomName& name) {
    return toString(name).ends_with("_START") || toString(name).ends_with("_END");
}

} // namespace sw::formats
