// What the operations are made of. Each is a struct with:
//
// - `kNames`;
// - its parameters, as members;
// - `list(in)`, which gives each parameter's key in a script to `in.required` or `in.optional`, followed by the range
//   of a number, the words of an enum, or the kind of a selector's records;
// - a call operator from a `SectorLevel`, a `Maze` or a `Level`, and perhaps a `Context`, to the result.
#pragma once

#include "level/error.h"
#include "profile/library.h"

#include <functional>
#include <stop_token>

namespace sw {
class Resources;
}

namespace sw::operations {

struct Names {
    std::string_view inScripts; ///< Stable.
    std::string_view label;     ///< Of its undo step.
};

/// What a few operations need besides the level.
struct Context {
    /// The level's pictures, or null. They are asked for only when needed, since they may have to be read.
    std::function<Result<const Resources*>()> resources = [] { return nullptr; };
    const profile::Library* profiles = &profile::Library::builtIn();
    /// What an operation returns once it has been told to stop is to be thrown away.
    std::stop_token stop;
    /// Is told of each kind of thing that an operation could not keep.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
};

/// In `list`, lets one place stand for a list of one.
struct OneOrMore {};

} // namespace sw::operations
