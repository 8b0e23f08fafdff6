// What Find has found, a record in each row. Only the rows in sight are put into words.
#pragma once

#include "document/workspace.h"
#include "edit/replace.h"

#include <QAbstractListModel>

namespace sw::ui {

class MatchList : public QAbstractListModel {
public:
    MatchList(const editor::Workspace& workspace, QObject* parent)
        : QAbstractListModel(parent), workspace_(workspace) {}

    /// They are of the active document. The view keeps its place if they are the same records.
    void show(const edit::Matches& matches);
    /// Lines first, then sectors, things and vertices.
    editor::Selection recordAt(int row) const;
    /// -1 unless it is one record, and listed.
    int rowOf(const editor::Selection& record) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using Row = std::pair<editor::Element, std::uint32_t>;

    const editor::Workspace& workspace_;
    std::vector<Row> rows_;
};

} // namespace sw::ui
