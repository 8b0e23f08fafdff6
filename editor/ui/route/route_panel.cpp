#include "ui/route/route_panel.h"

#include "document/sector_play.h"
#include "ui/common/dialogs.h"
#include "ui/common/docks.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"
#include "ui/playtest/demo_commands.h"
#include "ui/playtest/play_words.h"
#include "ui/problems/verdict_line.h"
#include "ui/route/route_art.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace sw::ui {
namespace {

class RoutePanel : public QWidget {
public:
    RoutePanel(QWidget& window, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan,
               editor::RouteFinder& finder);

    void setInFront(bool inFront);
    void draw(QPainter& painter, const Viewport& view) const;

private:
    void layOut();
    void addActions();
    void showReport();
    void showChoice();
    bool canWatch() const;
    bool canSave() const;
    void reveal();
    void watch();
    void save();

    QWidget& window_;
    Actions& actions_;
    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    editor::RouteFinder& finder_;
    RouteList* list_ = new RouteList;
    ElidedLabel* findings_ = new ElidedLabel;
    QComboBox* skill_ = new QComboBox;
    QPushButton* watch_ = nullptr;
    QPushButton* save_ = nullptr;
    bool inFront_ = false;
    bool alwaysOnPlan_ = false;
};

RoutePanel::RoutePanel(QWidget& window, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan,
                       editor::RouteFinder& finder)
    : window_(window), actions_(actions), workspace_(workspace), plan_(plan), finder_(finder) {
    setObjectName("route");
    addActions();
    layOut();
    connect(list_, &QTreeWidget::itemClicked, this, &RoutePanel::reveal);
    connect(list_, &QTreeWidget::itemActivated, this, &RoutePanel::reveal);
    connect(list_, &QTreeWidget::currentItemChanged, this, &RoutePanel::showChoice, Qt::QueuedConnection);
    connect(skill_, &QComboBox::activated, this, [this](int row) {
        workspace_.changeSettings([row](editor::Settings& settings) { settings.skill = row + 1; });
    });
    connect(&finder, &editor::RouteFinder::changed, this, &RoutePanel::showReport);
    showReport();
}

void RoutePanel::addActions() {
    using State = editor::RouteFinder::State;
    QMenu& menu = *actions_.menu(Menu::Play).addMenu(tr("R&oute"));
    const auto add = [&](ActionSpec spec) {
        spec.levels = Levels::Sectors;
        actions_.add(menu, std::move(spec));
    };
    add({"route.watch", tr("&Watch Route"), {}, [this] { watch(); }, [this] { return canWatch(); }});
    add({"route.save-demo", tr("Save Route as &Demo…"), {}, [this] { save(); }, [this] { return canSave(); }});
    add({.id = "route.on-plan",
         .text = tr("Keep Route on &Plan"),
         .run =
             [this] {
                 alwaysOnPlan_ = !alwaysOnPlan_;
                 actions_.refresh();
                 plan_.update();
             },
         .checked = [this] { return alwaysOnPlan_; }});
    add({.id = "route.stop",
         .text = tr("&Stop Solving"),
         .run = [this] { finder_.stop(); },
         .enabled = [this] { return finder_.state() == State::Solving; }});
    add({.id = "route.solve",
         .text = tr("Solve &Again"),
         .run = [this] { finder_.restart(); },
         .enabled = [this] { return finder_.state() != State::Solving; }});
}

void RoutePanel::layOut() {
    findings_->setObjectName("route.findings");
    skill_->setObjectName("route.skill");
    skill_->setAccessibleName(tr("Skill"));

    for (int skill = 1; skill <= rules::kSkills; ++skill)
        skill_->addItem(tr("Skill %1 · %2").arg(skill).arg(skillName(skill)));
    watch_ = pushButton("route.watch-button", tr("Watch"), [this] { actions_["route.watch"].trigger(); });
    watch_->setToolTip(tr("Play the chosen route in the 3-D view"));
    save_ = pushButton("route.save-button", tr("Save as Demo…"), [this] { actions_["route.save-demo"].trigger(); });

    auto* buttons = new QHBoxLayout;
    // In a narrow dock the skill gives way to the buttons, and still shows its number.
    constexpr int kRoomForSkill = 120;
    skill_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(kRoomForSkill + watch_->sizeHint().width() + save_->sizeHint().width());
    buttons->addWidget(skill_, 1);
    buttons->addWidget(watch_);
    buttons->addWidget(save_);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 6, 10, 8);
    foot->setSpacing(6);
    foot->addWidget(findings_);
    foot->addLayout(buttons);
    auto* column = new QVBoxLayout(this);

    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new VerdictLine(finder_, "route.verdict", VerdictLine::Cause::Shown));
    column->addWidget(list_, 1);
    column->addLayout(foot);
}

