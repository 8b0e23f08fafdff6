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

/// The pixels that must be drawn again, as one run of each row.
class StalePixels {
public:
    explicit StalePixels(QSize size) : whole_({0, 0}, size), rows_(size.height()) {}

    void add(const QRectF& area) {
        const QRect part = (area & QRectF(whole_)).toAlignedRect() & whole_;
        for (int y = part.top(); y <= part.bottom(); ++y)
            rows_[y] |= QRect(part.x(), y, part.width(), 1);
    }

    /// The box round each group of neighbouring rows.
    std::vector<QRect> bands() const {
        std::vector<QRect> bands;
        for (const QRect& row : rows_) {
            if (row.isEmpty())
                continue;
            if (!bands.empty() && bands.back().bottom() + 1 == row.top())
                bands.back() |= row;
            else
                bands.push_back(row);
        }
        return bands;
    }

private:
    QRect whole_;
    std::vector<QRect> rows_;
};

/// Adds where any of `parts` shows. `view` is in the picture's pixels.
void markStale(StalePixels& stale, const Viewport& view, double reach, const SectorLevel& level,
               const operations::Selection& parts) {
    const auto mark = [&](const Box& box) {
        QRectF shown = view.toScreen(box).adjusted(-reach, -reach, reach, reach);
        // A line west of the picture gives its rows their first colours.
        shown.setRight(std::max(shown.right(), 1.0));
        stale.add(shown);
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

/// Whether a change shows beyond `band`, as it does where a sector is not closed. `repainted` is sorted.
bool leaksEast(const QRect& band, const Viewport& view, const SectorLevel& before, const SectorLevel& after,
               std::span<const SectorId> repainted) {
    const std::vector<SectorId> sectors = sectorsPast(band, view, after);
    return sectors != sectorsPast(band, view, before) ||
           std::ranges::any_of(sectors, [&](SectorId id) { return std::ranges::binary_search(repainted, id); });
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

    std::vector<QRect> bands{image_.rect()};
    if (!whole) {
        changes.insert(changes.end(),
                       {level.vertices().changedSince(level_.vertices()), affectedLines(level_, level.records()),
                        level.things().changedSince(level_.things())});
        const Viewport device = view.scaled(ratio);
        StalePixels stale(image_.size());
        for (const operations::Selection& parts : changes)
            for (const SectorLevel* state : {&std::as_const(level_), &level})
                markStale(stale, device, kMarkReach * ratio, *state, parts);
        bands = stale.bands();
        std::ranges::sort(repainted);
        for (QRect& band : bands)
            if (leaksEast(band, device, level_, level, repainted))
                band.setRight(image_.rect().right());
    }
    if (look.details)
        things_.follow(level, look, view.place.scale, ratio);
    view_ = view;
    level_ = level;
    look_ = std::move(look);

    pixelsDrawn_ = 0;
    for (const QRect& band : bands) {
        drawPlanBand(image_, view, band, level, look_, paints_, things_);
        pixelsDrawn_ += band.width() * band.height();
    }
    return image_;
}

} // namespace sw::ui
