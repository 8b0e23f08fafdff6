#include "ui/maze/art/death_marks.h"

#include "plan_art/maze_plan.h"

#include <QPainter>

#include <cmath>

namespace sw::ui {
namespace {

/// More marks than this would say only that ghosts are everywhere.
constexpr std::size_t kMostDeathMarks = 24;
/// A cell has the largest mark at this many deaths a game, unless another has more. So an easy maze looks calm.
constexpr double kDeadlyShare = 0.1;
/// In pixels, so that marks show on the plan of a large maze.
constexpr double kSmallestMarkedCell = 12;
constexpr QColor kDeathRed(255, 64, 64);

} // namespace

void drawDeathMarks(QPainter& painter, const Viewport& view, const Maze& maze, const check::BotSurvey& survey) {
    std::vector<check::BotDeaths> deadliest = survey.deaths();
    if (deadliest.empty() || survey.maze().width() != maze.width() || survey.maze().height() != maze.height())
        return;
    deadliest.resize(std::min(deadliest.size(), kMostDeathMarks));
    const double most = std::max<double>(deadliest.front().count, kDeadlyShare * survey.games());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const check::BotDeaths& deaths : deadliest) {
        if (maze.at(deaths.cell) == Cell::Wall)
            continue;
        const QRectF cell = cellBox(view, maze, deaths.cell);
        const double weight = std::sqrt(deaths.count / most);
        const double radius = std::max(cell.width(), kSmallestMarkedCell) * (0.16 + 0.32 * weight);
        QColor colour = kDeathRed;
        colour.setAlphaF(static_cast<float>(0.15 + 0.35 * weight));
        painter.setBrush(colour);
        painter.drawEllipse(cell.center(), radius, radius);
    }
    painter.restore();
}

} // namespace sw::ui
