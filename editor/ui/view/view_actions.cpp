#include "ui/view/view_actions.h"

#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/view/facet_actions.h"
#include "ui/view/picture.h"
#include "ui/view/view_panel.h"

namespace sw::ui {

void addViewActions(Actions& actions, editor::Workspace& workspace, ViewPanel& view) {
    const auto toggleFlying = [&workspace] {
        editor::EditingCamera camera = workspace.document().camera();
        camera.flying = !camera.flying;
        workspace.document().setCamera(camera);
    };
    actions.add(Menu::View, {"view.enter", tr("Enter 3-D View"), "Q", [&view] { focusDocked(view); }});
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
    actions.add(Menu::View, {.id = "view.slow",
                             .text = tr("Slow Render"),
                             .keys = "Tab",
                             .run = [&view] { view.toggleSlow(); },
                             .checked = [&view] { return view.slow(); },
                             .scope = &view});
    addFacetActions(actions, workspace, view.facetEditor(), view);
}

} // namespace sw::ui
