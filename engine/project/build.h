// Builds a project: as a WAD or a PK3 with its pictures and UMAPINFO, or as the board's pack.
#pragma once

#include "formats/warnings.h"
#include "level/error.h"
#include "level/level.h"
#include "project/project.h"

#include <map>
#include <stop_token>

namespace sw::project {

struct BuildRequest {
    /// A file that the user has chosen. Without one it is the project's own output, if `mayBuildUnasked`.
    std::string output;
    std::map<std::size_t, Level> unsaved; ///< Taken in place of the files' levels, by their places in the project.
    bool despiteErrors = false;
    bool overOtherData = false; ///< Even so, an input is never written over.
};

struct BuildReport {
    enum class Outcome {
        Written,
        HasErrors,    ///< It would be written with `despiteErrors`.
        WouldLoseData ///< It would go on with `overOtherData`.
    };

    Outcome outcome = Outcome::Written;
    std::string output;
    std::string lost;                ///< What the output holds that no build has put there, such as "3 maps".
    std::vector<std::string> errors; ///< The levels', each after its level's title.
    formats::Warnings warnings;
    std::vector<std::string> description; ///< Of a pack that was written: where its bytes go.
};

/// Whether the project has an output, and that lies in its folder. A project may come from a stranger, so any other
/// output has to be shown to the user first.
bool mayBuildUnasked(const Project& project);

/// The output's ending picks the format: .wad, .pk3, .bin, .hex or .h. The same inputs give the same bytes. It changes
/// neither the project nor its file, and unless the outcome is `Written`, the output is as it was.
Result<BuildReport> build(const Project& project, const BuildRequest& request, const std::stop_token& stop = {});

} // namespace sw::project
