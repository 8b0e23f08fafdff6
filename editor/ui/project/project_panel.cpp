#include "ui/project/project_panel.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "project/project_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/file_drop.h"
#include "ui/project/build_command.h"
#include "ui/project/level_actions.h"
#include "ui/project/level_list.h"
#include "ui/project/level_survey.h"
#include "ui/project/project_commands.h"
#include "ui/project/settings_dialogs.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace sw::ui {
namespace {

constexpr int kProjectDockWidth = 250;
constexpr qsizetype kMissingNamed = 3;

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text, "muted");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(10);
    return label;
}

class ProjectPanel : public QWidget {
public:
    ProjectPanel(QWidget& window, Docks& docks, Actions& actions, editor::Workspace& workspace)
        : window_(window), actions_(actions), workspace_(workspace), project_(workspace.project()),
          survey_(new LevelSurvey(workspace, this)), list_(new LevelList(workspace, *survey_)) {
        addProjectActions();
        addLevelActions(window, workspace, actions, *list_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(withProject_ = makeProjectPage());
        layout->addWidget(without_ = makeEmptyPage());
        dock_ = docks.add("project", tr("Project"), this, DockPlace::Side);
        window.installEventFilter(this);
        acceptFiles(
            *withProject_, workspace, [](const QString& path) { return !project::isProjectPath(path.toStdString()); },
            [this](const QStringList& paths) { addLevelFiles(window_, workspace_, paths); });

        connect(&project_, &editor::OpenProject::changed, this, &ProjectPanel::showProject);
        connect(&project_, &editor::OpenProject::opened, this, [this] {
            outcome_->setWhole({});
            showProject();
            dock_->show();
            dock_->raise();
        });
        connect(survey_, &LevelSurvey::changed, this, &ProjectPanel::showMissing);
        connect(list_, &QListWidget::currentRowChanged, this, [this] { actions_.refresh(); });
        connect(list_, &QListWidget::activated, &actions["project.open-level"], &QAction::trigger);
        showProject();
    }

    ~ProjectPanel() override { list_->disconnect(this); }

    QSize sizeHint() const override { return {kProjectDockWidth, QWidget::sizeHint().height()}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { survey_->setWanted(true); }
    void hideEvent(QHideEvent* /*event*/) override { survey_->setWanted(false); }

    /// The layout that is restored when the window first shows may be from a day with a project.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            watched->removeEventFilter(this);
            dock_->setVisible(project_.isOpen());
        }
        return false;
    }

private:
    void addProjectActions() {
        const auto isOpen = [this] { return project_.isOpen(); };
        const auto hasLevels = [this] { return !project_.value().levels.empty(); };
        const auto add = [this](ActionSpec spec) { actions_.add(Menu::Project, std::move(spec)); };
        add({"project.new", tr("&New Project…"), {}, [this] {
                 createProject(window_, workspace_, projectFromDocument(workspace_));
             }});
        add({"project.open", tr("&Open Project…"), {}, [this] { chooseAndOpenProject(window_, workspace_); }});
        add({"project.close",
             tr("&Close Project"),
             {},
             [this] {
                 project_.close();
                 dock_->hide();
             },
             isOpen});
        actions_.separate(Menu::Project);
        add({.id = "project.settings",
             .text = tr("Project &Settings…"),
             .run = [this] { editProjectSettings(window_, workspace_); },
             .enabled = isOpen,
             .icon = "settings"});
        add({.id = "project.resources",
             .text = tr("&Resources…"),
             .run = [this] { editResources(window_, workspace_); },
             .levels = Levels::Sectors});
        add({"project.locate",
             tr("&Locate Missing File…"),
             {},
             [this] { locate(window_, workspace_, std::string(missing_.front().path)); },
             [this] { return !missing_.empty(); }});
        actions_.separate(Menu::Project);
        add({.id = "project.build",
             .text = tr("&Build"),
             .keys = "F7",
             .run = [this] { build(BuildPlace::AsBefore); },
             .enabled = hasLevels,
             .icon = "export"});
        add({"project.build-as", tr("Build &As…"), "Shift+F7", [this] { build(BuildPlace::Ask); }, hasLevels});
        actions_.separate(Menu::Project);
        add({"project.add-open",
             tr("Add &This Level"),
             {},
             [this] { addOpenLevel(window_, workspace_, actions_); },
             [this] { return project_.isOpen() && !listsActiveLevel_; }});
        add({"project.add-files",
             tr("Add &Files…"),
             {},
             [this] { addLevelFiles(window_, workspace_, chooseInputs(&window_, tr("Add Levels"))); },
             isOpen});
        connect(&workspace_, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what & editor::Change::History)
                findActiveLevel();
        });
    }

    QToolButton* toolButton(const QString& id) {
        auto* button = new QToolButton;
        button->setObjectName(id + ".button");
        button->setDefaultAction(&actions_[id]);
        button->setFocusPolicy(Qt::TabFocus);
        return button;
    }

    QPushButton* buttonFor(const QString& id, const QString& text) {
        QAction& action = actions_[id];
        QPushButton* button = pushButton(id + ".button", text, [&action] { action.trigger(); });
        const auto follow = [button, &action] {
            button->setEnabled(action.isEnabled());
            button->setToolTip(action.toolTip());
        };
        connect(&action, &QAction::changed, button, follow);
        follow();
        return button;
    }

    QLayout* makeFooter() {
        auto* add = new QToolButton;
        add->setObjectName("project.add");
        add->setText(tr("Add Levels"));
        add->setToolTip(add->text());
        add->setIcon(icon("plus"));
        add->setFocusPolicy(Qt::TabFocus);
        add->setPopupMode(QToolButton::InstantPopup);
        add->addActions({&actions_["project.add-open"], &actions_["project.add-files"]});
        auto* tools = new QHBoxLayout;
        tools->setSpacing(0);
        tools->addWidget(add);
        for (const char* id : {"project.remove", "project.up", "project.down"})
            tools->addWidget(toolButton(id));
        tools->addStretch();
        tools->addWidget(buttonFor("project.build", tr("Build")));
        outcome_->setObjectName("project.outcome");
        auto* footer = new QVBoxLayout;
        footer->setContentsMargins(8, 6, 8, 6);
        footer->setSpacing(4);
        footer->addLayout(tools);
        footer->addWidget(output_);
        footer->addWidget(outcome_);
        return footer;
    }

    QWidget* makeProjectPage() {
        title_->setProperty("role", "heading");
        auto* header = new QHBoxLayout;
        header->setContentsMargins(10, 0, 6, 4);
        header->addWidget(title_, 1);
        header->addWidget(toolButton("project.settings"));

        missingNames_->setObjectName("project.missing");
        missingNames_->setWordWrap(true);
        missingNames_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        banner_->setObjectName("project-banner");
        auto* banner = new QHBoxLayout(banner_);
        banner->setContentsMargins(8, 6, 8, 6);
        banner->addWidget(missingNames_, 1);
        banner->addWidget(buttonFor("project.locate", tr("Locate…")));

        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(header);
        layout->addWidget(banner_);
        layout->addWidget(list_, 1);
        layout->addWidget(noLevels_, 1);
        layout->addLayout(makeFooter());
        return page;
    }

    QWidget* makeEmptyPage() {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->addStretch();
        layout->addWidget(hintLabel(tr("A project keeps a campaign's levels in order, with their resources, and "
                                       "builds them with one key.")));
        layout->addWidget(buttonFor("project.new", tr("New Project…")));
        layout->addWidget(buttonFor("project.open", tr("Open Project…")));
        layout->addStretch();
        return page;
    }

    void showProject() {
        const project::Project& project = project_.value();
        withProject_->setVisible(project_.isOpen());
        without_->setVisible(!project_.isOpen());
        list_->setVisible(!project.levels.empty());
        noLevels_->setVisible(project.levels.empty());
        title_->setWhole(project_.title());
        output_->setWhole(project_.isOpen() && knowsWhereToBuild(workspace_)
                              ? tr("Builds %1").arg(QFileInfo(toQString(project.output)).fileName())
                              : tr("The first build asks where"));
        outcome_->setVisible(!outcome_->toolTip().isEmpty());
        findActiveLevel();
        showMissing();
    }

    void findActiveLevel() {
        const editor::Document& document = workspace_.document();
        listsActiveLevel_ = std::ranges::any_of(project_.value().levels, [&](const project::ProjectLevel& level) {
            return editor::namesLevel(level, document.origin(), document.committed().name);
        });
        actions_.refresh();
    }

    void showMissing() {
        missing_ = project::missingFiles(project_.value());
        QStringList names;
        QStringList paths;
        for (const project::MissingFile& file : missing_) {
            paths << toQString(file.path);
            names << QFileInfo(paths.back()).fileName();
        }
        missingNames_->setText(tr("Missing: %1").arg(shortList(names, kMissingNamed).replace('\n', ", ")));
        missingNames_->setToolTip(plainTip(paths.join('\n')));
        banner_->setVisible(!missing_.empty());
        actions_.refresh();
    }

    void build(BuildPlace place) {
        const bool hasMaze = std::ranges::any_of(project_.value().levels, [&](const project::ProjectLevel& level) {
            const LevelCard* card = survey_->cardOf(level);
            return card && card->maze;
        });
        outcome_->setWhole(buildProject(window_, workspace_, place, hasMaze));
        showProject();
    }

    QWidget& window_;
    Actions& actions_;
    editor::Workspace& workspace_;
    editor::OpenProject& project_;
    std::vector<project::MissingFile> missing_;
    bool listsActiveLevel_ = false;
    LevelSurvey* survey_;
    LevelList* list_;
    QDockWidget* dock_ = nullptr;
    QWidget* withProject_ = nullptr;
    QWidget* without_ = nullptr;
    ElidedLabel* title_ = new ElidedLabel;
    QFrame* banner_ = new QFrame;
    QLabel* missingNames_ = plainLabel();
    QLabel* noLevels_ = hintLabel(tr("No levels yet.\nDrop files here, or add them with + below."));
    ElidedLabel* output_ = new ElidedLabel;
    ElidedLabel* outcome_ = new ElidedLabel;
};

} // namespace

void addProjectDock(QWidget& window, Docks& docks, Actions& actions, editor::Workspace& workspace) {
    new ProjectPanel(window, docks, actions, workspace);
    followRenamedLevels(window, workspace);
}

} // namespace sw::ui