void RoutePanel::setInFront(bool inFront) {
    inFront_ = inFront;
    plan_.update();
}

void RoutePanel::showReport() {
    list_->showReport(finder_.report());
    list_->setEnabled(finder_.current() != nullptr);
    skill_->setCurrentIndex(workspace_.settings().skill - 1);
    showChoice();
}

void RoutePanel::showChoice() {
    const solve::Route* route = list_->choice().route;
    QString findings;
    if (route && route->tics() > 0) {
        const solve::Words words = list_->report()->words();
        findings = tr("Keys: %1 · Secrets: %2").arg(toQString(words.keys(*route)), toQString(words.secrets(*route)));
    }
    findings_->setWhole(findings);
    watch_->setEnabled(canWatch());
    save_->setEnabled(canSave());
    actions_.refresh();
    if (inFront_ || alwaysOnPlan_)
        plan_.update();
}

bool RoutePanel::canWatch() const {
    const solve::Route* route = list_->choice().route;
    return finder_.current() && route && route->tics() > 0;
}

/// A route that rests on what the solver does not play would go astray in an engine.
bool RoutePanel::canSave() const {
    return canWatch() && (finder_.current()->isFinished() || list_->choice().lock);
}

void RoutePanel::draw(QPainter& painter, const Viewport& view) const {
    constexpr double kFaint = 0.35;
    const RouteChoice choice = list_->choice();
    if (!choice.route || !(inFront_ || alwaysOnPlan_))
        return;
    painter.save();
    if (!finder_.current() || workspace_.sectorPlay().run())
        painter.setOpacity(kFaint);
    drawRoute(painter, view, *list_->report()->solution, choice);
    painter.restore();
}

void RoutePanel::reveal() {
    constexpr Coord kSurroundings = 256 * kUnit;
    constexpr double kClosestScale = 1;
    const RouteChoice choice = list_->choice();
    if (!choice.route || !finder_.current())
        return;
    Box area;
    editor::Selection selection;
    const auto select = [&](LineId line, ThingId thing) {
        if (thing)
            selection = editor::Selection(std::vector{thing});
        else if (line)
            selection = editor::Selection(std::vector{line});
    };
    if (choice.step) {
        area.include(solve::pointOf(choice.step->place));
        select(choice.step->line, choice.step->thing);
    } else if (choice.obstacle) {
        area.include(solve::pointOf(choice.obstacle->place));
        select(choice.obstacle->line, choice.obstacle->thing);
    } else {
        for (const playtest::Footprint& footprint : choice.route->trail)
            area.include(solve::pointOf(footprint.position));
    }
    plan_.fit(area.grown(kSurroundings), kClosestScale);
    if (!selection.empty())
        workspace_.selectInItsMode(selection);
    // In a route that is being watched, the view goes there too.
    editor::SectorPlay& play = workspace_.sectorPlay();
    if (choice.step && play.watching() && std::ranges::equal(play.run()->commands(), choice.route->commands))
        play.seek(choice.step->tic - 1);
}

void RoutePanel::watch() {
    const RouteChoice choice = list_->choice();
    workspace_.tool().cancel();
    workspace_.sectorPlay().whenBuilt([this, report = finder_.report(), choice] {
        // The document's own scene keeps the run in step with the view, but it may have fractions that a WAD has not.
        check::PlayReport played = *report;
        if (const bsp::LiveScene& scene = workspace_.document().built().scene; scene.level() == played.level)
            played.scene = scene;
        if (Result<playtest::Run> run = played.runOf(*choice.route))
            workspace_.sectorPlay().watch(std::move(*run));
        Q_EMIT workspace_.announced(
            choice.lock ? tr("Watching the way into the soft lock.") : tr("Watching the route."), false);
    });
}

void RoutePanel::save() {
    saveDemoAs(window_, workspace_, finder_.current()->demoOf(*list_->choice().route));
}

} // namespace

void addRouteDock(QWidget& window, Docks& docks, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan,
                  editor::RouteFinder& finder) {
    auto* panel = new RoutePanel(window, actions, workspace, plan, finder);
    QDockWidget* dock = docks.add("route", tr("Route"), panel, DockPlace::Tabs, "Ctrl+Shift+R", Levels::Sectors);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &RoutePanel::setInFront);
    QObject::connect(&workspace, &editor::Workspace::changed, dock, [&docks, &workspace, dock](editor::Changes what) {
        if (what & editor::Change::Document)
            docks.setAside(*dock, workspace.document().isMaze());
    });
    plan.addOverlay([panel](QPainter& painter, const Viewport& view) { panel->draw(painter, view); });
}

} // namespace sw::ui
