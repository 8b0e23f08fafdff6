#include "limits/walk.h"

#include "limits/places.h"
#include "limits/reach.h"

#include <bit>

namespace sw::limits {
namespace {

/// Bodies that are so far apart overlap, so no wall can lie between them.
constexpr Coord kStride = doom::kPlayerRadius * kUnit;
constexpr std::size_t kMostStrides = 500'000;

std::uint64_t keyOfPlace(Point place) {
    return std::bit_cast<std::uint64_t>(place);
}

std::array<Point, 4> stridesAround(Point place) {
    const Point corner{place.x & -kStride, place.y & -kStride};
    return {corner, corner + Point{kStride, 0}, corner + Point{0, kStride}, corner + Point{kStride, kStride}};
}

} // namespace

Walk::Walk(SectorLevel level, const std::stop_token& stop)
    : level_(std::move(level)), links_(level_), moves_(sectorsThatMayMove(level_, links_)) {
    addDecorations();
    if (const Thing* start = level_.things().find(level_.playerStart()))
        arriveAt(start->at);
    for (std::size_t next = 0; next < std::min(order_.size(), kMostStrides) && !stop.stop_requested(); ++next) {
        const Point here = order_[next];
        const Footing footing = reached_.at(keyOfPlace(here));
        for (const Point stride : {Point{kStride, 0}, Point{0, kStride}, Point{-kStride, 0}, Point{0, -kStride}})
            if (stepTo(here + stride, footing))
                takeTeleports(here, here + stride);
    }
}

bool Walk::reaches(Point place) const {
    if (arrivals_.contains(place))
        return true;
    const std::optional<Footing> footing = footingAt(place);
    return footing && std::ranges::any_of(stridesAround(place), [&](Point near) {
               const auto found = reached_.find(keyOfPlace(near));
               return found != reached_.end() && found->second.leadsTo(*footing);
           });
}

void Walk::addDecorations() {
    for (const auto& [id, thing] : level_.things()) {
        const profile::ThingType* type = level_.profile().things.find(thing.type);
        const bool stays = type && !type->isMonster && !type->isStart && type->frailty.health == 0;
        if (stays && type->solid && isInSinglePlayer(level_, thing)) {
            const Box body = Box::around(thing.at, type->radius * kUnit);
            decorations_.insert({{body.low, body.high}, id.value});
        }
    }
}

std::optional<Walk::Footing> Walk::footingAt(Point place) const {
    bool blocked = false;
    decorations_.overlapping(bodyAt(place).grown(-1), [&](const SegmentIndex::Entry&) { blocked = true; });
    const SectorId own = level_.sectorAt(place);
    if (blocked || !own)
        return std::nullopt;
    const std::vector<SectorId> touched = sectorsUnder(level_, place, own);
    Footing footing;
    int ceiling = kMaxUnits;
    for (const SectorId id : touched) {
        const Sector& sector = level_.sectors()[id];
        footing.floor = std::max<int>(footing.floor, sector.floor);
        if (moves_[id.value]) {
            footing.moves = true;
        } else {
            footing.fixedFloor = std::max<int>(footing.fixedFloor, sector.floor);
            ceiling = std::min<int>(ceiling, sector.ceiling);
        }
    }
    if (touched.empty() || ceiling - footing.fixedFloor < doom::kPlayerHeight)
        return std::nullopt;
    return footing;
}

void Walk::arriveAt(Point place) {
    const Sector* sector = level_.sectors().find(level_.sectorAt(place));
    if (!sector || !arrivals_.insert(place).second)
        return;
    for (const Point near : stridesAround(place))
        stepTo(near, {sector->floor, sector->floor});
}

bool Walk::stepTo(Point place, const Footing& from) {
    if (!place.onMap() || reached_.contains(keyOfPlace(place)))
        return false;
    const std::optional<Footing> footing = footingAt(place);
    if (!footing || !from.leadsTo(*footing))
        return false;
    reached_.emplace(keyOfPlace(place), *footing);
    order_.push_back(place);
    return true;
}

void Walk::takeTeleports(Point from, Point to) {
    for (const LineId id : level_.linesIn(Box::spanning(from, to)))
        if (level_.lines()[id].special != 0)
            for (const Point destination : arrivalsOf(level_, links_, id))
                arriveAt(destination);
}

} // namespace sw::limits
