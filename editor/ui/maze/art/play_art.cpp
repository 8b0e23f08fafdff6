#include "ui/maze/art/play_art.h"

#include "plan_art/maze_art.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

using pacman::Phase;

constexpr double kMargin = 8;
/// In pixels, so that everyone can be found on the plan of a large maze.
constexpr double kSmallestActor = 12;

PlayerLook lookOf(const pacman::PacmanState& state) {
    PlayerLook look{.angle = pacman::angleOf(state.player.facing)};
    if (state.player.moving)
        look.mouth = 1 - std::abs(state.player.offset) * 2.0 / pacman::kCellParts;
    if (state.phase == Phase::Dying)
        look.dying = static_cast<double>(state.phaseTicks) / pacman::kDyingTicks;
    if (state.phase == Phase::Lost)
        look.dying = 1;
    return look;
}

void drawBanner(QPainter& painter, const QRectF& area, const editor::MazePlay& play) {
    const pacman::PacmanState& state = play.game()->state();
    const QPointF middle(area.center().x(), area.top() + area.height() * 0.4);
    if (state.over())
        drawTag(painter, middle + QPointF(0, 6), tr("Enter: play again · Esc: stop"), theme().text, Qt::AlignTop);
    QFont large = painter.font();
    large.setPixelSize(std::clamp(static_cast<int>(area.width()) / 16, 14, 32));
    large.setBold(true);
    painter.setFont(large);
    drawTag(painter, middle, headline(play), state.phase == Phase::Lost ? theme().error : theme().camera,
            Qt::AlignBottom);
}

} // namespace

MazeShow showOf(const pacman::Pacman& game) {
    return {.characters = false,
            .eaten = [&game](CellPos cell) { return game.at(cell.column, cell.row) == Cell::Empty; }};
}

void drawActors(QPainter& painter, const Viewport& view, const pacman::Pacman& game) {
    const auto boxAt = [&](Vec2 place) {
        QRectF box({}, QSizeF(1, 1) * std::max(kCellSize * view.place.scale, kSmallestActor));
        box.moveCenter(view.toScreen(place));
        return box;
    };
    drawPlayer(painter, boxAt(pacman::placeOf(game, game.state().player)), lookOf(game.state()));
    using Look = GhostSprite::Look;
    pacman::GhostSprites room;
    int index = 0;
    for (const GhostSprite& ghost : pacman::ghostSprites(game, room)) {
        drawGhost(painter, boxAt(ghost.position),
                  {.index = index,
                   .angle = pacman::angleOf(game.ghosts()[index].facing),
                   .frightened = ghost.look == Look::Frightened || ghost.look == Look::Flashing,
                   .eyesOnly = ghost.look == Look::Eyes,
                   .flashing = ghost.look == Look::Flashing});
        ++index;
    }
}

QString headline(const editor::MazePlay& play) {
    switch (play.game() ? play.game()->state().phase : Phase::Playing) {
    case Phase::Ready: return tr("Ready!");
    case Phase::Won: return tr("Maze cleared!");
    case Phase::Lost: return tr("Game over");
    default: return {};
    }
}

void drawScoreboard(QPainter& painter, const QRectF& area, const editor::MazePlay& play) {
    const pacman::PacmanState& state = play.game()->state();
    const QPointF corner = area.topLeft() + QPointF(kMargin, kMargin);
    const double line = painter.fontMetrics().height() + 10;
    painter.save();
    drawTag(painter, corner, tr("Score %L1 · %L2 to eat").arg(state.score).arg(state.pelletsLeft), theme().text,
            Qt::AlignLeft | Qt::AlignTop);
    for (int life = 0; life < state.lives; ++life)
        drawPlayer(painter, {corner + QPointF(2 + 20 * life, line), QSizeF(16, 16)});
    if (play.paused())
        drawTag(painter, corner + QPointF(0, line + 22), tr("Paused"), theme().warning, Qt::AlignLeft | Qt::AlignTop);
    if (!headline(play).isEmpty())
        drawBanner(painter, area, play);
    painter.restore();
}

} // namespace sw::ui
