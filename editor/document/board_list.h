// The levels that were last put together for the board, which are kept from one export to the next, and between runs.
#pragma once

#include "document/workspace.h"
#include "project/project.h"

#include <QPointer>

namespace sw::editor {

struct BoardEntry {
    project::ProjectLevel level; ///< Without a file, it lasts only as long as its document.
    QPointer<Document> document;
};

class BoardList : public QObject {
public:
    BoardList(Workspace& workspace, QObject* parent);

    /// What an export starts with: the project's levels, or else those that were kept, or else the active level. Each
    /// has its document, if that is open.
    std::vector<BoardEntry> start() const;
    /// Whether that is the project's list, which an export never changes.
    bool isProjects() const;
    void keep(std::vector<BoardEntry> entries);

    bool withFirmware() const;
    void keepFirmware(bool with) const;

private:
    void store();

    Workspace& workspace_;
    std::vector<BoardEntry> entries_;
};

BoardEntry boardEntryOf(Document& document);

} // namespace sw::editor
