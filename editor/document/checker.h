// Keeps the problems of the active document up to date, off the thread that edits it.
#pragma once

#include "check/problem.h"
#include "document/latest_result.h"
#include "document/workspace.h"

namespace sw::editor {

class Checker : public QObject {
    Q_OBJECT

public:
    /// Follows the committed level, and takes no notice of previews.
    explicit Checker(Workspace& workspace);

    /// Until `upToDate`, those of an earlier level of the same document.
    const check::Problems& problems() const { return *problems_; }
    bool upToDate() const { return found_.upToDate(); }

Q_SIGNALS:
    void problemsChanged();

private:
    void request(const Workspace& workspace);

    Level level_;
    std::shared_ptr<const Assets> assets_;
    std::shared_ptr<const check::Problems> problems_ = std::make_shared<check::Problems>();
    LatestResult<std::shared_ptr<const check::Problems>> found_;
};

} // namespace sw::editor
