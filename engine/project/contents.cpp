#include "project/contents.h"

#include "formats/assets/resource_stack.h"
#include "formats/files.h"
#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "level/target.h"
#include "project/paths.h"

#include <algorithm>
#include <filesystem>

namespace sw::project {
namespace {

bool isPresent(const std::filesystem::path& path) {
    std::error_code ignored;
    // Reading a device or a pipe that a stranger's project names might never end.
    if (std::filesystem::exists(path, ignored))
        return !std::filesystem::is_other(path, ignored);
    // A map in a PK3 has a path such as mod.pk3/maps/map01.wad.
    const std::string around = formats::archiveAround(path.string());
    return std::filesystem::is_regular_file(around, ignored);
}

} // namespace

std::string iwadOf(const Project& project) {
    if (project.iwad.empty() || isPresent(project.iwad))
        return project.iwad;
    const std::string name = std::filesystem::path(project.iwad).filename().string();
    for (const std::string& folder : formats::iwadFolders())
        if (std::string installed = resolvedPath(name, realPath(folder)); isPresent(installed))
            return installed;
    return {};
}

std::vector<MissingFile> missingFiles(const Project& project) {
    std::vector<MissingFile> missing;
    if (!project.iwad.empty() && iwadOf(project).empty())
        missing.push_back({MissingFile::Role::Iwad, project.iwad});
    const auto look = [&](MissingFile::Role role, const std::string& path) {
        if (!isPresent(path) && std::ranges::count(missing, path, &MissingFile::path) == 0)
            missing.push_back({role, path});
    };
    for (const std::string& resource : project.resources)
        look(MissingFile::Role::Resource, resource);
    for (const ProjectLevel& level : project.levels)
        look(MissingFile::Role::Level, level.file);
    return missing;
}

Result<Level> withTargetOf(const Project& project, const Level& level) {
    if (level.maze() || (project.game.empty() && project.port.empty() && project.iwad.empty()))
        return level;
    const std::string iwad = iwadOf(project);
    const Result<SectorLevel> told = withTold(*level.sectorLevel(), formats::installedProfiles(), project.game,
                                              project.port, {level.name, iwad.empty() ? "" : formats::gameOf(iwad)});
    if (!told)
        return failure(project.path, told);
    return Level{*told, level.name};
}

Result<LoadedLevel> loadLevel(const Project& project, const ProjectLevel& entry, OpenFiles& files) {
    auto known = files.find(entry.file);
    if (known == files.end()) {
        if (std::error_code ignored; std::filesystem::is_other(entry.file, ignored))
            return badInput("{}: cannot be read: it is not a file", entry.file);
        const Result<formats::LevelFile> opened = formats::LevelFile::open(entry.file);
        if (!opened)
            return failure(opened);
        known = files.emplace(entry.file, *opened).first;
    }
    const Result<formats::LevelFile> told = known->second.withCells(entry.cells);
    if (!told)
        return failure(told);
    const formats::LevelFile& file = *told;
    const Result<std::size_t> index = entry.map.empty() ? 0 : file.find(entry.map);
    return index.and_then([&](std::size_t found) { return file.load(found); })
        .and_then([&](const Level& level) { return withTargetOf(project, level); })
        .map([&](const Level& level) { return LoadedLevel{file, *index, level}; });
}

Result<LoadedLevel> loadLevel(const Project& project, const ProjectLevel& entry) {
    OpenFiles files;
    return loadLevel(project, entry, files);
}

std::string shownTitle(const ProjectLevel& entry) {
    if (!entry.title.empty())
        return entry.title;
    return entry.map.empty() ? formats::stemOf(entry.file) : entry.map;
}

} // namespace sw::project
