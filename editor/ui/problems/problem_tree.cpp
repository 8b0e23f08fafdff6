#include "ui/problems/problem_tree.h"

#include <QScrollBar>

namespace sw::ui {
namespace {

/// A longer group starts closed, so that it does not push the others out of sight.
constexpr int kLongestOpenGroup = 5;

} // namespace

ProblemTree::ProblemTree() : list_(new ProblemList(this)) {
    QTreeView::setModel(list_);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setIconSize({16, 16});
    setIndentation(16);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& row) { open_[keyOf(row)] = true; });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& row) { open_[keyOf(row)] = false; });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& row) {
        if (!list_->problemAt(row))
            setExpanded(row, !isExpanded(row));
    });
}

void ProblemTree::showProblems(const check::Problems& problems) {
    const std::optional<Chosen> chosen = std::exchange(chosen_, std::nullopt);
    const std::map<GroupKey, bool> open = open_;
    const int scrolled = verticalScrollBar()->value();
    list_->show(problems);
    for (int group = 0; group < list_->rowCount(); ++group) {
        const QModelIndex row = list_->index(group, 0);
        const auto told = open.find(keyOf(row));
        setExpanded(row, told != open.end() ? told->second : list_->rowCount(row) <= kLongestOpenGroup);
    }
    open_ = open;
    if (const QModelIndex row = chosen ? rowOf(*chosen) : QModelIndex(); row.isValid())
        choose(row);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ProblemTree::choose(const QModelIndex& row) {
    if (row.parent().isValid())
        open_[keyOf(row)] = true;
    setCurrentIndex(row);
    scrollTo(row);
}

void ProblemTree::chooseNear(int group, std::optional<int> problem) {
    if (list_->rowCount() == 0)
        return;
    const QModelIndex groupRow = list_->index(std::min(group, list_->rowCount() - 1), 0);
    choose(problem ? list_->index(std::min(*problem, list_->rowCount(groupRow) - 1), 0, groupRow) : groupRow);
}

void ProblemTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    chosen_.reset();
    const QModelIndex row = chosenRow();
    if (!row.isValid())
        return;
    if (const check::Problem* problem = list_->problemAt(row))
        chosen_ = Chosen{keyOf(row), check::Dismissal::of(*problem), problem->message};
    else
        chosen_ = Chosen{keyOf(row)};
}

ProblemTree::GroupKey ProblemTree::keyOf(const QModelIndex& row) const {
    const ProblemList::Group& group = list_->groupAt(row);
    return {group.severity, group.kind};
}

QModelIndex ProblemTree::rowOf(const Chosen& chosen) const {
    QModelIndex group = list_->index(0, 0);
    while (group.isValid() && keyOf(group) != chosen.group)
        group = group.siblingAtRow(group.row() + 1);
    if (!group.isValid() || !chosen.problem)
        return group;
    QModelIndex samePlace;
    for (int member = 0; member < list_->rowCount(group); ++member) {
        const QModelIndex row = list_->index(member, 0, group);
        const check::Problem& problem = *list_->problemAt(row);
        if (problem.message == chosen.message)
            return row;
        if (!samePlace.isValid() && check::Dismissal::of(problem) == *chosen.problem)
            samePlace = row;
    }
    return samePlace;
}

} // namespace sw::ui
