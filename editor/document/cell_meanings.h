// Remembers what the user has said that the symbols of mazes' files mean. Each meaning is such as "@=wall".
#pragma once

#include "document/workspace.h"
#include "formats/mazes/legend.h"

namespace sw::editor {

/// From the user's settings.
std::vector<std::string> rememberedCells(const QString& file);
/// The open project's for that file, if it has any, and else the remembered ones.
formats::Legend legendOf(const Workspace& workspace, const QString& file);

/// For the file, in the project too if that holds it, and as suggestions for other files of its kind.
Result<void> rememberLegend(Workspace& workspace, const QString& file, formats::SymbolKind kind,
                            const formats::Legend& legend);
/// What was last said for a file of that kind.
formats::Legend lastLegend(formats::SymbolKind kind);

/// Whether it is a maze that was read from another program's format, and has not been saved as a `.level` since.
bool isFromMazeFile(const Document& document);

} // namespace sw::editor
