#include "operations/selector.h"

#include "operations/selection_parts.h"

#include <set>

namespace sw::operations {
namespace {

/// How far, in map units, a place may be from the line or the thing that it means.
constexpr int kReach = 4;

template <class Record>
constexpr std::string_view kNoun =
    std::array{"vertex", "line", "sector", "thing"}[static_cast<std::size_t>(kElementOf<Record>)];

template <class Record>
using IdList = std::vector<Id<Record>>;

template <class Record>
const Table<Record>& tableOf(const SectorLevel& level) {
    return std::get<const Table<Record>&>(std::tie(level.vertices(), level.lines(), level.sectors(), level.things()));
}

/// `near` has each candidate's distance from `at`.
template <class Record>
Result<void> addNearest(std::vector<std::pair<double, Id<Record>>> near, Point at, std::string_view advice,
                        IdList<Record>& found) {
    std::erase_if(near, [](const auto& candidate) { return candidate.first > kReach; });
    std::ranges::sort(near);
    if (near.empty())
        return refused("no {} is within {} units of {}", kNoun<Record>, kReach, describe(at));
    if (near.size() > 1 && near[1].first == near[0].first)
        return refused("several {}s are equally near {}; {}", kNoun<Record>, describe(at), advice);
    found.push_back(near[0].second);
    return {};
}

Result<void> addAt(const SectorLevel& level, Point at, IdList<Linedef>& found) {
    std::vector<std::pair<double, LineId>> near;
    for (const LineId id : level.linesIn(Box::around(at, kReach * kUnit)))
        near.emplace_back(distance(at, nearestOn(level.segment(id), at)), id);
    return addNearest(std::move(near), at, "name a place along the one you mean", found);
}

Result<void> addAt(const SectorLevel& level, Point at, IdList<Thing>& found) {
    std::vector<std::pair<double, ThingId>> near;
    for (const auto& [id, thing] : level.things())
        near.emplace_back(distance(at, thing.at), id);
    return addNearest(std::move(near), at, "name the one you mean by its number, or all by a box", found);
}

Result<void> addAt(const SectorLevel& level, Point at, IdList<Vertex>& found) {
    const std::size_t before = found.size();
    for (const LineId line : level.linesIn(Box::around(at)))
        for (const VertexId end : {level.lines()[line].from, level.lines()[line].to})
            if (level.vertices()[end].at == at)
                found.push_back(end);
    if (found.size() == before)
        return refused("there is no vertex at {}", describe(at));
    return {};
}

Result<void> addAt(const SectorLevel& level, Point at, IdList<Sector>& found) {
    const SectorId sector = level.sectorAt(at);
    if (!sector)
        return refused("there is no sector at {}", describe(at));
    found.push_back(sector);
    return {};
}

template <class Record>
IdList<Record> withoutRepeats(const IdList<Record>& ids) {
    std::set<Id<Record>> seen;
    IdList<Record> once;
    for (const Id<Record> id : ids)
        if (seen.insert(id).second)
            once.push_back(id);
    return once;
}

template <class Record>
struct Finder {
    const SectorLevel& level;

    Result<IdList<Record>> operator()(const Selector::Ids& ids) const {
        IdList<Record> found;
        for (const std::uint32_t value : ids.values)
            found.push_back({value});
        return found;
    }
    Result<IdList<Record>> operator()(const Selector::Places& places) const {
        IdList<Record> found;
        for (const Point place : places)
            if (const Result<void> added = addAt(level, place, found); !added)
                return failure(added);
        return withoutRepeats(found);
    }
    Result<IdList<Record>> operator()(const Selector::Numbers& numbers) const {
        IdList<Record> all;
        for (const auto& entry : tableOf<Record>(level))
            all.push_back(entry.first);
        IdList<Record> found;
        for (const std::uint32_t number : numbers.values) {
            if (number >= all.size())
                return refused("there is no {} {}; the level has {}, numbered from 0", kNoun<Record>, number,
                               all.size());
            found.push_back(all[number]);
        }
        return withoutRepeats(found);
    }
    Result<IdList<Record>> operator()(const Box& box) const {
        const Selection covered = enclosed(level, box, kElementOf<Record>);
        std::vector<SectorId> inPart;
        std::ranges::transform(covered.leftOut(), std::back_inserter(inPart), &LeftOut::sector);
        const Selection inside = covered.toggled(inPart);
        if (inside.empty())
            return refused("no {} lies wholly in the box from {} to {}", kNoun<Record>, describe(box.low),
                           describe(box.high));
        return inside.ids<Record>();
    }
};

} // namespace

template <class Record>
Result<std::vector<Id<Record>>> Selector::idsIn(const SectorLevel& level) const {
    if (kind_ != kElementOf<Record>)
        return IdList<Record>();
    return std::visit(Finder<Record>{level}, naming_);
}

template Result<std::vector<VertexId>> Selector::idsIn(const SectorLevel&) const;
template Result<std::vector<LineId>> Selector::idsIn(const SectorLevel&) const;
template Result<std::vector<SectorId>> Selector::idsIn(const SectorLevel&) const;
template Result<std::vector<ThingId>> Selector::idsIn(const SectorLevel&) const;

Result<Selection> Selector::selectionIn(const SectorLevel& level) const {
    const auto select = [](const auto& ids) { return Selection(ids); };
    switch (kind_) {
    case Element::Vertex: return idsIn<Vertex>(level).map(select);
    case Element::Line: return idsIn<Linedef>(level).map(select);
    case Element::Sector: return idsIn<Sector>(level).map(select);
    case Element::Thing: break;
    }
    return idsIn<Thing>(level).map(select);
}

Result<Selection> Selector::partsIn(const SectorLevel& level) const {
    if (const Box* box = std::get_if<Box>(&naming_))
        if (Selection covered = enclosed(level, *box, kind_); !covered.empty())
            return covered;
    const Ids* given = std::get_if<Ids>(&naming_);
    return selectionIn(level).map(
        [&](const Selection& whole) { return given ? whole.leavingOut(given->leftOut) : whole; });
}

} // namespace sw::operations
