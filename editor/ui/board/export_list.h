// The levels chosen for the board, in order, each with its meters. They are measured off the window's thread.
#pragma once

#include "document/board_list.h"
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

    void add(formats::OutputLevel level, const editor::BoardEntry& source);
    void removeCurrent();
    void moveCurrent(int by);
    const std::vector<editor::BoardEntry>& sources() const { return sources_; }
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
    std::vector<editor::BoardEntry> sources_; ///< One for each row. The worker has no part in them.
    editor::Mailbox measured_;
    editor::Worker worker_;
};

} // namespace sw::ui
