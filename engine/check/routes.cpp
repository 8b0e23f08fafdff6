#include "check/routes.h"

#include "check/exits.h"
#include "check/standing.h"
#include "level/links.h"
#include "level/sort_unique.h"

namespace sw::check {
namespace {

constexpr int kLongestLeap = 384;

/// Monsters leave their closets by themselves, other players start where they are, and the last boss's parts are shot
/// at.
bool needsNoWayIn(const profile::ThingType& type) {
    return type.isMonster || type.isStart || type.isBossPart;
}

std::vector<edit::Strand> strandsOf(const std::vector<Segment>& gaps) {
    std::vector<edit::Strand> strands;
    strands.reserve(gaps.size());
    for (const Segment& gap : gaps)
        strands.push_back({gap});
    return strands;
}

RegionSet flood(const std::vector<Region>& regions, std::vector<RegionId> pending) {
    RegionSet found(regions.size());
    while (!pending.empty()) {
        const RegionId region = pending.back();
        pending.pop_back();
        if (found[region])
            continue;
        found[region] = true;
        pending.insert(pending.end(), regions[region].next.begin(), regions[region].next.end());
    }
    return found;
}

/// So many map units from the place that is `part` of the way along the segment.
Point rightOf(const Segment& segment, double part, double units) {
    const double east = toUnits(segment.direction().x);
    const double north = toUnits(segment.direction().y);
    const double aside = units / segment.length();
    return Point::nearest(toUnits(segment.from.x) + east * part + north * aside,
                          toUnits(segment.from.y) + north * part - east * aside);
}

/// How wide a chasm a running player clears, to a floor that is `drop` lower. The player falls one unit a tic faster
/// each tic, may land a step too low, and overhangs both edges.
double leapLength(int drop) {
    constexpr double kRunningSpeed = 24; // Units a tic, running and strafing at once.
    if (drop < -doom::kMaxStep)
        return 0;
    return std::min<double>(kLongestLeap,
                            2 * doom::kPlayerRadius + kRunningSpeed * std::sqrt(2.0 * (drop + doom::kMaxStep)));
}

} // namespace

Routes::Routes(const SectorLevel& level, Point start)
    : passage_(level), arrangement_(level, strandsOf(passage_.narrowGaps())), faces_(arrangement_.index()) {
    regionOf(nullptr);
    arrangement_.index().overlapping(arrangement_.index().bounds(), [&](const SegmentIndex::Entry& entry) {
        if (entry.segment.from != entry.segment.to)
            for (const bool back : {false, true})
                addBorder(Edge::of(entry, back));
    });
    for (RegionId region = 0; region < regions_.size(); ++region)
        for (const Border& border : regions_[region].borders)
            if (border.edge.line && isExit(level, level.lines()[border.edge.line]))
                addExit(region, border);
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = level.profile().things.find(thing.type);
        if (type && needsNoWayIn(*type)) {
            regions_[regionAt(Probe::at(thing.at))].staged = true;
        } else if (type && type->solid) {
            const Box square = Box::around(thing.at, type->radius * kUnit);
            decorations_.insert({{square.low, square.high}, id.value});
        }
    }
    addTeleports();
    start_ = regionAt(Probe::at(start));
    walked_ = flood(regions_, {start_});
    addLeaps();
    reached_ = flood(regions_, {start_});
}

RegionId Routes::regionOf(Face face) {
    const auto [entry, added] = ids_.try_emplace(face, regions_.size());
    if (added)
        regions_.emplace_back();
    return entry->second;
}

void Routes::addBorder(const Edge& edge) {
    Border border{edge.segment, edge.id, regionOf(faces_.faceOf(edge.twin()))};
    if (const edit::Piece* piece = arrangement_.piece(edge.id.line)) {
        border.edge = {};
        for (const auto& [strand, reversed] : piece->parts)
            if (strand->source)
                border.edge = {strand->source, reversed != edge.id.back};
            else
                border.obstacle = {Obstacle::Kind::Gap, static_cast<int>(std::lround(strand->segment.length()))};
    }
    Region& region = regions_[regionOf(faces_.faceOf(edge))];
    if (border.edge.line) {
        if (const Obstacle obstacle = passage_.across(border.edge))
            border.obstacle = obstacle;
        region.sector = std::min(region.sector, level().sectorOf(border.edge));
    }
    region.area -= static_cast<double>(cross(edge.segment.from, edge.segment.to)) / 2 / kUnit / kUnit;
    if (!border.obstacle)
        region.next.push_back(border.beyond);
    region.borders.push_back(border);
}

