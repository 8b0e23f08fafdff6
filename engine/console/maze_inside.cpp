#include "console/maze_inside.h"

#include "console/maze_picture.h"
#include "pacman/first_person.h"
#include "render/maze_camera.h"
#include "render/maze_painter.h"

namespace sw::console {
namespace {

/// In pixels. A maze of the classic 19 by 21 cells fits whole, and a larger one scrolls.
constexpr int kMinimapTile = 4;
constexpr int kMinimapWidth = 19 * kMinimapTile;
constexpr int kMinimapHeight = 21 * kMinimapTile;
constexpr int kMinimapMargin = 3;

/// A ghost is three pixels wide there.
constexpr float kBoardSight = 16 * kCellSize;

/// A column is as wide as a `Word`.
template <class Word>
class InkCanvas final : public render::MazeCanvas {
public:
    explicit InkCanvas(Frame& frame) : pixels_(frame.pixels.data() + std::ptrdiff_t{kPlayArea.y} * kScreenWidth) {}

    render::Paint paintOf(Rgb colour) const override { return render::Paint{nearestInk(colour)}; }

    void fill(int column, render::Range rows, render::Paint paint) override {
        const auto ink = static_cast<Ink>(paint);
        forEachRow(column, rows, [ink] { return ink; });
    }

    /// Along the ramp of one hue, which is that of the brighter end.
    void blend(int column, render::Range rows, render::Paint top, render::Paint bottom) override {
        const auto first = static_cast<Ink>(top);
        const auto last = static_cast<Ink>(bottom);
        const int firstShade = first % kShades;
        const int lastShade = last % kShades;
        const int ramp = firstShade > lastShade ? first - firstShade : last - lastShade;
        // In 256ths. Odd columns change shade half a step sooner, which softens the bands.
        int ink = (ramp + firstShade) * 256 + (column / sizeof(Word) % 2 == 0 ? 64 : 192);
        const int step = (lastShade - firstShade) * 256 / (rows.end - rows.first);
        forEachRow(column, rows, [&ink, step] {
            const int now = ink;
            ink += step;
            return static_cast<Ink>(now >> 8);
        });
    }

private:
    void forEachRow(int column, render::Range rows, auto nextInk) {
        std::uint8_t* const pixels = pixels_ + column / sizeof(Word) * sizeof(Word);
        const auto store = [&](std::ptrdiff_t at) {
            const auto word = static_cast<Word>(nextInk() * 0x0101U);
            __builtin_memcpy(pixels + at, &word, sizeof(Word));
        };
        std::ptrdiff_t at = std::ptrdiff_t{rows.first} * kScreenWidth;
        const std::ptrdiff_t end = std::ptrdiff_t{rows.end} * kScreenWidth;
        for (; at + std::ptrdiff_t{8} * kScreenWidth <= end; at += std::ptrdiff_t{8} * kScreenWidth)
#pragma GCC unroll 8
            for (std::ptrdiff_t index = 0; index < 8; ++index)
                store(at + index * kScreenWidth);
        for (; at < end; at += kScreenWidth)
            store(at);
    }

