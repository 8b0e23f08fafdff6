// The File menu, and the opening and closing of documents.
#pragma once

#include "document/autosave.h"
#include "ui/common/actions.h"
#include "ui/files/save_commands.h"

namespace sw::ui {

class FileCommands : public QObject {
public:
    FileCommands(QWidget& window, editor::Workspace& workspace, Actions& actions);

    /// Says why, if it cannot.
    void open(const QString& path);

    /// Asks about unsaved changes first.
    void close(editor::Document& document);
    /// Asks about each changed document. False if the user wants to stay.
    bool mayQuit();

    /// Offers back the work of editors that were killed. Returns whether any was opened.
    bool recover();
    editor::Autosave& autosave() { return autosave_; }

protected:
    /// Opens the files that are dropped on the window, or that the desktop hands to the application.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseAndOpen();
    /// Once no command is running.
    void openLater(const QStringList& paths);
    void readFromBoard();

    QWidget& window_;
    editor::Workspace& workspace_;
    SaveCommands saving_;
    editor::Autosave autosave_;
    QString exportFilter_;
};

} // namespace sw::ui
