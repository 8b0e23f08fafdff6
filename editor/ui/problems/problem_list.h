// Problems as a tree: a group for each kind with its count, and under it what each problem says.
#pragma once

#include "check/problem.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace sw::ui {

class ProblemList : public QAbstractItemModel {
public:
    /// The errors of a kind, or its warnings.
    struct Group {
        check::Severity severity = check::Severity::Warning;
        std::string_view kind;
        std::vector<std::size_t> members; ///< Places in the list that is shown.
    };

    explicit ProblemList(QObject* parent);

    /// Groups come in the order of their first problems. `problems` must stay as it is until the next call.
    void show(const check::Problems& problems);

    /// That of a group's row, or the one that a problem is in. `row` is valid.
    const Group& groupAt(const QModelIndex& row) const;
    /// Null for a group's row.
    const check::Problem* problemAt(const QModelIndex& row) const;
    /// The one problem of a row, or all of a group.
    std::vector<const check::Problem*> problemsAt(const QModelIndex& row) const;
    /// The problem after a row, or the one before it, round and round. There is at least one.
    QModelIndex problemBeside(const QModelIndex& row, bool forwards) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QVariant dataOfGroup(const Group& group, int role) const;

    const check::Problems* problems_ = nullptr;
    std::vector<Group> groups_;
    QIcon error_;
    QIcon warning_;
};

} // namespace sw::ui
