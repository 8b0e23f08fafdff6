#include "pack/pack_map.h"

#include "common/doom.h"
#include "common/scene_walk.h"
#include "pack/needs.h"
#include "pack/version1_actions.h"
#include "world/state.h"

namespace sw::pack {
namespace {

constexpr std::uint32_t kMostMovers = 64;

} // namespace

PackMap::PackMap(LevelView level, std::size_t room)
    : scene_(level), art_(level), vertices_(level.section<Vertex>()), lines_(level.section<Line>()),
      sides_(level.section<Side>()), actions_(level.section<Action>()), sectors_(level.section<Sector>()),
      nodes_(level.section<Node>()) {
    scene::Bounds bounds{INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (std::uint32_t index = 0; index < lines_.size(); ++index)
        for (const Vertex at : {vertices_[lines_[index].from], vertices_[lines_[index].to]})
            bounds = {std::min(bounds.left, at.x), std::min(bounds.bottom, at.y), std::max(bounds.right, at.x),
                      std::max(bounds.top, at.y)};
    if (lines_.size() > 0) {
        facts_.grid = world::Grid::over(bounds);
        facts_.firstLine = 0;
    }
    // One more sector, of no height, stands where the level has none.
    world::Capacity& capacity = facts_.capacity;
    capacity = {.sectors = sectors_.size() + 1,
                .things = scene_.start() ? 1U : 0U,
                .triggers = actions_.size(),
                .movers = kMostMovers,
                .bodies = 1};
    const std::size_t spare = room - std::min(room, world::State::sizeFor(capacity));
    capacity.changedSectors = std::min<std::uint32_t>(capacity.sectors, spare / sizeof(world::ChangedSector));
}

world::Stretch PackMap::stretchOf(const Line& line) const {
    const auto placeOf = [](Vertex at) { return world::Vector{world::units(at.x), world::units(at.y)}; };
    const world::Vector from = placeOf(vertices_[line.from]);
    return {from, placeOf(vertices_[line.to]) - from};
}

world::Line PackMap::line(world::Index index) const {
    const Line stored = lines_[index];
    const Action action = actions_[stored.action];
    const bool acts = action.special != 0 && version1Action(action.special, action.tag).effect != rules::Effect::None;
    const bool blocks = (action.flags & doom::kBlocking) != 0;
    return {.along = stretchOf(stored),
            .index = index,
            .front = std::min(sectorOf(stored.front), sectors_.size()),
            .back = sectorOf(stored.back),
            .trigger = acts ? stored.action : world::kNone,
            .twoSided = stored.back != kNone,
            .blocksPlayers = blocks,
            .blocksOthers = blocks};
}

world::Heights PackMap::heights(world::Index sector) const {
    if (sector == sectors_.size())
        return {};
    return {world::units(sectors_[sector].floor), world::units(sectors_[sector].ceiling)};
}

world::Sector PackMap::sector(world::Index index) const {
    if (index == sectors_.size())
        return {};
    return {static_cast<std::int16_t>(sectors_[index].light), sectors_[index].tag};
}

world::Thing PackMap::thing(world::Index /*index*/) const {
    const Start start = scene_.start().value_or(Start{});
    return {.place = {world::units(start.x), world::units(start.y)},
            .angle = world::fromDegrees(start.angle),
            .skills = UINT8_MAX,
            .role = world::Role::Start};
}

PlacedThing PackMap::placed(world::Index index) const {
    const Start start = scene_.start().value_or(Start{});
    return {start.x, start.y, static_cast<std::uint16_t>(sectorAt(thing(index).place))};
}

bool PackMap::isAtBoss(world::Vector /*place*/) const {
    return false;
}

world::Trigger PackMap::trigger(world::Index index) const {
    rules::Action action = version1Action(actions_[index].special, actions_[index].tag);
    // Version 1 has no gun, and uses no line up.
    action.byPlayer.use = action.byPlayer.use || action.byPlayer.shot;
    action.repeats = true;
    action.wait = rules::kDoorWait;
    if (action.aim == rules::Aim::Sectors && action.tag == 0)
        action.effect = rules::Effect::None;
    return {action};
}

world::Index PackMap::sectorAt(world::Vector place) const {
    scene::Child at = scene_.root();
    if (at == scene::kNone)
        return sectors_.size();
    while ((at & scene::kLeaf) == 0) {
        const Node node = nodes_[at];
        at = PackScene::child(world::isBehindPartition(place, stretchOf(lines_[node.line])) ? node.left : node.right);
    }
    const scene::Seg seg = scene_.seg(scene_.subsector(at & ~scene::kLeaf).firstSeg);
    return std::min(sectorOf(seg.back ? lines_[seg.line].back : lines_[seg.line].front), sectors_.size());
}

bool PackMap::forEachLineIn(world::Block block, LineVisitor visit) const {
    const int left = facts_.grid.left + block.column * world::kBlockSize;
    const int bottom = facts_.grid.bottom + block.row * world::kBlockSize;
    const auto isNear = [&](scene::Bounds bounds) {
        return bounds.right >= left - 1 && bounds.left <= left + world::kBlockSize && bounds.top >= bottom - 1 &&
               bounds.bottom <= bottom + world::kBlockSize;
    };
    std::array<scene::Child, kMaxTreeDepth> stack;
    std::array<std::uint16_t, 128> found;
    // Where a block has more lines than that, each walk finds the next so many.
    for (std::uint32_t from = 0;; from = found.back() + 1) {
        auto* end = found.begin();
        const auto note = [&](std::uint32_t index) {
            auto* place = std::lower_bound(found.begin(), end, index);
            if (index < from || place == found.end() || (place != end && *place == index))
                return;
            const world::Stretch along = stretchOf(lines_[index]);
            if (!facts_.grid.lists(block, along.from, along.from + along.way))
                return;
            end = std::min(end + 1, found.end());
            std::copy_backward(place, end - 1, end);
            *place = static_cast<std::uint16_t>(index);
        };
        scene::walk(scene_, {}, stack, isNear, [&](std::uint32_t leaf) {
            const scene::Subsector subsector = scene_.subsector(leaf);
            for (std::uint32_t offset = 0; offset < subsector.segCount; ++offset)
                note(scene_.seg(subsector.firstSeg + offset).line);
            return true;
        });
        if (!std::all_of(found.begin(), end, [&](std::uint16_t index) { return visit(line(index)); }))
            return false;
        if (end != found.end())
            return true;
    }
}

bool PackMap::forEachLineOf(world::Index sector, LineVisitor visit) const {
    for (std::uint32_t index = 0; index < lines_.size(); ++index)
        if (const Line stored = lines_[index];
            (sectorOf(stored.front) == sector || sectorOf(stored.back) == sector) && !visit(line(index)))
            return false;
    return true;
}

world::Index PackMap::sectorTagged(int tag, world::Index from) const {
    for (world::Index index = from; index < sectors_.size(); ++index)
        if (sectors_[index].tag == tag)
            return index;
    return world::kNone;
}

bool PackMap::haveSameFloorFlat(world::Index sector, world::Index other) const {
    return std::max(sector, other) < sectors_.size() && sectors_[sector].floorColour == sectors_[other].floorColour;
}

} // namespace sw::pack
