#include "ui/problems/problem_list.h"

#include "check/kinds.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QFont>

namespace sw::ui {
namespace {

/// The internal id of a group's row. That of a problem's is the row of its group.
constexpr quintptr kTopOfProblemList = ~quintptr{0};

} // namespace

ProblemList::ProblemList(QObject* parent)
    : QAbstractItemModel(parent), error_(icon("error")), warning_(icon("warning")) {}

void ProblemList::show(const check::Problems& problems) {
    beginResetModel();
    problems_ = &problems;
    groups_.clear();
    for (std::size_t place = 0; place < problems.size(); ++place) {
        const check::Problem& problem = problems[place];
        auto group = std::ranges::find_if(
            groups_, [&](const Group& each) { return each.severity == problem.severity && each.kind == problem.kind; });
        if (group == groups_.end())
            group = groups_.insert(group, {problem.severity, problem.kind});
        group->members.push_back(place);
    }
    endResetModel();
}

const ProblemList::Group& ProblemList::groupAt(const QModelIndex& row) const {
    return groups_[row.parent().isValid() ? row.parent().row() : row.row()];
}

const check::Problem* ProblemList::problemAt(const QModelIndex& row) const {
    return row.parent().isValid() ? &(*problems_)[groupAt(row).members[row.row()]] : nullptr;
}

std::vector<const check::Problem*> ProblemList::problemsAt(const QModelIndex& row) const {
    if (const check::Problem* problem = problemAt(row))
        return {problem};
    std::vector<const check::Problem*> problems;
    for (const std::size_t place : groupAt(row).members)
        problems.push_back(&(*problems_)[place]);
    return problems;
}

QModelIndex ProblemList::problemBeside(const QModelIndex& row, bool forwards) const {
    const int step = forwards ? 1 : -1;
    const auto enter = [&](int groupRow) {
        const QModelIndex group = index((groupRow + rowCount()) % rowCount(), 0);
        return index(forwards ? 0 : rowCount(group) - 1, 0, group);
    };
    if (!row.isValid())
        return enter(forwards ? 0 : -1);
    if (!row.parent().isValid())
        return enter(forwards ? row.row() : row.row() - 1);
    const QModelIndex sibling = row.siblingAtRow(row.row() + step);
    return sibling.isValid() ? sibling : enter(row.parent().row() + step);
}

QModelIndex ProblemList::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) : kTopOfProblemList);
}

QModelIndex ProblemList::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == kTopOfProblemList)
        return {};
    return createIndex(static_cast<int>(child.internalId()), 0, kTopOfProblemList);
}

int ProblemList::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(groups_.size());
    return parent.parent().isValid() ? 0 : static_cast<int>(groupAt(parent).members.size());
}

QVariant ProblemList::data(const QModelIndex& index, int role) const {
    const check::Problem* problem = problemAt(index);
    if (!problem)
        return dataOfGroup(groupAt(index), role);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = toQString(problem->message);
    const QString sentence = text.left(1).toUpper() + text.mid(1) + '.';
    return role == Qt::DisplayRole ? sentence : plainTip(sentence);
}

QVariant ProblemList::dataOfGroup(const Group& group, int role) const {
    const bool isError = group.severity == check::Severity::Error;
    const QString title = QString("%1 (%2)").arg(toQString(check::titleOfKind(group.kind))).arg(group.members.size());
    switch (role) {
    case Qt::DisplayRole: return title;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return (isError ? tr("Error: %1") : tr("Warning: %1")).arg(title);
    case Qt::DecorationRole: return isError ? error_ : warning_;
    case Qt::FontRole: {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    default: return {};
    }
}

} // namespace sw::ui
