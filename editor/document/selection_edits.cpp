#include "document/selection_edits.h"

#include "document/document.h"
#include "document/selection_parts.h"
#include "edit/paste.h"
#include "edit/prefabs.h"
#include "edit/remove.h"
#include "edit/topology.h"

#include <set>

namespace sw::editor {
namespace {

template <class Record>
std::vector<Id<Record>> addedTo(const Table<Record>& before, const Table<Record>& after) {
    std::vector<Id<Record>> added;
    for (Id<Record> id{before.idLimit()}; id.value < after.idLimit(); ++id.value)
        if (after.contains(id))
            added.push_back(id);
    return added;
}

/// Applies an edit to each element in turn. It stops at a refusal, and when the user cancels.
template <class Record, class Step>
Edit eachSelected(const Document& document, Step step) {
    return [level = document.sectors(), selection = document.selection(), step](const std::stop_token& stop) {
        Result<SectorLevel> result = level;
        for (const Id<Record> id : selection.ids<Record>())
            if (result && !stop.stop_requested())
                result = step(*result, id);
        return result;
    };
}

Result<SectorLevel> moved(const edit::Transform& how, const SectorLevel& level, const Selection& selection) {
    return edit::transform(level, verticesOf(level, selection), thingsOf(level, selection), how);
}

SectorLevel clipOf(const SectorLevel& level, const Selection& selection) {
    return edit::copy(level, linesOf(level, selection), thingsOf(level, selection));
}

Result<SectorLevel> dissolved(const SectorLevel& level, const Selection& selection) {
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
    for (const SectorId sector : selection.ids<Sector>())
        for (const HalfEdge edge : level.edgesOf(sector))
            if (const SectorId other = level.sectorOf(edge.twin()); !other || !selection.includes(other))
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

bool isAttached(const SectorLevel& level, const Selection& selection) {
    const std::vector<VertexId> vertices = verticesOf(level, selection);
    const std::vector<LineId> lines = linesOf(level, selection);
    return !std::ranges::all_of(vertices, [&](VertexId vertex) {
        return std::ranges::all_of(level.linesAt(vertex),
                                   [&](LineId line) { return std::ranges::binary_search(lines, line); });
    });
}

} // namespace

void selectAdded(Document& document, const SectorLevel& before) {
    const SectorLevel& after = document.sectors();
    for (const Selection& added :
         {Selection(addedTo(before.sectors(), after.sectors())), Selection(addedTo(before.things(), after.things()))})
        if (!added.empty())
            return document.select(added);
}

Point pivotOf(const Document& document) {
    return boundsOf(document.sectors(), document.selection()).centre();
}

Edit transformed(const Document& document, const edit::Transform& how) {
    return std::bind_front(moved, how, document.sectors(), document.selection());
}

void nudgeSelection(Document& document, Point by) {
    document.run("Nudge", transformed(document, edit::Transform::shiftBy(by)), true);
}

void turnSelection(Document& document, const std::string& label, const edit::Transform& how) {
    if (document.selection().kind() != Element::Sector || !isAttached(document.sectors(), document.selection())) {
        document.run(label, transformed(document, how));
        return;
    }
    const auto layDown = [how](const SectorLevel& whole, const Selection& selection) {
        return edit::transform(whole, {}, thingsOf(whole, selection), how)
            .and_then([&](const SectorLevel& turned) { return withSectorsLifted(turned, selection); })
            .and_then(
                [&](const SectorLevel& rest) { return edit::putBack(rest, whole, linesOf(whole, selection), how); });
    };
    document.applyToSelection(label, layDown);
}

void deleteSelection(Document& document) {
    document.applyToSelection("Delete", without);
}

void dissolveSelection(Document& document) {
    document.applyToSelection("Dissolve", dissolved);
}

Edit clipOfSelection(const Document& document) {
    return [level = document.sectors(), selection = document.selection()]() -> Result<SectorLevel> {
        SectorLevel clip = clipOf(level, selection);
        if (clip == SectorLevel())
            return refused("no whole line is selected");
        return clip;
    };
}

void cutSelection(Document& document) {
    document.applyToSelection("Cut", lifted);
}

void splitSelection(Document& document) {
    const auto split = [](const SectorLevel& level, LineId line) -> Result<SectorLevel> {
        return level.lines().contains(line) ? edit::splitLine(level, line, level.segment(line).box().centre()) : level;
    };
    document.run("Split", eachSelected<Linedef>(document, split));
}

void joinSelection(Document& document, bool keepLines) {
    std::vector<SectorId> sectors = document.selection().ids<Sector>();
    std::ranges::sort(sectors, {},
                      [&](SectorId sector) { return std::pair(!document.hover().includes(sector), sector); });
    document.run(keepLines ? "Join" : "Merge",
                 std::bind_front(keepLines ? edit::joinSectors : edit::mergeSectors, document.sectors(), sectors));
}

void makeDoors(Document& document) {
    document.run("Make Door", eachSelected<Sector>(document, edit::makeDoor));
}

void makeExits(Document& document) {
    document.run("Make Exit",
                 std::bind_front(edit::makeExits, document.sectors(), document.selection().ids<Linedef>()));
}

} // namespace sw::editor
