// An edit that waits to be run.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <chrono>
#include <functional>
#include <optional>

namespace sw::editor {

/// It owns all that it uses, so it may run on any thread and outlive its document.
using Edit = std::function<Result<SectorLevel>()>;
/// Runs an edit that may be slow. Empty if the user cancelled.
using EditRunner = std::function<std::optional<Result<SectorLevel>>(const std::string& label, const Edit&)>;

/// How long the window waits for work before it says that the work is under way.
inline constexpr std::chrono::milliseconds kUnseenWork{400};

} // namespace sw::editor
