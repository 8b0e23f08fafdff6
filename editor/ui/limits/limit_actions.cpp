#include "ui/limits/limit_actions.h"

#include "ui/common/text.h"
#include "ui/limits/camera_counts.h"
#include "ui/limits/heat_bar.h"
#include "ui/plan/plan_canvas.h"

#include <QMenu>

namespace sw::ui {

QWidget* addLimits(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, QWidget& view) {
    using Wishes = editor::LimitWatch::Wishes;
    auto* watch = new editor::LimitWatch(workspace, &plan);
    auto* bar = new HeatBar(workspace, *watch, plan);
    new CameraCounts(workspace, *watch, view);
    const auto wishing = [watch](void (*change)(Wishes&)) {
        return [watch, change] {
            Wishes wishes = watch->wishes();
            change(wishes);
            watch->setWishes(wishes);
        };
    };

    QMenu& menu = *actions.menu(Menu::View).addMenu(tr("Vanilla's Limits"));
    actions.add(menu, {.id = "limits.counts",
                       .text = tr("Limits for the Camera"),
                       .keys = "Ctrl+L",
                       .run = wishing([](Wishes& wishes) { wishes.cameraCounts = !wishes.cameraCounts; }),
                       .checked = [watch] { return watch->wishes().cameraCounts; },
                       .levels = Levels::Sectors});
    actions.add(menu, {.id = "limits.heat",
                       .text = tr("Heat Map of Visplanes and Other Limits"),
                       .keys = "Ctrl+Shift+L",
                       .run = wishing([](Wishes& wishes) { wishes.heatMap = !wishes.heatMap; }),
                       .checked = [watch] { return watch->wishes().heatMap; },
                       .levels = Levels::Sectors});
    actions.add(menu, {.id = "limits.doors",
                       .text = tr("Count with Doors Open"),
                       .run = wishing([](Wishes& wishes) {
                           const bool open = wishes.doors == limits::Doors::Open;
                           wishes.doors = open ? limits::Doors::AsAtStart : limits::Doors::Open;
                       }),
                       .checked = [watch] { return watch->wishes().doors == limits::Doors::Open; },
                       .levels = Levels::Sectors});
    actions.add(menu, {.id = "limits.worst",
                       .text = tr("Go to the Heat Map's Worst View"),
                       .run = [bar] { bar->goToWorst(); },
                       .enabled = [bar] { return bar->hasWorst(); },
                       .levels = Levels::Sectors});
    bar->addControls(actions);
    QObject::connect(watch, &editor::LimitWatch::changed, &actions, [&actions, bar] {
        if (actions["limits.worst"].isEnabled() != bar->hasWorst())
            actions.refresh();
    });
    return makeLimitFigure(workspace, *watch, actions["limits.counts"]);
}

} // namespace sw::ui
