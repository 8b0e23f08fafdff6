#include "project/build.h"

#include "check/check.h"
#include "formats/files.h"
#include "formats/flash/board_export.h"
#include "formats/output.h"
#include "formats/overwriting.h"
#include "project/contents.h"
#include "project/paths.h"

namespace sw::project {

bool mayBuildUnasked(const Project& project) {
    return !project.output.empty() && !project.path.empty() && liesIn(project.output, folderOf(project.path));
}

Result<BuildReport> build(const Project& project, const BuildRequest& request, const std::stop_token& stop) {
    if (request.output.empty() && !mayBuildUnasked(project))
        return refused("{}: it names no output in its own folder; choose the file to write", project.path);
    BuildReport report{.output = request.output.empty() ? project.output : request.output};
    OpenFiles files;
    std::vector<formats::OutputLevel> levels;
    for (const ProjectLevel& entry : project.levels) {
        if (formats::sameFile(entry.file, report.output))
            return badInput("{}: this is also an input of the project; write to another file", report.output);
        const Result<LoadedLevel> loaded = loadLevel(project, entry, files);
        if (!loaded)
            return failure(loaded);
        const auto unsaved = request.unsaved.find(levels.size());
        levels.push_back({unsaved == request.unsaved.end() ? loaded->level : unsaved->second, shownTitle(entry)});
        for (const check::Problem& problem : check::findProblems(levels.back().level, {}, check::Scope::Quick))
            if (problem.severity == check::Severity::Error)
                report.errors.push_back(shownTitle(entry) + ": " + problem.message);
    }
    report.lost = request.overOtherData ? "" : formats::lostByWriting(levels, report.output);
    if (!report.lost.empty())
        report.outcome = BuildReport::Outcome::WouldLoseData;
    else if (!report.errors.empty() && !request.despiteErrors)
        report.outcome = BuildReport::Outcome::HasErrors;
    if (report.outcome != BuildReport::Outcome::Written)
        return report;
    return formats::writeLevels(levels, report.output, formats::Backup::Yes, stop).map([&](const auto& warnings) {
        report.warnings = warnings;
        return report;
    });
}

} // namespace sw::project
