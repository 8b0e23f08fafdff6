#include "limits/counter.h"

namespace sw::limits {

using world::kHalfTurn;
using world::kQuarterTurn;
using world::times;

Counter::Counter(const Stage& stage)
    : stage_(stage), directions_(stage.tree.vertices.size()), spreads_(stage.tree.nodes.size()),
      visplanes_(stage.lookCount), roomFrames_(stage.rooms.size()) {}

Counts Counter::count(const View& view) {
    start(view);
    walk();
    return counts_;
}

void Counter::start(const View& view) {
    if (place_ == 0 || view.at != at_) {
        ++place_;
        at_ = view.at;
        standingEyes_ = stage_.eyesAt(at_);
    }
    ++frame_;
    angle_ = view.angle;
    ahead_ = {screen_.sine(angle_ + kQuarterTurn), screen_.sine(angle_)};
    eyes_ = view.eyes.value_or(standingEyes_);
    counts_ = {};
    solidSegs_ = 2; // One stands for all that is off each side of the screen.
    solid_ = {};
    rows_.reset();
    leavesEntered_.clear();
}

/// The near side of a node is entered without a look at its box, so a subsector may take visplanes and not be seen.
void Counter::walk() {
    const std::vector<Nodes::Node>& nodes = stage_.tree.nodes;
    scene::Child child = stage_.tree.root();
    while (child != scene::kNone) {
        while ((child & scene::kLeaf) == 0) {
            const int near = isOnLeft(nodes[child], at_) ? 1 : 0;
            farSides_.push_back(2 * child + 1 - near);
            child = nodes[child].children[near];
        }
        enter(child & ~scene::kLeaf);
        child = scene::kNone;
        while (child == scene::kNone && !farSides_.empty()) {
            const std::uint32_t node = farSides_.back() / 2;
            const int side = static_cast<int>(farSides_.back() % 2);
            farSides_.pop_back();
            if (maySee(node, side))
                child = nodes[node].children[side];
        }
    }
}

bool Counter::maySee(std::uint32_t node, int side) {
    Stamped<Spread>& spread = spreads_[node];
    if (spread.stamp != place_)
        spread = {place_, spreadOf(stage_.tree.nodes[node].bounds[side])};
    const auto [left, right] = spread.value;
    if (left - right >= kHalfTurn)
        return true;
    const Columns columns = screen_.columnsBetween(left - angle_, right - angle_);
    return !columns.empty() && !solid_.hasAllOf(columns);
}

Counter::Spread Counter::spreadOf(const Nodes::Bounds& bounds) const {
    const Fixed west = world::units(bounds.left) - at_.x;
    const Fixed east = world::units(bounds.right) - at_.x;
    const Fixed north = world::units(bounds.top) - at_.y;
    const Fixed south = world::units(bounds.bottom) - at_.y;
    const bool fromWest = at_.x <= world::units(bounds.left);
    const bool fromEast = !fromWest && at_.x >= world::units(bounds.right);
    const bool fromNorth = at_.y >= world::units(bounds.top);
    const bool fromSouth = !fromNorth && at_.y <= world::units(bounds.bottom);
    if (!fromWest && !fromEast && !fromNorth && !fromSouth)
        return {.left = kHalfTurn, .right = 0};

    // Seen from the north, the east end is on the left, and so on round. From straight ahead, both ends are near.
    const Fixed nearX = fromWest ? west : east;
    const Fixed nearY = fromNorth ? north : south;
    Vector left{nearX, nearY};
    Vector right = left;
    if (fromNorth || fromSouth) {
        left.x = fromNorth ? east : west;
        right.x = fromNorth ? west : east;
    }
    if (fromWest || fromEast) {
        left.y = fromWest ? north : south;
        right.y = fromWest ? south : north;
    }
    return {screen_.angleOf(left), screen_.angleOf(right)};
}

Angle Counter::directionOf(std::uint32_t vertex) {
    Stamped<Angle>& direction = directions_[vertex];
    if (direction.stamp != place_)
        direction = {place_, screen_.angleOf(toVector(stage_.tree.vertices[vertex]) - at_)};
    return direction.value;
}

void Counter::enter(std::uint32_t subsector) {
    leavesEntered_.push_back(subsector);
    const Stage::Leaf& leaf = stage_.leaves[subsector];
    room_ = &stage_.rooms[leaf.room];
    floor_ = room_->floor.height < eyes_ ? visplaneFor(room_->floor) : nullptr;
    ceiling_ = room_->ceiling.height > eyes_ || room_->ceiling.isSky ? visplaneFor(room_->ceiling) : nullptr;
    if (room_->spriteCount > 0 && roomFrames_[leaf.room] != frame_) {
        roomFrames_[leaf.room] = frame_;
        addSprites(*room_);
    }
    for (const Stage::Wall& wall : std::span(stage_.walls).subspan(leaf.firstWall, leaf.wallCount))
        addWall(wall);
    counts_.solidSegs = std::max(counts_.solidSegs, solidSegs_);
}

ColumnSet* Counter::visplaneFor(const Stage::Plane& plane) {
    Stamped<ColumnSet>& visplane = visplanes_[plane.look];
    if (visplane.stamp != frame_) {
        visplane = {.stamp = frame_};
        ++counts_.visplanes;
    }
    return &visplane.value;
}

/// A visplane holds one span in each column, so a second takes a new visplane.
ColumnSet* Counter::withRoomFor(ColumnSet* visplane, Columns columns, ColumnSet& spare) {
    if (!visplane->hasAnyOf(columns))
        return visplane;
    ++counts_.visplanes;
    spare = {};
    return &spare;
}

void Counter::addWall(const Stage::Wall& wall) {
    const Angle left = directionOf(wall.fromVertex);
    const Angle right = directionOf(wall.toVertex);
    if (left - right >= kHalfTurn)
        return;
    const Columns columns = screen_.columnsBetween(left - angle_, right - angle_);
    if (wall.kind != Stage::Wall::Kind::Window) {
        addSolid(wall, columns);
        return;
    }
    for (int first = solid_.firstNotIn(columns); first < columns.end;) {
        const int end = solid_.firstIn({first, columns.end});
        addDrawseg(wall, {first, end});
        first = solid_.firstNotIn({end, columns.end});
    }
}

void Counter::addSolid(const Stage::Wall& wall, Columns columns) {
    int gained = 0;
    for (int first = solid_.firstNotIn(columns); first < columns.end;) {
        const int end = solid_.firstIn({first, columns.end});
        addDrawseg(wall, {first, end});
        const bool joinsLeft = first == 0 || solid_.has(first - 1);
        const bool joinsRight = end == kScreenWidth || solid_.has(end);
        gained += 1 - (joinsLeft ? 1 : 0) - (joinsRight ? 1 : 0);
        solid_.add({first, end});
        first = solid_.firstNotIn({end, columns.end});
    }
    // When the original merges ranges, it leaves a stale entry at the end of its list.
    solidSegs_ += gained < 0 ? gained + 1 : gained;
}

void Counter::addDrawseg(const Stage::Wall& wall, Columns columns) {
    ++counts_.drawsegs;
    if (counts_.drawsegs > stage_.limits.drawsegs)
        return;
    Window window{.columns = columns};
    if (ceiling_ && wall.endsCeiling) {
        ceiling_ = withRoomFor(ceiling_, columns, splitCeiling_);
        window.ceiling = ceiling_;
    }
    if (floor_ && wall.endsFloor) {
        floor_ = withRoomFor(floor_, columns, splitFloor_);
        window.floor = floor_;
    }
    if (wall.kind != Stage::Wall::Kind::OneSided)
        counts_.openings += columns.count() * openingsForEachColumn(wall);
    // Nothing more is drawn in a solid wall's columns, so what it does to them cannot bear on any count.
    if (wall.kind == Stage::Wall::Kind::Window && (window.ceiling || window.floor || wall.hasUpper || wall.hasLower))
        narrowRows(wall, window);
}

/// One holds a column of a masked texture, and one each edge that may hide a sprite, unless that is the screen's.
int Counter::openingsForEachColumn(const Stage::Wall& wall) const {
    const Fixed floor = room_->floor.height;
    const Fixed ceiling = room_->ceiling.height;
    const bool hidesAbove = wall.isMasked || ceiling < wall.backCeiling || wall.backCeiling < eyes_;
    const bool hidesBelow = wall.isMasked || floor > wall.backFloor || wall.backFloor > eyes_;
    const bool keepsTop = hidesAbove && wall.backFloor < ceiling;
    const bool keepsBottom = hidesBelow && wall.backCeiling > floor;
    return (wall.isMasked ? 1 : 0) + (keepsTop ? 1 : 0) + (keepsBottom ? 1 : 0);
}

void Counter::narrowRows(const Stage::Wall& wall, Window window) {
    const Angle turn = wall.normal - directionOf(wall.fromVertex);
    const Angle slant = std::min({turn, -turn, kQuarterTurn});
    const Fixed distance = times(screen_.lengthOf(wall.from - at_), screen_.sine(kQuarterTurn - slant));
    const Fixed scale = screen_.scaleAt(window.columns.first, wall.normal - angle_, distance);
    const int steps = window.columns.count() - 1;
    const Fixed step =
        steps == 0 ? 0 : (screen_.scaleAt(window.columns.end - 1, wall.normal - angle_, distance) - scale) / steps;

    const auto edgeAt = [&](Fixed height) {
        constexpr int kHorizon = kScreenHeight / 2 << WallEdge::kFractionBits;
        const Fixed rise = (height - eyes_) >> (world::kFixedBits - WallEdge::kFractionBits);
        return WallEdge{kHorizon - times(rise, scale), -times(rise, step)};
    };
    window.top = edgeAt(wall.top);
    window.bottom = edgeAt(room_->floor.height);
    if (wall.hasUpper)
        window.upper = edgeAt(wall.backCeiling);
    if (wall.hasLower)
        window.lower = edgeAt(wall.backFloor);
    rows_.narrow(window);
}

/// A thing takes a sprite if it is within the field of view, even behind a wall.
void Counter::addSprites(const Stage::Room& room) {
    constexpr Fixed kNearest = world::units(4);
    constexpr Fixed kMiddle = world::units(kScreenWidth / 2);
    for (const Stage::Sprite& sprite : std::span(stage_.sprites).subspan(room.firstSprite, room.spriteCount)) {
        const Vector way = sprite.at - at_;
        const Fixed depth = times(way.x, ahead_.x) + times(way.y, ahead_.y);
        const Fixed across = times(way.x, ahead_.y) - times(way.y, ahead_.x);
        if (depth < kNearest || std::max(across, -across) > depth << 2)
            continue;
        const Fixed scale = world::over(kMiddle, depth);
        const int first = world::wholeUnits(kMiddle + times(across - sprite.left, scale));
        const int end = world::wholeUnits(kMiddle + times(across + sprite.right, scale));
        if (first <= kScreenWidth && end > 0)
            ++counts_.sprites;
    }
}

} // namespace sw::limits
