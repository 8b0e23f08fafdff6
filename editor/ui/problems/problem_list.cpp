#include "ui/problems/problem_list.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

namespace sw::ui {

ProblemList::ProblemList(QObject* parent)
    : QAbstractTableModel(parent), error_(icon("error")), warning_(icon("warning")) {}

void ProblemList::show(const check::Problems& problems) {
    beginResetModel();
    rows_.clear();
    for (const check::Problem& problem : problems)
        rows_.emplace_back(problem.severity, problem.message);
    endResetModel();
}

int ProblemList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ProblemList::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemList::data(const QModelIndex& index, int role) const {
    const auto& [severity, message] = rows_[index.row()];
    const bool isError = severity == check::Severity::Error;
    const auto sentence = [text = toQString(message)] { return text.left(1).toUpper() + text.mid(1) + '.'; };
    if (role == Qt::ToolTipRole)
        return plainTip(sentence());
    if (index.column() == MessageColumn)
        return role == Qt::DisplayRole ? sentence() : QVariant();
    if (role == Qt::DecorationRole)
        return isError ? error_ : warning_;
    if (role == Qt::DisplayRole)
        return isError ? tr("Error") : tr("Warning");
    return {};
}

} // namespace sw::ui
