// The pack that the Board dock plays: the project's campaign with its unsaved edits, or else the active level alone.
#pragma once

#include "document/workspace.h"

#include <functional>
#include <stop_token>

namespace sw::editor {

struct BakedPack {
    std::string bytes;       ///< Empty if no pack can be made.
    std::uint32_t level = 0; ///< The active one's place in it.
    std::string obstacle;    ///< Why the active level cannot be played, if so.
    std::string whyAlone;    ///< Why the rest of its campaign is left out, if so.
};

/// It keeps what it has read and prepared of a project's levels, so make another when files or settings have changed.
class BoardBaker {
public:
    explicit BoardBaker(const Workspace& workspace);

    /// For the levels as they are shown now. Jobs may run on another thread, one at a time.
    std::function<BakedPack(const std::stop_token&)> job() const;

private:
    class Campaign;

    const Workspace& workspace_;
    std::shared_ptr<Campaign> campaign_;
};

} // namespace sw::editor
