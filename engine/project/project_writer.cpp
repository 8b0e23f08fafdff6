#include "formats/files.h"
#include "formats/text/json.h"
#include "formats/wad/iwads.h"
#include "project/format.h"
#include "project/paths.h"
#include "project/project_file.h"

#include <QString>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace sw::project {
namespace {

using formats::jsonString;

/// The members of an object, without those that are empty.
class Members {
public:
    void add(std::string_view key, const std::string& json) { all_.push_back(fmt::format("\"{}\": {}", key, json)); }

    void addText(std::string_view key, const std::string& text) {
        if (!text.empty())
            add(key, jsonString(text));
    }

    /// An entry a line, so that a diff shows which one has changed.
    void addList(std::string_view key, const std::vector<std::string>& entries) {
        add(key, entries.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(entries, ",\n    ")));
    }

    std::string onOneLine() const { return fmt::format("{{{}}}", fmt::join(all_, ", ")); }
    std::string asFile() const { return fmt::format("{{\n  {}\n}}\n", fmt::join(all_, ",\n  ")); }

private:
    std::vector<std::string> all_;
};

class PathStorer {
public:
    explicit PathStorer(const std::string& project) : folder_(folderOf(project)) {}

    std::string stored(const std::string& path) {
        if (path.empty())
            return {};
        std::string text = storedPath(path, folder_);
        if (text.find('\\') != std::string::npos || QString::fromStdString(text).toStdString() != text)
            unstorable_ = path;
        return text;
    }

    /// An installed IWAD is elsewhere on each machine, so only its name is kept.
    std::string storedIwad(const std::string& iwad) {
        const std::filesystem::path path(iwad);
        const auto holdsIt = [&](const std::string& folder) {
            return formats::sameFile(folder, path.parent_path().string());
        };
        const std::string text = stored(iwad);
        const bool installed = text.starts_with("../") && std::ranges::any_of(formats::iwadFolders(), holdsIt);
        return installed ? path.filename().string() : text;
    }

    /// A path that would be read as another, if there was one.
    const std::string& unstorable() const { return unstorable_; }

private:
    std::string folder_;
    std::string unstorable_;
};

std::string levelJson(const ProjectLevel& level, PathStorer& paths) {
    Members members;
    members.addText("file", paths.stored(level.file));
    members.addText("map", level.map);
    members.addText("title", level.title);
    members.addText("slot", level.slot);
    std::vector<std::string> cells;
    std::ranges::transform(level.cells, std::back_inserter(cells), jsonString);
    if (!cells.empty())
        members.add("cells", fmt::format("[{}]", fmt::join(cells, ", ")));
    return members.onOneLine();
}

std::string testJson(const TestSettings& test) {
    std::vector<std::string> arguments;
    std::ranges::transform(test.arguments, std::back_inserter(arguments), jsonString);
    return fmt::format(R"({{"skill": {}, "monsters": {}, "arguments": [{}]}})", test.skill, test.monsters,
                       fmt::join(arguments, ", "));
}

} // namespace

Result<std::string> projectText(const Project& project) {
    PathStorer paths(project.path);
    std::vector<std::string> resources;
    resources.reserve(project.resources.size());
    for (const std::string& resource : project.resources)
        resources.push_back(jsonString(paths.stored(resource)));
    std::vector<std::string> levels;
    levels.reserve(project.levels.size());
    for (const ProjectLevel& level : project.levels)
        levels.push_back(levelJson(level, paths));

    Members top;
    top.add("format", jsonString(kFormatName));
    top.add("version", std::to_string(kVersion));
    top.addText("title", project.title);
    top.addText("game", project.game);
    top.addText("port", project.port);
    top.addText("iwad", paths.storedIwad(project.iwad));
    top.addList("resources", resources);
    top.addList("levels", levels);
    top.addText("output", paths.stored(project.output));
    top.add("test", testJson(project.test));
    top.add("board", fmt::format(R"({{"firmware": {}}})", project.board.withFirmware));
    if (!paths.unstorable().empty())
        return refused("{}: a project cannot name {}, which has a backslash in it or is not UTF-8; rename that",
                       project.path, paths.unstorable());
    std::string text = top.asFile();
    if (text.size() > kMaxProjectSize)
        return refused("{}: the project is larger than the limit of {} MiB", project.path,
                       kMaxProjectSize / formats::kMebibyte);
    return parseProject(text, project.path).map([&](const Project&) { return text; });
}

Result<void> writeProject(const Project& project) {
    return projectText(project).and_then(
        [&](const std::string& text) { return formats::writeFile(project.path, text); });
}

} // namespace sw::project
