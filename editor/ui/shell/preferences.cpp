#include "ui/shell/preferences.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QMenu>
#include <QSettings>

#include <bit>

namespace sw::ui {
namespace {

/// In the order of `PlanFill`.
QStringList fillNames() {
    return {"colour", "height", "light", "flats"};
}

} // namespace

void restorePreferences(editor::Workspace& workspace) {
    const QSettings stored;
    workspace.changeSettings([&](editor::Settings& settings) {
        const int size = stored.value("plan/grid").toInt();
        if (size <= editor::Grid::kLargest && size > 0 && std::has_single_bit(static_cast<unsigned>(size)))
            settings.grid.size = size;
        settings.grid.snap = stored.value("plan/snap", settings.grid.snap).toBool();
        if (const qsizetype fill = fillNames().indexOf(stored.value("plan/fill").toString()); fill >= 0)
            settings.fill = static_cast<editor::PlanFill>(fill);
        settings.planSprites = stored.value("plan/sprites", settings.planSprites).toBool();
        settings.botDeaths = stored.value("plan/bot-deaths", settings.botDeaths).toBool();
        settings.animated = stored.value("view/animate", settings.animated).toBool();
        settings.fullbright = stored.value("view/fullbright", settings.fullbright).toBool();
        settings.unseenThings = stored.value("view/unseen-things", settings.unseenThings).toBool();
        settings.tallPixels = stored.value("view/tall-pixels", settings.tallPixels).toBool();
        if (const int degrees = stored.value("view/field-of-view").toInt(); degrees >= 10 && degrees <= 170)
            settings.fieldOfView = degrees;
        if (const int skill = stored.value("play/skill").toInt(); skill >= 1 && skill <= 5)
            settings.skill = skill;
        settings.muted = stored.value("play/muted", settings.muted).toBool();
    });
}

void savePreferences(const editor::Workspace& workspace) {
    QSettings stored;
    stored.setValue("plan/grid", workspace.settings().grid.size);
    stored.setValue("plan/snap", workspace.settings().grid.snap);
    stored.setValue("plan/fill", fillNames().value(static_cast<int>(workspace.settings().fill)));
    stored.setValue("plan/sprites", workspace.settings().planSprites);
    stored.setValue("plan/bot-deaths", workspace.settings().botDeaths);
    stored.setValue("view/animate", workspace.settings().animated);
    stored.setValue("view/fullbright", workspace.settings().fullbright);
    stored.setValue("view/unseen-things", workspace.settings().unseenThings);
    stored.setValue("view/tall-pixels", workspace.settings().tallPixels);
    stored.setValue("view/field-of-view", workspace.settings().fieldOfView);
    stored.setValue("play/skill", workspace.settings().skill);
    stored.setValue("play/muted", workspace.settings().muted);
}

void addThemeActions(Actions& actions, editor::Workspace& workspace) {
    actions.separate(Menu::View);
    QMenu& menu = *actions.menu(Menu::View).addMenu(tr("T&heme"));
    for (const bool light : {false, true})
        actions.add(menu, {.id = light ? "theme.light" : "theme.dark",
                           .text = light ? tr("&Light Theme") : tr("&Dark Theme"),
                           .run =
                               [&workspace, light] {
                                   chooseTheme(light);
                                   Q_EMIT workspace.changed(editor::Change::Settings);
                               },
                           .checked = [light] { return themeIsLight() == light; }});
}

} // namespace sw::ui
