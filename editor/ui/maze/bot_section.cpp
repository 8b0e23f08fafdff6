#include "ui/maze/bot_section.h"

#include "document/bot_watch.h"
#include "document/maze_play.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/maze/art/death_marks.h"
#include "ui/plan/plan_canvas.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

namespace sw::ui {
namespace {

using editor::BotWatch;

QString verdictOf(const BotWatch& watch) {
    const check::BotSurvey* survey = watch.survey();
    if (!survey)
        return watch.refusal().empty() ? tr("The bot is playing…") : tr("The bot cannot play yet");
    const QString verdict = tr("The bot wins %1%").arg(survey->winPercent());
    if (survey->complete())
        return tr("%1 of %2 games").arg(verdict).arg(survey->games());
    return tr("%1 of %2 so far…").arg(verdict).arg(survey->games());
}

/// Its two lines keep their height whatever they say, so the fields under it stay where they are.
class BotSection : public QWidget {
public:
    BotSection(const Actions& actions, const BotWatch& watch)
        : watch_(watch), verdict_(plainLabel()), details_(new ElidedLabel) {
        setObjectName("bot");
        verdict_->setObjectName("bot.verdict");
        verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        verdict_->setToolTip(tr("It plays the first round with all its lives, and sees only what a player sees."));
        details_->setObjectName("bot.details");

        QAction* showDeaths = &actions["maze.bot-deaths"];
        auto* deaths = new QCheckBox(tr("Deaths"));
        deaths->setObjectName("bot.deaths");
        deaths->setToolTip(tr("Show on the plan where the bot dies"));
        deaths->setFocusPolicy(Qt::TabFocus);
        deaths->setChecked(showDeaths->isChecked());
        connect(deaths, &QCheckBox::clicked, showDeaths, &QAction::trigger);
        connect(showDeaths, &QAction::changed, deaths, [=] { deaths->setChecked(showDeaths->isChecked()); });

        QAction* play = &actions["play.bot"];
        QPushButton* watchButton = pushButton("bot.watch", tr("Watch"), [play] { play->trigger(); });
        watchButton->setToolTip(tr("Watch the bot play"));
        watchButton->setFocusPolicy(Qt::TabFocus);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 2);
        grid->setVerticalSpacing(0);
        grid->setColumnStretch(0, 1);
        grid->addWidget(verdict_, 0, 0, 1, 3);
        grid->addWidget(details_, 1, 0);
        grid->addWidget(deaths, 1, 1);
        grid->addWidget(watchButton, 1, 2);
        connect(&watch, &BotWatch::changed, this, &BotSection::refresh);
        refresh();
    }

private:
    void refresh() {
        verdict_->setText(verdictOf(watch_));
        verdict_->setEnabled(!watch_.stale());
        QString details = toQString(watch_.survey() ? watch_.survey()->details() : watch_.refusal());
        details.replace(0, 1, details.left(1).toUpper());
        details_->setWhole(details);
    }

    const BotWatch& watch_;
    QLabel* verdict_;
    ElidedLabel* details_;
};

void addBotActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play) {
    const auto toggleDeaths = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.botDeaths = !settings.botDeaths; });
    };
    actions.add(Menu::View, {.id = "maze.bot-deaths",
                             .text = tr("Where the Bot Dies"),
                             .run = toggleDeaths,
                             .checked = [&workspace] { return workspace.settings().botDeaths; },
                             .levels = Levels::Mazes});
    const auto watchBot = [&plan, &play] {
        play.start(editor::MazePlay::Player::Bot);
        if (play.game())
            plan.setFocus();
    };
    actions.add(
        Menu::Play,
        {.id = "play.bot", .text = tr("Watch the &Bot"), .keys = "F10", .run = watchBot, .levels = Levels::Mazes});
}

} // namespace

QWidget* addBot(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play,
                const std::function<bool()>& planIsTaken) {
    addBotActions(actions, workspace, plan, play);
    auto* watch = new BotWatch(workspace, &plan); // The plan outlives the docks.
    QObject::connect(watch, &BotWatch::changed, &plan, qOverload<>(&QWidget::update));
    plan.addOverlay([watch, &workspace, &play, planIsTaken](QPainter& painter, const Viewport& view) {
        const Maze* maze = workspace.document().shown().maze();
        if (maze && watch->survey() && workspace.settings().botDeaths && !play.game() && !planIsTaken())
            drawDeathMarks(painter, view, *maze, *watch->survey());
    });
    return new BotSection(actions, *watch);
}

} // namespace sw::ui
