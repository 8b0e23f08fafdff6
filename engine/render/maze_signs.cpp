#include "render/maze_signs.h"

#include "render/look.h"
#include "render/maze_art.h"

namespace sw::render {
namespace {

constexpr Rgb kSignOutline = Rgb::of(0x05060C);
constexpr Rgb kOfferColour = Rgb::of(0xB4BEFF);
constexpr Rgb kPointsColour = Rgb::of(0x43EEFF);

/// Shapes on the screen. Places are in pixels, with y down.
class SignPen {
public:
    SignPen(const View& view, MazeCanvas& canvas)
        : view_(view), canvas_(canvas), width(view.columns.end), height(view.rows.end),
          unit(std::min(width, height) / 100) {}

    /// A chevron that points the way of a turn: ahead is up.
    void arrow(Vec2 middle, Turn way, float size, Rgb colour) const {
        chevron(middle, way, size, std::max(size * 0.14F, 1.0F), kSignOutline);
        chevron(middle, way, size, 0, colour);
    }

    void ghost(Vec2 middle, const GhostSprite& look, float size) const {
        const float scale = size / kGhostRadius;
        const float foot = middle.y + scale * kGhostHeight / 2;
        forColumns(middle.x, size, [&](int column, float across) {
            const SpriteColumn art = ghostColumn(look, 0, across / scale);
            for (const Post& post : art.posts())
                run(column, foot - post.top * scale, foot - post.bottom * scale, post.colour);
        });
    }

    /// In seven segments. A digit is `size` wide, and twice as high.
    void number(Vec2 middle, int value, float size) const {
        int digits = 1;
        for (int rest = value; rest >= 10; rest /= 10)
            ++digits;
        const float pitch = size * 1.6F;
        Vec2 place{middle.x + pitch * static_cast<float>(digits - 1) / 2, middle.y};
        for (; digits > 0; --digits, value /= 10, place.x -= pitch) {
            digit(place, value % 10, size, size * 0.3F, kSignOutline);
            digit(place, value % 10, size, size * 0.17F, kPointsColour);
        }
    }

private:
    /// Calls `visit(column, across)` for those within `reach` of `x`.
    void forColumns(float x, float reach, auto visit) const {
        const int end = pixelAfter(x + reach, view_.columns);
        for (int column = pixelAfter(x - reach, view_.columns); column < end; ++column)
            visit(column, static_cast<float>(column) + 0.5F - x);
    }

    void run(int column, float top, float bottom, Rgb colour) const {
        if (const Range rows{pixelAfter(top, view_.rows), pixelAfter(bottom, view_.rows)}; !rows.empty())
            canvas_.fill(column, rows, canvas_.paintOf(colour));
    }

    /// `size` is half of its breadth, and it is fattened by `margin` all round.
    void chevron(Vec2 middle, Turn way, float size, float margin, Rgb colour) const {
        // Measured along the way from the middle, its front is at `tip - aside`, and its back at `notch - aside`.
        const float tip = size * 0.85F + margin * 1.4F;
        const float notch = size * 0.15F - margin * 1.4F;
        const float breadth = size + margin;
        const float sign = way == Turn::Right || way == Turn::Back ? 1 : -1;
        if (way == Turn::Ahead || way == Turn::Back) {
            return forColumns(middle.x, breadth, [&](int column, float across) {
                const float front = middle.y + sign * (tip - __builtin_fabsf(across));
                const float back = middle.y + sign * (notch - __builtin_fabsf(across));
                run(column, std::min(front, back), std::max(front, back), colour);
            });
        }
        forColumns(middle.x, breadth - notch + margin, [&](int column, float across) {
            const float outer = std::min(tip - sign * across, breadth);
            const float inner = std::max(notch - sign * across, 0.0F);
            run(column, middle.y - outer, middle.y - inner, colour);
            run(column, middle.y + inner, middle.y + outer, colour);
        });
    }

