// Runs the edits of a gesture under way, so that a slow one does not hold up the window.
#pragma once

#include "document/edit.h"
#include "document/worker.h"

#include <QObject>

namespace sw::editor {

class Previewer : public QObject {
public:
    using Receiver = std::function<void(const Result<SectorLevel>&)>;

    /// Calls `receive` before it returns, unless an edit of this gesture has outlasted `kUnseenWork`. From then on,
    /// results come from the event loop, and requests that a later one overtakes are passed over.
    void request(const Edit& edit, const Receiver& receive);
    /// Ends the gesture. No result that is still owed arrives.
    void drop();
    bool behind() const { return delivered_ != requested_; }

private:
    std::uint64_t requested_ = 0;
    std::uint64_t delivered_ = 0;
    bool slow_ = false;
    Worker worker_;
};

} // namespace sw::editor
