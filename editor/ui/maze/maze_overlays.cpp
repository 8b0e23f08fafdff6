#include "ui/maze/maze_overlays.h"

#include "document/tools/cell_select_tool.h"
#include "document/tools/paint_tool.h"
#include "pacman/pacman.h"
#include "plan_art/maze_art.h"
#include "plan_art/maze_plan.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// In pixels: the smallest cell that has room for its distance.
constexpr double kNumberedCell = 22;

using Routes = std::vector<std::vector<CellPos>>;

/// `game` has the `route` of `pacman::Pacman`.
Routes routesIn(auto& game, const Maze& maze, int ghosts) {
    Routes routes;
    std::vector<CellPos> room(static_cast<std::size_t>(maze.width() * maze.height()));
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        const std::span<CellPos> route = game.route(ghost, room);
        routes.emplace_back(route.begin(), route.end());
    }
    return routes;
}

/// The wave from one place of the player.
class WavePicture {
public:
    WavePicture(const Maze& maze, CellPos player, Routes routes)
        : maze_(maze), scratch_(pacman::LeeWave::scratchSize(maze.width(), maze.height())),
          wave_(maze.width(), maze.height(), scratch_), heat_(maze.width(), maze.height(), QImage::Format_ARGB32),
          routes_(std::move(routes)) {
        heat_.fill(Qt::transparent);
        wave_.flood(maze, player, pacman::Mover::Ghost);
        std::vector<QRgb> colours(wave_.farthest() + 1);
        for (std::size_t distance = 0; distance < colours.size(); ++distance)
            colours[distance] = QColor::fromHsv(static_cast<int>(200 * distance / colours.size()), 220, 255, 95).rgba();
        pacman::MazeGrid(maze).forEach([&](CellPos place, Cell /*cell*/) {
            if (wave_.reached(place))
                heat_.setPixel(place.column, place.row, colours[wave_.distance(place)]);
        });
    }

    const Maze& maze() const { return maze_; }

    void draw(QPainter& painter, const Viewport& view) const {
        const QRect cells = visibleCells(view, maze_);
        if (cells.isEmpty())
            return;
        const QRectF first = cellBox(view, maze_, {cells.x(), cells.y()});
        painter.drawImage(QRectF(first.topLeft(), QSizeF(cells.size()) * first.width()), heat_, cells);
        for (int ghost = 0; ghost < std::ssize(routes_); ++ghost)
            drawRoute(painter, view, ghost);
        if (first.width() < kNumberedCell)
            return;
        QFont font = painter.font();
        font.setPixelSize(qRound(std::clamp(first.width() * 0.3, 9.0, 18.0)));
        painter.setFont(font);
        painter.setPen(Qt::white);
        for (const CellPos place : edit::cellsOf({{cells.x(), cells.y()}, cells.width(), cells.height()}))
            if (wave_.reached(place))
                painter.drawText(cellBox(view, maze_, place).adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                                 QString::number(wave_.distance(place)));
    }

private:
    /// Each ghost has a lane of its own, so that paths through one corridor all show.
    void drawRoute(QPainter& painter, const Viewport& view, int ghost) const {
        const double side = cellBox(view, maze_, {}).width();
        const double lane = side * (0.1 + 0.36 * ghost / static_cast<double>(routes_.size()));
        const auto spot = [&](CellPos place) { return cellBox(view, maze_, place).center() + QPointF(lane, lane); };
        painter.setPen(QPen(ghostColour(ghost), std::clamp(side * 0.07, 1.0, 5.0), Qt::SolidLine, Qt::SquareCap));
        const std::vector<CellPos>& route = routes_[ghost];
        for (std::size_t step = 1; step < route.size(); ++step) {
            const QLineF line(spot(route[step - 1]), spot(route[step]));
            const bool tunnel = line.length() > 2 * side;
            if (!tunnel)
                painter.drawLine(line);
        }
    }

