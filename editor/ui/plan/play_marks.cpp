#include "ui/plan/play_marks.h"

#include "level/vectors.h"
#include "plan_art/thing_marks.h"
#include "playtest/trial_summary.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/trail.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// Out of 255.
constexpr int kMovingTint = 150;
constexpr int kRestingTint = 60;

QRectF playerSquare(const Viewport& view, Vec2 position) {
    const double half = std::max(doom::kPlayerRadius * view.place.scale, 5.0);
    return QRectF(-half, -half, 2 * half, 2 * half).translated(view.toScreen(position));
}

/// From the best: on the sector unless that would hide it, then below it and above it. All are on the screen.
std::vector<QRectF> placesForLabel(const Viewport& view, const SectorShapes::Shape& shape, QSizeF size) {
    constexpr double kGap = 4;
    const QRectF bounds = view.toScreen(shape.bounds);
    const QPointF inside = view.toScreen(shape.inside);
    std::vector<QRectF> places;
    const auto add = [&](double top) {
        const QPointF corner(std::max(0.0, std::min(inside.x() - size.width() / 2, view.size.width() - size.width())),
                             std::max(0.0, std::min(top, view.size.height() - size.height())));
        places.emplace_back(corner, size);
    };
    if (bounds.height() > 4 * size.height() && bounds.width() > size.width())
        add(inside.y() - size.height() / 2);
    add(bounds.bottom() + kGap);
    add(bounds.top() - kGap - size.height());
    return places;
}

void tintSector(QPainter& painter, const Viewport& view, const SectorShapes::Shape* shape, int alpha) {
    if (!shape)
        return;
    const QPointF origin = view.toScreen(0, 0);
    const QTransform toScreen(view.place.scale, 0, 0, -view.place.scale, origin.x(), origin.y());
    painter.fillPath(toScreen.map(shape->area), faded(theme().special, alpha));
}

/// Empty where both are as the level has them.
QString movedHeightsOf(const playtest::Game& game, SectorId id) {
    const Sector& sector = game.scene().level().sectors()[id];
    const playtest::SectorLook look = playtest::Moment(game).sector(id);
    QStringList lines;
    if (qRound(look.ceiling) != sector.ceiling)
        lines << tr("ceiling %1").arg(qRound(look.ceiling));
    if (qRound(look.floor) != sector.floor)
        lines << tr("floor %1").arg(qRound(look.floor));
    return lines.join('\n');
}

} // namespace

void drawPlayer(QPainter& painter, const Viewport& view, Vec2 position, float angle, const QColor& colour) {
    const QRectF square = playerSquare(view, position);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mix(theme().paper, colour, 0.3));
    painter.drawRect(square);
    drawFacing(painter, square.center(), angle, colour, square.width() * 0.55);
}

std::vector<ThingId> absentThings(const playtest::Game& game) {
    const SectorLevel& level = game.scene().level();
    const playtest::Moment moment(game);
    std::vector<ThingId> absent;
    for (const auto& [id, thing] : level.things()) {
        const std::optional<playtest::ThingLook> look = moment.thing(id);
        const profile::ThingType* type = level.profile().things.find(thing.type);
        // Starts and their like only mark places, and are never in play.
        const bool gone = !look && type && !type->unseen;
        if (gone || (look && look->position != toVec2(thing.at)))
            absent.push_back(id);
    }
    return absent;
}

void drawCarriedThings(QPainter& painter, const Viewport& view, const playtest::Game& game) {
    const SectorLevel& level = game.scene().level();
    const playtest::Moment moment(game);
    for (const ThingId id : moment.looseThings()) {
        const Thing& thing = level.things()[id];
        const std::optional<playtest::ThingLook> look = moment.thing(id);
        if (look && look->position != toVec2(thing.at))
            drawThing(painter, view.toScreen(look->position), look->angle, thingColour(level.profile(), thing.type),
                      std::max(thingRadius(level.profile(), thing.type) * view.place.scale, 2.0));
    }
}

void tintMovedSectors(QPainter& painter, const Viewport& view, const playtest::Game& game, SectorShapes& shapes) {
    shapes.follow(game.scene().level());
    const std::vector<SectorId> moving = game.movingSectors();
    for (const SectorId id : moving)
        tintSector(painter, view, shapes.find(id, view), kMovingTint);
    for (const SectorId id : game.changedSectors())
        if (!std::ranges::binary_search(moving, id) && !movedHeightsOf(game, id).isEmpty())
            tintSector(painter, view, shapes.find(id, view), kRestingTint);
}

void drawOnMinimap(QPainter& painter, const Viewport& view, const playtest::Run& run, SectorShapes& shapes) {
    constexpr std::size_t kTrailTics = std::size_t{10} * world::kTicsPerSecond;
    tintMovedSectors(painter, view, run.game(), shapes);
    painter.setOpacity(kTrailOpacity);
    drawTrail(painter, view, run.trail().last(std::min(run.trail().size(), kTrailTics)));
    painter.setOpacity(1);
}

std::vector<SectorLabel> labelsOf(const playtest::Game& game) {
    std::vector<SectorLabel> labels;
    for (const SectorId id : game.movingSectors())
        if (const QString text = movedHeightsOf(game, id); !text.isEmpty())
            labels.push_back({id, text});
    return labels;
}

std::vector<SectorLabel> labelsOf(const playtest::Trial& trial) {
    std::vector<SectorLabel> labels;
    for (const playtest::TrialTarget& target : trial.targets) {
        QStringList lines;
        for (const std::string& line : playtest::labelsOf(target))
            lines << toQString(line);
        labels.push_back({target.sector, lines.join('\n')});
    }
    return labels;
}

void drawSectorLabels(QPainter& painter, const Viewport& view, std::span<const SectorLabel> labels,
                      SectorShapes& shapes, std::optional<Vec2> player) {
    std::vector<QRectF> taken;
    if (player)
        taken.push_back(playerSquare(view, *player));
    const auto isFree = [&](const QRectF& plate) {
        return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(plate); });
    };
    for (const SectorLabel& label : labels) {
        const SectorShapes::Shape* shape = shapes.find(label.sector, view);
        if (!shape)
            continue;
        const std::vector<QRectF> places = placesForLabel(view, *shape, tagSize(painter, label.text));
        const auto place = std::ranges::find_if(places, isFree);
        if (place == places.end())
            continue;
        taken.push_back(*place);
        drawTag(painter, place->center(), label.text, theme().special);
    }
}

void drawTrial(QPainter& painter, const Viewport& view, const playtest::Trial& trial, const SectorLevel& level,
               SectorShapes& shapes) {
    shapes.follow(level);
    for (const playtest::TrialTarget& target : trial.targets)
        tintSector(painter, view, shapes.find(target.sector, view), kRestingTint);
    if (!trial.arrival)
        return;
    const QRectF square = playerSquare(view, trial.arrival->position);
    drawPlayer(painter, view, trial.arrival->position, trial.arrival->angle, theme().special);
    drawTag(painter, {square.center().x(), square.top() - 4}, tr("arrives here"), theme().special, Qt::AlignBottom);
}

} // namespace sw::ui