    std::uint8_t* pixels_;
};

/// Whether the rays cross so many cells, as in a hall, that the frame would pass its budget.
bool isViewDeep(const render::MapGrid& grid, const render::Camera& camera) {
    constexpr int kSampledRays = 16;
    constexpr int kMostCellsARay = 5;
    const render::View view(camera, kSampledRays, 1);
    int cells = 0;
    for (int column = 0; column < kSampledRays; ++column)
        render::GridRay(grid, view.eye, view.ray(column), kBoardSight).next([&cells](float /*depth*/) { ++cells; });
    return cells > kSampledRays * kMostCellsARay;
}

template <class Word>
void paintMaze(Frame& frame, const pacman::Pacman& game, const MazeScene& scene, const render::Camera& camera) {
    InkCanvas<Word> canvas(frame);
    render::MazePainter painter(game, scene, camera, canvas, kPlayArea.width, kPlayArea.height, kBoardSight);
    for (int column = 0; column < kPlayArea.width; column += int{sizeof(Word)}) {
        render::GridRay ray = painter.rayOf(column);
        painter.paintColumn(column, [&ray] { return ray.next(); });
    }
    painter.paintSigns();
}

/// The layout shows whole cells only. Each row of a cell is one word, which is far less work than `drawMaze`.
void drawMinimapCells(Frame& frame, const pacman::Pacman& game, const MazeLayout& layout) {
    using Row = std::array<Ink, kMinimapTile>;
    static constexpr Ink kWall = inkOf(Hue::Blue, 11);
    static constexpr Ink kFood = inkOf(Hue::Tan);
    static constexpr Ink kGate = inkOf(Hue::Pink);
    static constexpr Row kWallRow{kWall, kWall, kWall, kWall};
    static constexpr Row kBareRow{kBlack, kBlack, kBlack, kBlack};
    static constexpr Row kPelletRow{kBlack, kFood, kBlack, kBlack};
    static constexpr Row kPowerRow{kFood, kFood, kFood, kBlack};
    static constexpr Row kDoorRow{kGate, kGate, kGate, kGate};
    // By `Cell`.
    static constexpr std::array<std::array<Row, kMinimapTile>, kCellKinds> kTiles{
        {{kBareRow, kBareRow, kBareRow, kBareRow},
         {kWallRow, kWallRow, kWallRow, kWallRow},
         {kBareRow, kPelletRow, kBareRow, kBareRow},
         {kPowerRow, kPowerRow, kPowerRow, kBareRow},
         {kBareRow, kBareRow, kBareRow, kBareRow},
         {kBareRow, kBareRow, kBareRow, kBareRow},
         {kBareRow, kDoorRow, kBareRow, kBareRow}}};
    for (int y = layout.shown.y; y < layout.shown.bottom(); y += kMinimapTile) {
        for (int x = layout.shown.x; x < layout.shown.right(); x += kMinimapTile) {
            const Cell cell = game.at((x - layout.corner.x) / kMinimapTile, (y - layout.corner.y) / kMinimapTile);
            for (int row = 0; row < kMinimapTile; ++row)
                __builtin_memcpy(&frame.pixels[(y + row) * kScreenWidth + x],
                                 kTiles[static_cast<std::size_t>(cell)][row].data(), kMinimapTile);
        }
    }
}

void drawMinimap(Frame& frame, const pacman::Pacman& game, const MazeScene& scene) {
    const int width = std::min(game.width() * kMinimapTile, kMinimapWidth);
    const int height = std::min(game.height() * kMinimapTile, kMinimapHeight);
    const Rect area{kPlayArea.right() - kMinimapMargin - width, kPlayArea.y + kMinimapMargin, width, height};
    const auto pixelOf = [](const pacman::Actor& actor) {
        return Pixel{actor.x() * kMinimapTile / pacman::kCellParts, actor.y() * kMinimapTile / pacman::kCellParts};
    };
    const pacman::PacmanState& state = game.state();
    const MazeLayout layout = MazeLayout::around(game, area, kMinimapTile, pixelOf({state.player.cell}));
    Canvas(frame).outline(area.inset(-1), 1, kBlack);
    drawMinimapCells(frame, game, layout);

    const Canvas canvas(frame, area);
    const auto squareOf = [&](const pacman::Actor& actor, int side) {
        const Pixel at = pixelOf(actor);
        return Rect{layout.corner.x + at.x - side / 2, layout.corner.y + at.y - side / 2, side, side};
    };
    if (state.fruit.shown())
        canvas.fill(squareOf({state.fruit.cell}, kMinimapTile), inkOf(Hue::Green));
    for (std::size_t index = 0; index < scene.ghosts.size(); ++index) {
        const GhostSprite& ghost = scene.ghosts[index];
        const int side = ghost.look == GhostSprite::Look::Eyes ? 2 : kMinimapTile;
        canvas.fill(squareOf(state.ghosts[index], side + 2), kBlack);
        canvas.fill(squareOf(state.ghosts[index], side),
                    ghost.look == GhostSprite::Look::Plain ? nearestInk(ghost.colour) : kWhite);
    }
    drawPlayer(canvas, squareOf(state.player, 2 * kMinimapTile), state.player.facing, 4);
}

} // namespace

void drawFromInside(Frame& frame, const pacman::Pacman& game, float angle, bool chase) {
    pacman::GhostSprites room;
    const MazeScene scene = pacman::sceneOf(game, chase, room);
    const render::Camera camera = render::playCamera(game, pacman::placeOf(game, game.state().player), angle, chase,
                                                     static_cast<float>(kPlayArea.width) / kPlayArea.height);
    // Where rays cross many cells, there are half as many rays.
    if (chase || isViewDeep(game, camera))
        paintMaze<std::uint16_t>(frame, game, scene, camera);
    else
        paintMaze<std::uint8_t>(frame, game, scene, camera);
    drawMinimap(frame, game, scene);
}

} // namespace sw::console
