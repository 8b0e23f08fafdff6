#include "limits/counter.h"

namespace sw::limits {

using world::kHalfTurn;
using world::kQuarterTurn;
using world::times;

Counter::Counter(const Stage& stage)
    : stage_(stage), forks_(stage.tree.nodes.size()), facingCounts_(stage.leaves.size()),
      facingWalls_(stage.walls.size()), visplanes_(stage.looks.size()), looksInUse_(stage.looks.size() + 1),
      roomFrames_(stage.rooms.size()) {}

Counts Counter::count(const View& view) {
    start(view);
    walk();
    return counts_;
}

void Counter::start(const View& view) {
    if (place_ == 0 || view.at != at_) {
        ++place_;
        at_ = view.at;
        leavesEnteredFromPlace_.clear();
        standingEyes_ = stage_.eyesAt(at_);
    }
    ++frame_;
    angle_ = view.angle;
    ahead_ = {screen_.sine(angle_ + kQuarterTurn), screen_.sine(angle_)};
    eyes_ = view.eyes.value_or(standingEyes_);
    counts_ = {};
    solidSegs_ = 2; // One stands for all that is off each side of the screen.
    columns_ = ColumnSet::all();
    rows_.reset();
    leavesEntered_.clear();
    steps_.clear();
    for (const std::uint32_t look : std::span(looksInUse_).first(looksUsed_))
        visplanes_[look] = {};
    looksUsed_ = 0;
}

/// The near side of a node is entered without a look at its box, so a subsector may take visplanes and not be seen.
void Counter::walk() {
    scene::Child child = stage_.tree.root();
    while (child != scene::kNone) {
        while ((child & scene::kLeaf) == 0) {
            const Fork& fork = forkAt(child);
            waiting_.push_back(&fork);
            child = fork.near;
        }
        enter(child & ~scene::kLeaf);
        child = scene::kNone;
        while (child == scene::kNone && !waiting_.empty()) {
            const Fork& fork = *waiting_.back();
            waiting_.pop_back();
            const auto [left, span] = fork.ofFar;
            if (span >= kHalfTurn || columns_.hasAnyOf(screen_.columnsFrom(left - angle_, span)))
                child = fork.far;
        }
    }
}

inline const Counter::Fork& Counter::forkAt(std::uint32_t node) {
    Stamped<Fork>& fork = forks_[node];
    if (fork.stamp != place_) {
        const Nodes::Node& stored = stage_.tree.nodes[node];
        const int near = isOnLeft(stored, at_) ? 1 : 0;
        fork = {place_, {stored.children[near], stored.children[1 - near], spreadOf(stored.bounds[1 - near])}};
    }
    return fork.value;
}

inline Counter::Spread Counter::spreadOf(const Nodes::Bounds& bounds) const {
    const Vector low{world::units(bounds.left), world::units(bounds.bottom)};
    const Vector high{world::units(bounds.right), world::units(bounds.top)};
    const bool fromWest = at_.x <= low.x;
    const bool fromEast = at_.x >= std::max(high.x, low.x + 1);
    const bool fromNorth = at_.y >= high.y;
    const bool fromSouth = at_.y <= std::min(low.y, high.y - 1);
    const int eastwards = static_cast<int>(fromEast) - static_cast<int>(fromWest);
    const int northwards = static_cast<int>(fromNorth) - static_cast<int>(fromSouth);
    if (eastwards == 0 && northwards == 0)
        return {.span = kHalfTurn};

    // Seen from the north, the east end is on the left, and so on round. From straight ahead, both ends are near.
    const std::array xs{low.x - at_.x, high.x - at_.x};
    const std::array ys{low.y - at_.y, high.y - at_.y};
    const auto end = [](int sideways, int ahead) { return 2 * sideways + ahead > 0 ? 1 : 0; };
    const Angle left = screen_.angleOf({xs[end(northwards, eastwards)], ys[end(-eastwards, northwards)]});
    const Angle right = screen_.angleOf({xs[end(-northwards, eastwards)], ys[end(eastwards, northwards)]});
    return {left, left - right};
}

inline std::span<Counter::FacingWall> Counter::facingWallsOf(std::uint32_t subsector) {
    const Stage::Leaf& leaf = stage_.leaves[subsector];
    FacingWall* const facing = facingWalls_.data() + leaf.firstWall;
    Stamped<std::uint32_t>& count = facingCounts_[subsector];
    if (count.stamp != place_) {
        std::uint32_t kept = 0;
        for (std::uint32_t wall = leaf.firstWall; wall < leaf.firstWall + leaf.wallCount; ++wall) {
            const Angle left = screen_.angleOf(stage_.walls[wall].from - at_);
            const Angle span = left - screen_.angleOf(stage_.walls[wall].to - at_);
            facing[kept] = {{left, span}, wall};
            kept += span < kHalfTurn ? 1 : 0;
        }
        count = {place_, kept};
        leavesEnteredFromPlace_.push_back(subsector);
    }
    return {facing, count.value};
}

inline void Counter::enter(std::uint32_t subsector) {
    leavesEntered_.push_back(subsector);
    if (keepsSteps_)
        steps_.push_back(counts_);
    const Stage::Leaf& leaf = stage_.leaves[subsector];
    room_ = &stage_.rooms[leaf.room];
    floor_ = visplaneFor(room_->floor, room_->floor.height < eyes_);
    ceiling_ = visplaneFor(room_->ceiling, room_->ceiling.height > eyes_ || room_->ceiling.isSky);
    if (room_->spriteCount > 0 && roomFrames_[leaf.room] != frame_) {
        roomFrames_[leaf.room] = frame_;
        addSprites(*room_);
    }
    for (FacingWall& facing : facingWallsOf(subsector)) {
        const Columns columns = screen_.columnsFrom(facing.spread.left - angle_, facing.spread.span);
        if (columns_.hasAnyOf(columns))
            addWall(facing, columns);
    }
    counts_.solidSegs = std::max(counts_.solidSegs, solidSegs_);
}

inline ColumnSet* Counter::visplaneFor(const Stage::Plane& plane, bool facesEyes) {
    if (!facesEyes)
        return nullptr;
    // Whether it is new is a toss-up, so a branch would cost more than all the rest.
    Visplane& visplane = visplanes_[plane.look];
    const int isNew = static_cast<int>(!visplane.inUse);
    looksInUse_[looksUsed_] = plane.look;
    looksUsed_ += isNew;
    counts_.visplanes += isNew;
    visplane.inUse = true;
    return &visplane.columns;
}

/// A visplane holds one span in each column, so a second takes a new visplane.
inline ColumnSet* Counter::withRoomFor(ColumnSet* visplane, Columns columns, ColumnSet& spare) {
    if (!visplane->hasAnyOf(columns))
        return visplane;
    ++counts_.visplanes;
    spare = {};
    return &spare;
}

inline void Counter::addWall(FacingWall& facing, Columns columns) {
    const bool isSolid = stage_.walls[facing.wall].kind != Stage::Wall::Kind::Window;
    int gained = 0;
    while (!columns.empty()) {
        const Columns run = columns_.firstRunIn(columns);
        if (run.empty())
            break;
        columns.first = run.end;
        addDrawseg(facing, run);
        if (isSolid) {
            columns_.remove(run);
            const bool standsFreeOnLeft = columns_.has(run.first - 1);
            const bool standsFreeOnRight = columns_.has(run.end);
            gained += static_cast<int>(standsFreeOnLeft) + static_cast<int>(standsFreeOnRight) - 1;
        }
    }
    // When the original merges ranges, it leaves a stale entry at the end of its list.
    solidSegs_ += gained < 0 ? gained + 1 : gained;
}

inline void Counter::addDrawseg(FacingWall& facing, Columns columns) {
    const Stage::Wall& wall = stage_.walls[facing.wall];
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
        narrowRows(facing, window);
}

/// One holds a column of a masked texture, and one each edge that may hide a sprite, unless that is the screen's.
inline int Counter::openingsForEachColumn(const Stage::Wall& wall) const {
    const Fixed floor = room_->floor.height;
    const Fixed ceiling = room_->ceiling.height;
    const int masked = wall.isMasked;
    const int hidesAbove = masked | (wall.backCeiling > ceiling) | (wall.backCeiling < eyes_);
    const int hidesBelow = masked | (wall.backFloor < floor) | (wall.backFloor > eyes_);
    return masked + (hidesAbove & (wall.backFloor < ceiling)) + (hidesBelow & (wall.backCeiling > floor));
}

inline void Counter::narrowRows(FacingWall& facing, Window& window) {
    const Stage::Wall& wall = stage_.walls[facing.wall];
    if (facing.distance == FacingWall::kUnknown) {
        const Angle turn = wall.normal - facing.spread.left;
        const Angle slant = std::min({turn, -turn, kQuarterTurn});
        facing.distance = times(screen_.lengthOf(wall.from - at_), screen_.sine(kQuarterTurn - slant));
    }
    const Fixed distance = facing.distance;
    const Fixed scale = screen_.scaleAt(window.columns.first, wall.normal - angle_, distance);
    const Fixed lastScale = screen_.scaleAt(window.columns.end - 1, wall.normal - angle_, distance);
    const Fixed step = (lastScale - scale) / std::max(window.columns.count() - 1, 1);

    const auto edgeAt = [&](Fixed height) {
        constexpr int kHorizon = kScreenHeight / 2 << WallEdge::kFractionBits;
        const Fixed rise = (height - eyes_) >> (world::kFixedBits - WallEdge::kFractionBits);
        return WallEdge{kHorizon - times(rise, scale), -times(rise, step)};
    };
    window.top = edgeAt(wall.top);
    window.bottom = edgeAt(room_->floor.height);
    window.upper = edgeAt(wall.backCeiling);
    window.lower = edgeAt(wall.backFloor);
    window.hasUpper = wall.hasUpper;
    window.hasLower = wall.hasLower;
    rows_.narrow(window);
}

/// A thing takes a sprite if it is within the field of view, even behind a wall.
void Counter::addSprites(const Stage::Room& room) {
    constexpr Angle kEighthTurn = kQuarterTurn / 2;
    constexpr Fixed kNearest = world::units(4);
    constexpr Fixed kMiddle = world::units(kScreenWidth / 2);
    for (const Stage::Sprite& sprite : stage_.spritesOf(room)) {
        const Vector way = sprite.at - at_;
        const Fixed depth = times(way.x, ahead_.x) + times(way.y, ahead_.y);
        const Fixed across = times(way.x, ahead_.y) - times(way.y, ahead_.x);
        if (depth < kNearest || std::max(across, -across) > depth << 2)
            continue;
        const Angle seenFrom = screen_.angleOf(way) + kHalfTurn - sprite.facing;
        const auto [left, right] = sprite.reaches[(seenFrom + kEighthTurn / 2) / kEighthTurn];
        const Fixed scale = world::over(kMiddle, depth);
        const int first = world::wholeUnits(kMiddle + times(across - world::units(left), scale));
        const int end = world::wholeUnits(kMiddle + times(across + world::units(right), scale));
        if (first <= kScreenWidth && end > 0)
            ++counts_.sprites;
    }
}

} // namespace sw::limits
