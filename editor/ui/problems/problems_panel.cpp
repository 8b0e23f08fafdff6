#include "ui/problems/problems_panel.h"

#include "document/dismissed_warnings.h"
#include "document/perform.h"
#include "ui/common/docks.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"
#include "ui/problems/problem_tree.h"
#include "ui/problems/verdict_line.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QPushButton>

namespace sw::ui {

ProblemsPanel::ProblemsPanel(editor::Workspace& workspace, Actions& actions, Docks& docks, PlanCanvas& plan,
                             editor::RouteFinder& finder)
    : workspace_(workspace), actions_(actions), plan_(plan), checker_(workspace, finder), tree_(new ProblemTree),
      empty_(plainLabel({}, "muted")), footer_(new QWidget), detail_(plainLabel()), dismissed_(new QCheckBox),
      dismiss_(new QPushButton), fix_(new QPushButton), dock_(docks.add("problems", tr("Problems"), this)) {
    setObjectName("problems");
    layOut(finder);
    addActions();
    connect(tree_, &QTreeView::clicked, this, &ProblemsPanel::reveal);
    connect(tree_, &QTreeView::activated, this, &ProblemsPanel::reveal);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        showDetail();
        actions_.refresh();
    });
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fix);
    connect(dismiss_, &QPushButton::clicked, this, &ProblemsPanel::toggleDismissed);
    const auto refresh = [this] {
        showProblems();
        actions_.refresh();
    };
    connect(dismissed_, &QCheckBox::clicked, this, refresh);
    connect(&checker_, &editor::Checker::problemsChanged, this, refresh);
    showProblems();
}

void ProblemsPanel::layOut(editor::RouteFinder& finder) {
    tree_->setObjectName("problems.list");
    tree_->setAccessibleName(tr("Problems"));
    empty_->setObjectName("problems.empty");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    detail_->setWordWrap(true);
    dismissed_->setObjectName("problems.dismissed");
    dismiss_->setObjectName("problems.dismiss-button");
    fix_->setObjectName("problems.button");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(dismiss_);
    buttons->addStretch();
    buttons->addWidget(fix_);
    auto* foot = new QVBoxLayout(footer_);
    foot->setContentsMargins(10, 8, 10, 8);
    foot->addWidget(dismissed_);
    foot->addWidget(detail_);
    foot->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new VerdictLine(finder, "problems.verdict", VerdictLine::Cause::InToolTip));
    column->addWidget(tree_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(footer_);
}

