// The view of a `ProblemList`. From one list to the next it keeps what is open, what is chosen and how far it is
// scrolled.
#pragma once

#include "check/dismissal.h"
#include "ui/problems/problem_list.h"

#include <QTreeView>

#include <map>

namespace sw::ui {

class ProblemTree : public QTreeView {
public:
    ProblemTree();

    /// `problems` must stay as it is until the next call. Where the chosen row has gone, none is chosen.
    void showProblems(const check::Problems& problems);

    const ProblemList& list() const { return *list_; }
    /// Invalid if none is.
    QModelIndex chosenRow() const { return selectedIndexes().value(0); }
    /// Opens its group, and scrolls to it.
    void choose(const QModelIndex& row);
    /// Chooses what stands where a row stood, so that one key can work through the list. Without `problem`, a group.
    void chooseNear(int group, std::optional<int> problem);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    using GroupKey = std::pair<check::Severity, std::string_view>;
    struct Chosen {
        GroupKey group;
        std::optional<check::Dismissal> problem;
        std::string message; ///< Tells apart problems of one place, while no record is renumbered.
    };

    GroupKey keyOf(const QModelIndex& row) const;
    QModelIndex rowOf(const Chosen& chosen) const;

    ProblemList* list_;
    std::optional<Chosen> chosen_;
    std::map<GroupKey, bool> open_; ///< The groups that the user has opened or closed.
};

} // namespace sw::ui
