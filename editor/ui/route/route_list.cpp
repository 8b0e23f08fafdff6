#include "ui/route/route_list.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/phrases.h"

#include <QHeaderView>
#include <QScrollBar>

namespace sw::ui {
namespace {

enum RouteColumn : std::uint8_t { kStepColumn, kTimeColumn };

QString titleOfRoute(const solve::Solution& solution) {
    if (solution.verdict == solve::Verdict::Finished)
        return tr("Route to the exit");
    return solution.route.steps.back().kind == solve::Step::Kind::Exit ? tr("Route to the exit, not proved")
                                                                       : tr("As far as the solver got");
}

} // namespace

RouteList::RouteList() {
    setObjectName("route.list");
    setAccessibleName(tr("Steps"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(kStepColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(kTimeColumn, QHeaderView::ResizeToContents);
}

void RouteList::showReport(std::shared_ptr<const check::PlayReport> report) {
    if (report == report_)
        return;
    const QModelIndex chosen = currentIndex();
    const int group = chosen.parent().isValid() ? chosen.parent().row() : chosen.row();
    const int child = chosen.parent().isValid() ? chosen.row() : -1;
    const int scrolled = verticalScrollBar()->value();
    clear();
    choices_.clear();
    report_ = std::move(report);
    if (report_ && report_->solution)
        addGroups(*report_->solution);
    if (QTreeWidgetItem* same = topLevelItem(group))
        setCurrentItem(same->child(child) ? same->child(child) : same);
    verticalScrollBar()->setValue(scrolled);
}

RouteChoice RouteList::choice() const {
    if (!report_ || !report_->solution)
        return {};
    const QTreeWidgetItem* item = currentItem();
    if (!item)
        return {&report_->solution->route};
    return choices_[item->data(kStepColumn, Qt::UserRole).toUInt()];
}

QTreeWidgetItem* RouteList::addRow(QTreeWidgetItem* parent, const QString& text, const RouteChoice& choice) {
    auto* item = new QTreeWidgetItem({text});
    item->setToolTip(kStepColumn, plainTip(text));
    item->setData(kStepColumn, Qt::UserRole, static_cast<uint>(choices_.size()));
    item->setTextAlignment(kTimeColumn, Qt::AlignRight | Qt::AlignVCenter);
    choices_.push_back(choice);
    parent->addChild(item);
    return item;
}

void RouteList::addSteps(QTreeWidgetItem* group, RouteChoice choice) {
    const solve::Words words = report_->words();
    group->setText(kTimeColumn, toQString(solve::clockTime(choice.route->tics())));
    for (const solve::Step& step : choice.route->steps) {
        choice.step = &step;
        const QString text = QString("%1. %2").arg(group->childCount() + 1).arg(capitalised(words.step(step)));
        addRow(group, text, choice)->setText(kTimeColumn, toQString(solve::clockTime(step.tic)));
    }
}

void RouteList::addGroups(const solve::Solution& solution) {
    const solve::Words words = report_->words();
    const std::vector<solve::Obstacle>& obstacles = solution.block.obstacles;
    if (!obstacles.empty() && obstacles.back().kind != solve::Obstacle::Kind::NoExit) {
        QTreeWidgetItem* group =
            addRow(invisibleRootItem(), tr("In the way"), {.route = &solution.route, .obstacle = &obstacles.back()});
        group->setIcon(kStepColumn, icon("warning"));
        for (const solve::Obstacle& obstacle : obstacles)
            addRow(group, capitalised(words.obstacles({.obstacles = {obstacle}})),
                   {.route = &solution.route, .obstacle = &obstacle});
        group->setExpanded(true);
    }
    // They come before the route, whose steps would push them out of sight.
    for (const solve::SoftLock& lock : solution.softLocks) {
        const RouteChoice choice{&lock.route, &lock};
        QTreeWidgetItem* group = addRow(invisibleRootItem(), capitalised(words.softLock(lock)), choice);
        group->setIcon(kStepColumn, icon("warning"));
        addSteps(group, choice);
    }
    if (!solution.route.steps.empty()) {
        QTreeWidgetItem* group = addRow(invisibleRootItem(), titleOfRoute(solution), {&solution.route});
        addSteps(group, {&solution.route});
        group->setExpanded(true);
    }
}

} // namespace sw::ui
