// An edit that waits to be run.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <chrono>
#include <functional>

namespace sw::editor {

/// It owns all that it uses, so it may run on any thread and outlive its document.
using Edit = std::function<Result<SectorLevel>()>;

/// How long the window waits for work before it says that the work is under way.
inline constexpr std::chrono::milliseconds kUnseenWork{400};

} // namespace sw::editor
