#include "project/build.h"

#include "check/check.h"
#include "formats/archive/pk3_writer.h"
#include "formats/assets/lump_stack.h"
#include "formats/backups.h"
#include "formats/build_stamp.h"
#include "formats/file_lock.h"
#include "formats/files.h"
#include "formats/flash/board_export.h"
#include "formats/output.h"
#include "formats/overwriting.h"
#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "formats/wad/node_source.h"
#include "formats/wad/wad_writer.h"
#include "project/campaign.h"
#include "project/level_loader.h"
#include "project/paths.h"
#include "project/slots.h"

#include <filesystem>

namespace sw::project {
namespace {

using formats::OutputFormat;
using formats::OutputLevel;

class Builder {
public:
    Builder(const Project& project, const BuildRequest& request, const std::string& output, OutputFormat format,
            std::stop_token stop)
        : project_(project), request_(request), format_(format), stop_(std::move(stop)), report_{.output = output} {}

    Result<BuildReport> run() {
        const Result<void> ready =
            requireWhole().and_then([&] { return loadLevels(); }).and_then([&] { return spareInputs(); });
        if (!ready)
            return failure(ready);
        report_.lost = formats::lostByBuilding(report_.output);
        if (!report_.lost.empty() && !request_.overOtherData)
            return withOutcome(BuildReport::Outcome::WouldLoseData);
        checkLevels();
        if (stop_.stop_requested())
            return cancelled();
        if (!report_.errors.empty() && !request_.despiteErrors)
            return withOutcome(BuildReport::Outcome::HasErrors);
        // A clone of a project has no empty folders.
        if (std::error_code toldByTheWrite; mayBuildUnasked(project_) && report_.output == project_.output)
            std::filesystem::create_directories(folderOf(report_.output), toldByTheWrite);
        return formats::lockFile(report_.output)
            .and_then([&](const formats::FileLock&) { return isPack(format_) ? writePack() : writeMod(); })
            .map([&] { return withOutcome(BuildReport::Outcome::Written); });
    }

private:
    BuildReport withOutcome(BuildReport::Outcome outcome) {
        report_.outcome = outcome;
        return report_;
    }

    tl::unexpected<Error> cancelled() const { return refused("{}: the build was cancelled", report_.output); }

    Result<void> requireWhole() const {
        if (project_.levels.empty())
            return badInput("{}: the project has no level to build", project_.path);
        // A project of mazes has no level that would refuse an unknown game or port.
        if (const Result<Level> told = withTargetOf(project_, {}); !told)
            return failure(told);
        if (const std::vector<MissingFile> missing = missingFiles(project_); !missing.empty())
            return badInput("{}: {} is missing{}", project_.path, missing.front().path,
                            missing.size() > 1 ? fmt::format(", and so are {} more", missing.size() - 1) : "");
        return {};
    }

    Result<void> loadLevels() {
        LevelLoader loader(project_);
        for (const ProjectLevel& entry : project_.levels) {
            Result<LoadedLevel> loaded = stop_.stop_requested() ? cancelled() : loader.load(entry);
            if (!loaded)
                return failure(loaded);
            if (const auto unsaved = request_.unsaved.find(levels_.size()); unsaved != request_.unsaved.end()) {
                const Result<Level> told = withTargetOf(project_, unsaved->second);
                if (!told)
                    return failure(told);
                loaded->level.content = told->content;
            }
            Result<OutputLevel> output = loader.output(entry, *loaded);
            if (!output)
                return failure(output);
            // What happens to be installed must not change the bytes of a pack.
            if (isPack(format_) && project_.iwad.empty() && project_.resources.empty())
                output->assets = loaded->file.assets();
            levels_.push_back(std::move(*output));
        }
        return {};
    }

    Result<void> spareInputs() const {
        std::vector<std::string> inputs = project_.resources;
        inputs.insert(inputs.end(), {project_.path, iwadOf(project_)});
        for (const ProjectLevel& entry : project_.levels)
            inputs.insert(inputs.end(), {entry.file, formats::archiveAround(entry.file)});
        for (const OutputLevel& level : levels_) {
            if (level.source)
                inputs.push_back(level.source->file.path());
            if (const formats::LumpStack* stack = level.assets->lumps())
                for (const formats::LumpSource& source : stack->sources())
                    inputs.push_back(source.path);
        }
        if (std::ranges::any_of(inputs,
                                [&](const std::string& path) { return formats::sameFile(path, report_.output); }))
            return badInput("{}: this is also an input of the project; write to another file", report_.output);
        return {};
    }

