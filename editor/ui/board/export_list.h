// The levels chosen for the board, in order, each with its meters. They and their pack are baked off the
// window's thread.
#pragma once

#include "document/board_list.h"
#include "document/latest_result.h"
#include "document/mailbox.h"
#include "document/worker.h"
#include "formats/flash/board_export.h"

#include <QTreeWidget>

namespace sw::ui {

class ExportList : public QTreeWidget {
    Q_OBJECT

public:
    struct Baked {
        formats::PackPlan plan;
        Result<formats::Bytes> pack;
    };

    explicit ExportList(formats::PackKind kind);
    ~ExportList() override;

    void add(formats::OutputLevel level, const editor::BoardEntry& source);
    void removeCurrent();
    void moveCurrent(int by);
    const std::vector<editor::BoardEntry>& sources() const { return sources_; }
    bool comesFrom(const QString& path) const;

    /// Whether a project could name each of them.
    bool suitsProject() const;

    /// Null until all the levels, and then their pack, are done.
    const Baked* baked() const { return baked_ ? &*baked_ : nullptr; }
    bool measured() const { return baked_.has_value(); }
    /// Nothing until it is measured.
    const formats::BoardLevel* currentLevel() const;
    /// The titles of those with errors.
    QStringList faulty() const;
    /// The current level's errors and losses, a line each.
    QString notes() const;

Q_SIGNALS:
    void changed();

private:
    struct Row;

    /// After any change of the rows.
    void rebake(int current);
    void showRows(int current);
    void showRow(int index);

    formats::PackKind kind_;
    std::optional<Baked> baked_;
    std::vector<std::shared_ptr<Row>> rows_;
    std::vector<editor::BoardEntry> sources_; ///< One for each row. The worker has no part in them.
    editor::Mailbox measured_;
    editor::Worker worker_;
    editor::LatestResult<Baked> baking_;
};

} // namespace sw::ui
