#include "formats/wad/shelves.h"

namespace sw::formats {
namespace {

/// The kind that a marker opens or closes. Those of the numbered runs inside one are no such markers.
std::optional<Shelf::Kind> markedKind(const Lump& lump, std::string_view ending) {
    using enum Shelf::Kind;
    constexpr auto kMarkers = std::to_array<std::pair<std::string_view, Shelf::Kind>>({{"F", Flats},
                                                                                       {"FF", Flats},
                                                                                       {"S", Sprites},
                                                                                       {"SS", Sprites},
                                                                                       {"P", Patches},
                                                                                       {"PP", Patches},
                                                                                       {"TX", Named},
                                                                                       {"HI", Named},
                                                                                       {"C", Named}});
    const std::string name = printable(lump.name);
    if (name.ends_with(ending))
        for (const auto& [letters, kind] : kMarkers)
            if (name.substr(0, name.size() - ending.size()) == letters)
                return kind;
    return std::nullopt;
}

} // namespace

std::vector<Shelf> shelvesOf(const Wad& wad) {
    std::vector<Shelf> shelves;
    for (const Lump& lump : wad.lumpsBesideMaps()) {
        const bool open = !shelves.empty() && shelves.back().start && !shelves.back().end;
        if (const auto kind = markedKind(lump, "_START"))
            shelves.push_back({.kind = *kind, .start = lump});
        else if (markedKind(lump, "_END") && !shelves.empty() && shelves.back().start)
            shelves.back().end = lump; // After FF_END there may be an F_END, which is the one that Doom needs.
        else if (lump.data.empty())
            continue;
        else if (open)
            shelves.back().lumps.push_back(lump);
        else
            shelves.push_back({.lumps = {lump}});
    }
    return shelves;
}

} // namespace sw::formats