    void checkLevels() {
        const std::string family = formats::installedProfiles().familyOf(gameOf(project_, levels_));
        for (const OutputLevel& level : levels_) {
            const check::Pictures pictures{isPack(format_) ? nullptr : level.assets->resources(),
                                           !project_.iwad.empty(), true, isPack(format_)};
            const limits::NodeSource nodes = isPack(format_) ? nullptr : formats::nodeSourceOf(level.source);
            for (const check::Problem& problem :
                 check::findProblems(level.level, pictures, check::Scope::Quick, stop_, nodes))
                (problem.severity == check::Severity::Error ? report_.errors : report_.warnings)
                    .push_back(level.title + ": " + problem.message);
            if (!isPack(format_) && level.level.maze() &&
                formats::installedProfiles().familyOf(formats::gameOf(level.level)) != family)
                report_.errors.push_back(level.title + ": a maze is made of Doom's things, which this game lacks");
        }
    }

    Result<void> writePack() {
        const bool withFirmware = project_.board.withFirmware && format_ != OutputFormat::PackHeader;
        return (withFirmware ? formats::installedFirmware() : formats::Bytes())
            .and_then([&](const formats::Bytes& firmware) {
                return formats::writeForBoard(levels_, report_.output, firmware, stop_, formats::PackKind::Campaign);
            })
            .map([&](const formats::BoardReport& written) {
                report_.warnings.insert(report_.warnings.end(), written.warnings.begin(), written.warnings.end());
                report_.description = written.description;
            });
    }

    Result<formats::Bytes> pk3(const std::string& umapinfo) {
        const profile::Library& library = formats::installedProfiles();
        if (library.hasPort(project_.port) &&
            !library.settings({gameOf(project_, levels_), project_.port}).has("reads", "pk3"))
            report_.warnings.push_back(
                fmt::format("the port {} does not load a PK3; build a WAD for it", project_.port));
        std::vector<std::string> levelFiles;
        std::ranges::transform(project_.levels, std::back_inserter(levelFiles), &ProjectLevel::file);
        return formats::newPk3(levels_, report_.warnings, umapinfo, levelFiles, stop_);
    }

    Result<void> writeMod() {
        const Container container = format_ == OutputFormat::Pk3 ? Container::Pk3 : Container::Wad;
        const std::string umapinfo = makeCampaign(project_, levels_, container, report_.warnings);
        const Result<formats::Bytes> bytes =
            format_ == OutputFormat::Pk3
                ? pk3(umapinfo)
                : formats::newWad(levels_, report_.warnings, umapinfo, stop_).map(formats::withBuildStamp);
        if (!bytes)
            return failure(report_.output, bytes);
        // An earlier build can be made again, and needs no backup.
        return report_.lost.empty() ? formats::writeFile(report_.output, *bytes, stop_)
                                    : formats::writeWithBackup(report_.output, *bytes, stop_);
    }

    const Project& project_;
    const BuildRequest& request_;
    OutputFormat format_;
    std::stop_token stop_;
    BuildReport report_;
    std::vector<OutputLevel> levels_;
};

} // namespace

bool mayBuildUnasked(const Project& project) {
    return !project.output.empty() && !project.path.empty() && liesIn(project.output, folderOf(project.path));
}

Result<BuildReport> build(const Project& project, const BuildRequest& request, const std::stop_token& stop) {
    if (request.output.empty() && project.output.empty())
        return badInput("{}: the project names no output; choose the file to write", project.path);
    if (request.output.empty() && !mayBuildUnasked(project))
        return badInput("{}: its output, {}, is outside its folder; to write that file, choose it yourself",
                        project.path, realPath(project.output));
    const std::string& output = request.output.empty() ? project.output : request.output;
    const Result<OutputFormat> format = formats::outputFormatOf(output);
    if (!format || formats::isForEditing(*format))
        return badInput("{}: a project is built as .wad or .pk3, or for the board as .bin, .hex or .h", output);
    return Builder(project, request, output, *format, stop).run();
}

} // namespace sw::project
