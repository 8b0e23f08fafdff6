#include "ui/plan/relief_overlay.h"

#include "level/relief.h"
#include "operations/selection_parts.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/sector_shapes.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// In pixels. A sector that shows smaller has no room for its mark.
constexpr double kRoomForMark = 20;

bool canHaveRelief(const profile::Profile& profile) {
    const auto shapes = [&](const profile::Special& special) {
        const rules::Effect effect = profile.action(special.number, {}).effect;
        return effect == rules::Effect::Slope || effect == rules::Effect::Floor3d;
    };
    return profile.choice.inUdmf || std::ranges::any_of(profile.specials.all(), shapes) ||
           std::ranges::any_of(profile.things.all(), &profile::ThingType::slopes);
}

/// Of the committed level, so that a gesture costs nothing.
class ReliefMarks {
public:
    struct Mark {
        Relief relief;
        Box bounds;
        std::optional<Point> at; ///< Found when it is first drawn.
    };

    std::map<SectorId, Mark>& of(const SectorLevel& level) {
        if (&level.profile().withoutMod() != profile_) {
            profile_ = &level.profile().withoutMod();
            possible_ = canHaveRelief(*profile_);
            level_ = {};
            marks_.clear();
        }
        if (possible_ && level != level_) {
            marks_.clear();
            for (const auto& [id, relief] : reliefOf(level))
                if (!level.edgesOf(id).empty())
                    marks_[id] = {relief, operations::boundsOf(level, id)};
        }
        level_ = possible_ ? level : level_;
        return marks_;
    }

private:
    const profile::Profile* profile_ = nullptr;
    bool possible_ = false;
    SectorLevel level_;
    std::map<SectorId, Mark> marks_;
};

/// A wedge for a slope, and a slab over a floor for a 3-D floor. A slab alone lends one.
void drawReliefMark(QPainter& painter, QPointF at, const Relief& relief) {
    const bool sloped = relief.slopedFloor || relief.slopedCeiling;
    const bool slab = relief.has3dFloor || relief.isModel;
    const QPointF apart(sloped && slab ? 9 : 0, 0);
    if (sloped) {
        const double base = relief.slopedFloor ? 4 : -4;
        painter.drawPolygon(QPolygonF{QPointF(-7, base), QPointF(7, base), QPointF(7, -base)}.translated(at - apart));
    }
    if (slab)
        painter.drawRect(QRectF(-6, -4, 12, 4).translated(at + apart));
    if (relief.has3dFloor)
        painter.drawLine(QLineF(-7, 4, 7, 4).translated(at + apart));
}

} // namespace

ReliefWords addReliefOverlay(editor::Workspace& workspace, PlanCanvas& plan) {
    const auto marks = std::make_shared<ReliefMarks>();
    plan.addOverlay([&workspace, marks](QPainter& painter, const Viewport& view) {
        const editor::Document& document = workspace.document();
        if (document.isMaze())
            return;
        painter.setPen(QPen(faded(theme().text, 190), 1.2));
        painter.setBrush(faded(theme().paper, 150));
        for (auto& [sector, mark] : marks->of(document.sectors())) {
            const QRectF shown = view.toScreen(mark.bounds);
            if (std::min(shown.width(), shown.height()) < kRoomForMark || !shown.intersects({{}, view.size}))
                continue;
            if (!mark.at)
                mark.at = placeInside(document.sectors(), sector, mark.bounds);
            if (!document.previewing() || document.shown().sectorLevel()->sectorAt(*mark.at) == sector)
                drawReliefMark(painter, view.toScreen(*mark.at), mark.relief);
        }
    });
    return [&workspace, marks](SectorId sector) {
        const auto& all = marks->of(workspace.document().sectors());
        const Relief relief = all.contains(sector) ? all.at(sector).relief : Relief();
        QStringList words;
        for (const auto& [has, word] :
             {std::pair(relief.slopedFloor, "Sloped floor"), std::pair(relief.slopedCeiling, "Sloped ceiling"),
              std::pair(relief.has3dFloor, "3-D floor"), std::pair(relief.isModel, "Model of a 3-D floor")})
            if (has)
                words << tr(word);
        return words;
    };
}

} // namespace sw::ui
