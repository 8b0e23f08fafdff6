#include "solve/model/terrain.h"

#include "world/things.h"

namespace sw::solve {
namespace {

constexpr int kTileSize = kTileCells * kCellSize;
/// The tiles beyond this are left out, so that no sum about a cell goes past what Doom's numbers hold.
constexpr int kLastTile = 32768 / kTileSize - 4;

Vec2 centreOf(Tile tile) {
    return (Cell::of(tile, 0).centre() + Cell::of(tile, kCellsInTile - 1).centre()) * 0.5F;
}

/// The cells whose centres are strictly within these bounds.
Mask cellsBetween(Tile tile, Vec2 low, Vec2 high) {
    Mask columns = 0;
    Mask rows = 0;
    for (int step = 0; step < kTileCells; ++step) {
        const Vec2 centre = Cell::of(tile, step * kTileCells + step).centre();
        columns |= centre.x > low.x && centre.x < high.x ? kWestColumn << step : 0;
        rows |= centre.y > low.y && centre.y < high.y ? Mask{0xFF} << step * kTileCells : 0;
    }
    return columns & rows;
}

Mask cellsWhere(Tile tile, Mask among, auto matches) {
    Mask found = 0;
    forEachCell(tile, among, [&](Cell cell) { found |= matches(world::fromFloat(cell.centre())) ? maskOf(cell) : 0; });
    return found;
}

Mask cellsOver(Tile tile, const world::Stretch& line, world::Fixed radius) {
    const Vec2 from = world::toFloat(line.from);
    const Vec2 to = world::toFloat(line.from + line.way);
    const Vec2 margin = world::toFloat({radius, radius});
    const Mask near = cellsBetween(tile, Vec2{std::min(from.x, to.x), std::min(from.y, to.y)} - margin,
                                   Vec2{std::max(from.x, to.x), std::max(from.y, to.y)} + margin);
    if (line.way.x == 0 || line.way.y == 0)
        return near;
    return cellsWhere(tile, near, [&](world::Vector centre) {
        return world::passesThrough(line, world::Box::around(centre, radius));
    });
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

Mask cellsOverThings(const world::State& state, Tile tile, const Size& size) {
    Mask over = 0;
    const world::Fixed reach = world::units(kTileSize / 2) + size.radius;
    world::forEachOccupantAt(state, world::fromFloat(centreOf(tile)), reach, [&](const world::Occupant& thing) {
        const bool isPlayer = thing.body && thing.body->isPlayer;
        if (thing.solid && !isPlayer && (size.bumpsBarrels || !thing.shootable)) {
            const Vec2 place = world::toFloat(thing.place);
            const Vec2 margin = world::toFloat({thing.radius + size.radius, thing.radius + size.radius});
            over |= cellsBetween(tile, place - margin, place + margin);
        }
        return true;
    });
    return over;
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
    Mask free = size_.bumpsThings ? ~cellsOverThings(state, tile, size_) : kWholeTile;
    std::vector<Layer> layers;
    const int reach = kTileSize / 2 + world::wholeUnits(size_.footing);
    const auto any = [](const world::Line& /*line*/) { return true; };
    for (const world::Line& line : linesNear(state.map, centreOf(tile), reach, any)) {
        const Mask over = cellsOver(tile, line.along, size_.radius);
        if (line.back == kNone || (line.blocksPlayers && size_.bumpsFences)) {
            free &= ~over;
            continue;
        }
        const bool hasLedges = size_.footing != size_.radius;
        const Mask borne = hasLedges ? cellsOver(tile, line.along, size_.footing) : over;
        for (const Index sector : {line.front, line.back}) {
            addToLayer(layers, {&Region::sectors, sector, over});
            addToLayer(layers, {&Region::ledges, sector, hasLedges ? borne : 0});
        }
        const Goal goal = Goals::ofTrigger(line.trigger);
        if (line.trigger != kNone && goals_.action(goal).byPlayer.cross && goals_.matters(goal)) {
            const auto isBehind = [&](world::Vector centre) { return world::isBehindLine(centre, line.along); };
            addToLayer(layers, {&Region::crossing, line.index, borne});
            addToLayer(layers, {nullptr, line.index, cellsWhere(tile, borne, isBehind)});
        }
    }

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
            if (other == kNone)
                return;
            if (const auto found = std::ranges::find(neighbours, other, &Neighbour::region); found != neighbours.end())
                found->border |= maskOf(cell);
            else
                neighbours.push_back({other, maskOf(cell)});
        });
    };
    const Mask cells = region.cells;
    addTowards(1, 0, cells & ~(cells >> 1 & ~kEastColumn));
    addTowards(-1, 0, cells & ~(cells << 1 & ~kWestColumn));
    addTowards(0, 1, cells & ~(cells >> kTileCells));
    addTowards(0, -1, cells & ~(cells << kTileCells));
    return neighbours;
}

} // namespace sw::solve
