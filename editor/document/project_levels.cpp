#include "document/project_levels.h"

#include "document/cell_meanings.h"
#include "document/open_project.h"
#include "document/resource_choice.h"
#include "level/letters.h"
#include "project/paths.h"

#include <QFileInfo>

#include <filesystem>

namespace sw::editor {
namespace {

auto placeOfLevel(project::Project& project, const project::ProjectLevel& level) {
    // A project may list one level twice, under two titles.
    const auto exact = std::ranges::find(project.levels, level);
    return exact != project.levels.end() ? exact
                                         : std::ranges::find_if(project.levels, std::bind_front(isSameLevel, level));
}

void replacePath(project::Project& project, const std::string& from, const std::string& to) {
    const auto replace = [&](std::string& path) {
        if (path == from || path.starts_with(from + '/'))
            path.replace(0, from.size(), to);
    };
    replace(project.iwad);
    std::ranges::for_each(project.resources, replace);
    std::ranges::for_each(project.levels, replace, &project::ProjectLevel::file);
}

} // namespace

bool isSameLevel(const project::ProjectLevel& a, const project::ProjectLevel& b) {
    return toLower(a.map) == toLower(b.map) &&
           (a.file == b.file || project::realPath(a.file) == project::realPath(b.file));
}

std::optional<project::ProjectLevel> entryOf(const Document& document) {
    const Origin& origin = document.origin();
    if (origin.sourcePath.isEmpty() || (origin.wad && !origin.map))
        return std::nullopt;
    // A file of one level gives the document its own name, and a pack that of the level.
    const bool inPack = !origin.wad && origin.title != QFileInfo(origin.sourcePath).completeBaseName();
    const std::string map = inPack ? origin.title.toStdString() : "";
    return project::ProjectLevel{.file = origin.sourcePath.toStdString(),
                                 .map = origin.wad ? document.committed().name : map,
                                 .cells = rememberedCells(origin.sourcePath)};
}

project::ProjectLevel entryOf(const formats::LevelFile& file, std::size_t index) {
    const std::optional<formats::MapSource> source = file.sourceOf(index);
    const bool lone = file.format() == formats::LevelFile::Format::Level && file.levels().size() == 1;
    return {.file = std::filesystem::absolute(source ? source->file.path() : file.path()).string(),
            .map = lone ? "" : file.levels()[index].name,
            .cells = file.cells()};
}

bool namesFile(const project::ProjectLevel& entry, const Origin& origin) {
    const auto isIt = [file = project::realPath(entry.file)](const std::string& path) {
        return !path.empty() && project::realPath(path) == file;
    };
    return isIt(origin.sourcePath.toStdString()) || (origin.wad && !entry.map.empty() && isIt(origin.wad->mod()));
}

bool namesLevel(const project::ProjectLevel& entry, const Origin& origin, const std::string& name) {
    // A level of a pack has its name in the title alone.
    const std::string own = origin.wad || !name.empty() ? name : origin.title.toStdString();
    const bool isThatMap = entry.map.empty() ? !origin.wad || origin.map == 0 : toLower(own) == toLower(entry.map);
    return isThatMap && namesFile(entry, origin);
}

Document* documentOf(const Workspace& workspace, const project::ProjectLevel& entry) {
    for (const auto& document : workspace.documents())
        if (namesLevel(entry, document->origin(), document->committed().name))
            return document.get();
    return nullptr;
}

project::BuildRequest buildRequestOf(const Workspace& workspace) {
    project::BuildRequest request;
    const std::vector<project::ProjectLevel>& levels = workspace.project().value().levels;
    for (std::size_t place = 0; place < levels.size(); ++place)
        if (const Document* document = documentOf(workspace, levels[place]); document && document->modified())
            request.unsaved.emplace(place, document->committed());
    return request;
}

void addLevels(project::Project& project, std::span<const project::ProjectLevel> levels) {
    for (const project::ProjectLevel& level : levels)
        if (placeOfLevel(project, level) == project.levels.end())
            project.levels.push_back(level);
}

void adoptLevels(project::Project& project, std::span<const project::ProjectLevel> levels) {
    addLevels(project, levels);
    for (const project::ProjectLevel& level : levels)
        for (const std::string& path : rememberedChoice(QString::fromStdString(level.file)).resources)
            if (std::error_code gone;
                std::filesystem::exists(path, gone) &&
                std::ranges::count(project.resources, project::realPath(path), project::realPath) == 0)
                project.resources.push_back(path);
}

void redirectLevel(project::Project& project, const project::ProjectLevel& level, const std::string& file,
                   const std::string& map) {
    if (const auto found = placeOfLevel(project, level); found != project.levels.end()) {
        found->file = file;
        found->map = map;
    }
}

void removeLevel(project::Project& project, const project::ProjectLevel& level) {
    if (const auto found = placeOfLevel(project, level); found != project.levels.end())
        project.levels.erase(found);
}

void retitleLevel(project::Project& project, const project::ProjectLevel& level, const std::string& title) {
    if (const auto found = placeOfLevel(project, level); found != project.levels.end())
        found->title = title;
}

void setSlot(project::Project& project, const project::ProjectLevel& level, const std::string& slot) {
    if (const auto found = placeOfLevel(project, level); found != project.levels.end())
        found->slot = slot;
}

void moveLevel(project::Project& project, const project::ProjectLevel& level, std::size_t place) {
    const auto found = placeOfLevel(project, level);
    if (found == project.levels.end())
        return;
    project::ProjectLevel moved = std::move(*found);
    project.levels.erase(found);
    project.levels.insert(project.levels.begin() + std::min(place, project.levels.size()), std::move(moved));
}

void relocate(project::Project& project, const std::string& missing, const std::string& found) {
    namespace fs = std::filesystem;
    replacePath(project, missing, found);
    const fs::path from = fs::path(missing).parent_path();
    const fs::path to = fs::path(found).parent_path();
    for (const project::MissingFile& other : project::missingFiles(project)) {
        const fs::path path(other.path);
        for (const fs::path& guess : {(to / path.lexically_relative(from)).lexically_normal(), to / path.filename()})
            if (std::error_code gone; guess != found && fs::exists(guess, gone))
                replacePath(project, other.path, guess.string());
    }
}

} // namespace sw::editor
