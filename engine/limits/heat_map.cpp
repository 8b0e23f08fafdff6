#include "limits/heat_map.h"

#include "limits/places.h"

namespace sw::limits {
namespace {

constexpr int kFinestHeat = 16;
constexpr int kMostHeatSpots = 20'000;

std::pair<Coord, Coord> inRowOrder(Point place) {
    return {place.y, place.x};
}

} // namespace

HeatMap::HeatMap(const SectorLevel& level, std::shared_ptr<const Stage> stage, const HeatMap* former, Point focus)
    : stage_(std::move(stage)), spacing_(spacingFor(level, kFinestHeat, kMostHeatSpots)) {
    const Regions changed = former ? changedRegions(*former->stage_, *stage_) : Regions();
    std::vector<bool> wasDue;
    if (former) {
        wasDue.resize(former->spots_.size());
        for (const std::size_t index : former->due_)
            wasDue[index] = true;
    }
    for (const Point place : Ground(level, stage_->doors).places(spacing_)) {
        const Spot* old = former ? former->find(place) : nullptr;
        if (!old || wasDue[old - former->spots_.data()] || (old->seen & changed).any())
            due_.push_back(spots_.size());
        spots_.push_back(old ? *old : Spot{place});
    }
    std::ranges::sort(due_, std::greater(), [&](std::size_t index) {
        const Point way = spots_[index].place - focus;
        return dot(way, way);
    });
}

void HeatMap::count(std::size_t most, const std::stop_token& stop, int threads) {
    const std::span next = std::span(due_).last(std::min(most, due_.size()));
    std::ranges::sort(next);
    std::vector<Spot> counted;
    for (const std::size_t index : next)
        counted.push_back({spots_[index].place});
    countSpots(*stage_, counted, stop, threads);
    if (stop.stop_requested())
        return;
    for (std::size_t index = 0; index < next.size(); ++index)
        spots_[next[index]] = counted[index];
    due_.resize(due_.size() - next.size());
}

const Spot* HeatMap::find(Point middle) const {
    const auto found = std::ranges::lower_bound(spots_, inRowOrder(middle), {},
                                                [](const Spot& spot) { return inRowOrder(spot.place); });
    return found != spots_.end() && found->place == middle ? &*found : nullptr;
}

const Spot* HeatMap::spotAt(Point place) const {
    const Coord width = spacing_ * kUnit; // A power of two.
    const Spot* spot = find({(place.x & -width) + width / 2, (place.y & -width) + width / 2});
    return spot && spot->work > 0 ? spot : nullptr;
}

} // namespace sw::limits
