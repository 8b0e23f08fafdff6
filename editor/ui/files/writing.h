// Runs a save or an export with progress, and tells how it went.
#pragma once

#include "document/saving.h"

class QWidget;

namespace sw::ui {

using WriteJob = std::function<Result<formats::Warnings>(const editor::WriteRunner&)>;

/// `job` does its slow part through the runner that it is given. If it fails, a message starts with `failed`. Empty
/// then, and if the user cancelled.
std::optional<formats::Warnings> writeOrReport(QWidget& window, const QString& doing, const QString& failed,
                                               const WriteJob& job);
void announceWritten(editor::Workspace& workspace, const QString& done, const formats::Warnings& warnings);
/// For a file that holds this level alone, without an ending.
QString fileNameOf(const editor::Document& document);

} // namespace sw::ui
