// The plan's picture of a sector level, which keeps up with a pan or a zoom however large the level is.
#pragma once

#include "document/latest_result.h"
#include "plan_art/sector_plan.h"

#include <functional>

class QPainter;

namespace sw::ui {

/// While a large level is panned or zoomed, the last picture is shifted and stretched into place, and the next one is
/// drawn on a worker.
class SectorPicture {
public:
    /// `onDrawn` is called when a better picture is ready to be painted.
    explicit SectorPicture(std::function<void()> onDrawn) : onDrawn_(std::move(onDrawn)) {}

    /// The view has moved by a step of a gesture, so the last picture shows most of it.
    void noteStep() { isStepping_ = true; }
    /// It has leapt, and the next picture must be drawn at once.
    void noteLeap() { isStepping_ = false; }

    /// Covers the view.
    void paint(QPainter& painter, const Viewport& view, double ratio, const SectorLevel& level, PlanLook look);
    /// Whether what was last painted was drawn for its view.
    bool isExact() const { return isExact_; }

private:
    bool canStandIn(const Viewport& view, double ratio, const SectorLevel& level) const;
    void paintStandIn(QPainter& painter, const Viewport& view, const PlanLook& look) const;

    std::function<void()> onDrawn_;
    std::shared_ptr<SectorPlan> shown_ = std::make_shared<SectorPlan>();
    std::shared_ptr<SectorPlan> spare_; ///< Null while the worker has it.
    bool isStepping_ = false;
    bool isExact_ = true;
    editor::LatestResult<std::shared_ptr<SectorPlan>> next_;
};

} // namespace sw::ui
