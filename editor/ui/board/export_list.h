// The levels chosen for the board, in order, each with its meters. They are measured off the window's thread.
#pragma once

#include "document/mailbox.h"
#include "document/worker.h"
#include "formats/flash/board_export.h"

#include <QTreeWidget>

namespace sw::ui {

class ExportList : public QTreeWidget {
    Q_OBJECT

public:
    ExportList();
    ~ExportList() override;

    /// `source` is the file that it came from, if any.
    void add(formats::OutputLevel level, const QString& source);
    void removeCurrent();
    void moveCurrent(int by);
    bool comesFrom(const QString& path) const;

    bool measured() const;
    /// These three tell of the levels that have been measured.
    std::vector<formats::BoardLevel> levels() const;
    /// The titles of those with errors.
    QStringList faulty() const;
    /// The current level's errors and losses, a line each.
    QString notes() const;

Q_SIGNALS:
    void changed();

private:
    struct Row;

    void showRows(int current);

    std::vector<std::shared_ptr<Row>> rows_;
    editor::Mailbox measured_;
    editor::Worker worker_;
};

} // namespace sw::ui
