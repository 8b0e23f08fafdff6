#include "document/cell_meanings.h"

#include "document/open_project.h"
#include "document/stored_keys.h"

#include <QSettings>

namespace sw::editor {
namespace {

QString keyOfLastLegend(formats::SymbolKind kind) {
    return QString("last-cells/%1").arg(static_cast<int>(kind));
}

formats::Legend legendOrNone(const std::vector<std::string>& cells) {
    return formats::parseLegend(cells).value_or(formats::Legend());
}

bool isEntryOfFile(const project::ProjectLevel& entry, const QString& file) {
    return project::realPath(entry.file) == project::realPath(file.toStdString());
}

} // namespace

std::vector<std::string> rememberedCells(const QString& file) {
    return toStdStrings(QSettings().value(keyOfFile("cells", file)).toStringList());
}

formats::Legend legendOf(const Workspace& workspace, const QString& file) {
    for (const project::ProjectLevel& entry : workspace.project().value().levels)
        if (!entry.cells.empty() && isEntryOfFile(entry, file))
            return legendOrNone(entry.cells);
    return legendOrNone(rememberedCells(file));
}

Result<void> rememberLegend(Workspace& workspace, const QString& file, formats::SymbolKind kind,
                            const formats::Legend& legend) {
    const std::vector<std::string> cells = formats::legendEntries(legend);
    QSettings settings;
    settings.setValue(keyOfFile("cells", file), toQStrings(cells));
    settings.setValue(keyOfLastLegend(kind), toQStrings(cells));
    if (!workspace.project().holds(file))
        return {};
    return workspace.project().change([&](project::Project& project) {
        for (project::ProjectLevel& entry : project.levels)
            if (isEntryOfFile(entry, file))
                entry.cells = cells;
    });
}

formats::Legend lastLegend(formats::SymbolKind kind) {
    return legendOrNone(toStdStrings(QSettings().value(keyOfLastLegend(kind)).toStringList()));
}

bool isFromMazeFile(const Document& document) {
    const Origin& origin = document.origin();
    return document.isMaze() && origin.savePath.isEmpty() && origin.fingerprint != 0;
}

} // namespace sw::editor