    void digit(Vec2 middle, int value, float size, float pen, Rgb colour) const {
        // From the lowest bit: top, upper right, lower right, bottom, lower left, upper left, middle.
        static constexpr std::array<std::uint8_t, 10> kSegmentsOf{0x3F, 0x06, 0x5B, 0x4F, 0x66,
                                                                  0x6D, 0x7D, 0x07, 0x7F, 0x6F};
        // Each runs from one of these to the next, but the last runs on from the sixth.
        static constexpr std::array<Vec2, 7> kCorners{
            {{-0.5F, -1}, {0.5F, -1}, {0.5F, 0}, {0.5F, 1}, {-0.5F, 1}, {-0.5F, 0}, {-0.5F, -1}}};
        for (std::size_t segment = 0; segment < 7; ++segment) {
            if ((kSegmentsOf[value] >> segment & 1) == 0)
                continue;
            const Vec2 from = middle + kCorners[segment < 6 ? segment : 5] * size;
            const Vec2 to = middle + kCorners[segment < 6 ? segment + 1 : 2] * size;
            forColumns((from.x + to.x) / 2, __builtin_fabsf(to.x - from.x) / 2 + pen, [&](int column, float /*x*/) {
                run(column, std::min(from.y, to.y) - pen, std::max(from.y, to.y) + pen, colour);
            });
        }
    }

    const View& view_;
    MazeCanvas& canvas_;

public:
    const float width;
    const float height;
    const float unit; ///< A hundredth of the screen's shorter side.
};

/// On the screen, and on the map for a player who faces `facing`.
Vec2 turned(Vec2 facing, Turn turn) {
    switch (turn) {
    case Turn::Left: return {-facing.y, facing.x};
    case Turn::Back: return facing * -1;
    case Turn::Right: return {facing.y, -facing.x};
    default: return facing;
    }
}

Vec2 onScreen(Turn turn) {
    const Vec2 way = turned({0, 1}, turn);
    return {way.x, -way.y};
}

void drawTurnArrows(const SignPen& pen, const MazeScene::Player& player, Vec2 middle, float spread) {
    for (const Turn turn : {Turn::Left, Turn::Right, Turn::Back}) {
        const Vec2 place = middle + onScreen(turn) * (turn == Turn::Back ? spread * 0.5F : spread);
        if (player.turn == turn)
            pen.arrow(place, turn, 6.5F * pen.unit, kPlayerColour);
        else if (player.offers[static_cast<std::size_t>(turn)])
            pen.arrow(place, turn, 4.5F * pen.unit, kOfferColour);
    }
}

/// At the screen's edge, for the ghost whose light comes from that side. It grows as the ghost nears.
void drawGhostSigns(const SignPen& pen, const MapGrid& grid, const MazeScene::Player& player, const GhostGlow& glow) {
    std::array<GhostGlow::Spot, 4> spots;
    for (const Turn turn : {Turn::Ahead, Turn::Left, Turn::Back, Turn::Right}) {
        const Vec2 beside = player.position + turned(player.facing, turn) * kCellSize;
        const int east = (cellIndexOf(beside.x) + grid.width()) % grid.width();
        const int north = (cellIndexOf(beside.y) + grid.height()) % grid.height();
        if (grid.cell(east, north) != Cell::GhostDoor)
            spots[static_cast<std::size_t>(turn)] = glow.spotAt(east, north);
    }
    for (const Turn turn : {Turn::Left, Turn::Back, Turn::Right}) {
        const GhostGlow::Spot spot = spots[static_cast<std::size_t>(turn)];
        const auto isNearer = [&](const GhostGlow::Spot& other) {
            return other.ghost == spot.ghost && other.nearness > spot.nearness;
        };
        if (!spot.ghost || std::ranges::any_of(spots, isNearer))
            continue;
        const Vec2 way = onScreen(turn);
        const Vec2 edge{pen.width / 2 * (1 + way.x), turn == Turn::Back ? pen.height : pen.height * 0.55F};
        const float size = (2.5F + 4 * spot.nearness) * pen.unit;
        pen.arrow(edge - way * (4 * pen.unit), turn, 3 * pen.unit, glowColourOf(*spot.ghost));
        pen.ghost(edge - way * (7.5F * pen.unit + size), *spot.ghost, size);
    }
}

} // namespace

void drawMazeSigns(const MapGrid& grid, const MazeScene& scene, const GhostGlow& glow, const View& view,
                   MazeCanvas& canvas) {
    if (!scene.player)
        return;
    const SignPen pen(view, canvas);
    Vec2 middle{pen.width / 2, pen.height * 0.7F};
    if (scene.chase)
        middle.y = view.horizon +
                   (view.z - kPlayerRadius) * view.focal / std::max(view.transform(scene.player->position).y, 1.0F);
    else
        drawGhostSigns(pen, grid, *scene.player, glow);
    drawTurnArrows(pen, *scene.player, middle, 19 * pen.unit);
    if (scene.popUp)
        pen.number({middle.x, middle.y - (24 + 14 * scene.popUp->age) * pen.unit}, scene.popUp->points,
                   4.5F * pen.unit);
}

} // namespace sw::render
