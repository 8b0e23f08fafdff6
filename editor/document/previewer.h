// Runs the edits of a gesture under way, so that a slow one does not hold up the window.
#pragma once

#include "document/edit.h"
#include "document/latest_result.h"

namespace sw::editor {

class Previewer {
public:
    using Receiver = std::function<void(const Result<SectorLevel>&)>;

    /// Calls `receive` before it returns, unless an edit of this gesture has outlasted `kUnseenWork`. From then on,
    /// results come from the event loop, and requests that a later one overtakes are passed over.
    void request(const Edit& edit, const Receiver& receive);
    /// Ends the gesture. No result that is still owed arrives.
    void drop();
    bool behind() const { return !result_.upToDate(); }

private:
    bool slow_ = false;
    LatestResult<Result<SectorLevel>> result_;
};

} // namespace sw::editor
