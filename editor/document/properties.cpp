#include "document/properties.h"

#include "document/document.h"
#include "edit/settle.h"

namespace sw::editor {
namespace {

/// On those of the lines that are two-sided, or else on the others.
Result<SectorLevel> pastedOnLines(const SectorLevel& level, std::vector<LineId> lines, bool portals,
                                  Properties properties) {
    std::erase_if(lines, [&](LineId line) { return static_cast<bool>(level.lines()[line].back) != portals; });
    // Between a wall and a portal, what shows goes to where it shows, and the line stays as passable as it was.
    if (const edit::SideChange front = properties.sides[0]; portals != properties.sides[1].middle.has_value()) {
        properties.line.flags.reset();
        properties.sides[0] = properties.sides[1] =
            portals ? edit::SideChange{.upper = front.middle, .lower = front.middle}
                    : edit::SideChange{.middle = front.lower && *front.lower ? front.lower : std::nullopt};
    }
    Result<SectorLevel> result = edit::changeLines(level, lines, properties.line);
    for (const bool back : {false, true}) {
        std::vector<HalfEdge> edges(lines.size());
        std::ranges::transform(lines, edges.begin(), [back](LineId line) { return HalfEdge{line, back}; });
        if (result)
            result = edit::changeSides(*result, edges, properties.sides[back]);
    }
    return result;
}

/// Specials, types and flags have other meanings where specials are of the other kind.
Properties withoutMeanings(Properties properties) {
    properties.sector.special.reset();
    properties.line = {};
    properties.thing.flags.reset();
    properties.action.reset();
    return properties;
}

Result<SectorLevel> withProperties(const Properties& copied, const SectorLevel& level, const Selection& selection) {
    const Properties properties =
        copied.action.has_value() == level.hasHexenSpecials() ? copied : withoutMeanings(copied);
    if (selection.kind() == Element::Sector)
        return edit::changeSectors(level, selection.ids<Sector>(), properties.sector);
    const std::vector<LineId> lines = selection.ids<Linedef>();
    Result<SectorLevel> pasted =
        selection.kind() == Element::Thing
            ? edit::changeThings(level, selection.ids<Thing>(), properties.thing)
            : pastedOnLines(level, lines, false, properties).and_then([&](const SectorLevel& walls) {
                  return pastedOnLines(walls, lines, true, properties);
              });
    if (!pasted || !properties.action)
        return pasted;
    return edit::changeActions(*pasted, lines, selection.ids<Thing>(), *properties.action);
}

template <class Record>
edit::ActionChange actionIn(const Record& record) {
    edit::ActionChange action{record.special};
    std::ranges::copy(record.arguments, action.arguments.begin());
    return action;
}

} // namespace

Properties copyProperties(const Document& document) {
    const SectorLevel& level = document.sectors();
    Properties copied{document.selection().kind()};
    edit::ActionChange action;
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
        action = actionIn(line);
        for (const bool back : {false, true})
            if (const Sidedef* side = level.sidedef({id, back}))
                copied.sides[back] = {side->upper, side->middle, side->lower, side->offsetX, side->offsetY};
    } else {
        const Thing& thing = level.things()[document.selection().ids<Thing>().front()];
        copied.thing = {.angle = thing.angle, .type = thing.type, .flags = thing.flags};
        action = actionIn(thing);
    }
    if (level.hasHexenSpecials())
        copied.action = action;
    return copied;
}

void pasteProperties(Document& document, const Properties& properties) {
    const std::string label = "Paste Properties";
    if (document.selection().kind() != properties.kind)
        return document.refuse(label, "they were copied from another kind of element");
    document.applyToSelection(label, std::bind_front(withProperties, properties));
}

} // namespace sw::editor
