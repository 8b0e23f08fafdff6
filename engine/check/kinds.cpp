#include "check/kinds.h"

#include <algorithm>
#include <iterator>

namespace sw::check {
namespace {

struct KindTitle {
    std::string_view kind;
    std::string_view title;
};

/// In the order of docs/checks.md.
constexpr KindTitle kKindTitles[]{
    // Geometry
    {"no-lines", "No lines"},
    {"malformed-map", "Faults in the file"},
    {"no-front-side", "Lines with no front side"},
    {"two-sided-flag", "Wrong two-sided flags"},
    {"crossing-lines", "Lines that cross"},
    {"overlapping-lines", "Lines that overlap"},
    {"crowded-lines", "A heap of lines"},
    {"zero-length-line", "Lines of no length"},
    {"duplicate-vertices", "Vertices on each other"},
    {"unclosed-sector", "Unclosed sectors"},
    {"mixed-sectors", "Sides that name the wrong sector"},
    {"ceiling-below-floor", "Ceilings below their floors"},
    {"unused-records", "Unused records"},

    // Play
    {"no-start", "No player start"},
    {"start-outside", "Start in the void"},
    {"thing-outside", "Things in the void"},
    {"thing-stuck", "Stuck things"},
    {"no-exit", "No exit"},
    {"unreachable-exit", "Exits out of reach"},
    {"unreachable-area", "Areas out of reach"},
    {"pit", "Pits with no way out"},
    {"soft-lock", "Soft locks"},

    // Textures, tags and keys
    {"missing-texture", "Missing textures"},
    {"unknown-texture", "Unknown textures"},
    {"unknown-flat", "Unknown flats"},
    {"unknown-thing", "Unknown things"},
    {"unknown-special", "Unknown line specials"},
    {"unknown-sector-type", "Unknown sector types"},
    {"no-target", "Specials with nothing to act on"},
    {"no-trigger", "Specials that nothing sets off"},
    {"no-destination", "Teleports with no destination"},
    {"missing-key", "Missing keys"},
    {"locked-in-key", "Keys behind their own doors"},

    // What stops the game
    {"too-many-scrollers", "Too many scrolling walls"},
    {"too-many-lifts", "Too many lifts at once"},
    {"too-many-ceilings", "Too many moving ceilings"},
    {"too-many-neighbours", "Floors with too many neighbours"},
    {"too-many-touched", "Too many specials in one place"},
    {"too-many-tags", "Too many tags"},
    {"untagged-scroller", "Scrollers with no tag"},
    {"broken-stairs", "Stairs that run into a wall"},
    {"broken-donut", "Donuts with no ring"},
    {"broken-polyobject", "Polyobjects that lack a part"},
    {"foreign-monster", "Monsters of another game"},
    {"lone-thing", "Things that lack their targets"},
    {"too-many-things", "Too many things of a type"},
    {"few-deathmatch-starts", "Too few deathmatch starts"},
    {"too-wide", "Too wide a map"},
    {"too-many-records", "Too many lines or segs"},
    {"blockmap-too-large", "Too large a blockmap"},
    {"savegame-too-large", "Too large to save a game"},
    {"map-slot", "A slot that the game lacks"},
    {"map-format", "A format that the port lacks"},
    {"missing-patch", "Missing patches"},
    {"missing-switch", "Missing switch textures"},
    {"texture-too-large", "Textures that are too large"},
    {"bad-animation", "Broken animations"},
    {"bad-sprite", "Broken sprites"},
    {"missing-sprite", "Missing sprites"},
    {"image-patch", "Patches that are PNGs"},
    {"medusa", "Medusa"},
    {"tutti-frutti", "Tutti-frutti"},
    {"texture-zero", "Texture 0"},

    // The original renderer's limits, in docs/limits.md
    {"visplane-overflow", "Too many visplanes"},
    {"opening-overflow", "Too many openings"},
    {"solid-seg-overflow", "Too many solid segs"},
    {"drawseg-overflow", "Too many drawsegs"},
    {"sprite-overflow", "Too many sprites"},

    // Mazes
    {"several-starts", "Several player starts"},
    {"no-pellet", "No pellets"},
    {"unreachable-pellet", "Pellets out of reach"},
    {"ghost-shut-in", "Ghosts that are shut in"},
    {"too-many-ghosts", "Too many ghosts"},
    {"lone-opening", "Openings that are no tunnels"},
    {"dead-end", "Dead ends"},
};

} // namespace

std::string_view titleOfKind(std::string_view kind) {
    const auto* found = std::ranges::find(kKindTitles, kind, &KindTitle::kind);
    return found == std::end(kKindTitles) ? kind : found->title;
}

} // namespace sw::check
