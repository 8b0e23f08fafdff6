#include "ui/shell/target_button.h"

#include "document/targets.h"
#include "formats/profile_files.h"
#include "level/target.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"

#include <QMenu>
#include <QToolButton>

namespace sw::ui {
namespace {

QString withoutMnemonics(std::string_view text) {
    return toQString(text).replace('&', "&&");
}

void fillTargetMenu(QMenu& menu, editor::Workspace& workspace) {
    const profile::Library& library = formats::installedProfiles();
    const profile::Profile& profile = workspace.document().profile();
    const Target& target = workspace.document().sectors().dialect().target;
    const auto telling = [&workspace](const std::string& game, const std::string& port) {
        return
            [&workspace, game, port] { workspace.commands().run([&] { editor::tellTarget(workspace, game, port); }); };
    };
    menu.clear();
    if (!target.gameTold || !target.portTold) {
        menu.addAction(
            tr("Confirm %1 with %2").arg(withoutMnemonics(profile.gameTitle), withoutMnemonics(profile.portTitle)),
            &menu, telling(profile.choice.game, profile.choice.port));
        menu.addSeparator();
    }
    menu.addAction(tr("Game"))->setEnabled(false);
    for (const profile::Library::Item& game : library.games())
        addChoice(menu, toQString(game.title), game.name == profile.choice.game, telling(game.name, ""));
    menu.addSeparator();
    menu.addAction(tr("Port"))->setEnabled(false);
    for (const profile::Library::Item& port : library.ports())
        if (library.plays(port.name, profile.choice.game))
            addChoice(menu, toQString(port.title), port.name == profile.choice.port, telling("", port.name));
    if (!library.problems().empty()) {
        menu.addSeparator();
        menu.addAction(tr("Why a Profile Is Missing"), &menu,
                       [&workspace] { announceProblems(workspace, formats::installedProfiles()); });
    }
}

} // namespace

QWidget* makeTargetButton(editor::Workspace& workspace) {
    auto* button = new QToolButton;
    button->setObjectName("target");
    button->setToolTip(tr("The game and the port that this level is for. Click to change them."));
    button->setAccessibleName(tr("Game and port"));
    // No taller than the labels beside it, for a small screen has no height to spare.
    button->setFixedHeight(button->fontMetrics().height() + 2);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] { fillTargetMenu(*menu, workspace); });
    const auto show = [button, &workspace] {
        const SectorLevel* level = workspace.document().committed().sectorLevel();
        button->setText(level ? withoutMnemonics(describeTarget(*level)) : QString());
        button->setHidden(!level);
    };
    QObject::connect(&workspace, &editor::Workspace::changed, button, [show](editor::Changes what) {
        if (what & editor::Change::History)
            show();
    });
    button->setText(withoutMnemonics(describeTarget(workspace.document().sectors())));
    return button;
}

void announceProblems(editor::Workspace& workspace, const profile::Library& library) {
    constexpr qsizetype kMostShown = 4;
    QStringList lines;
    for (const std::string& problem : library.problems())
        lines << toQString(problem);
    if (!lines.empty())
        Q_EMIT workspace.announced(tr("Some profiles were left out:\n") + shortList(lines, kMostShown), true);
}

} // namespace sw::ui
