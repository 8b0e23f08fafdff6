#include "ui/plan/level_overlays.h"

#include "plan_art/overlay_colours.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/sector_shapes.h"

#include <QMenu>
#include <QPainter>

namespace sw::ui {
namespace {

using editor::PlanOverlay;

struct LegendRow {
    enum class Mark { Area, Line, Thing };

    Mark mark = Mark::Area;
    QColor colour;
    QString text;
};

/// In the bottom left corner. The marks lie on `ground`, as they do on the plan.
void drawOverlayLegend(QPainter& painter, const Viewport& view, const QString& title,
                       const std::vector<LegendRow>& rows, const QColor& ground) {
    constexpr double kPadding = 10;
    constexpr double kMarkRoom = 26;
    const QFontMetricsF metrics(painter.font());
    const double pitch = metrics.height() + 3;
    double wide = metrics.horizontalAdvance(title);
    for (const LegendRow& row : rows)
        wide = std::max(wide, kMarkRoom + metrics.horizontalAdvance(row.text));
    QRectF plate(0, 0, wide + 2 * kPadding, pitch * static_cast<double>(rows.size() + 1) + kPadding);
    plate.moveBottomLeft({kPadding, view.size.height() - kPadding});
    drawPlate(painter, plate);
    QRectF line(plate.left() + kPadding, plate.top() + kPadding / 2, wide + kPadding, pitch);
    painter.setPen(theme().muted);
    painter.drawText(line, Qt::AlignVCenter, title);
    for (const LegendRow& row : rows) {
        line.translate(0, pitch);
        const QRectF swatch(std::round(line.left()), std::round(line.center().y()) - 6, 18, 12);
        painter.fillRect(swatch, row.mark == LegendRow::Mark::Area ? row.colour : ground);
        painter.setPen(Qt::NoPen);
        painter.setBrush(row.colour);
        if (row.mark == LegendRow::Mark::Line)
            painter.drawRect(swatch.adjusted(1, 5, -1, -5));
        else if (row.mark == LegendRow::Mark::Thing)
            painter.drawEllipse(swatch.center(), 4, 4);
        painter.setPen(theme().text);
        painter.drawText(line.adjusted(kMarkRoom, 0, 0, 0), Qt::AlignVCenter, row.text);
    }
}

void drawAutomapLegend(QPainter& painter, const Viewport& view) {
    using Mark = LegendRow::Mark;
    drawOverlayLegend(painter, view, tr("Automap, fully explored"),
                      {{Mark::Line, automap::kWall, tr("Wall, or mapped as one")},
                       {Mark::Line, automap::kFloorStep, tr("Floors differ")},
                       {Mark::Line, automap::kCeilingStep, tr("Ceilings differ")},
                       {Mark::Line, automap::kTeleport, tr("W1 teleport")}},
                      automap::kPaper);
}

/// All is of the committed level, so that a gesture costs nothing.
class LevelOverlays : public QObject {
public:
    LevelOverlays(editor::Workspace& workspace, PlanCanvas& plan) : QObject(&plan), workspace_(workspace), plan_(plan) {
        connect(&plan, &PlanCanvas::pointerMoved, this, [this] { followSound(); });
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            using editor::Change;
            if (what & Change::Document)
                pointed_ = {};
            if (what.testAnyFlags(Change::History | Change::Selection | Change::Settings))
                followSound();
        });
    }

    void draw(QPainter& painter, const Viewport& view) {
        switch (overlay()) {
        case PlanOverlay::Automap: return drawAutomapLegend(painter, view);
        case PlanOverlay::Sound: return drawSound(painter, view);
        case PlanOverlay::Secrets: return drawSecrets(painter, view);
        case PlanOverlay::None: break;
        }
    }

private:
    struct Secret {
        Box bounds;
        Point inside;
    };

    PlanOverlay overlay() const {
        return workspace_.document().isMaze() ? PlanOverlay::None : workspace_.settings().overlay;
    }

    /// Those selected, or else the one that the pointer was last over, or else that of the player start.
    std::vector<SectorId> soundSources(const SectorLevel& level) {
        const std::optional<Point> place = workspace_.tool().busy() ? std::nullopt : plan_.pointerPlace();
        if (const SectorId under = place ? level.sectorAt(*place) : SectorId{})
            pointed_ = under;
        if (!level.sectors().contains(pointed_)) {
            const Thing* start = level.things().find(level.playerStart());
            pointed_ = start ? level.sectorAt(start->at) : SectorId{};
        }
        const editor::Selection selected = workspace_.document().selection().within(level);
        return (selected.ids<Sector>().empty() ? editor::Selection(pointed_) : selected).ids<Sector>();
    }

    void followSound() {
        if (overlay() != PlanOverlay::Sound) {
            listeners_.reset();
            if (std::exchange(sound_, nullptr))
                plan_.showSound(nullptr);
            return;
        }
        const SectorLevel& level = workspace_.document().sectors();
        const std::vector<SectorId> sources = soundSources(level);
        const bool sameLevel = listeners_ && &listeners_->level().records() == &level.records();
        if (sameLevel && sources == sources_)
            return;
        if (!sameLevel)
            listeners_.emplace(level);
        sources_ = sources;
        // Most sectors sound just like their neighbours, and the plan then keeps its picture.
        if (SoundReach reach = listeners_->hearing(sources); !sound_ || reach != *sound_)
            sound_ = std::make_shared<const SoundReach>(std::move(reach));
        plan_.showSound(sound_);
    }

