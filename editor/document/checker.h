// Keeps the problems of the active document up to date, off the thread that edits it.
#pragma once

#include "check/dismissal.h"
#include "document/latest_result.h"
#include "document/route_finder.h"

namespace sw::editor {

class Checker : public QObject {
    Q_OBJECT

public:
    /// Follows the committed level, and takes no notice of previews.
    Checker(Workspace& workspace, const RouteFinder& routeFinder);

    /// Without those that were dismissed. Until `upToDate`, those of an earlier level of the same document.
    const check::Problems& problems() const { return problems_; }
    const check::Problems& dismissed() const { return dismissed_; }
    /// It does not wait for the solver, whose problems join the others when it is done.
    bool upToDate() const { return found_.upToDate(); }

    /// Neither checks the level again.
    void dismiss(const check::Dismissals& warnings);
    void bringBack(const check::Dismissals& warnings);

Q_SIGNALS:
    void problemsChanged();

private:
    void request();
    void publish();

    Workspace& workspace_;
    const RouteFinder& routeFinder_;
    Level level_;
    std::shared_ptr<const Assets> assets_;
    std::shared_ptr<const check::Problems> all_ = std::make_shared<check::Problems>();
    check::Problems problems_;
    check::Problems dismissed_;
    LatestResult<std::shared_ptr<const check::Problems>> found_;
};

} // namespace sw::editor
