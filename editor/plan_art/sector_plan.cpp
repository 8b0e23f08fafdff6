#include "plan_art/sector_plan.h"

#include "level/diff.h"
#include "plan_art/plan_band.h"

namespace sw::ui {
namespace {

/// In all but the paints of sectors, and the marks on single records.
bool drawsAlike(const PlanLook& a, const PlanLook& b) {
    return a.gridSize == b.gridSize && a.details == b.details && a.handles == b.handles && a.sprites == b.sprites &&
           a.filter == b.filter && a.tracing == b.tracing;
}

/// The marks that may look different from one picture to the next.
std::vector<operations::Selection> marksChangedBetween(const PlanLook& old, const PlanLook& look) {
    std::vector<operations::Selection> changes;
    for (const auto marks : {&PlanLook::selection, &PlanLook::hover, &PlanLook::absent}) {
        changes.push_back((old.*marks).toggled(look.*marks));
        if ((old.*marks).kind() != (look.*marks).kind())
            changes.push_back(old.*marks);
        if ((old.*marks).leftOut() != (look.*marks).leftOut())
            changes.push_back(look.*marks);
    }
    return changes;
}

/// Sets the rows in which any of `parts` shows.
void markRows(std::vector<char>& rows, const Viewport& view, double ratio, const SectorLevel& level,
              const operations::Selection& parts) {
    const auto mark = [&](const Box& box) {
        const QRectF shown = view.toScreen(box);
        const auto row = [&](double y) {
            return rows.begin() + static_cast<int>(std::clamp(y * ratio, 0.0, static_cast<double>(rows.size())));
        };
        std::fill(row(shown.top() - kMarkReach), row(shown.bottom() + kMarkReach), 1);
    };
    const operations::Selection existing = parts.within(level);
    for (const VertexId id : existing.ids<Vertex>())
        mark(Box::around(level.vertices()[id].at));
    for (const LineId id : existing.ids<Linedef>())
        mark(level.segment(id).box());
    for (const SectorId id : existing.ids<Sector>())
        for (const HalfEdge edge : level.edgesOf(id))
            mark(level.segment(edge).box());
    for (const ThingId id : existing.ids<Thing>())
        mark(diagonalOf(level, level.things()[id]).box());
}

} // namespace

const QImage& SectorPlan::draw(const Viewport& view, double ratio, const SectorLevel& level, PlanLook look) {
    look.selection = look.selection.within(level);
    look.hover = look.hover.within(level);
    look.absent = look.absent.within(level);
    bool whole = &level.profile() != &level_.profile() || !view.showsSameAs(view_) || !drawsAlike(look, look_);
    if (const QSize pixels = (view.size * ratio).toSize();
        image_.size() != pixels || image_.devicePixelRatio() != ratio) {
        image_ = QImage(pixels, QImage::Format_RGB32);
        image_.setDevicePixelRatio(ratio);
        whole = true;
    }
    std::vector<operations::Selection> changes = marksChangedBetween(look_, look);
    changes.emplace_back(level.sectors().changedSince(level_.sectors()));
    std::vector<SectorId> repainted;
    for (const operations::Selection& parts : changes)
        std::ranges::copy(parts.ids<Sector>(), std::back_inserter(repainted));
    whole |= paints_.follow(level, look, view.place.scale * ratio, repainted);

    std::vector<char> rows(image_.height(), whole ? 1 : 0);
    if (!whole) {
        changes.insert(changes.end(),
                       {level.vertices().changedSince(level_.vertices()), affectedLines(level_, level.records()),
                        level.things().changedSince(level_.things())});
        for (const operations::Selection& parts : changes)
            for (const SectorLevel* state : {&std::as_const(level_), &level})
                markRows(rows, view, ratio, *state, parts);
    }
    if (look.details)
        things_.follow(level, look, view.place.scale, ratio);
    view_ = view;
    level_ = level;
    look_ = std::move(look);

    rowsDrawn_ = static_cast<int>(std::ranges::count(rows, 1));
    for (auto top = std::ranges::find(rows, 1); top != rows.end();) {
        const auto bottom = std::find(top, rows.end(), 0);
        drawPlanBand(image_, view, static_cast<int>(top - rows.begin()), static_cast<int>(bottom - rows.begin()), level,
                     look_, paints_, things_);
        top = std::find(bottom, rows.end(), 1);
    }
    return image_;
}

} // namespace sw::ui
