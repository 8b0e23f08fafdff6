#include "ui/shell/main_window.h"

#include "document/board_preview.h"
#include "formats/profile_files.h"
#include "ui/board/board_panel.h"
#include "ui/commands/key_sheet.h"
#include "ui/commands/palette.h"
#include "ui/commands/shortcut_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/samples.h"
#include "ui/inspector/inspector.h"
#include "ui/limits/limit_actions.h"
#include "ui/maze/bot_section.h"
#include "ui/maze/maze_actions.h"
#include "ui/maze/maze_overlays.h"
#include "ui/maze/ray_caster_switch.h"
#include "ui/maze/wave_bar.h"
#include "ui/panels/find_panel.h"
#include "ui/panels/go_to.h"
#include "ui/panels/history_panel.h"
#include "ui/panels/materials_panel.h"
#include "ui/plan/link_overlay.h"
#include "ui/plan/plan_actions.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/play_overlay.h"
#include "ui/plan/relief_overlay.h"
#include "ui/plan/selection_actions.h"
#include "ui/plan/statistics_panel.h"
#include "ui/plan/symmetry_actions.h"
#include "ui/plan/tool_actions.h"
#include "ui/play/doom_controls.h"
#include "ui/playtest/play_actions.h"
#include "ui/prefabs/prefab_panel.h"
#include "ui/problems/problems_panel.h"
#include "ui/project/project_panel.h"
#include "ui/route/route_panel.h"
#include "ui/shell/document_tabs.h"
#include "ui/shell/edit_actions.h"
#include "ui/shell/last_tabs.h"
#include "ui/shell/preferences.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/target_button.h"
#include "ui/shell/tool_bar.h"
#include "ui/shell/welcome_bar.h"
#include "ui/sound/maze_sound.h"
#include "ui/view/bsp_overlay.h"
#include "ui/view/view_actions.h"
#include "ui/view/view_panel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QVBoxLayout>

namespace sw::ui {

MainWindow::MainWindow()
    : workspace_(editsWithProgress(this)), actions_(*this, workspace_), files_(*this, workspace_, actions_),
      docks_(*this, actions_), plan_(new PlanCanvas(workspace_)), view_(new ViewPanel(workspace_)) {
    // A desktop's own dialogs and our pop-up lists have no Qt event loop. A window that was closed takes no more.
    workspace_.commands().holdEventsWhile(
        [this] { return QApplication::activeModalWidget() || QApplication::activePopupWidget() || !isVisible(); });
    addEditActions(actions_, workspace_);
    addSelectionActions(actions_, workspace_, *plan_);
    addToolActions(actions_, workspace_, *plan_);
    addSymmetry(actions_, workspace_, *plan_);
    addMazeActions(actions_, workspace_, *plan_);
    addPlanActions(actions_, workspace_, *plan_);
    addViewActions(*this, actions_, workspace_, *plan_, *view_);
    connect(view_, &ViewPanel::left, plan_, [this] { focusDocked(*plan_); });
    QWidget* limitFigure = addLimits(actions_, workspace_, *plan_, *view_);
    addBspOverlay(actions_, workspace_, *plan_, *view_);
    addPlayOverlay(workspace_, *plan_);
    addLinkOverlay(workspace_, *plan_, addReliefOverlay(workspace_, *plan_));
    auto* wave = new WaveBar(actions_, workspace_, *plan_, view_->play());
    addMazeOverlays(workspace_, *plan_, view_->play());
    addRayCaster(actions_, workspace_, *plan_, *view_);
    addPlay(*this, actions_, workspace_, *plan_, *view_);
    addChaseCamera(actions_, workspace_);
    QWidget* bot = addBot(actions_, workspace_, *plan_, view_->play(), [wave] { return wave->showsWave(); });
    addMazeSound(actions_, workspace_, view_->play());
    addDoomControls(*this, workspace_, actions_);
    actions_.separate(Menu::Play);
    addThemeActions(actions_, workspace_);
    addSamples(actions_, workspace_);
    addKeySheet(actions_, *this);
    actions_.add(Menu::Help, {"help.about", tr("&About Sectorwright"), {}, [this] {
                                  ask(this, QMessageBox::Information,
                                      "Sectorwright " + QCoreApplication::applicationVersion(),
                                      tr("A level editor for Doom-style sectors and Pacman mazes."));
                              }});

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new DocumentTabs(workspace_, files_, actions_));
    welcome_ = new WelcomeBar(workspace_, actions_);
    layout->addWidget(welcome_);
    layout->addWidget(plan_, 1);
    middle->setFocusProxy(plan_);
    setCentralWidget(middle);
    addToolBar(new ToolBar(workspace_, actions_));
    setStatusBar(new StatusBar(workspace_, actions_, *plan_, *view_));
    statusBar()->insertPermanentWidget(1, limitFigure);

