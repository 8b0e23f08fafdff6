#include "render/maze_painter.h"

#include "render/maze_signs.h"

namespace sw::render {
namespace {

constexpr Radiance kHorizon = Radiance::of(0x3A2468);
constexpr Radiance kNothing = Radiance::of(0x040308);

/// In map units.
constexpr float kTubeWidth = 2;
constexpr float kHaloHeight = 13;
constexpr float kReflectionHeight = 26;
/// How far the sky's glow rises, as the tangent of an angle.
constexpr float kSkyGlowRise = 0.75F;

constexpr float kHazeThickness = 0.0012F;
constexpr Haze kChaseHaze{12 * kCellSize, 0};

View viewAboveFloor(Camera camera, int width, int height) {
    camera.z = std::max(camera.z, 1.0F);
    return {camera, width, height};
}

} // namespace

MazePainter::MazePainter(const MapGrid& grid, const MazeScene& scene, const Camera& camera, MazeCanvas& canvas,
                         int width, int height, float reach)
    : grid_(grid), scene_(scene), canvas_(canvas), view_(viewAboveFloor(camera, width, height)),
      wallHeight_(scene.chase ? kChaseWallHeight : kWallHeight), floorDrop_(view_.z * view_.focal),
      topDrop_((view_.z - wallHeight_) * view_.focal), haze_(scene.chase ? kChaseHaze : Haze{reach, kHazeThickness}),
      glow_(grid_, scene, view_.eye), looks_(grid_, scene, glow_, view_, canvas, haze_), sprites_(grid_, scene, view_),
      brush_(canvas), nothing_(brush_.paintOf(kNothing)) {}

void MazePainter::paintColumn(int column, FunctionRef<WallCrossing()> nextCrossing) {
    column_ = column;
    hiddenFrom_ = view_.rows.end;
    brush_.start(column, view_.rows.end);
    sprites_.lookFrom(view_.eye, column);
    if (seesOverWalls())
        paintFromAbove(view_.ray(column), nextCrossing);
    else
        paintFromInside(view_.ray(column), nextCrossing);
    paintSky();
    // Sprites glow, so they fade later than walls.
    sprites_.draw(canvas_, [this](float depth) { return haze_.brightnessAt(depth) * 2; });
}

void MazePainter::paintSigns() {
    drawMazeSigns(grid_, scene_, glow_, view_, canvas_);
}

/// The floor as far as the first wall, and that wall. An eye in a wall sees through it.
void MazePainter::paintFromInside(Vec2 ray, FunctionRef<WallCrossing()> nextCrossing) {
    GridWalk walk(grid_, view_.eye, ray);
    float floorFrom = -1;
    WallCrossing crossing = nextCrossing();
    if (!crossing.intoWall) {
        floorFrom = crossing.depth;
        crossing = nextCrossing();
    } else if (grid_.isWall(walk.x.cell(), walk.y.cell())) {
        return;
    }
    const float wallDepth = beyondTunnels(ray, crossing.depth);

    // The wall is looked at first, since the floor reflects it.
    std::optional<WallStripe> stripe;
    Reflection reflection;
    float floorTo = sight();
    if (wallDepth < sight()) {
        GridWalk last = walk;
        floorTo = last.exitDepth();
        while (floorTo < wallDepth) {
            last.advance();
            if (floorTo > floorFrom && !last.within())
                last.wrap();
            floorTo = last.exitDepth();
        }
        floorTo = std::max(floorTo, kNearDepth);
        stripe = stripeBeyond(last);
        reflection = {between(stripe->halo, stripe->panel, 0.35F) * (0.55F * haze_.brightnessAt(floorTo)),
                      floorRow(floorTo), floorRow(floorTo) + kReflectionHeight * view_.focal / floorTo};
    }

    Vec2 eyeShift;
    for (float depth = kNearDepth; depth < floorTo;) {
        const float exit = walk.exitDepth();
        const Stretch stretch{depth, std::clamp(exit, depth, floorTo)};
        depth = stretch.to;
        if (exit <= floorFrom)
            brush_.fillUpTo(floorRow(depth), nothing_);
        else
            paintTile(walk, stretch, reflection, eyeShift);
        walk.advance();
        if (!walk.within() && exit > floorFrom && depth < floorTo) {
            // With no limit, because a ghost in the tunnel's mouth sticks out of the grid.
            sprites_.meetFigures(sight(), hiddenFrom_);
            eyeShift = eyeShift + walk.wrap();
            sprites_.lookFrom(view_.eye + eyeShift, column_);
        }
    }
    if (stripe)
        paintWall(*stripe, floorTo);
}

/// A wall on the border is none if a tunnel opens there. The ray then goes on, in the grid, from the other side.
float MazePainter::beyondTunnels(Vec2 ray, float wallDepth) const {
    Vec2 eye = view_.eye;
    while (wallDepth < sight()) {
        const GridWalk walk(grid_, eye, ray);
        if (wallDepth >= walk.x.borderDepth())
            eye.x += walk.x.tunnelShift();
        else if (wallDepth >= walk.y.borderDepth())
            eye.y += walk.y.tunnelShift();
        else
            break;
        GridRay beyond(grid_, eye, ray, sight());
        if (beyond.next().depth > wallDepth + 0.01F)
            break;
        wallDepth = beyond.next().depth;
    }
    return wallDepth;
}

/// Floor, walls and their tops by turns, until the ray leaves the maze or the screen.
void MazePainter::paintFromAbove(Vec2 ray, FunctionRef<WallCrossing()> nextCrossing) {
    GridWalk walk(grid_, view_.eye, ray);
    bool inWall = grid_.isWall(walk.x.cell(), walk.y.cell());
    WallCrossing crossing = nextCrossing();
    bool wasOnTop = true;
    GridWalk before = walk;
    for (float depth = kNearDepth; depth < sight() && hiddenFrom_ > 0 && !walk.gone(); walk.advance()) {
        const float exit = walk.exitDepth();
        const Stretch stretch{depth, std::clamp(exit, depth, sight())};
        const bool onTop = inWall && walk.within();
        if (onTop && !wasOnTop && brush_.isBelow(topRow(depth))) {
            if (scene_.chase) {
                const CellLook& look = looks_.at(before.x.cell(), before.y.cell());
                brush_.blendUpTo(topRow(depth), look.wallFoot, look.wallBrow);
            } else {
                paintWall(stripeBeyond(before), depth);
            }
            hiddenFrom_ = brush_.painted();
        }
        depth = stretch.to;
        if (onTop) {
            paintTop(walk, stretch);
        } else {
            if (inWall)
                brush_.fillUpTo(floorRow(depth), nothing_);
            else
                paintTile(walk, stretch, {}, {});
            before = walk;
        }
        wasOnTop = onTop;
        for (; crossing.depth <= exit && crossing.depth < sight(); crossing = nextCrossing())
            inWall = crossing.intoWall;
    }
}

WallStripe MazePainter::stripeBeyond(const GridWalk& walk) const {
    return stripeAt(grid_, glow_, walk, std::max(walk.exitDepth(), 1.0F) * view_.inverseFocal, seesOverWalls());
}

void MazePainter::paintTile(const GridWalk& walk, Stretch stretch, const Reflection& reflection, Vec2 eyeShift) {
    const int east = walk.x.cell();
    const int north = walk.y.cell();
    sprites_.meetFigures(stretch.to, hiddenFrom_);
    const float lastRow = floorRow(stretch.to);
    // Sprites show even where their tile is hidden, or too far to have a pixel.
    if (!brush_.isBelow(lastRow))
        return sprites_.meetCell(grid_.cell(east, north), east, north, hiddenFrom_);

    const CellLook& look = looks_.at(east, north, eyeShift);
    if (look.cell != Cell::Empty)
        sprites_.meetCell(look.cell, east, north, hiddenFrom_);
    const Stretch inside = look.hasRim ? insideRim(look, walk, stretch) : stretch;
    if (inside.from < inside.to) {
        if (inside.from > stretch.from)
            brush_.fillUpTo(floorRow(inside.from), look.rim);
        const float bodyTop = floorRow(inside.to);
        brush_.fillUpTo(std::max(bodyTop, reflection.endRow), look.body);
        if (brush_.isBelow(bodyTop)) {
            const auto paintAt = [&](float row) {
                const float share =
                    std::max((reflection.endRow - row) / (reflection.endRow - reflection.footRow), 0.0F);
                return brush_.paintOf(Radiance::of(look.colour) + reflection.colour * share);
            };
            brush_.blendUpTo(bodyTop, paintAt(brush_.painted()), paintAt(std::max(bodyTop, 0.0F)));
        }
    }
    brush_.fillUpTo(lastRow, look.rim);
}

void MazePainter::paintTop(const GridWalk& walk, Stretch stretch) {
    sprites_.meetFigures(stretch.to, hiddenFrom_);
    const float lastRow = topRow(stretch.to);
    if (!brush_.isBelow(lastRow))
        return;

    const CellLook& look = looks_.at(walk.x.cell(), walk.y.cell());
    const Stretch inside = look.hasRim ? insideRim(look, walk, stretch) : stretch;
    if (inside.from < inside.to) {
        // A far rim stays a pixel wide.
        if (inside.from > stretch.from)
            brush_.fillUpTo(std::min(topRow(inside.from), topRow(stretch.from) - 1), look.rim);
        brush_.fillUpTo(inside.to < stretch.to ? std::max(topRow(inside.to), lastRow + 1) : lastRow, look.body);
    }
    brush_.fillUpTo(lastRow, look.rim);
    hiddenFrom_ = brush_.painted();
}

/// The part of a stretch that is not on its cell's rim. It is empty if all is.
MazePainter::Stretch MazePainter::insideRim(const CellLook& look, const GridWalk& walk, Stretch stretch) {
    const auto narrow = [&stretch](const GridAxis& axis, std::array<std::uint8_t, 2> rim) {
        const int entry = rim[axis.step() > 0 ? 0 : 1];
        const int exit = rim[axis.step() > 0 ? 1 : 0];
        if (entry > 0)
            stretch.from =
                std::max(stretch.from, axis.exitDepth() - static_cast<float>(kCellSize - entry) * axis.pace());
        if (exit > 0)
            stretch.to = std::min(stretch.to, axis.exitDepth() - static_cast<float>(exit) * axis.pace());
    };
    narrow(walk.x, look.rimX);
    narrow(walk.y, look.rimY);
    return stretch;
}

void MazePainter::paintWall(const WallStripe& stripe, float depth) {
    const float brightness = haze_.brightnessAt(depth);
    const Radiance halo = stripe.halo * brightness;
    const Radiance panel = stripe.panel * brightness;
    const Paint tubePaint = brush_.paintOf(stripe.tube * brightness);
    const Paint haloPaint = brush_.paintOf(halo);
    const Paint panelPaint = brush_.paintOf(panel);
    const float scale = view_.focal / depth;
    const float foot = floorRow(depth);
    const float top = topRow(depth);
    const float tubeRows = std::max(kTubeWidth * scale, 1.0F);
    const float haloRows = kHaloHeight * scale;

    // A halo that the screen's edge or a nearer wall cuts off has other colours at its ends.
    const bool isWhole = foot - tubeRows <= static_cast<float>(hiddenFrom_) && top + tubeRows >= 0;
    brush_.fillUpTo(foot - tubeRows, tubePaint);
    if (isWhole)
        brush_.blendUpTo(foot - haloRows, haloPaint, panelPaint);
    else
        brush_.blendBetween(foot - tubeRows, foot - haloRows, halo, panel);
    brush_.fillUpTo(top + haloRows, panelPaint);
    if (isWhole)
        brush_.blendUpTo(top + tubeRows, panelPaint, haloPaint);
    else
        brush_.blendBetween(top + haloRows, top + tubeRows, panel, halo);
    brush_.fillUpTo(top, tubePaint);
}

/// Nothing below the horizon, and above it a glow that the walls stand out against. The chase camera sees too little
/// of the sky for that.
void MazePainter::paintSky() {
    if (!scene_.chase) {
        brush_.fillUpTo(view_.horizon, nothing_);
        brush_.blendBetween(view_.horizon, view_.horizon - kSkyGlowRise * view_.focal, kHorizon, kNothing);
    }
    brush_.fillUpTo(0, nothing_);
}

} // namespace sw::render
