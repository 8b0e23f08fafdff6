#include "ui/plan/sector_picture.h"

#include "plan_art/colours.h"
#include "plan_art/overlay_colours.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// A level with fewer is drawn whole well within a frame.
constexpr std::size_t kLinesWorthAWorker = 4000;

} // namespace

bool SectorPicture::canStandIn(const Viewport& view, double ratio, const SectorLevel& level) const {
    return isStepping_ && level.lines().size() >= kLinesWorthAWorker &&
           &shown_->level().records() == &level.records() && shown_->view().size == view.size &&
           shown_->image().devicePixelRatio() == ratio;
}

void SectorPicture::paintStandIn(QPainter& painter, const Viewport& view, const PlanLook& look) const {
    const Viewport& old = shown_->view();
    QRectF place({}, old.size * (view.place.scale / old.place.scale));
    place.moveCenter(view.toScreen(old.place.x, old.place.y));
    const QColor paper = look.overlay == editor::PlanOverlay::Automap ? QColor(automap::kPaper) : theme().paper;
    const QRect covered = place.toRect();
    for (const QRect& bare : QRegion(QRect({}, view.size.toSize())) - covered.adjusted(1, 1, -1, -1))
        painter.fillRect(bare, paper);
    painter.drawImage(covered, shown_->image());
}

void SectorPicture::paint(QPainter& painter, const Viewport& view, double ratio, const SectorLevel& level,
                          PlanLook look) {
    isExact_ = view.showsSameAs(shown_->view()) || !canStandIn(view, ratio, level);
    if (isExact_) {
        next_.cancel();
        painter.drawImage(0, 0, shown_->draw(view, ratio, level, std::move(look)));
        return;
    }
    paintStandIn(painter, view, look);
    if (!next_.upToDate())
        return;
    std::shared_ptr<SectorPlan> plan = spare_ ? std::exchange(spare_, nullptr) : std::make_shared<SectorPlan>();
    next_.request(
        [plan = std::move(plan), view, ratio, level, look](const std::stop_token&) {
            plan->draw(view, ratio, level, look);
            return plan;
        },
        [this](const std::shared_ptr<SectorPlan>& drawn) {
            spare_ = std::exchange(shown_, drawn);
            onDrawn_();
        });
}

} // namespace sw::ui
