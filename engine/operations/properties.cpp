#include "operations/properties.h"

#include "edit/specials.h"

namespace sw::operations {

Result<SectorLevel> SetSector::operator()(const SectorLevel& level) const {
    return sectors.idsIn<Sector>(level).and_then([&](const std::vector<SectorId>& ids) {
        return edit::changeSectors(level, ids, change).and_then([&](const SectorLevel& next) {
            return withValues(next, ids, values);
        });
    });
}

Result<SectorLevel> SetLine::operator()(const SectorLevel& level) const {
    const Result<std::vector<LineId>> ids = lines.idsIn<Linedef>(level);
    if (!ids)
        return failure(ids);
    edit::LineChange plain = change;
    KeyedValues keyed = values;
    if (level.hasHexenSpecials()) {
        if (change.special && action.special)
            return refused(R"("action" and "special" are one field in this map; give one of them)");
        // The profile knows how wide these are in each format, and which has a line's tag.
        plain = {.flags = change.flags};
        if (change.special)
            keyed.fields.emplace_back("special", static_cast<double>(*change.special));
        if (change.tag)
            keyed.fields.emplace_back("id", static_cast<double>(*change.tag));
    }
    Result<SectorLevel> result = edit::changeLines(level, *ids, plain);
    if (result && action != edit::ActionChange())
        result = edit::changeActions(*result, *ids, {}, action);
    if (result && paint != edit::SideChange()) {
        std::vector<HalfEdge> edges;
        for (const LineId line : *ids)
            std::ranges::copy(bothSidesOf(line), std::back_inserter(edges));
        result = edit::changeSides(*result, edges, paint);
    }
    return result.and_then([&](const SectorLevel& next) { return withValues(next, *ids, keyed); });
}

Result<std::vector<HalfEdge>> Sides::edgesIn(const SectorLevel& level) const {
    const Result<std::vector<LineId>> ids = lines.idsIn<Linedef>(level);
    if (!ids)
        return failure(ids);
    std::vector<HalfEdge> edges;
    for (const LineId line : *ids)
        for (const HalfEdge edge : bothSidesOf(line)) {
            const bool wanted = which == Which::Both || edge.back == (which == Which::Back);
            if (wanted && level.sidedef(edge))
                edges.push_back(edge);
        }
    if (edges.empty())
        return refused("none of these lines has a sidedef on that side");
    return edges;
}

Result<SectorLevel> SetSide::operator()(const SectorLevel& level) const {
    return sides.edgesIn(level).and_then([&](const auto& edges) { return withValues(level, edges, values); });
}

Result<SectorLevel> SetVertex::operator()(const SectorLevel& level) const {
    // A move can merge a vertex away, so it comes last.
    return vertices.idsIn<Vertex>(level).and_then([&](const std::vector<VertexId>& ids) {
        return withValues(level, ids, {.extras = values.extras}).and_then([&](const SectorLevel& next) {
            return withValues(next, ids, {.fields = values.fields});
        });
    });
}

Result<SectorLevel> PlaceThing::operator()(const SectorLevel& level) const {
    edit::ThingChange change = thing.change;
    change.type = change.type.value_or(doom::kPlayerStart);
    Result<SectorLevel> result = level;
    for (const Point place : places) {
        if (!result)
            break;
        change.at = place;
        const ThingId added{result->things().idLimit()};
        result = edit::placeThing(*result, change).and_then([&](const SectorLevel& next) {
            const ThingId placed = next.things().contains(added) ? added : next.playerStart();
            return withValues(next, std::vector{placed}, thing.values);
        });
    }
    return result;
}

Result<SectorLevel> SetThing::operator()(const SectorLevel& level) const {
    return things.idsIn<Thing>(level).and_then([&](const std::vector<ThingId>& ids) {
        return edit::changeThings(level, ids, thing.change).and_then([&](const SectorLevel& next) {
            return withValues(next, ids, thing.values);
        });
    });
}

Result<SectorLevel> Pick::operator()(const SectorLevel& level) const {
    const std::string_view key = kKeys[static_cast<std::size_t>(entry)];
    const auto pick = [&]<class Record>(const std::vector<Id<Record>>& ids) {
        return fieldOf(level, kindOf<Record>(), key).and_then([&](const profile::Field*) {
            return edit::pickEntry<Record>(level, ids, key, number);
        });
    };
    if (records.kind() == Element::Line)
        return records.idsIn<Linedef>(level).and_then(pick);
    if (records.kind() == Element::Thing)
        return records.idsIn<Thing>(level).and_then(pick);
    return refused("it is for lines and things");
}

} // namespace sw::operations
