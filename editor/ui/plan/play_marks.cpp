#include "ui/plan/play_marks.h"

#include "level/vectors.h"
#include "playtest/trial_summary.h"
#include "ui/art/tag.h"
#include "ui/art/thing_art.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_band.h"
#include "ui/plan/trail.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// Out of 255.
constexpr int kMovingTint = 150;
constexpr int kRestingTint = 60;

double playerHalfSize(const Viewport& view) {
    return std::max(doom::kPlayerRadius * view.place.scale, 5.0);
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
    const QPointF centre = view.toScreen(position);
    const double half = playerHalfSize(view);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mix(theme().paper, colour, 0.3));
    painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half).translated(centre));
    drawFacing(painter, centre, angle, colour, half * 1.1);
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
                      SectorShapes& shapes) {
    std::vector<QRectF> taken;
    for (const SectorLabel& label : labels) {
        const SectorShapes::Shape* shape = shapes.find(label.sector, view);
        if (!shape)
            continue;
        QRectF plate({}, tagSize(painter, label.text));
        plate.moveCenter(view.toScreen(shape->inside));
        // It would hide a small sector, and the player who is at it.
        if (const QRectF bounds = view.toScreen(shape->bounds); bounds.height() < 4 * plate.height())
            plate.moveBottom(bounds.top() - 3);
        plate.moveLeft(std::max(0.0, std::min(plate.left(), view.size.width() - plate.width())));
        plate.moveTop(std::max(0.0, std::min(plate.top(), view.size.height() - plate.height())));
        if (std::ranges::any_of(taken, [&](const QRectF& earlier) { return earlier.intersects(plate); }))
            continue;
        taken.push_back(plate);
        drawTag(painter, plate.center(), label.text, theme().special);
    }
}

void drawTrial(QPainter& painter, const Viewport& view, const playtest::Trial& trial, const SectorLevel& level,
               SectorShapes& shapes) {
    shapes.follow(level);
    for (const playtest::TrialTarget& target : trial.targets)
        tintSector(painter, view, shapes.find(target.sector, view), kRestingTint);
    if (!trial.arrival)
        return;
    const QPointF arrival = view.toScreen(trial.arrival->position);
    drawPlayer(painter, view, trial.arrival->position, trial.arrival->angle, theme().special);
    drawTag(painter, arrival - QPointF(0, playerHalfSize(view) + 4), tr("arrives here"), theme().special,
            Qt::AlignBottom);
}

} // namespace sw::ui
