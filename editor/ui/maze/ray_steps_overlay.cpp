#include "ui/maze/ray_steps_overlay.h"

#include "ui/art/tag.h"
#include "ui/common/actions.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/view/sight.h"
#include "ui/view/view_panel.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw::ui {

RayColumn::RayColumn(const editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view)
    : QWidget(&view), workspace_(workspace), plan_(plan), view_(view) {
    setObjectName("ray-column");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(view.size());
    view.putUnderHud(*this);
    view.installEventFilter(this);
}

bool RayColumn::isOn() const {
    return workspace_.settings().raySteps && workspace_.document().isMaze();
}

std::optional<RaySteps> RayColumn::steps() const {
    if (!isOn())
        return std::nullopt;
    const render::View seen = view_.sight().lens().view();
    const int column = std::min(static_cast<int>(across_ * seen.columns.end), seen.columns.end - 1);
    return RaySteps::of(workspace_.document().maze(), seen.eye, seen.ray(column));
}

bool RayColumn::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(view_.size());
    if (event->type() == QEvent::MouseMove && isOn() && !view_.mouseLooks()) {
        across_ = std::clamp(static_cast<QMouseEvent*>(event)->position().x() / width(), 0.0, 1.0);
        update();
        plan_.update();
    }
    return false;
}

void RayColumn::paintEvent(QPaintEvent* /*event*/) {
    if (!isOn())
        return;
    QPainter painter(this);
    painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
    painter.drawLine(QLineF(across_ * width(), 0, across_ * width(), height()));
}

void addRaySteps(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    const auto* column = new RayColumn(workspace, plan, view);
    const auto toggle = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.raySteps = !settings.raySteps; });
    };
    actions.add(Menu::View, {.id = "view.ray-steps",
                             .text = tr("Ray Steps"),
                             .keys = "Ctrl+Shift+R",
                             .run = toggle,
                             .checked = [column] { return column->isOn(); },
                             .levels = Levels::Mazes});
    plan.addOverlay([column](QPainter& painter, const Viewport& viewport) {
        if (const std::optional<RaySteps> steps = column->steps())
            steps->draw(painter, viewport);
        else if (column->isOn())
            drawTag(painter, {viewport.size.width() - 8, 8}, tr("Ray steps need the camera over a corridor"),
                    theme().warning, Qt::AlignRight | Qt::AlignTop);
    });
    QObject::connect(&view, &ViewPanel::invalidated, &plan, [column, &plan] {
        if (column->isOn())
            plan.update();
    });
}

} // namespace sw::ui
