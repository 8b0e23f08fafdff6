// Lets a widget take the files that are dropped on it.
#pragma once

#include "document/workspace.h"

class QEvent;
class QWidget;

namespace sw::ui {

/// `take` runs as a command, once no other is running. A drop with any file that is not `wanted` goes to the widget's
/// parent.
void acceptFiles(QWidget& widget, editor::Workspace& workspace, std::function<bool(const QString&)> wanted,
                 std::function<void(const QStringList&)> take);

/// The files of a drag that is entering, or of a drop, which it accepts as a copy. None if it has anything else.
QStringList acceptedFilesOf(QEvent& event, const std::function<bool(const QString&)>& wanted = {});

} // namespace sw::ui
