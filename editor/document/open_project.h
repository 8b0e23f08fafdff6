// The project that is open, if any. Each change is written to its file at once, and a change of the file is taken in.
#pragma once

#include "document/path_watch.h"
#include "level/error.h"
#include "level/level.h"
#include "project/project.h"

#include <QObject>

#include <set>

namespace sw::editor {

class Workspace;

class OpenProject : public QObject {
    Q_OBJECT

public:
    explicit OpenProject(Workspace& workspace);

    bool isOpen() const { return !value_.path.empty(); }
    /// Empty while none is open.
    QString path() const { return QString::fromStdString(value_.path); }
    const project::Project& value() const { return value_; }
    /// Its title, or else the name of its file.
    QString title() const;

    /// In place of the one that is open. It opens no level.
    Result<void> open(const QString& path);
    /// Writes it to its path, and opens it.
    Result<void> create(const project::Project& project);
    void close();

    using Edit = std::function<void(project::Project&)>;
    /// `edit` gets what the file holds now, which may be news. After a failure, nothing of the edit remains.
    Result<void> change(const Edit& edit);

    /// Whether a level of the project is in this file. Its settings are for all maps of that file.
    bool holds(const QString& file) const;
    /// A level of that file, told the project's game and port if the project holds the file.
    Level told(const Level& level, const QString& file) const;

Q_SIGNALS:
    /// Opening and closing count too.
    void changed();
    void opened();

private:
    void adopt(project::Project project);
    /// Tells the project's open levels its game and port.
    void tellDocuments();
    void followFile();

    Workspace& workspace_;
    project::Project value_;
    std::set<std::string> files_; ///< The real paths of its levels.
    std::string complaint_;       ///< About its file, as last announced.
    PathWatch watch_;
};

} // namespace sw::editor
