#include "projects.h"

#include "inputs.h"
#include "level/letters.h"
#include "messages.h"
#include "project/level_loader.h"
#include "project/project_file.h"

#include <QString>

#include <fmt/format.h>

#include <filesystem>

namespace sw::cli {
namespace {

constexpr std::size_t kSlotsListed = 40;

std::optional<std::string> unlessEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

Result<InputLevel> memberNamed(const std::vector<InputLevel>& members, const std::string& name,
                               const std::string& path) {
    const auto matches = [wanted = QString::fromStdString(name)](const std::string& text) {
        return !text.empty() && wanted.compare(QString::fromStdString(text), Qt::CaseInsensitive) == 0;
    };
    auto found = std::ranges::find_if(members, matches, &InputLevel::name);
    if (found == members.end())
        found = std::ranges::find_if(members, matches, &InputLevel::title);
    if (found == members.end())
        found = std::ranges::find_if(members, [&](const InputLevel& one) { return matches(one.entry->map); });
    if (found != members.end())
        return *found;
    std::vector<std::string> names;
    for (const InputLevel& member : std::span(members).first(std::min(members.size(), kSlotsListed)))
        names.push_back(fmt::format("{} \"{}\"", member.name, member.title()));
    return badInput("{}: no level has the slot or the title {}; it has {}{}", path, name, fmt::join(names, ", "),
                    members.size() > kSlotsListed ? " and more" : "");
}

Result<Input> projectInput(const project::Project& project, const std::string& path, const MapName& map) {
    if (project.levels.empty())
        return badInput("{}: the project has no level", path);
    if (const Result<Level> told = project::withTargetOf(project, {}); !told)
        return failure(told);
    for (const project::MissingFile& missing : project::missingFiles(project))
        if (missing.role != project::MissingFile::Role::Level)
            say("warning", fmt::format("{}: {} is missing, and is left out", path, missing.path));

    const formats::ResourceChoice choice = project::resourceChoiceOf(project);
    Input input{.options = {.game = unlessEmpty(project.game),
                            .port = unlessEmpty(project.port),
                            .iwad = unlessEmpty(choice.iwad),
                            .resources = choice.resources}};
    project::LevelLoader loader(project);
    const std::vector<std::string> slots = loader.slots();
    const auto placeOf = [](const project::LoadedLevel& loaded) { return LevelPlace{loaded.file, loaded.index}; };
    for (const project::ProjectLevel& entry : project.levels)
        input.levels.push_back({slots[input.levels.size()], loader.load(entry).map(placeOf), entry});
    if (!map)
        return input;
    return memberNamed(input.levels, *map, path).map([&](const InputLevel& level) {
        return Input{.options = input.options, .levels = {level}};
    });
}

} // namespace

std::string InputLevel::title() const {
    return entry ? project::shownTitle(*entry) : name;
}

Result<project::Project> openProject(const std::string& path, const CommonOptions& options) {
    return project::readProject(path).map([&](project::Project project) {
        project.game = toLower(options.game.value_or(project.game));
        project.port = toLower(options.port.value_or(project.port));
        if (options.iwad)
            project.iwad = std::filesystem::absolute(*options.iwad).string();
        for (const std::string& resource : options.resources)
            project.resources.push_back(std::filesystem::absolute(resource).string());
        for (project::ProjectLevel& level : project.levels)
            level.cells.insert(level.cells.end(), options.cells.begin(), options.cells.end());
        return project;
    });
}

Result<Input> openInput(const std::string& path, const CommonOptions& options) {
    if (project::isProjectPath(path))
        return openProject(path, options).and_then([&](const project::Project& project) {
            return projectInput(project, path, options.map);
        });
    return openLevelFile(path, options).and_then([&](const formats::LevelFile& file) {
        return chooseAll(file, options.map).map([&](const std::vector<std::size_t>& chosen) {
            Input input{file, options};
            for (const std::size_t index : chosen)
                input.levels.push_back({titleOf(file, index), LevelPlace{file, index}});
            return input;
        });
    });
}

Result<void> enterProject(std::string& file, CommonOptions& options) {
    if (!project::isProjectPath(file))
        return {};
    const Result<Input> input = openInput(file, options);
    if (!input)
        return failure(input);
    const InputLevel& level = input->levels.front();
    if (input->levels.size() > 1)
        sayTakingFirst(file, input->levels.size(), level.title());
    return level.place.map([&](const LevelPlace& place) {
        file = level.entry->file;
        options = input->options;
        options.cells = level.entry->cells;
        options.map = unlessEmpty(place.file.levels()[place.index].name);
    });
}

} // namespace sw::cli