void ProblemsPanel::addActions() {
    const auto any = [this] { return !listed().empty(); };
    actions_.separate(Menu::Tools);
    actions_.add(Menu::Tools, {"problems.next", tr("Next Problem"), "F8", [this] { step(true); }, any});
    actions_.add(Menu::Tools, {"problems.previous", tr("Previous Problem"), "Shift+F8", [this] { step(false); }, any});
    QAction* mend = actions_.add(Menu::Tools, {"problems.fix", tr("Fix Problem"), "Ctrl+.", [this] { fix(); },
                                               [this] { return current() && current()->fix; }});
    QAction* dismiss = actions_.add(Menu::Tools, {.id = "problems.dismiss",
                                                  .text = tr("Dismiss Warning"),
                                                  .keys = "Del",
                                                  .run = [this] { toggleDismissed(); },
                                                  .enabled = [this] { return hasChosenWarnings(); },
                                                  .checked = [this] { return showsDismissed() && hasChosenWarnings(); },
                                                  .scope = tree_});
    tree_->addActions({mend, dismiss});
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

bool ProblemsPanel::showsDismissed() const {
    return dismissed_->isChecked();
}

const check::Problems& ProblemsPanel::listed() const {
    return showsDismissed() ? checker_.dismissed() : checker_.problems();
}

const check::Problem* ProblemsPanel::current() const {
    return tree_->list().problemAt(tree_->chosenRow());
}

bool ProblemsPanel::hasChosenWarnings() const {
    const QModelIndex row = tree_->chosenRow();
    return row.isValid() && tree_->list().groupAt(row).severity == check::Severity::Warning;
}

void ProblemsPanel::showProblems() {
    const std::size_t count = checker_.problems().size();
    const std::size_t dismissed = checker_.dismissed().size();
    if (dismissed == 0)
        dismissed_->setChecked(false);
    tree_->showProblems(listed());
    dock_->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    dismissed_->setText(tr("Show the dismissed (%1)").arg(dismissed));
    dismissed_->setVisible(dismissed > 0);
    if (!checker_.upToDate())
        empty_->setText(tr("Checking…"));
    else if (dismissed > 0)
        empty_->setText(tr("No problems but the dismissed.\nThe level is checked after every edit."));
    else
        empty_->setText(tr("No problems.\nThe level is checked after every edit."));
    const bool any = !listed().empty();
    empty_->setVisible(!any);
    for (QWidget* part : std::initializer_list<QWidget*>{tree_, detail_, dismiss_, fix_})
        part->setVisible(any);
    footer_->setVisible(any || dismissed > 0);
    showDetail();
}

void ProblemsPanel::showDetail() {
    const QModelIndex row = tree_->chosenRow();
    const check::Problem* problem = current();
    const bool isGroup = row.isValid() && !problem;
    if (problem && !problem->steps.empty())
        detail_->setText(row.data().toString() + '\n' + tr("The Route dock has the steps that lead there."));
    else if (problem)
        detail_->setText(row.data().toString());
    else if (isGroup && !hasChosenWarnings())
        detail_->setText(tr("An error stops an export, and cannot be dismissed."));
    else
        detail_->setText(tr("Click a problem to see it on the plan."));
    const bool fixable = problem && problem->fix;
    fix_->setText(fixable ? tr("Fix: %1").arg(toQString(problem->fix->label)) : tr("Fix"));
    fix_->setEnabled(fixable);
    if (showsDismissed())
        dismiss_->setText(isGroup ? tr("Bring Back Group") : tr("Bring Back"));
    else
        dismiss_->setText(isGroup ? tr("Dismiss Group") : tr("Dismiss"));
    dismiss_->setEnabled(hasChosenWarnings());
}

void ProblemsPanel::step(bool forwards) {
    dock_->show();
    dock_->raise();
    tree_->choose(tree_->list().problemBeside(tree_->chosenRow(), forwards));
    reveal();
}

void ProblemsPanel::toggleDismissed() {
    if (!hasChosenWarnings())
        return;
    const QModelIndex row = tree_->chosenRow();
    const bool isGroup = !current();
    const int group = isGroup ? row.row() : row.parent().row();
    const std::optional<int> place = isGroup ? std::nullopt : std::optional(row.row());
    check::Dismissals warnings;
    for (const check::Problem* warning : tree_->list().problemsAt(row))
        warnings.insert(check::Dismissal::of(*warning));
    const bool bringsBack = showsDismissed();
    if (bringsBack)
        checker_.bringBack(warnings);
    else
        checker_.dismiss(warnings);
    if (!bringsBack && !editor::DismissedWarnings::of(workspace_.document()).hasFile())
        Q_EMIT workspace_.announced(tr("Dismissed. It is remembered once the level is saved in a file of its own."),
                                    false);
    if (bringsBack == showsDismissed())
        tree_->chooseNear(group, place);
}

void ProblemsPanel::reveal() {
    constexpr Coord kSurroundings = 128 * kUnit;
    constexpr double kClosestScale = 2;
    const check::Problem* problem = current();
    if (!problem)
        return;
    const editor::Selection elements =
        std::visit([](const auto& ids) { return editor::Selection(ids); }, problem->elements);
    if (!problem->area.empty())
        plan_.fit(problem->area.grown(kSurroundings), kClosestScale);
    if (!elements.empty() && !workspace_.document().isMaze())
        workspace_.selectInItsMode(elements);
}

void ProblemsPanel::fix() {
    const check::Problem* problem = current();
    editor::Document& document = workspace_.document();
    if (!problem || !problem->fix || document.previewing())
        return;
    const operations::Fix chosen{.kind = std::string(problem->kind), .found = problem->fix};
    perform(document, {chosen, problem->fix->label});
}

} // namespace sw::ui
