#include "ui/problems/problems_panel.h"

#include "document/perform.h"
#include "ui/common/docks.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"
#include "ui/problems/problem_list.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QPushButton>
#include <QTreeView>

namespace sw::ui {

ProblemsPanel::ProblemsPanel(editor::Workspace& workspace, Actions& actions, Docks& docks, PlanCanvas& plan)
    : workspace_(workspace), plan_(plan), checker_(workspace), model_(new ProblemList(this)), list_(new QTreeView),
      empty_(plainLabel({}, "muted")), footer_(new QWidget), detail_(plainLabel()), fix_(new QPushButton),
      dock_(docks.add("problems", tr("Problems"), this)) {
    setObjectName("problems");
    layOut();
    addActions(actions);
    connect(list_, &QTreeView::clicked, this, &ProblemsPanel::reveal);
    connect(list_, &QTreeView::activated, this, &ProblemsPanel::reveal);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, &actions] {
        showDetail();
        actions.refresh();
    });
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fix);
    connect(&checker_, &editor::Checker::problemsChanged, this, [this, &actions] {
        showProblems();
        actions.refresh();
    });
    showProblems();
}

void ProblemsPanel::layOut() {
    list_->setObjectName("problems.list");
    list_->setAccessibleName(tr("Problems"));
    list_->setModel(model_);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setIconSize({16, 16});
    list_->setColumnWidth(ProblemList::SeverityColumn, fontMetrics().horizontalAdvance(tr("Warning")) + 44);
    empty_->setObjectName("problems.empty");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    detail_->setWordWrap(true);
    fix_->setObjectName("problems.button");

    auto* row = new QHBoxLayout(footer_);
    row->setContentsMargins(10, 8, 10, 8);
    row->addWidget(detail_, 1);
    row->addWidget(fix_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(footer_);
}

void ProblemsPanel::addActions(Actions& actions) {
    const auto any = [this] { return !checker_.problems().empty(); };
    actions.separate(Menu::Tools);
    actions.add(Menu::Tools, {"problems.next", tr("Next Problem"), "F8", [this] { step(1); }, any});
    actions.add(Menu::Tools, {"problems.previous", tr("Previous Problem"), "Shift+F8", [this] { step(-1); }, any});
    actions.add(Menu::Tools, {"problems.fix", tr("Fix Problem"), "Ctrl+.", [this] { fix(); },
                              [this] { return current() && current()->fix; }});
}

const check::Problem* ProblemsPanel::current() const {
    const QModelIndexList rows = list_->selectionModel()->selectedRows();
    return rows.empty() || std::cmp_greater_equal(rows.front().row(), checker_.problems().size())
               ? nullptr
               : &checker_.problems()[rows.front().row()];
}

void ProblemsPanel::showProblems() {
    const check::Problems& problems = checker_.problems();
    const QModelIndexList chosen = list_->selectionModel()->selectedRows();
    const QVariant message =
        chosen.empty() ? QVariant() : chosen.front().siblingAtColumn(ProblemList::MessageColumn).data();
    model_->show(problems);
    // A problem that is still there stays chosen, wherever it has moved in the list.
    if (message.isValid())
        for (const QModelIndex& same :
             model_->match(model_->index(0, ProblemList::MessageColumn), Qt::DisplayRole, message, 1, Qt::MatchExactly))
            list_->setCurrentIndex(same);
    dock_->setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    empty_->setText(checker_.upToDate() ? tr("No problems.\nThe level is checked after every edit.") : tr("Checking…"));
    empty_->setVisible(problems.empty());
    list_->setVisible(!problems.empty());
    footer_->setVisible(!problems.empty());
    showDetail();
}

void ProblemsPanel::showDetail() {
    const check::Problem* problem = current();
    const bool fixable = problem && problem->fix;
    detail_->setText(problem
                         ? list_->selectionModel()->selectedRows(ProblemList::MessageColumn).front().data().toString()
                         : tr("Click a problem to see it on the plan."));
    fix_->setText(fixable ? tr("Fix: %1").arg(toQString(problem->fix->label)) : tr("Fix"));
    fix_->setEnabled(fixable);
}

void ProblemsPanel::step(int by) {
    const int count = model_->rowCount();
    const int first = by > 0 ? 0 : count - 1;
    dock_->show();
    dock_->raise();
    list_->setCurrentIndex(model_->index(current() ? (list_->currentIndex().row() + by + count) % count : first, 0));
    reveal();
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
    performAtOnce(document, {chosen, problem->fix->label});
}

} // namespace sw::ui
