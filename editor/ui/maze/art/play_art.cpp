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

void drawFruit(QPainter& painter, const QRectF& box, Fruit fruit) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / kFruitSide, box.height() / kFruitSide);
    for (const FruitStroke& stroke : strokesOf(fruit)) {
        painter.setPen(QPen(QColor(stroke.colour.packed()), 2 * stroke.radius, Qt::SolidLine, Qt::RoundCap));
        const QLineF line(stroke.fromX, stroke.fromY, stroke.toX, stroke.toY);
        if (line.isNull())
            painter.drawPoint(line.p1());
        else
            painter.drawLine(line);
    }
    painter.restore();
}

/// It rises from `cell`, and fades in the last third of its time.
void drawPopUp(QPainter& painter, const QRectF& cell, const pacman::PopUp& popUp) {
    const double left = static_cast<double>(popUp.ticksLeft) / pacman::kPopUpTicks;
    QFont font = painter.font();
    font.setPixelSize(std::clamp(static_cast<int>(cell.height() / 2), 9, 22));
    font.setBold(true);
    painter.save();
    painter.setFont(font);
    painter.setOpacity(std::min(3 * left, 1.0));
    drawTag(painter, cell.center() - QPointF(0, cell.height() * (1.5 - left)), QString::number(popUp.points),
            theme().camera);
    painter.restore();
}

/// The lives, and after them the round's fruit and news of an extra life.
void drawLives(QPainter& painter, QPointF corner, const pacman::Pacman& game) {
    constexpr double kPitch = 20;
    const QSizeF size(16, 16);
    const pacman::PacmanState& state = game.state();
    for (int life = 0; life < state.lives; ++life) {
        drawPlayer(painter, {corner, size});
        corner.rx() += kPitch;
    }
    if (game.rules().fruit) {
        drawFruit(painter, {corner + QPointF(4, 0), size}, state.fruit.kind);
        corner.rx() += kPitch + 4;
    }
    if (state.extraLifeTicks > 0)
        drawTag(painter, corner + QPointF(2, -2), tr("Extra life!"), theme().camera, Qt::AlignLeft | Qt::AlignTop);
}

void drawBanner(QPainter& painter, const QRectF& area, const editor::MazePlay& play) {
    const pacman::PacmanState& state = play.game()->state();
    const QPointF middle(area.center().x(), area.top() + area.height() * 0.4);
    if (state.over()) {
        const QString next =
            play.leadsOn() ? tr("Round %1 is next").arg(state.round + 1) : tr("Enter: play again · Esc: stop");
        drawTag(painter, middle + QPointF(0, 6), next, theme().text, Qt::AlignTop);
    }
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
    const auto boxOfCell = [&](CellPos cell) { return boxAt(pacman::placeOf(game, {cell})); };
    if (const pacman::Bonus& fruit = game.state().fruit; fruit.shown())
        drawFruit(painter, boxOfCell(fruit.cell), fruit.kind);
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
    for (const pacman::PopUp& popUp : game.state().popUps)
        if (popUp.shown())
            drawPopUp(painter, boxOfCell(popUp.cell), popUp);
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
    QString figures = tr("Score %L1 · %L2 to eat").arg(state.totalScore()).arg(state.pelletsLeft);
    if (play.game()->rules().risingDifficulty)
        figures = tr("Round %1 · %2").arg(state.round).arg(figures);
    drawTag(painter, corner, figures, theme().text, Qt::AlignLeft | Qt::AlignTop);
    drawLives(painter, corner + QPointF(2, line), *play.game());
    if (play.paused())
        drawTag(painter, corner + QPointF(0, line + 22), tr("Paused"), theme().warning, Qt::AlignLeft | Qt::AlignTop);
    if (play.botPlays())
        drawTag(painter, {area.center().x(), area.bottom() - kMargin}, tr("The bot is playing · steer to take over"),
                theme().accent, Qt::AlignBottom);
    if (!headline(play).isEmpty())
        drawBanner(painter, area, play);
    painter.restore();
}

} // namespace sw::ui
