// Asks for files, starting in the folder that was used last.
#pragma once

#include <QStringList>

#include <functional>

class QMenu;
class QWidget;

namespace sw::ui {

/// Empty if there is none.
QString lastFolder();
void rememberFolderOf(const QString& path);

/// Files that hold levels.
QStringList chooseInputs(QWidget* parent, const QString& title);
/// Empty if the user cancels.
QString chooseFolder(QWidget* parent, const QString& title);

/// Empty if the user cancels. `name` has no ending. Each filter has one, and among several, `filter` is the one to
/// start with and becomes the one chosen. It asks before a file is replaced, unless `addsTo` says that it will not be.
QString chooseOutput(QWidget* parent, const QString& title, QString name, const QStringList& filters, QString& filter,
                     const std::function<bool(const QString&)>& addsTo = {});

/// A path as a menu shows it.
QString fileAndFolder(const QString& path);
/// One of several entries, of which the `current` one is ticked.
void addChoice(QMenu& menu, QString text, bool current, const std::function<void()>& choose);

} // namespace sw::ui
