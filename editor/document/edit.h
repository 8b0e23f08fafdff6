// An edit that waits to be run.
#pragma once

#include "geometry/cancellation.h"
#include "level/error.h"
#include "level/sector_level.h"

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <type_traits>

namespace sw::editor {

/// Calls `work`, with the token if it takes one.
template <class Work>
auto runStoppable(const Work& work, const std::stop_token& stop) {
    if constexpr (std::is_invocable_v<const Work&, const std::stop_token&>)
        return work(stop);
    else
        return work();
}

/// It owns all that it uses, so it may run on any thread and outlive its document.
class Edit {
public:
    /// `work` may take a `std::stop_token`, to give up where `Cancellation` does not reach. What it returns once it has
    /// been told to stop is thrown away.
    template <class Work>
    Edit(Work work) : work_(std::bind_front(runStoppable<Work>, std::move(work))) {}

    Result<SectorLevel> operator()(const std::stop_token& stop) const {
        std::optional<Result<SectorLevel>> result = Cancellation::run(stop, [&] { return work_(stop); });
        return result ? std::move(*result) : refused("it was cancelled");
    }

private:
    std::function<Result<SectorLevel>(const std::stop_token&)> work_;
};

/// Runs an edit that may be slow. Empty if the user cancelled.
using EditRunner = std::function<std::optional<Result<SectorLevel>>(const std::string& label, const Edit&)>;

/// How long the window waits for work before it says that the work is under way.
inline constexpr std::chrono::milliseconds kUnseenWork{400};

} // namespace sw::editor
