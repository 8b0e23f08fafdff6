#include "solve/model/terrain.h"

#include "solve/model/clearance.h"
#include "world/things.h"

namespace sw::solve {
namespace {

constexpr int kTileSize = kTileCells * kCellSize;
/// The tiles beyond this are left out, so that no sum about a cell goes past what Doom's numbers hold.
constexpr int kLastTile = 32768 / kTileSize - 4;

Vec2 centreOf(Tile tile) {
    return (Cell::of(tile, 0).centre() + Cell::of(tile, kCellsInTile - 1).centre()) * 0.5F;
}

/// The cells of a tile that have something in common.
struct Layer {
    std::vector<Index> Region::* list = nullptr; ///< Where a region notes it, if it does.
    Index index = kNone;
    Mask cells = 0;
};

void addToLayer(std::vector<Layer>& layers, const Layer& added) {
    if (added.cells == 0)
        return;
    const auto isSame = [&](const Layer& layer) { return layer.list == added.list && layer.index == added.index; };
    if (const auto found = std::ranges::find_if(layers, isSame); found != layers.end())
        found->cells |= added.cells;
    else
        layers.push_back(added);
}

/// Barrels are added to the layers instead.
std::vector<Pillar> pillarsIn(const world::State& state, Tile tile, const Size& size, std::vector<Layer>& layers) {
    std::vector<Pillar> pillars;
    const world::Fixed reach = world::units(kTileSize / 2) + size.footing;
    world::forEachOccupantAt(state, world::fromFloat(centreOf(tile)), reach, [&](const world::Occupant& thing) {
        const Pillar pillar{thing.place, thing.radius};
        if (!thing.solid || (thing.body && thing.body->isPlayer))
            return true;
        if (thing.shootable)
            addToLayer(layers, {&Region::barrels, thing.thing, cellsOver(tile, pillar, size.radius)});
        else
            pillars.push_back(pillar);
        return true;
    });
    return pillars;
}

Region regionOf(const world::Map& map, Tile tile, Mask cells, const std::vector<Layer>& layers) {
    Region region{tile, cells, middleCell(tile, cells)};
    region.sector = map.sectorAt(world::fromFloat(region.middle.centre()));
    for (const Layer& layer : layers)
        if (layer.list && (layer.cells & cells) != 0)
            (region.*layer.list).push_back(layer.index);
    if (std::ranges::count(region.sectors, region.sector) == 0)
        region.sectors.push_back(region.sector);
    std::erase_if(region.ledges, [&](Index ledge) { return std::ranges::count(region.sectors, ledge) > 0; });
    return region;
}

} // namespace

std::vector<world::Line> linesNear(const world::Map& map, Vec2 place, int reach,
                                   FunctionRef<bool(const world::Line&)> isWanted) {
    std::vector<world::Line> lines;
    const world::Box box = world::Box::around(world::fromFloat(place), world::units(reach));
    world::forEachBlock(map.facts().grid.blocksUnder(box), [&](world::Block block) {
        return map.forEachLineIn(block, [&](const world::Line& line) {
            if (isWanted(line) && world::passesThrough(line.along, box))
                lines.push_back(line);
            return true;
        });
    });
    std::ranges::sort(lines, {}, &world::Line::index);
    const auto repeats = std::ranges::unique(lines, {}, &world::Line::index);
    lines.erase(repeats.begin(), repeats.end());
    return lines;
}

Terrain::Terrain(const Play& start, const Goals& goals, const Size& size) : start_(start), goals_(goals), size_(size) {
    const world::Grid& grid = start.state().map.facts().grid;
    const auto tileAt = [](int units) { return std::clamp(units >> 6, -kLastTile, kLastTile); };
    firstTile_ = {tileAt(grid.left), tileAt(grid.bottom)};
    columns_ = tileAt(grid.left + grid.columns * world::kBlockSize) - firstTile_.x + 1;
    rows_ = tileAt(grid.bottom + grid.rows * world::kBlockSize) - firstTile_.y + 1;
    slots_.assign(static_cast<std::size_t>(columns_) * rows_, kNone);
}

Index Terrain::addTile(Tile tile) {
    const world::State state = start_.state();
    std::vector<Layer> layers;
    Barriers barriers;
    const bool hasLedges = size_.hasLedges();
    if (size_.bumpsThings)
        barriers.pillars = pillarsIn(state, tile, size_, layers);
    const int reach = kTileSize / 2 + world::wholeUnits(size_.footing);
    const auto any = [](const world::Line& /*line*/) { return true; };
    for (const world::Line& line : linesNear(state.map, centreOf(tile), reach, any)) {
        if (line.back == kNone || (line.blocksPlayers && size_.bumpsFences)) {
            barriers.walls.push_back(line.along);
            continue;
        }
        const Mask over = cellsOver(tile, line.along, size_.radius);
        const Mask borne = hasLedges ? cellsOver(tile, line.along, size_.footing) : over;
        for (const Index sector : {line.front, line.back}) {
            addToLayer(layers, {&Region::sectors, sector, over});
            addToLayer(layers, {&Region::ledges, sector, hasLedges ? borne : 0});
        }
        const Goal goal = Goals::ofTrigger(line.trigger);
        if (line.trigger != kNone && goals_.action(goal).byPlayer.cross && goals_.matters(goal)) {

            addToLayer(layers, {&Region::crossing, line.index, borne});
            addToLayer(layers, {nullptr, line.index, cellsBehind(tile, borne, line.along)});
        }
    }

    Mask free = freeCells(tile, barriers, size_.radius);
    if (hasLedges)
        free = cellsWithRoomSomewhere(tile, free, barriers);
    TileRegions& made = tiles_.emplace_back(TileRegions{static_cast<RegionId>(regions_.size())});
    made.offsets.fill(kNoRegion);
    while (free != 0) {
        const Mask first = Mask{1} << std::countr_zero(free);
        Mask alike = free;
        for (const Layer& layer : layers)
            alike &= (layer.cells & first) != 0 ? layer.cells : ~layer.cells;
        const Mask cells = firstPatchOf(alike);
        const auto offset = static_cast<std::uint8_t>(regions_.size() - made.first);
        forEachCell(tile, cells, [&](Cell cell) { made.offsets[cell.bit()] = offset; });
        regions_.push_back(regionOf(state.map, tile, cells, layers));
        free &= ~cells;
    }
    return static_cast<Index>(tiles_.size() - 1);
}

std::optional<Cell> Terrain::cellNear(Vec2 place, FunctionRef<bool(RegionId)> isWanted) {
    constexpr int kFarthest = 2;
    const auto fits = [&](Cell cell) { return regionAt(cell) != kNone && isWanted(regionAt(cell)); };
    const Cell own = Cell::at(place);
    if (fits(own))
        return own;
    std::optional<Cell> nearest;
    for (int y = own.y - kFarthest; y <= own.y + kFarthest; ++y)
        for (int x = own.x - kFarthest; x <= own.x + kFarthest; ++x)
            if (const Cell cell{x, y};
                (!nearest || distance(cell.centre(), place) < distance(nearest->centre(), place)) && fits(cell))
                nearest = cell;
    return nearest;
}

std::vector<Terrain::Neighbour> Terrain::neighboursOf(RegionId id) {
    const Region& region = regions_[id];
    std::vector<Neighbour> neighbours;
    const auto addTowards = [&](int x, int y, Mask edge) {
        forEachCell(region.tile, edge, [&](Cell cell) {
            const RegionId other = regionAt({cell.x + x, cell.y + y});
            if (other == kNone || other == id)
                return;
            if (const auto found = std::ranges::find(neighbours, other, &Neighbour::region); found != neighbours.end())
                found->border |= maskOf(cell);
            else
                neighbours.push_back({other, maskOf(cell)});
        });
    };
    const Mask cells = region.cells;
    const Mask east = cells & ~(cells >> 1 & ~kEastColumn);
    const Mask west = cells & ~(cells << 1 & ~kWestColumn);
    const Mask north = cells & ~(cells >> kTileCells);
    const Mask south = cells & ~(cells << kTileCells);
    addTowards(1, 0, east);
    addTowards(-1, 0, west);
    addTowards(0, 1, north);
    addTowards(0, -1, south);
    // A running player gets between two corners that are a hair too close, as only the ends of a move must fit.
    const bool isOpenGround = cells == kWholeTile && region.sectors.size() == 1 && region.ledges.empty();
    if (size_.hasLedges() && !isOpenGround) {
        addTowards(1, 1, east & north);
        addTowards(-1, 1, west & north);
        addTowards(1, -1, east & south);
        addTowards(-1, -1, west & south);
    }
    return neighbours;
}

} // namespace sw::solve
