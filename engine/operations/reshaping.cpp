#include "operations/reshaping.h"

#include "edit/convert.h"
#include "edit/helpers/exits.h"
#include "edit/paste.h"
#include "edit/remove.h"
#include "edit/topology.h"
#include "level/self_references.h"
#include "operations/each.h"
#include "operations/motions.h"
#include "operations/sector_parts.h"
#include "operations/selection_parts.h"

#include <set>

namespace sw::operations {
namespace {

/// Gives `change` the level and the selected records.
template <class Change>
Result<SectorLevel> onSelection(const SectorLevel& level, const Selector& records, const Change& change) {
    return records.partsIn(level).and_then([&](const Selection& selection) { return change(level, selection); });
}

/// As `onSelection`, for a change that takes sectors away. Of a joined sector, only the selected part goes.
template <class Change>
Result<SectorLevel> onSelectedParts(const SectorLevel& level, const Selector& records, const Change& change) {
    return records.partsIn(level).and_then(
        [&](const Selection& selection) { return withPartsApart(level, selection, change); });
}

/// Gives `change` the level and the ids.
template <class Record, class Change>
Result<SectorLevel> onIds(const SectorLevel& level, const Selector& records, const Change& change) {
    return records.idsIn<Record>(level).and_then([&](const auto& ids) { return change(level, ids); });
}

Result<SectorLevel> dissolved(const SectorLevel& level, const Selection& selection) {
    if (selection.kind() == Element::Thing)
        return refused("things cannot be dissolved; delete them instead");
    Result<SectorLevel> result =
        selection.kind() == Element::Vertex ? edit::dissolveVertices(level, selection.ids<Vertex>())
        : selection.kind() == Element::Line ? edit::dissolveLines(level, selection.ids<Linedef>())
                                            : edit::dissolveSectors(level, selection.ids<Sector>());
    if (result == level)
        return refused("only a vertex on a straight wall can be dissolved; delete a corner instead");
    return result;
}

Result<SectorLevel> without(const SectorLevel& level, const Selection& selection) {
    switch (selection.kind()) {
    case Element::Vertex: return edit::deleteVertices(level, selection.ids<Vertex>());
    case Element::Line: return edit::deleteLines(level, selection.ids<Linedef>());
    case Element::Sector:
        return edit::deleteSectors(edit::deleteThings(level, thingsOf(level, selection)), selection.ids<Sector>());
    case Element::Thing: break;
    }
    return edit::deleteThings(level, selection.ids<Thing>());
}

/// The sectors that the selected ones border on, the void included.
std::set<SectorId> neighboursOf(const SectorLevel& level, const Selection& selection) {
    std::set<SectorId> neighbours;
    const SelfReferences selfReferences(level);
    for (const HalfEdge edge : selfReferences.edgesFacing(selection.ids<Sector>()))
        if (const SectorId other = selfReferences.sectorFaced(edge.twin()); !other || !selection.includes(other))
            neighbours.insert(other);
    return neighbours;
}

/// The things in them stay.
Result<SectorLevel> withSectorsLifted(const SectorLevel& level, const Selection& selection) {
    const std::set<SectorId> neighbours = neighboursOf(level, selection);
    const bool isPlatform = neighbours.size() == 1 && *neighbours.begin();
    return isPlatform ? edit::dissolveSectors(level, selection.ids<Sector>())
                      : edit::deleteSectors(level, selection.ids<Sector>());
}

Result<SectorLevel> lifted(const SectorLevel& level, const Selection& selection) {
    if (selection.kind() != Element::Sector)
        return without(level, selection);
    return withSectorsLifted(edit::deleteThings(level, thingsOf(level, selection)), selection);
}

Result<SectorLevel> liftedAndPutBack(const edit::Transform& how, const SectorLevel& whole, const Selection& selection) {
    return edit::transform(whole, {}, thingsOf(whole, selection), how)
        .and_then([&](const SectorLevel& next) { return withSectorsLifted(next, selection); })
        .and_then([&](const SectorLevel& rest) { return edit::putBack(rest, whole, linesOf(whole, selection), how); });
}

Result<SectorLevel> moved(const SectorLevel& level, const Result<Motion>& motion) {
    if (!motion)
        return failure(motion);
    const auto& [selection, how, liftsSectors] = *motion;
    if (liftsSectors)
        return withPartsApart(level, selection, std::bind_front(liftedAndPutBack, how));
    return edit::transform(level, verticesOf(level, selection), thingsCarriedBy(level, selection), how);
}

} // namespace

Result<SectorLevel> Move::operator()(const SectorLevel& level) const {
    return moved(level, motionOf(*this, level));
}

Result<SectorLevel> Rotate::operator()(const SectorLevel& level) const {
    return moved(level, motionOf(*this, level));
}

Result<SectorLevel> Scale::operator()(const SectorLevel& level) const {
    return moved(level, motionOf(*this, level));
}

Result<SectorLevel> Turn::operator()(const SectorLevel& level) const {
    return moved(level, motionOf(*this, level));
}

Result<SectorLevel> Mirror::operator()(const SectorLevel& level) const {
    return moved(level, motionOf(*this, level));
}

Result<SectorLevel> Delete::operator()(const SectorLevel& level) const {
    // Vertices go one by one, so the order in which they are named counts.
    if (records.kind() == Element::Vertex)
        return onIds<Vertex>(level, records, edit::deleteVertices);
    return onSelectedParts(level, records, without);
}

Result<SectorLevel> Dissolve::operator()(const SectorLevel& level) const {
    return onSelectedParts(level, records, dissolved);
}

Result<SectorLevel> Cut::operator()(const SectorLevel& level) const {
    return onSelectedParts(level, records, lifted);
}

Result<SectorLevel> clipOf(const SectorLevel& level, const Selection& selection) {
    SectorLevel clip = edit::copy(level, linesOf(level, selection), thingsOf(level, selection));
    if (clip.lines().empty() && clip.things().empty())
        return refused("no whole line is selected");
    return clip;
}

Result<SectorLevel> Paste::operator()(const SectorLevel& level, const Context& context) const {
    const SectorLevel& whole = source ? *source : level;
    const Result<SectorLevel> clip = part ? onSelection(whole, *part, clipOf) : whole;
    return clip.and_then([&](const SectorLevel& taken) {
        const edit::Converted converted = edit::convertLike(taken, level);
        std::ranges::for_each(converted.losses, context.warn);
        return edit::paste(level, converted.level.asSectors(), edit::Transform::shiftBy(by));
    });
}

Result<SectorLevel> Split::operator()(const SectorLevel& level, const Context& context) const {
    return onEach<Linedef>(level, lines, context, [&](const SectorLevel& next, LineId line) -> Result<SectorLevel> {
        if (!next.lines().contains(line))
            return next;
        return edit::splitLine(next, line, near.value_or(next.segment(line).box().centre()));
    });
}

Result<SectorLevel> Flip::operator()(const SectorLevel& level) const {
    return onIds<Linedef>(level, lines, edit::flipLines);
}

Result<SectorLevel> Join::operator()(const SectorLevel& level) const {
    return onIds<Sector>(level, sectors, edit::joinSectors);
}

Result<SectorLevel> Merge::operator()(const SectorLevel& level) const {
    return onIds<Sector>(level, sectors, edit::mergeSectors);
}

Result<SectorLevel> MakeExit::operator()(const SectorLevel& level) const {
    return onIds<Linedef>(level, lines, edit::makeExits);
}

} // namespace sw::operations
