#include "ui/panels/history_panel.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QAbstractListModel>
#include <QHeaderView>
#include <QTableView>

namespace sw::ui {
namespace {

/// Reads the history in place, so that only the rows in sight cost anything.
class Steps : public QAbstractListModel {
public:
    Steps(const editor::Workspace& workspace, QObject* parent) : QAbstractListModel(parent), workspace_(workspace) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const editor::History& history = workspace_.document().history();
        const auto step = static_cast<std::size_t>(index.row());
        if (step >= history.steps().size())
            return {};
        if (role == Qt::DisplayRole)
            return toQString(history.steps()[step].label);
        if (role == Qt::ForegroundRole)
            return step > history.position() ? mix(theme().muted, theme().base, 0.25) : theme().text;
        return {};
    }

    void refresh() {
        const auto rows = static_cast<int>(workspace_.document().history().steps().size());
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        } else if (rows < rows_) {
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
        Q_EMIT dataChanged(index(0), index(rows - 1));
    }

private:
    const editor::Workspace& workspace_;
    int rows_ = 0;
};

/// A table, because a list lays out all its rows whenever one is added.
class HistoryPanel : public QTableView {
public:
    explicit HistoryPanel(editor::Workspace& workspace) : workspace_(workspace), steps_(workspace, this) {
        setObjectName("history");
        setAccessibleName(tr("History"));
        setModel(&steps_);
        setFrameShape(NoFrame);
        setShowGrid(false);
        setTabKeyNavigation(false);
        setSelectionMode(SingleSelection);
        setFocusPolicy(Qt::TabFocus);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& step) {
            if (!refreshing_ && step.isValid())
                goTo(static_cast<std::size_t>(step.row()));
        });
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what & editor::Change::History)
                refresh();
        });
        refresh();
    }

private:
    void goTo(std::size_t step) {
        workspace_.commands().run([&] {
            // A value that was still being typed has dropped the undone steps.
            workspace_.goToStep(std::min(step, workspace_.document().history().steps().size() - 1));
        });
    }

    void refresh() {
        refreshing_ = true;
        steps_.refresh();
        setCurrentIndex(steps_.index(static_cast<int>(workspace_.document().history().position())));
        refreshing_ = false;
    }

    editor::Workspace& workspace_;
    Steps steps_;
    bool refreshing_ = false;
};

} // namespace

QWidget* makeHistoryPanel(editor::Workspace& workspace) {
    return new HistoryPanel(workspace);
}

} // namespace sw::ui
