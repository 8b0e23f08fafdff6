#include "ui/common/clipboard.h"

#include "formats/text/level_text.h"
#include "formats/text/maze_rows.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace sw::ui {

std::optional<Result<void>> putOnClipboard(QWidget* parent, const editor::Edit& makeClip) {
    const std::optional<Result<std::string>> text =
        readWithProgress(parent, tr("Copying…"), [makeClip](const std::stop_token& stop) {
            return makeClip(stop).and_then([](const SectorLevel& clip) { return formats::levelText({clip}); });
        });
    if (!text)
        return std::nullopt;
    return text->map([](const std::string& made) { QGuiApplication::clipboard()->setText(toQString(made)); });
}

std::optional<Result<Level>> takeFromClipboard(QWidget* parent) {
    const QString copied = QGuiApplication::clipboard()->text();
    return readWithProgress(parent, tr("Reading the clipboard…"), [copied]() -> Result<Level> {
        const std::string text = copied.toStdString();
        if (text.find(formats::kLevelFormatName) == std::string::npos)
            return badInput("the clipboard holds no part of a level");
        const Result<Level> level = formats::parseLevel(text);
        return level ? level : failure("the clipboard", level);
    });
}

void putCellsOnClipboard(const Maze& maze, const edit::CellBox& box) {
    const std::vector<std::string> rows = formats::mazeRows(maze);
    std::string text;
    for (const std::string& row : std::span(rows).subspan(box.corner.row, box.height))
        text += row.substr(box.corner.column, box.width) + '\n';
    QGuiApplication::clipboard()->setText(toQString(text));
}

Result<edit::Patch> takeCellsFromClipboard() {
    const QString text = QGuiApplication::clipboard()->text().remove(QChar::ByteOrderMark);
    if (text.contains(toQString(formats::kLevelFormatName)))
        return badInput("the clipboard holds a level, not cells of a maze");
    const Result<std::string> resolved = formats::resolveDigits(text.toStdString());
    if (!resolved)
        return failure("the clipboard", resolved);
    edit::Patch patch;
    std::size_t width = 0;
    for (const QString& line : toQString(*resolved).split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts)) {
        if (line.size() > Maze::kMaxSize || patch.size() == Maze::kMaxSize)
            return badInput("the clipboard's text is larger than {0} by {0} cells", Maze::kMaxSize);
        const Result<std::vector<Cell>> row = formats::parseMazeRow(line.toStdString());
        if (!row)
            return failure(fmt::format("the clipboard, row {}", patch.size() + 1), row);
        width = std::max(width, patch.emplace_back(*row).size());
    }
    if (patch.empty())
        return badInput("the clipboard holds no cells");
    for (std::vector<Cell>& row : patch)
        row.resize(width, Cell::Empty);
    return patch;
}

} // namespace sw::ui