    void drawSound(QPainter& painter, const Viewport& view) const {
        if (!listeners_ || !sound_)
            return;
        const SectorLevel& level = listeners_->level();
        if (sources_.size() == 1 && !level.edgesOf(sources_.front()).empty()) {
            const QPointF at = view.toScreen(placeInside(level, sources_.front(), level.boundsOf(sources_.front())));
            painter.setBrush(Qt::NoBrush);
            for (const int ring : {1, 2, 3}) {
                painter.setPen(QPen(faded(theme().text, 300 - 70 * ring), 1.5));
                painter.drawEllipse(at, 5.0 * ring - 2, 5.0 * ring - 2);
            }
        }
        using Mark = LegendRow::Mark;
        const OverlayColours colours = overlayColours();
        const ShownThings shown(level, workspace_.settings().thingFilter);
        const QString title = sources_.size() == 1
                                  ? tr("A shot in sector %1").arg(level.sectors().numberOf(sources_.front()))
                                  : tr("Shots in %1 sectors").arg(sources_.size());
        drawOverlayLegend(
            painter, view, sources_.empty() ? tr("Point at a sector") : title,
            {{Mark::Area, colours.loud, tr("Heard")},
             {Mark::Area, colours.pastOneBlock, tr("Heard past one block")},
             {Mark::Line, colours.blocksSound, tr("Blocks sound")},
             {Mark::Line, colours.shut, tr("Shut")},
             {Mark::Thing, colours.woken, tr("Wake: %1").arg(shown.among(sound_->woken).size())},
             {Mark::Thing, colours.inAmbush, tr("Hear it, in ambush: %1").arg(shown.among(sound_->inAmbush).size())},
             {Mark::Thing, theme().muted, tr("Sleep on")}},
            colours.unmarked);
    }

    void findSecrets(const SectorLevel& level) {
        if (&searched_.records() == &level.records())
            return;
        searched_ = level;
        secrets_.clear();
        for (const auto& [id, sector] : level.sectors())
            if (isSecret(level.profile(), sector) && !level.edgesOf(id).empty())
                secrets_.push_back({level.boundsOf(id), placeInside(level, id, level.boundsOf(id))});
    }

    void drawSecrets(QPainter& painter, const Viewport& view) {
        constexpr double kRoomForNumber = 40;
        const OverlayColours colours = overlayColours();
        findSecrets(workspace_.document().sectors());
        int number = 0;
        for (const Secret& secret : secrets_) {
            ++number;
            const QRectF shown = view.toScreen(secret.bounds);
            if (!shown.intersects({{}, view.size}))
                continue;
            if (std::min(shown.width(), shown.height()) >= kRoomForNumber)
                drawTag(painter, view.toScreen(secret.inside), QString::number(number), colours.secretOutline);
            else
                drawTag(painter, {shown.center().x(), shown.top() - 4}, QString::number(number), colours.secretOutline,
                        Qt::AlignBottom);
        }
        drawOverlayLegend(painter, view, tr("Secrets: %1").arg(secrets_.size()),
                          {{LegendRow::Mark::Area, colours.secret, tr("Counts as a secret")},
                           {LegendRow::Mark::Line, colours.mappedAsWall, tr("Mapped as a wall")}},
                          colours.unmarked);
    }

    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    SectorId pointed_;
    std::vector<SectorId> sources_;
    std::optional<Listeners> listeners_;
    std::shared_ptr<const SoundReach> sound_;
    SectorLevel searched_;
    std::vector<Secret> secrets_;
};

} // namespace

void addLevelOverlays(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    QMenu& menu = *actions.menu(Menu::View).addMenu(tr("&Overlay"));
    const auto add = [&](PlanOverlay overlay, const char* id, const QString& text, const char* keys) {
        const auto toggle = [overlay](editor::Settings& settings) {
            settings.overlay = settings.overlay == overlay ? PlanOverlay::None : overlay;
        };
        actions.add(menu, {.id = id,
                           .text = text,
                           .keys = keys,
                           .run = [&workspace, toggle] { workspace.changeSettings(toggle); },
                           .checked = [&workspace, overlay] { return workspace.settings().overlay == overlay; },
                           .levels = Levels::Sectors});
    };
    add(PlanOverlay::Automap, "overlay.automap", tr("Automap"), "Ctrl+5");
    add(PlanOverlay::Sound, "overlay.sound", tr("Where Sound Travels"), "Ctrl+6");
    add(PlanOverlay::Secrets, "overlay.secrets", tr("Secrets"), "Ctrl+7");
    auto* overlays = new LevelOverlays(workspace, plan);
    plan.addOverlay([overlays](QPainter& painter, const Viewport& view) { overlays->draw(painter, view); });
}

} // namespace sw::ui
