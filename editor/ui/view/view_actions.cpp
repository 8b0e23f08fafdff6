#include "ui/view/view_actions.h"

#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/view/facet_actions.h"
#include "ui/view/picture.h"
#include "ui/view/view_panel.h"
#include "ui/view/window_filler.h"

namespace sw::ui {

void addViewActions(QMainWindow& window, Actions& actions, editor::Workspace& workspace, ViewPanel& view) {
    const auto toggleFlying = [&workspace] {
        editor::EditingCamera camera = workspace.document().camera();
        camera.flying = !camera.flying;
        workspace.document().setCamera(camera);
    };
    const auto toggleAnimation = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.animated = !settings.animated; });
    };
    actions.add(Menu::View, {"view.enter", tr("Enter 3-D View"), "Q", [&view] { focusDocked(view); }});
    addWindowFiller(window, actions, workspace, view);
    actions.add(Menu::View,
                {.id = "view.fly", .text = tr("Fly"), .keys = "G", .run = toggleFlying, .checked = [&workspace] {
                     return workspace.document().camera().flying;
                 }});
    actions.add(Menu::View, {.id = "view.textured",
                             .text = tr("Textures"),
                             .keys = "Ctrl+T",
                             .run = [&view] { view.picture().switchLook(); },
                             .enabled = [&view] { return view.picture().canBeTextured(); },
                             .checked = [&view] { return view.picture().textured(); }});
    actions.add(Menu::View, {.id = "view.animate",
                             .text = tr("Animate"),
                             .run = toggleAnimation,
                             .checked = [&workspace] { return workspace.settings().animated; },
                             .levels = Levels::Sectors});
    actions.add(Menu::View, {.id = "view.slow",
                             .text = tr("Slow Render"),
                             .keys = "Tab",
                             .run = [&view] { view.toggleSlow(); },
                             .checked = [&view] { return view.slow(); },
                             .scope = &view});
    addFacetActions(actions, workspace, view.facetEditor(), view);
}

} // namespace sw::ui
