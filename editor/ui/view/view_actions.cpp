#include "ui/view/view_actions.h"

#include "document/perform.h"
#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/view/facet_actions.h"
#include "ui/view/picture.h"
#include "ui/view/view_panel.h"
#include "ui/view/window_filler.h"

namespace sw::ui {
namespace {

bool keepsFlatLook(const editor::Document& document) {
    return !document.isMaze() && document.sectors().look() == LevelLook::Flat;
}

void switchLevelLook(editor::Workspace& workspace, ViewPicture& picture) {
    editor::Document& document = workspace.document();
    const LevelLook look = keepsFlatLook(document) ? LevelLook::Pictures : LevelLook::Flat;
    if (!editor::perform(document, operations::SetLook{look}))
        return;
    picture.followLevel();
    if (look == LevelLook::Flat && document.origin().wad)
        Q_EMIT workspace.announced(tr("A WAD cannot store the flat look. Save the map as a .level to keep it."), true);
}

} // namespace

void addViewActions(QMainWindow& window, Actions& actions, editor::Workspace& workspace, ViewPanel& view) {
    const auto toggleFlying = [&workspace] {
        editor::EditingCamera camera = workspace.document().camera();
        camera.flying = !camera.flying;
        workspace.document().setCamera(camera);
    };
    const auto toggleAnimation = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.animated = !settings.animated; });
    };
    const auto toggleStandIns = [&workspace, &view] {
        view.picture().forgetFacets();
        workspace.changeSettings([](editor::Settings& settings) { settings.standIns = !settings.standIns; });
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
                             .enabled = [&workspace] { return !workspace.document().isMaze(); },
                             .checked = [&view] { return view.picture().textured(); }});
    actions.add(Menu::View, {.id = "view.stand-ins",
                             .text = tr("Textures as in Doom"),
                             .run = toggleStandIns,
                             .enabled = [&view] { return view.picture().textured(); },
                             .checked = [&workspace] { return workspace.settings().standIns; },
                             .levels = Levels::Sectors});
    actions.add(Menu::Edit, {.id = "edit.flat-look",
                             .text = tr("Keep the Flat Look"),
                             .run = [&workspace, &view] { switchLevelLook(workspace, view.picture()); },
                             .checked = [&workspace] { return keepsFlatLook(workspace.document()); },
                             .levels = Levels::Sectors});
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