void Routes::addExit(RegionId region, const Border& border) {
    std::vector<RegionId>& places = exits_[border.edge.line];
    if (const rules::Triggers by = actionOf(level(), level().lines()[border.edge.line]).byPlayer;
        !by.use && !by.shot && !by.bump) {
        if (!border.obstacle)
            places.push_back(region);
        return;
    }
    if (border.edge.back)
        return;
    // A switch is within reach across a sill or a narrow gap.
    places.push_back(region);
    for (int reach = rules::kUseRange; reach > 0; reach -= doom::kPlayerRadius)
        if (const Point place = rightOf(border.segment, 0.5, reach); level().sectorAt(place))
            places.push_back(regionAt(Probe::at(place)));
}

/// Each place that teleports lead to gets a region without area, which they lead to and which leads to its
/// destinations.
void Routes::addTeleports() {
    const Links links(level());
    std::map<std::tuple<rules::Aim, int, int>, RegionId> hubs;
    const auto hubOf = [&](const rules::Action& action) {
        const auto [entry, added] = hubs.try_emplace({action.aim, action.tag, action.within}, regions_.size());
        if (!added)
            return entry->second;
        std::vector<RegionId> next;
        if (action.effect == rules::Effect::LineTeleport) {
            for (const LineId line : links.tagged({TagRef::Kind::Line, action.tag}).lines)
                for (const HalfEdge edge : bothSidesOf(line))
                    if (level().sectorOf(edge) && level().segment(edge).length() > 0)
                        next.push_back(regionAt(Probe::at(rightOf(level().segment(edge), 0.5, 1))));
        } else {
            for (const ThingId thing : links.destinationsOf(action))
                next.push_back(regionAt(Probe::at(level().things()[thing].at)));
        }
        entry->second = regions_.size();
        regions_.push_back({.next = std::move(next)});
        return entry->second;
    };
    std::vector<std::pair<RegionId, rules::Action>> teleports;
    for (RegionId region = 0; region < regions_.size(); ++region) {
        for (const Border& border : regions_[region].borders) {
            const Linedef* line = level().lines().find(border.edge.line);
            const rules::Action action = line ? actionOf(level(), *line) : rules::Action();
            const bool leadsOn =
                action.effect == rules::Effect::Teleport || action.effect == rules::Effect::LineTeleport;
            if ((leadsOn && action.byPlayer.any()) || action.mayDoAnything())
                teleports.emplace_back(region, action);
        }
    }
    for (const auto& [region, action] : teleports) {
        const RegionId hub = hubOf(action);
        regions_[region].next.push_back(hub);
    }
}

void Routes::addLeaps() {
    struct Ledge {
        Segment segment; ///< The drop is on its left.
        RegionId top = 0;
        int floor = 0;
        bool moves = false;
    };
    std::vector<Ledge> ledges;
    SegmentIndex index;
    for (RegionId region = 0; region < regions_.size(); ++region) {
        for (const Border& border : regions_[region].borders) {
            if (!border.edge.line || passage_.across(border.edge))
                continue;
            const SectorId top = level().sectorOf(border.edge);
            const int floor = level().sectors()[top].floor;
            if (!passage_.moves(top) && floor <= level().sectors()[level().sectorOf(border.edge.twin())].floor)
                continue;
            index.insert({border.segment, static_cast<std::uint32_t>(ledges.size())});
            ledges.push_back({border.segment, region, floor, passage_.moves(top)});
        }
    }
    std::vector<RegionId> linkedFrom(regions_.size(), regions_.size());
    for (const Ledge& ledge : ledges) {
        const Point middle = ledge.segment.box().centre();
        index.along(ledge.segment, kLongestLeap * kUnit, [&](const SegmentIndex::Entry& entry) {
            const Ledge& other = ledges[entry.key];
            if (other.top == ledge.top || linkedFrom[other.top] == ledge.top)
                return;
            const double longest = leapLength(ledge.moves || other.moves ? 0 : ledge.floor - other.floor);
            const Point across = other.segment.box().centre();
            const Point landing = nearestOn(other.segment, middle);
            for (const Segment& leap : {Segment{middle, across}, Segment{nearestOn(ledge.segment, landing), landing}}) {
                if (leap.length() < longest && sideOf(ledge.segment, leap.to) > 0 &&
                    sideOf(other.segment, leap.from) > 0 && !wallBetween(level(), leap)) {
                    regions_[ledge.top].next.push_back(other.top);
                    linkedFrom[other.top] = ledge.top;
                    return;
                }
            }
        });
    }
}