    docks_.add("view", tr("3-D View"), view_, DockPlace::View);
    QDockWidget* materials =
        docks_.add("materials", tr("Materials"), new MaterialsPanel(workspace_, actions_), DockPlace::Strip);
    docks_.add("inspector", tr("Inspector"), new Inspector(workspace_, bot));
    auto* routeFinder = new editor::RouteFinder(workspace_, middle); // It outlives the docks.
    new ProblemsPanel(workspace_, actions_, docks_, *plan_, *routeFinder);
    addRouteDock(*this, docks_, actions_, workspace_, *plan_, *routeFinder);
    docks_.add("history", tr("History"), makeHistoryPanel(workspace_));
    board_ = &addBoardDock(docks_, actions_, workspace_, *routeFinder);
    connect(board_, &editor::BoardPreview::mazesChanged, this, [this] { autosave().keepBesides(board_->mazes()); });
    addProjectDock(*this, docks_, actions_, workspace_);
    addPrefabDock(docks_, actions_, workspace_);
    addFindDock(docks_, actions_, workspace_, *plan_);
    addStatisticsDock(docks_, workspace_);
    addGoTo(actions_, workspace_, *plan_);
    addCommandPalette(actions_, *this);
    addShortcutDialog(actions_, *this);

    connect(&workspace_, &editor::Workspace::changed, this, [this, materials](editor::Changes what) {
        if (what & editor::Change::Document)
            docks_.setAside(*materials, workspace_.document().isMaze());
        if (what & editor::Change::History)
            showTitle();
    });
    connect(qApp, &QGuiApplication::commitDataRequest, this, &MainWindow::rememberAll);
    docks_.restore();
    actions_.restoreKeys();
    restorePreferences(workspace_);
    showTitle();
    plan_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, so they go first, and hear of nothing while they do.
    workspace_.disconnect();
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    // Only ours: the layout needs its own tab bars and separators for as long as a dock is left.
    delete statusBar();
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete view_; // It may be out of its dock.
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::start(const QStringList& files) {
    workspace_.commands().run([&] {
        editor::Document* recovered = files_.recover() ? &workspace_.document() : nullptr;
        const bool reopened = files.empty() && reopenTabs(*this, workspace_);
        if (recovered) {
            workspace_.activate(*recovered);
        } else if (files.empty() && !reopened) {
            openSample(workspace_, "showcase");
            welcome_->greet();
        }
        for (const QString& path : files)
            files_.open(path);
    });
    // Later, since opening a document clears the notice.
    workspace_.commands().post(*this, [this] { announceProblems(workspace_, formats::installedProfiles()); });
}

void MainWindow::showTitle() {
    const editor::Document& document = workspace_.document();
    setWindowTitle(QString(document.origin().title).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.modified());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (endsTyping(event->key()))
        focusPlan(*this);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_.commands().run([&] {
        board_->openMazes(); // So that they are asked about as all unsaved work is.
        event->setAccepted(files_.mayQuit());
    });
    rememberAll();
}

void MainWindow::rememberAll() {
    docks_.save();
    savePreferences(workspace_);
    rememberTabs(workspace_);
}

} // namespace sw::ui
