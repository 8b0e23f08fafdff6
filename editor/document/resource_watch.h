// Keeps the pictures of the active document as they are on disk, and as it is told.
#pragma once

#include "document/path_watch.h"
#include "document/stack_reading.h"

namespace sw::editor {

/// It leaves alone a document that has no resources yet. Another is brought up to date when it becomes active.
class ResourceWatch : public QObject {
public:
    ResourceWatch(Workspace& workspace, QObject* parent);

private:
    void follow();
    void look();
    void take(const std::shared_ptr<const Assets>& old, const StackRead& read);

    Workspace& workspace_;
    std::map<std::string, std::uint64_t> ownStamps_; ///< Of the documents' WADs, when they were last looked at.
    PathWatch watch_;
    LatestResult<std::optional<StackRead>> reread_;
};

/// Names what was left out, if anything was.
void announceLeftOut(Workspace& workspace, const StackRead& read);

} // namespace sw::editor