bool Routes::hasRoomWithin(std::span<const Border> rim) const {
    constexpr int kPlacesTried = 7; // Along each border, with the player's back to it.
    constexpr double kClearance = doom::kPlayerRadius + 0.25;
    SegmentIndex borders;
    for (const Border& border : rim)
        borders.insert({border.segment});
    const auto isClear = [&](Point place) {
        bool clear = true;
        const auto near = [&, body = Box::around(place, doom::kPlayerRadius * kUnit)](const Box& box) {
            return clear && box.overlaps(body);
        };
        borders.search(near, [&](const SegmentIndex::Entry& border) {
            clear = distance(place, nearestOn(border.segment, place)) > doom::kPlayerRadius;
        });
        decorations_.search(near, [&](const SegmentIndex::Entry&) { clear = false; });
        // Near the tip of a thin wedge, the place can be clear and yet beyond its other side.
        const std::optional<Edge> seen = clear ? edgeWestOf(borders, Probe::at(place)) : std::nullopt;
        return seen && !seen->id.back;
    };
    for (const Border& border : rim)
        for (int place = 1; place <= kPlacesTried; ++place)
            if (isClear(rightOf(border.segment, place / (kPlacesTried + 1.0), kClearance)))
                return true;
    return false;
}

RegionSet Routes::leadingTo(const std::vector<RegionId>& goals) const {
    std::vector<Region> reversed(regions_.size());
    for (RegionId region = 0; region < regions_.size(); ++region)
        for (const RegionId next : regions_[region].next)
            reversed[next].next.push_back(region);
    return flood(reversed, goals);
}

std::vector<Zone> Routes::zones(const std::function<bool(RegionId)>& wanted) const {
    std::vector<Zone> found;
    RegionSet taken(regions_.size());
    for (RegionId first = 0; first < regions_.size(); ++first) {
        if (taken[first] || !regions_[first].sector || !wanted(first))
            continue;
        Zone& zone = found.emplace_back(Zone{{first}});
        taken[first] = true;
        for (std::size_t index = 0; index < zone.regions.size(); ++index) {
            const Region& region = regions_[zone.regions[index]];
            if (const Sector* sector = level().sectors().find(region.sector)) {
                zone.sectors.push_back(region.sector);
                zone.floorArea += sector->ceiling - sector->floor >= doom::kPlayerHeight ? region.area : 0;
            }
            for (const Border& border : region.borders) {
                zone.box.include(border.segment.from);
                if (border.obstacle.kind == Obstacle::Kind::Wall || !wanted(border.beyond)) {
                    zone.rim.push_back(border);
                    zone.perimeter += border.segment.length();
                } else if (!taken[border.beyond]) {
                    taken[border.beyond] = true;
                    zone.regions.push_back(border.beyond);
                }
            }
        }
        sortUnique(zone.sectors);
    }
    return found;
}

Obstacle Routes::entering(const Border& border) const {
    const Obstacle obstacle = border.edge.line ? passage_.across(border.edge.twin()) : Obstacle{};
    return obstacle || border.obstacle.kind != Obstacle::Kind::Gap ? obstacle : border.obstacle;
}

} // namespace sw::check
