#include "operations/properties.h"

#include "edit/settle.h"

namespace sw::operations {
namespace {

/// One element's properties, without its place.
struct Properties {
    edit::SectorChange sector;
    edit::LineChange line;
    std::array<edit::SideChange, 2> sides;
    edit::ThingChange thing;
    /// Of a line or a thing. It has a value for all that comes from a map with Hexen's specials.
    std::optional<edit::ActionChange> action;
};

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

/// Of the first of some lines, sectors or things.
Properties propertiesOf(const SectorLevel& level, const Selection& selection) {
    Properties copied;
    edit::ActionChange action;
    if (selection.kind() == Element::Sector) {
        const SectorId id = selection.ids<Sector>().front();
        const Sector& sector = level.sectors()[id];
        copied.sector = {sector.floor,
                         sector.ceiling,
                         std::clamp<int>(sector.light, 0, 255),
                         sector.floorMaterial,
                         sector.ceilingMaterial,
                         edit::wallMaterialOf(level, id),
                         sector.special,
                         sector.tag};
    } else if (selection.kind() == Element::Line) {
        const LineId id = selection.ids<Linedef>().front();
        const Linedef& line = level.lines()[id];
        copied.line = {line.flags, line.special, line.tag};
        action = actionIn(line);
        for (const bool back : {false, true})
            if (const Sidedef* side = level.sidedef({id, back}))
                copied.sides[back] = {side->upper, side->middle, side->lower, side->offsetX, side->offsetY};
    } else {
        const Thing& thing = level.things()[selection.ids<Thing>().front()];
        copied.thing = {.angle = thing.angle, .type = thing.type, .flags = thing.flags};
        action = actionIn(thing);
    }
    if (level.hasHexenSpecials())
        copied.action = action;
    return copied;
}

} // namespace

Result<SectorLevel> PasteProperties::operator()(const SectorLevel& level) const {
    if (records.kind() == Element::Vertex)
        return refused("vertices have no properties to paste");
    if (model.kind() != records.kind())
        return refused("they were copied from another kind of element");
    const SectorLevel& home = source ? *source : level;
    const Result<Selection> copied = model.selectionIn(home);
    if (!copied)
        return failure(copied);
    if (copied->empty())
        return refused("there is nothing to copy them from");
    return records.selectionIn(level).and_then(
        [&](const Selection& selection) { return withProperties(propertiesOf(home, *copied), level, selection); });
}

} // namespace sw::operations
