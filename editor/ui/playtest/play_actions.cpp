#include "ui/playtest/play_actions.h"

#include "document/maze_play.h"
#include "document/sector_play.h"
#include "ui/common/text.h"
#include "ui/maze/play_controls.h"
#include "ui/plan/plan_canvas.h"
#include "ui/playtest/demo_commands.h"
#include "ui/playtest/play_display.h"
#include "ui/playtest/play_words.h"
#include "ui/playtest/player_input.h"
#include "ui/playtest/timeline.h"
#include "ui/playtest/trial_action.h"
#include "ui/view/view_panel.h"

#include <QGridLayout>
#include <QMenu>

namespace sw::ui {
namespace {

using editor::SectorPlay;

void addStartActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    SectorPlay& sectors = workspace.sectorPlay();
    editor::MazePlay& maze = view.play();
    const auto playing = [&] { return sectors.run() != nullptr || maze.game() != nullptr; };
    const auto start = [&] {
        if (workspace.document().isMaze())
            startMaze(plan, view);
        else if (sectors.run())
            sectors.restart();
        else
            sectors.play();
    };
    const auto startOrStop = [&, start] {
        if (sectors.run())
            sectors.stop();
        else if (maze.game())
            maze.stop();
        else
            start();
    };
    // Users' settings know it by this id.
    actions.add(
        Menu::Play,
        {.id = "play.maze", .text = tr("&Play"), .keys = "F9", .run = startOrStop, .checked = playing, .icon = "play"});
    actions.add(Menu::Play, {.id = "play.here",
                             .text = tr("Play from &Camera"),
                             .keys = "F10",
                             .run = [&] { sectors.play(workspace.document().camera().viewpoint()); },
                             .levels = Levels::Sectors});
    actions.add(Menu::Play, {.id = "play.restart",
                             .text = tr("&Restart"),
                             .keys = "Shift+F9",
                             .run = start,
                             .enabled = playing,
                             .icon = "restart"});
}

void addSkillActions(Actions& actions, editor::Workspace& workspace) {
    QMenu& menu = *actions.menu(Menu::Play).addMenu(tr("S&kill"));
    for (int skill = 1; skill <= rules::kSkills; ++skill) {
        const auto choose = [&workspace, skill] {
            workspace.changeSettings([skill](editor::Settings& settings) { settings.skill = skill; });
            if (workspace.sectorPlay().run())
                Q_EMIT workspace.announced(tr("The skill counts from the next start."), false);
        };
        actions.add(menu, {.id = QString("play.skill-%1").arg(skill),
                           .text = tr("Skill &%1 · %2").arg(skill).arg(skillName(skill)),
                           .run = choose,
                           .checked = [&workspace, skill] { return workspace.settings().skill == skill; },
                           .levels = Levels::Sectors});
    }
}

/// Their keys work in the view alone, since the plan has uses of its own for them.
void addRunActions(Actions& actions, SectorPlay& play, ViewPanel& view) {
    const auto add = [&](ActionSpec spec) {
        spec.levels = Levels::Sectors;
        spec.scope = &view;
        actions.add(Menu::Play, std::move(spec));
    };
    const auto paused = [&play] { return play.run() && play.pace() == SectorPlay::Pace::Paused; };
    const auto hasRun = [&play] { return play.run() != nullptr; };
    const auto canGoOn = [&play] { return play.canGoOn(); };
    add({.id = "play.control",
         .text = tr("Take Control"),
         .keys = "Enter; Return",
         .run = [&play] { play.takeControl(); },
         .enabled = [&play] { return play.undecided() && !play.controlled(); },
         .icon = "control"});
    add({.id = "play.pause-run",
         .text = tr("Pause"),
         .keys = "Space; Pause",
         .run = [&play, paused] { play.setPaused(!paused()); },
         .enabled = canGoOn,
         .checked = paused,
         .icon = "pause"});
    add({.id = "play.next-tic",
         .text = tr("Single Step"),
         .keys = ".",
         .run = [&play] { play.step(); },
         .enabled = canGoOn,
         .icon = "step"});
    add({.id = "play.previous-tic",
         .text = tr("Step Back"),
         .keys = ",",
         .run = [&play] { play.seek(play.run()->tic() - 1); },
         .enabled = hasRun,
         .icon = "step-back"});
    add({.id = "play.rewind",
         .text = tr("Go Back Three Seconds"),
         .keys = "Backspace",
         .run = [&play] { play.rewind(); },
         .enabled = hasRun});
    add({.id = "play.kill-bosses",
         .text = tr("Kill Bosses"),
         .keys = "K",
         .run = [&play] { play.killBosses(); },
         .enabled = [&play] { return play.undecided() && play.run()->game().hasBosses(); }});
}

void addToView(Actions& actions, SectorPlay& play, ViewPanel& view) {
    auto* layout = new QGridLayout(&view);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    auto* display = new PlayDisplay(play, actions, &view);
    view.putUnderHud(*display);
    layout->addWidget(display, 0, 0);
    layout->addWidget(new Timeline(play, actions, &view), 0, 0, Qt::AlignBottom);
    new PlayerInput(play, actions, view);
}

} // namespace

void addPlay(QWidget& window, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    SectorPlay& play = workspace.sectorPlay();
    addStartActions(actions, workspace, plan, view);
    addSkillActions(actions, workspace);
    actions.separate(Menu::Play);
    addPlayControls(actions, plan, view);
    addRunActions(actions, play, view);
    actions.separate(Menu::Play);
    addTrialAction(actions, workspace, plan, view);
    addDemoActions(window, workspace, actions);
    addToView(actions, play, view);
    QObject::connect(&play, &SectorPlay::switched, &actions, [&actions] { actions.refresh(); });
}

} // namespace sw::ui
