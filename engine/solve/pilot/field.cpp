#include "solve/pilot/field.h"

#include <numbers>

namespace sw::solve {
namespace {

/// In turn round a cell, so that a diagonal lies between two of them.
constexpr std::array<Cell, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr float kEdgeToil = 3;

Cell operator+(Cell cell, Cell offset) {
    return {cell.x + offset.x, cell.y + offset.y};
}

/// Remembers what it has found of each region.
class Walks {
public:
    Walks(Ways& ways, const Lessons& lessons, const Machinery& machinery)
        : ways_(ways), lessons_(lessons), machinery_(machinery), state_(machinery.atRest()) {}

    bool leads(RegionId from, RegionId to) {
        if (from == kNone || to == kNone)
            return false;
        return from == to || std::ranges::count(knownOf(from).next, to) > 0;
    }
    /// Round a corner, two steps may have to be taken at once.
    bool isOneStep(RegionId from, RegionId to) { return from == to || canStep(knownOf(from).span, knownOf(to).span); }
    /// For each unit walked there.
    float toilOf(RegionId region) { return knownOf(region).toil; }

private:
    struct Known {
        std::vector<RegionId> next;
        Span span;
        float toil = 1;
    };

    const Known& knownOf(RegionId id) {
        const auto [entry, isNew] = known_.try_emplace(id);
        if (!isNew)
            return entry->second;
        const auto spans = [&](Index sector) { return machinery_.spans()[sector]; };
        for (const Way& way : ways_.from(id)) {
            const bool isCaught = way.goal != kNone && ways_.goals().isLeft(state_, way.goal);
            if (way.kind == Way::Kind::Walk && !isCaught && ways_.works(way, spans))
                entry->second.next.push_back(way.to);
        }
        constexpr float kWidthOfRegion = 32;
        const Region& region = ways_.terrain()[id];
        entry->second.span = region.span(spans);
        entry->second.toil = lessons_.toilOf(state_, region) + lessons_.costOf(id, region) / kWidthOfRegion;
        return entry->second;
    }

    Ways& ways_;
    const Lessons& lessons_;
    const Machinery& machinery_;
    world::State state_;
    std::unordered_map<RegionId, Known> known_;
};

} // namespace

void Field::addTilesAround(Terrain& terrain, std::span<const RegionId> path) {
    first_ = terrain[path.front()].tile;
    Tile last = first_;
    for (const RegionId region : path) {
        const Tile tile = terrain[region].tile;
        first_ = {std::min(first_.x, tile.x - 1), std::min(first_.y, tile.y - 1)};
        last = {std::max(last.x, tile.x + 1), std::max(last.y, tile.y + 1)};
    }
    columns_ = last.x - first_.x + 1;
    rows_ = last.y - first_.y + 1;
    firstSpots_.assign(static_cast<std::size_t>(columns_) * rows_, kNone);
    for (const RegionId region : path) {
        const Tile middle = terrain[region].tile;
        for (int y = middle.y - 1; y <= middle.y + 1; ++y) {
            for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
                Index& firstSpot = firstSpots_[static_cast<std::size_t>(y - first_.y) * columns_ + x - first_.x];
                if (firstSpot != kNone)
                    continue;
                firstSpot = static_cast<Index>(spots_.size());
                forEachCell({x, y}, kWholeTile, [&](Cell cell) { spots_.push_back({cell, terrain.regionAt(cell)}); });
            }
        }
    }
}

Field::Field(Ways& ways, const Lessons& lessons, const Machinery& machinery, std::span<const RegionId> path, Cell end) {
    addTilesAround(ways.terrain(), path);
    const world::State state = machinery.atRest();
    for (Spot& spot : spots_)
        if (spot.region != kNone && ways.terrain()[spot.region].barrelIn(state) != kNone &&
            std::ranges::count(path, spot.region) == 0)
            spot.region = kNone;
    Walks walks(ways, lessons, machinery);
    const auto regionAt = [&](Cell cell) { return indexOf(cell) == kNone ? kNone : spots_[indexOf(cell)].region; };
    using Entry = std::pair<float, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    spots_[indexOf(end)].distance = 0;
    queue.emplace(0, indexOf(end));
    while (!queue.empty()) {
        const auto [distance, index] = queue.top();
        queue.pop();
        Spot& spot = spots_[index];
        if (distance > spot.distance)
            continue;
        std::array<RegionId, kSides.size()> beside{};
        std::array<bool, kSides.size()> leadsHere{};
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            beside[side] = regionAt(spot.cell + kSides[side]);
            leadsHere[side] = walks.leads(beside[side], spot.region);
            spot.isEdge = spot.isEdge || !leadsHere[side] || !walks.leads(spot.region, beside[side]);
        }
        const float stride = kCellSize * (walks.toilOf(spot.region) + (spot.isEdge ? kEdgeToil : 0));
        const auto comeFrom = [&](Cell cell, float total) {
            if (Spot& before = spots_[indexOf(cell)]; total < before.distance) {
                before.distance = total;
                before.next = &spot;
                queue.emplace(total, indexOf(cell));
            }
        };
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            if (!leadsHere[side])
                continue;
            comeFrom(spot.cell + kSides[side], spot.distance + stride);
            const std::size_t other = (side + 1) % kSides.size();
            const Cell corner = spot.cell + kSides[side] + kSides[other];
            if (leadsHere[other] && walks.leads(regionAt(corner), beside[side]) &&
                walks.leads(regionAt(corner), beside[other]) && walks.isOneStep(regionAt(corner), spot.region))
                comeFrom(corner, spot.distance + stride * std::numbers::sqrt2_v<float>);
        }
    }
}

} // namespace sw::solve
