#include "ui/view/view_actions.h"

#include "document/perform.h"
#include "ui/common/docks.h"
#include "ui/common/text.h"
#include "ui/view/facet_actions.h"
#include "ui/view/picture.h"
#include "ui/view/view_panel.h"
#include "ui/view/view_placement.h"

#include <QMainWindow>
#include <QMenuBar>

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

void addMouseLook(Actions& actions, QMenu& menu, ViewPanel& view) {
    const auto toggle = [&view] {
        focusDocked(view);
        view.setMouseLook(!view.mouseLooks());
    };
    QAction* action = actions.add(menu, {.id = "view.mouse-look",
                                         .text = tr("Mouse Look"),
                                         .keys = "M",
                                         .run = toggle,
                                         .checked = [&view] { return view.mouseLooks(); },
                                         .levels = Levels::Sectors,
                                         .scope = &view});
    QObject::connect(&view, &ViewPanel::modeChanged, action,
                     [action, &view] { action->setChecked(view.mouseLooks()); });
}

void addSwitch(Actions& actions, QMenu& menu, editor::Workspace& workspace, ActionSpec spec,
               bool editor::Settings::* setting) {
    spec.run = [&workspace, setting] {
        workspace.changeSettings([setting](editor::Settings& settings) { settings.*setting = !(settings.*setting); });
    };
    spec.checked = [&workspace, setting] { return workspace.settings().*setting; };
    actions.add(menu, std::move(spec));
}

void addLookSwitches(Actions& actions, QMenu& menu, editor::Workspace& workspace) {
    using editor::Settings;
    menu.addSeparator();
    addSwitch(actions, menu, workspace,
              {.id = "view.fullbright", .text = tr("Fullbright"), .keys = "Alt+B", .levels = Levels::Sectors},
              &Settings::fullbright);
    addSwitch(actions, menu, workspace,
              {.id = "view.unseen-things", .text = tr("Starts and Markers"), .levels = Levels::Sectors},
              &Settings::unseenThings);
    addSwitch(actions, menu, workspace, {.id = "view.tall-pixels", .text = tr("Doom's Pixel Shape")},
              &Settings::tallPixels);
    QMenu& lens = *menu.addMenu(tr("Field of View"));
    for (const int degrees : {0, 70, 90, 110})
        actions.add(lens, {.id = QString("view.field-of-view-%1").arg(degrees),
                           .text = degrees == 0 ? tr("Field of View to Suit") : tr("Field of View %1°").arg(degrees),
                           .run =
                               [&workspace, degrees] {
                                   workspace.changeSettings(
                                       [degrees](Settings& settings) { settings.fieldOfView = degrees; });
                               },
                           .checked = [&workspace, degrees] { return workspace.settings().fieldOfView == degrees; }});
}

} // namespace

void addViewActions(QMainWindow& window, Actions& actions, editor::Workspace& workspace, QWidget& plan,
                    ViewPanel& view) {
    const auto toggleFlying = [&workspace] {
        editor::EditingCamera camera = workspace.document().camera();
        camera.flying = !camera.flying;
        workspace.document().setCamera(camera);
    };
    const auto toggleStandIns = [&workspace, &view] {
        view.picture().forgetFacets();
        workspace.changeSettings([](editor::Settings& settings) { settings.standIns = !settings.standIns; });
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
                             .checked = [&view] { return view.picture().textured(); },
                             .levels = Levels::Sectors});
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
    addSwitch(actions, actions.menu(Menu::View), workspace,
              {.id = "view.animate", .text = tr("Animate"), .levels = Levels::Sectors}, &editor::Settings::animated);
    actions.add(Menu::View, {.id = "view.slow",
                             .text = tr("Slow Render"),
                             .keys = "Tab",
                             .run = [&view] { view.toggleSlow(); },
                             .checked = [&view] { return view.slow(); },
                             .scope = &view});

    auto* visual = new QMenu(tr("V&isual"), window.menuBar());
    window.menuBar()->insertMenu(actions.menu(Menu::Play).menuAction(), visual);
    addViewPlacement(window, actions, *visual, workspace, plan, view);
    addMouseLook(actions, *visual, view);
    addLookSwitches(actions, *visual, workspace);
    addFacetActions(actions, *visual, workspace, view);
}

} // namespace sw::ui
