#include "limits/stage.h"

#include "level/resources.h"
#include "level/stand_ins.h"
#include "level/thing_filter.h"

#include <bit>

namespace sw::limits {
namespace {

/// Ultra-Violence, which has the most things in nearly every map.
constexpr int kCountedSkill = 4;

class StageMaker {
public:
    StageMaker(const SectorLevel& level, Nodes nodes, const Staging& staging) : level_(level), staging_(staging) {
        stage_.tree = std::move(nodes);
        stage_.doors = staging.doors;
        stage_.limits = staging.limits;
        for (const auto& entry : level.lines())
            lines_.push_back(entry.first);
    }

    std::optional<Stage> run() {
        const auto hasSidedef = [&](const Nodes::Seg& seg) {
            return seg.line < lines_.size() && level_.sidedef(edgeOf(seg));
        };
        if (!std::ranges::all_of(stage_.tree.segs, hasSidedef))
            return std::nullopt;
        addRooms();
        stage_.walls.reserve(stage_.tree.segs.size());
        for (const scene::Subsector& subsector : stage_.tree.subsectors)
            addLeaf(subsector);
        if (staging_.withThings)
            addSprites();
        return std::move(stage_);
    }

private:
    /// What the original compares of a sector, other than its heights.
    struct Finish {
        std::uint64_t floor = 0;
        std::uint64_t ceiling = 0;
        int light = 0;
    };

    HalfEdge edgeOf(const Nodes::Seg& seg) const { return {lines_[seg.line], seg.back}; }

    std::uint64_t flatOf(const Material& material) const {
        const Material flat = withStandIn(material, Surface::Flat, level_.profile());
        return std::bit_cast<std::uint64_t>(normalised(flat.nameInWad(Surface::Flat)));
    }

    /// The original takes the first texture of its table for none.
    bool isDrawn(const Material& texture) const {
        if (!texture || !staging_.resources || staging_.resources->builtIn)
            return static_cast<bool>(texture);
        const std::span<const PictureInfo> table = staging_.resources->list(Surface::Wall);
        return table.empty() || texture.pictureName(Surface::Wall) != table.front().name;
    }

    Stage::Plane planeOf(int height, const Material& material, std::uint64_t flat, int light) {
        const bool isSky = material.isSky();
        const Stage::Look look = isSky ? Stage::Look(flat, 0, 0) : Stage::Look(flat, height, light);
        const auto [known, isNew] = looks_.try_emplace(look, looks_.size());
        if (isNew)
            stage_.looks.push_back(look);
        return {world::units(height), known->second, isSky};
    }

    void addRooms() {
        const auto opened = staging_.doors == Doors::Open ? openCeilings(level_) : std::map<SectorId, int>();
        stage_.rooms.resize(level_.sectors().idLimit());
        finishes_.resize(stage_.rooms.size());
        for (const auto& [id, sector] : level_.sectors()) {
            const Finish finish{flatOf(sector.floorMaterial), flatOf(sector.ceilingMaterial), sector.light};
            const auto door = opened.find(id);
            const int ceiling = door == opened.end() ? sector.ceiling : door->second;
            finishes_[id.value] = finish;
            stage_.rooms[id.value] = {.floor = planeOf(sector.floor, sector.floorMaterial, finish.floor, sector.light),
                                      .ceiling =
                                          planeOf(ceiling, sector.ceilingMaterial, finish.ceiling, sector.light)};
        }
    }

    /// The first seg gives a subsector its sector, and every seg is drawn as if it faced that one.
    void addLeaf(const scene::Subsector& subsector) {
        const SectorId front = level_.sectorOf(edgeOf(stage_.tree.segs[subsector.firstSeg]));
        Stage::Leaf leaf{.room = front.value, .firstWall = static_cast<std::uint32_t>(stage_.walls.size())};
        for (const Nodes::Seg& seg : std::span(stage_.tree.segs).subspan(subsector.firstSeg, subsector.segCount)) {
            if (const Stage::Wall wall = wallOf(seg, front); wall.kind != Stage::Wall::Kind::Unseen) {
                stage_.walls.push_back(wall);
                ++leaf.wallCount;
            }
        }
        stage_.leaves.push_back(leaf);
    }

