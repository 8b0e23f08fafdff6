#include "document/properties.h"

#include "document/each_selected.h"
#include "edit/settle.h"

#include <set>

namespace sw::editor {

Properties copyProperties(const Document& document) {
    const SectorLevel& level = document.sectors();
    Properties copied{document.selection().kind()};
    if (copied.kind == Element::Sector) {
        const SectorId id = document.selection().ids<Sector>().front();
        const Sector& sector = level.sectors()[id];
        copied.sector = {sector.floor,
                         sector.ceiling,
                         std::clamp<int>(sector.light, 0, 255),
                         sector.floorMaterial,
                         sector.ceilingMaterial,
                         edit::wallMaterialOf(level, id),
                         sector.special,
                         sector.tag};
    } else if (copied.kind == Element::Line) {
        const LineId id = document.selection().ids<Linedef>().front();
        const Linedef& line = level.lines()[id];
        copied.line = {line.flags, line.special, line.tag};
        for (const bool back : {false, true})
            if (const Sidedef* side = level.sidedef({id, back}))
                copied.sides[back] = {side->upper, side->middle, side->lower, side->offsetX, side->offsetY};
    } else {
        const Thing& thing = level.things()[document.selection().ids<Thing>().front()];
        copied.thing = {.angle = thing.angle, .type = thing.type, .flags = thing.flags};
    }
    return copied;
}

void pasteProperties(Document& document, const Properties& properties) {
    const std::string label = "Paste Properties";
    const Selection& selection = document.selection();
    if (selection.kind() != properties.kind)
        return document.refuse(label, "they were copied from another kind of element");
    // Between a wall and a portal, what shows goes to where it shows, and the line stays as passable as it was.
    const auto onLine = [&](const SectorLevel& level, LineId id) {
        Properties fitted = properties;
        const Linedef& line = level.lines()[id];
        if (const edit::SideChange& front = properties.sides[0]; !line.back != !properties.sides[1].middle) {
            fitted.line.flags.reset();
            const std::optional<Material> shown = line.back                     ? front.middle
                                                  : front.lower && *front.lower ? front.lower
                                                                                : std::nullopt;
            fitted.sides[0] = fitted.sides[1] =
                line.back ? edit::SideChange{.upper = shown, .lower = shown} : edit::SideChange{.middle = shown};
        }
        Result<SectorLevel> result = edit::changeLines(level, std::array{id}, fitted.line);
        for (const bool back : {false, true})
            if (result)
                result = edit::changeSides(*result, std::array{HalfEdge{id, back}}, fitted.sides[back]);
        return result;
    };
    document.apply(label, selection.kind() == Element::Sector
                              ? edit::changeSectors(document.sectors(), selection.ids<Sector>(), properties.sector)
                          : selection.kind() == Element::Line
                              ? eachSelected<Linedef>(document, onLine)
                              : edit::changeThings(document.sectors(), selection.ids<Thing>(), properties.thing));
}

} // namespace sw::editor
