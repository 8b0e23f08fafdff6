#include "ui/playtest/play_display.h"

#include "ui/art/tag.h"
#include "ui/commands/key_help.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/playtest/play_words.h"
#include "ui/playtest/timeline.h"

#include <QPainter>
#include <QPainterPath>

#include <bit>

namespace sw::ui {
namespace {

constexpr double kDisplayMargin = 8;
constexpr int kLowHealth = 25;
constexpr int kFlashTics = 14;
constexpr int kShotTics = 5;

struct Figure {
    QString label;
    QString value;
    QColor colour;
};

std::vector<Figure> figuresOf(const playtest::Game& game) {
    const playtest::Status status = game.status();
    const Theme& colours = theme();
    const bool allFound = status.allSecrets > 0 && status.secrets == status.allSecrets;
    std::vector<Figure> figures{
        {tr("Health"), QString::number(std::max(status.health, 0)),
         status.health <= kLowHealth ? colours.error : colours.text},
        {tr("Armour"), QString::number(status.armour), status.armour > 0 ? colours.text : colours.muted},
        {tr("Secrets"), QString("%1/%2").arg(status.secrets).arg(status.allSecrets),
         allFound ? colours.start : colours.text},
        {tr("Time"), playTime(game.tic()), colours.text}};
    if (status.firedAt > 0)
        figures.push_back({tr("Bullets"), QString::number(status.bullets), colours.text});
    if (status.suitTics > 0)
        figures.push_back({tr("Suit"), QString::number(status.suitTics / world::kTicsPerSecond + 1), colours.start});
    return figures;
}

/// From 1 at an event down to 0, `tics` later. An event at tic 0 is none.
double afterglow(const playtest::Game& game, int eventAt, int tics) {
    return eventAt > 0 ? std::max(1 - static_cast<double>(game.tic() - eventAt) / tics, 0.0) : 0;
}

/// Upright, in a box 1 high and half as wide, from the origin.
QPainterPath keyShape() {
    QPainterPath bow;
    bow.addEllipse(QRectF(0, 0, 0.5, 0.5));
    QPainterPath blade;
    blade.setFillRule(Qt::WindingFill);
    blade.addRect(0.18, 0.4, 0.14, 0.6);
    blade.addRect(0.18, 0.66, 0.3, 0.12);
    blade.addRect(0.18, 0.88, 0.3, 0.12);
    return bow.united(blade);
}

} // namespace

PlayDisplay::PlayDisplay(const editor::SectorPlay& play, const Actions& actions, QWidget* view)
    : QWidget(view), play_(play), actions_(actions) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    const auto follow = [this] { setVisible(play_.run() != nullptr); };
    connect(&play, &editor::SectorPlay::switched, this, follow);
    follow();
}

int PlayDisplay::textHeight() const {
    return std::clamp(std::min(height() / 22, width() / 30), 15, 30);
}

QFont PlayDisplay::fontOf(double scale, bool bold) const {
    QFont scaled = font();
    scaled.setPixelSize(std::max(qRound(textHeight() * scale), 10));
    scaled.setBold(bold);
    return scaled;
}

QString PlayDisplay::fitted(const QString& hint, int room) const {
    constexpr int kMostClauses = 4;
    QStringList clauses = hint.split(" · ").mid(0, kMostClauses);
    while (clauses.size() > 1 && fontMetrics().horizontalAdvance(clauses.join(" · ")) > room)
        clauses.removeLast();
    return clauses.join(" · ");
}

void PlayDisplay::paintEvent(QPaintEvent* /*event*/) {
    if (!play_.run())
        return;
    const playtest::Game& game = play_.run()->game();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawFlashes(painter, game);
    drawFigures(painter, game);
    drawNotes(painter, game);
    drawBanner(painter, game);
}

void PlayDisplay::drawFlashes(QPainter& painter, const playtest::Game& game) const {
    const playtest::Status status = game.status();
    const double hurt = status.ending == playtest::Ending::Death ? 1 : afterglow(game, status.hurtAt, kFlashTics);
    if (hurt > 0)
        painter.fillRect(rect(), QColor(210, 0, 0, qRound(90 * hurt)));
    if (const double shot = afterglow(game, status.firedAt, kShotTics); shot > 0) {
        const double radius = textHeight() * (1.2 - 0.6 * shot);
        painter.setPen(QPen(QColor(255, 224, 122, qRound(255 * shot)), 2));
        painter.drawEllipse(QRectF(rect()).center(), radius, radius);
    }
}