    Stage::Wall wallOf(const Nodes::Seg& seg, SectorId frontId) const {
        Stage::Wall wall{.from = toVector(stage_.tree.vertices[seg.from]),
                         .to = toVector(stage_.tree.vertices[seg.to]),
                         .normal = (Angle{seg.angle} << 16) + world::kQuarterTurn};
        const HalfEdge edge = edgeOf(seg);
        const SectorId backId = level_.sectorOf(edge.twin());
        if (!backId || (level_.lines()[edge.line].flags & doom::kTwoSided) == 0)
            return wall;

        const Stage::Room& front = stage_.rooms[frontId.value];
        const Stage::Room& back = stage_.rooms[backId.value];
        const Sidedef& side = *level_.sidedef(edge);
        wall.backFloor = back.floor.height;
        wall.backCeiling = back.ceiling.height;
        wall.top = front.ceiling.isSky && back.ceiling.isSky ? back.ceiling.height : front.ceiling.height;
        wall.hasUpper = wall.backCeiling < wall.top && isDrawn(side.upper);
        wall.hasLower = wall.backFloor > front.floor.height && isDrawn(side.lower);
        wall.isMasked = isDrawn(side.middle);
        if (wall.backCeiling <= front.floor.height || wall.backFloor >= front.ceiling.height) {
            wall.kind = Stage::Wall::Kind::Shut;
            return wall;
        }

        const Finish& near = finishes_[frontId.value];
        const Finish& far = finishes_[backId.value];
        wall.endsFloor = wall.backFloor != front.floor.height || near.floor != far.floor || near.light != far.light;
        wall.endsCeiling = wall.backCeiling != wall.top || near.ceiling != far.ceiling || near.light != far.light;
        const bool shows = wall.endsFloor || wall.endsCeiling || wall.isMasked || wall.top != front.ceiling.height;
        wall.kind = shows ? Stage::Wall::Kind::Window : Stage::Wall::Kind::Unseen;
        return wall;
    }

    Stage::Sprite spriteOf(Vector at, int degrees, const profile::ThingType& type) const {
        Stage::Sprite sprite{at, static_cast<Angle>(degrees / 45) * (world::kQuarterTurn / 2)};
        for (int rotation = 0; rotation < std::ssize(sprite.reaches); ++rotation) {
            const Picture* picture =
                staging_.resources ? staging_.resources->sprite(type.sprite, type.frame, rotation).picture : nullptr;
            sprite.reaches[rotation] = {
                static_cast<std::int16_t>(picture ? picture->left : type.radius),
                static_cast<std::int16_t>(picture ? picture->width - picture->left : type.radius)};
        }
        return sprite;
    }

    void addSprites() {
        const ThingPresence presence(level_);
        std::vector<std::vector<Stage::Sprite>> byRoom(stage_.rooms.size());
        for (const auto& [id, thing] : level_.things()) {
            const profile::ThingType* type = level_.profile().things.find(thing.type);
            if (!type || type->unseen || type->isStart || type->sprite.empty())
                continue;
            if (!presence.onSkill(thing, kCountedSkill) || !presence.inMode(thing, GameMode::SinglePlayer))
                continue;
            const Vector at = toVector(thing.at.rounded());
            byRoom[stage_.leaves[stage_.leafAt(at)].room].push_back(spriteOf(at, thing.angle, *type));
        }
        for (std::size_t room = 0; room < byRoom.size(); ++room) {
            stage_.rooms[room].firstSprite = static_cast<std::uint32_t>(stage_.sprites.size());
            stage_.rooms[room].spriteCount = static_cast<std::uint32_t>(byRoom[room].size());
            stage_.sprites.insert(stage_.sprites.end(), byRoom[room].begin(), byRoom[room].end());
        }
    }

    const SectorLevel& level_;
    const Staging& staging_;
    std::vector<LineId> lines_; ///< By number.
    std::vector<Finish> finishes_;
    std::map<Stage::Look, std::uint32_t> looks_;
    Stage stage_;
};

} // namespace

std::optional<Stage> Stage::of(const SectorLevel& level, Nodes nodes, const Staging& staging) {
    return StageMaker(level, std::move(nodes), staging).run();
}

std::uint32_t Stage::leafAt(Vector at) const {
    scene::Child child = tree.root();
    while ((child & scene::kLeaf) == 0)
        child = tree.nodes[child].children[isOnLeft(tree.nodes[child], at) ? 1 : 0];
    return child & ~scene::kLeaf;
}

Fixed Stage::eyesAt(Vector at) const {
    constexpr Fixed kLeastHeadroom = world::units(4);
    const Room& room = rooms[leaves[leafAt(at)].room];
    return std::min(room.floor.height + world::units(doom::kEyeHeight), room.ceiling.height - kLeastHeadroom);
}

} // namespace sw::limits