    Maze maze_;
    std::vector<std::uint16_t> scratch_;
    pacman::LeeWave wave_;
    QImage heat_; ///< A pixel for each cell.
    Routes routes_;
};

class WaveOverlay {
public:
    void draw(QPainter& painter, const Viewport& view, const Maze& maze, editor::MazePlay& play) {
        if (play.game()) {
            const pacman::PacmanState& state = play.game()->state();
            return WavePicture(maze, state.player.cell, routesIn(play, maze, state.ghostCount)).draw(painter, view);
        }
        if (!atStart_ || atStart_->maze() != maze) {
            const std::vector<CellPos> starts = maze.find(Cell::Player);
            if (starts.empty())
                return drawTag(painter, {view.size.width() / 2, 24}, tr("The Lee wave needs a player start"),
                               theme().muted);
            std::vector<std::uint16_t> scratch(pacman::Pacman::scratchSize(maze.width(), maze.height()));
            pacman::Pacman game(maze, maze.rules(), 0, scratch);
            atStart_.emplace(maze, starts.front(), routesIn(game, maze, game.state().ghostCount));
        }
        atStart_->draw(painter, view);
        drawCharacters(painter, view, maze);
    }

private:
    std::optional<WavePicture> atStart_;
};

/// With the reflections of the cell under the pointer.
void drawMirrors(QPainter& painter, const Viewport& view, const Maze& maze, edit::Symmetry symmetry,
                 std::optional<Point> pointer) {
    const QRectF all =
        view.toScreen(boundsOf(maze)).adjusted(-14, -14, 14, 14) & QRectF({}, view.size).adjusted(-1, -1, 1, 1);
    const QPointF middle = view.toScreen(boundsOf(maze).centre());
    painter.setPen(QPen(theme().selected, 1, Qt::DashLine));
    if (symmetry.leftRight)
        painter.drawLine(QLineF(middle.x(), all.top(), middle.x(), all.bottom()));
    if (symmetry.topBottom)
        painter.drawLine(QLineF(all.left(), middle.y(), all.right(), middle.y()));
    painter.setPen(theme().hovered);
    if (pointer && maze.contains(cellAt(maze, *pointer)))
        for (const CellPos image : edit::reflections(maze, cellAt(maze, *pointer), symmetry))
            painter.drawRect(cellBox(view, maze, image));
}

void drawSelection(QPainter& painter, const Viewport& view, const Maze& maze, const edit::CellBox& box) {
    const QColor wash = faded(theme().selected, 36);
    painter.setPen(QPen(theme().selected, 2));
    painter.setBrush(wash);
    painter.drawRect(cellBox(view, maze, box.corner) | cellBox(view, maze, box.last()));
}

} // namespace

void addMazeOverlays(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play) {
    struct State {
        bool showsWave = false;
        WaveOverlay wave;
    };
    const auto state = std::make_shared<State>();
    actions.add(Menu::View, {.id = "maze.wave",
                             .text = tr("Lee Wave"),
                             .keys = "O",
                             .run =
                                 [state, &plan] {
                                     state->showsWave = !state->showsWave;
                                     plan.update();
                                 },
                             .checked = [state] { return state->showsWave; },
                             .icon = "wave",
                             .levels = Levels::Mazes});
    plan.addOverlay([state, &workspace, &plan, &play](QPainter& painter, const Viewport& view) {
        const Maze* maze = workspace.document().shown().maze();
        if (!maze)
            return;
        if (state->showsWave)
            state->wave.draw(painter, view, *maze, play);
        if (play.game())
            return;
        const auto* select = dynamic_cast<const editor::CellSelectTool*>(&workspace.tool());
        const bool reflected =
            !select && (workspace.settings().cell != Cell::Player || workspace.tool().info().id == "erase");
        drawMirrors(painter, view, *maze, editor::symmetryOf(workspace.settings()),
                    reflected ? plan.pointerPlace() : std::nullopt);
        if (select && select->selection())
            drawSelection(painter, view, *maze, *select->selection());
    });
}

} // namespace sw::ui