void PlayDisplay::drawFigures(QPainter& painter, const playtest::Game& game) const {
    const std::vector<Figure> figures = figuresOf(game);
    const QFont small = fontOf(0.5, false);
    const QFont large = fontOf(1, true);
    const QFontMetricsF smallMetrics(small);
    const QFontMetricsF largeMetrics(large);
    const double gap = textHeight() * 0.6;
    // By the number of characters, so that the plate stays still while the digits change.
    const auto widthOf = [&](const Figure& figure) {
        const QString widest(figure.value.size(), '0');
        return std::max(smallMetrics.horizontalAdvance(figure.label), largeMetrics.horizontalAdvance(widest)) + gap;
    };

    QRectF plate(kDisplayMargin, 0, gap, smallMetrics.height() + largeMetrics.height() + gap / 2);
    for (const Figure& figure : figures)
        plate.setWidth(plate.width() + widthOf(figure));
    plate.moveBottom(height() - kDisplayMargin - (play_.controlled() ? 0 : Timeline::kHeight));
    drawPlate(painter, plate);

    QRectF cell = plate.adjusted(gap / 2, gap / 3, 0, -gap / 6);
    for (const Figure& figure : figures) {
        cell.setWidth(widthOf(figure));
        painter.setFont(small);
        painter.setPen(theme().muted);
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignTop, figure.label);
        painter.setFont(large);
        painter.setPen(figure.colour);
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom, figure.value);
        cell.moveLeft(cell.right());
    }
    drawKeys(painter, game, plate);
}

/// Each has its initial, for those who cannot tell the colours.
void PlayDisplay::drawKeys(QPainter& painter, const playtest::Game& game, QRectF plate) const {
    const std::vector<profile::KeyType>& keys = game.scene().level().profile().keys;
    const rules::KeySet held = game.status().keys;
    if (held == 0)
        return;
    const double size = plate.height() * 0.8;
    const double pitch = size * 0.65;
    const double border = plate.height() * 0.1;
    plate.setWidth(std::popcount(held) * pitch + 2 * border);
    plate.moveRight(width() - kDisplayMargin);
    drawPlate(painter, plate);

    const QPainterPath shape = QTransform::fromScale(size, size).map(keyShape());
    painter.setFont(fontOf(0.7, true));
    QPointF at = plate.topLeft() + QPointF(border + (pitch - size / 2) / 2, border);
    for (std::size_t bit = 0; bit < keys.size(); ++bit) {
        if ((held >> bit & 1) == 0)
            continue;
        const QColor colour(keys[bit].colour);
        painter.setPen(QPen(theme().muted, 0.8));
        painter.setBrush(colour);
        painter.drawPath(shape.translated(at));
        painter.setPen(qGray(colour.rgb()) < 150 ? Qt::white : Qt::black);
        painter.drawText(QRectF(at, QSizeF(size, size) / 2), Qt::AlignCenter,
                         toQString(keys[bit].title).left(1).toUpper());
        at.rx() += pitch;
    }
}

void PlayDisplay::drawNotes(QPainter& painter, const playtest::Game& game) const {
    painter.setFont(fontOf(0.75, false));
    // With the mouse free, the first two lines tell of a pause and of what the pointer is on.
    QPointF at(kDisplayMargin, kDisplayMargin + (play_.controlled() ? 0 : 2 * (fontMetrics().height() + 10)));
    for (const QString& note : notesOf(game)) {
        drawTag(painter, at, note, theme().text, Qt::AlignLeft | Qt::AlignTop);
        at.ry() += painter.fontMetrics().height() + 10;
    }
}

void PlayDisplay::drawBanner(QPainter& painter, const playtest::Game& game) const {
    if (play_.undecided() && play_.clockRuns())
        return;
    const QString hint = withKeys(actions_, runHint(play_, parentWidget()->hasFocus()));
    const QString ending = endingOf(game);
    painter.setFont(font());
    if (!ending.isEmpty()) {
        const QPointF middle(width() / 2.0, height() * 0.42);
        drawTag(painter, middle + QPointF(0, 6), fitted(hint, width() * 9 / 10), theme().text, Qt::AlignTop);
        painter.setFont(fontOf(1.4, true));
        const bool died = game.status().ending == playtest::Ending::Death;
        drawTag(painter, middle, ending, died ? theme().error : theme().start, Qt::AlignBottom);
    } else {
        drawTag(painter, {kDisplayMargin, kDisplayMargin}, fitted(tr("Paused · ") + hint, width() * 2 / 3),
                theme().warning, Qt::AlignLeft | Qt::AlignTop);
    }
}

} // namespace sw::ui
