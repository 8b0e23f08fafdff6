#include "ui/files/maze_reading.h"

#include "document/cell_meanings.h"
#include "document/reloading.h"
#include "ui/common/actions.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/meanings_dialog.h"
#include "ui/files/reading.h"

#include <QFileInfo>

namespace sw::ui {
namespace {

using formats::LevelFile;

std::optional<LevelFile> withMeaningsAsked(QWidget& window, editor::Workspace& workspace, const LevelFile& file,
                                           const std::vector<std::size_t>& chosen, AskMeanings asking) {
    if (!file.grid(0))
        return file;
    const QString path = toQString(file.path());
    formats::Legend legend = editor::legendOf(workspace, path);
    for (const std::size_t index : chosen) {
        const formats::SymbolGrid& grid = *file.grid(index);
        if (asking == AskMeanings::WhereUnknown && formats::explainsAll(legend, grid))
            continue;
        const auto answer =
            askMeanings(&window, QFileInfo(path).fileName(), grid, legend, editor::lastLegend(grid.kind));
        if (!answer)
            return std::nullopt;
        legend = *answer;
        if (const Result<void> kept = editor::rememberLegend(workspace, path, grid.kind, legend); !kept)
            report(&window, tr("The project was not changed."), kept.error());
    }
    return file.withCells(formats::legendEntries(legend)).value_or(file);
}

} // namespace

std::optional<LevelFile> withMeanings(QWidget& window, editor::Workspace& workspace, const LevelFile& file,
                                      const std::vector<std::size_t>& chosen) {
    return withMeaningsAsked(window, workspace, file, chosen, AskMeanings::WhereUnknown);
}

void announceReading(editor::Workspace& workspace, const LevelFile& file, std::size_t index) {
    const formats::SymbolGrid* grid = file.grid(index);
    if (!grid)
        return;
    const formats::Legend legend = formats::parseLegend(file.cells()).value_or(formats::Legend());
    QStringList notes;
    if (!legend.empty())
        notes << tr("it is read with the meanings that you gave");
    for (const std::string& note : formats::notesOn(*grid, legend))
        notes << toQString(note);
    if (!notes.empty())
        Q_EMIT workspace.announced(
            tr("%1: %2. See File › Meanings of Cells.")
                .arg(QFileInfo(toQString(file.path())).fileName(), shortList(notes, 4).replace('\n', "; ")),
            !grid->notes.empty());
}

void readMazeAgain(QWidget& window, editor::Workspace& workspace, editor::Document& document, AskMeanings asking) {
    const auto fail = [&](const Error& error) { report(&window, tr("The file cannot be read again."), error); };
    editor::Origin origin = document.origin();
    const auto read = readLevelFile(origin.sourcePath, &window);
    if (!read)
        return;
    const Result<std::size_t> index = read->and_then([&](const LevelFile& file) -> Result<std::size_t> {
        if (!file.grid(0))
            return badInput("{}: it is now another kind of file; close its tab, and open it again", file.path());
        return file.levels().size() == 1 ? 0 : file.find(origin.title.toStdString());
    });
    if (!index)
        return fail(index.error());
    const std::optional<LevelFile> told = withMeaningsAsked(window, workspace, **read, {*index}, asking);
    if (!told)
        return;
    const Result<Level> level = told->load(*index);
    if (!level)
        return fail(level.error());
    const bool hadEdits = document.modified();
    workspace.activate(document);
    document.commit("Reload", level->content);
    origin.fingerprint = editor::fingerprintOf(origin.sourcePath);
    // Edits that only Undo holds now are still asked about on closing.
    document.markSaved(origin);
    if (!hadEdits)
        return announceReading(workspace, *told, *index);
    document.markUnsaved();
    Q_EMIT workspace.announced(tr("The maze was read again from its file. Undo brings your changes back."), true);
}

void addMeaningsAction(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    actions.add(Menu::File,
                {.id = "file.cell-meanings",
                 .text = tr("Meanings of Cells…"),
                 .run = [&] { readMazeAgain(window, workspace, workspace.document(), AskMeanings::Always); },
                 .enabled = [&] { return editor::isFromMazeFile(workspace.document()); },
                 .levels = Levels::Mazes});
}

} // namespace sw::ui
