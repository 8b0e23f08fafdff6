#include "document/board_list.h"

#include "document/open_project.h"
#include "document/project_levels.h"

#include <QSettings>

namespace sw::editor {
namespace {

/// A file, a map and a title for each level.
constexpr auto kBoardLevelsKey = "board/levels";
constexpr auto kBoardFirmwareKey = "board/firmware";

} // namespace

BoardList::BoardList(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    const QStringList stored = QSettings().value(kBoardLevelsKey).toStringList();
    for (qsizetype at = 0; at + 2 < stored.size(); at += 3)
        entries_.push_back({{stored[at].toStdString(), stored[at + 1].toStdString(), stored[at + 2].toStdString()}});
    connect(&workspace, &Workspace::documentMoved, this, [this](Document& document) {
        for (BoardEntry& entry : entries_)
            if (entry.document == &document) {
                entry = boardEntryOf(document);
                store();
            }
    });
}

bool BoardList::isProjects() const {
    return !workspace_.project().value().levels.empty();
}

std::vector<BoardEntry> BoardList::start() const {
    std::vector<BoardEntry> entries;
    for (const project::ProjectLevel& level : workspace_.project().value().levels)
        entries.push_back({level});
    if (entries.empty())
        entries = entries_;
    std::erase_if(entries, [](const BoardEntry& entry) { return !entry.document && entry.level.file.empty(); });
    for (BoardEntry& entry : entries)
        if (!entry.document)
            entry.document = documentOf(workspace_, entry.level);
    if (entries.empty())
        entries.push_back(boardEntryOf(workspace_.document()));
    return entries;
}

void BoardList::keep(std::vector<BoardEntry> entries) {
    if (isProjects())
        return;
    entries_ = std::move(entries);
    store();
}

bool BoardList::withFirmware() const {
    return isProjects() ? workspace_.project().value().board.withFirmware
                        : QSettings().value(kBoardFirmwareKey, true).toBool();
}

void BoardList::keepFirmware(bool with) const {
    if (!isProjects())
        QSettings().setValue(kBoardFirmwareKey, with);
}

void BoardList::store() {
    QStringList stored;
    for (const BoardEntry& entry : entries_)
        if (const project::ProjectLevel& level = entry.level; !level.file.empty())
            stored << QString::fromStdString(level.file) << QString::fromStdString(level.map)
                   << QString::fromStdString(level.title);
    QSettings().setValue(kBoardLevelsKey, stored);
}

BoardEntry boardEntryOf(Document& document) {
    return {entryOf(document).value_or(project::ProjectLevel()), &document};
}

} // namespace sw::editor
