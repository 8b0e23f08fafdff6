// Tells the user when another program has changed an open file.
#pragma once

#include "document/workspace.h"

#include <QDateTime>

#include <map>

class QWidget;

namespace sw::ui {

/// It looks whenever the window is activated, tells of each change once, and offers to reload.
class DiskWatch : public QObject {
public:
    DiskWatch(QWidget& window, editor::Workspace& workspace);

    /// Before a save to `path`: asks, if that would replace another program's changes. Those to a WAD are taken in.
    bool mayReplace(editor::Document& document, const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty if the user cancelled.
    std::optional<bool> changed(const editor::Document& document);
    bool reload(editor::Document& document, const QString& failed);
    void look(editor::Document& document);

    QWidget& window_;
    editor::Workspace& workspace_;
    /// Each file's size and times when it was last looked at, so that an untouched one is not read again.
    std::map<QString, std::tuple<qint64, QDateTime, QDateTime>> stamps_;
};

} // namespace sw::ui
