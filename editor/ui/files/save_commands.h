// The questions and messages of Save and Save As. The writing is in document/saving.h.
#pragma once

#include "ui/files/disk_watch.h"
#include "ui/files/writing.h"

namespace sw::ui {

class SaveCommands {
public:
    SaveCommands(QWidget& window, editor::Workspace& workspace)
        : window_(window), workspace_(workspace), disk_(window, workspace) {}

    void save(editor::Document& document, bool askForName);
    /// Offers to save it. False if it would lose changes that the user wants.
    bool mayDiscard(editor::Document& document);

private:
    void saveTo(editor::Document& document, const QString& path);
    /// For a level that is in no WAD yet.
    void saveAsMap(editor::Document& document, const QString& path);
    void write(const editor::Document& document, const QString& path, const WriteJob& job);
    bool mayWriteMaps(const editor::Document& document);

    QWidget& window_;
    editor::Workspace& workspace_;
    DiskWatch disk_;
};

} // namespace sw::ui
