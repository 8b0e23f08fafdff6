// Edit scripts: JSON objects, one after another or in an array. All of a script is read before any of it runs.
#pragma once

#include "parameter_reader.h"

namespace sw::cli {

struct Step {
    std::size_t line = 0;
    std::string_view name;
    std::optional<operations::Operation> operation; ///< None for an undo, which needs the history.
    std::size_t numberInArray = 0; ///< From 1, or 0 outside an array. A whole array may be on one line.

    bool isUndo() const { return !operation; }
    /// For messages: "line 3", or "line 1, operation 3".
    std::string place() const;
};

/// `text` is UTF-8. Errors name the line.
Result<std::vector<Step>> parseScript(std::string_view text, const SourceLoader& load);
/// Errors name the script and the line. The files that it names are sought from its own folder.
Result<std::vector<Step>> readScript(const std::string& path);

} // namespace sw::cli
