#include "formats/files.h"
#include "formats/mazes/legend.h"
#include "formats/text/json_fields.h"
#include "formats/wad/wad_writer.h"
#include "project/format.h"
#include "project/paths.h"
#include "project/project_file.h"

#include <algorithm>
#include <limits>

namespace sw::project {
namespace {

using formats::JsonFields;
using formats::JsonKind;
using formats::JsonValue;

bool hasControls(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; });
}

/// An object of the file, whose faults are told with the line of the value at fault.
class ProjectFields {
public:
    ProjectFields(JsonValue object, std::string folder)
        : fields_(object), object_(object), folder_(std::move(folder)), line_(object.line()) {}

    /// The fields, for reading `key` from.
    JsonFields& at(std::string_view key) {
        const bool sound = fields_.status().has_value();
        if (const std::optional<JsonValue> value = fields_.find(key); value && sound)
            line_ = value->line();
        keys_.push_back(key);
        return fields_;
    }

    std::string text(std::string_view key) { return std::string(at(key).text(key).value_or("")); }

    std::string path(std::string_view key) {
        const std::optional<JsonValue> value = at(key).find(key);
        return value ? toPath(key, *value) : "";
    }

    std::vector<JsonValue> list(std::string_view key, std::size_t most) {
        std::vector<JsonValue> items = at(key).list(key);
        if (items.size() <= most)
            return items;
        fields_.fail(fmt::format("\"{}\" has more than the limit of {} entries", key, most));
        return {};
    }

    std::string toText(std::string_view key, JsonValue value) {
        return std::string(value.kind() == JsonKind::String ? value.text() : reject(key, value, "text in quotes"));
    }

    std::string toPath(std::string_view key, JsonValue value) {
        const std::string stored = toText(key, value);
        if (stored.empty() || stored.size() > kMaxPathSize)
            return reject(key, value, fmt::format("a path of 1 to {} bytes", kMaxPathSize));
        // JSON takes the backslash of "art\textures" for the start of a tab.
        if (hasControls(stored))
            return reject(key, value, "a path with forward slashes");
        return resolvedPath(stored, folder_);
    }

    Result<void> finish() const {
        const Result<void> sound = fields_.finish();
        return sound ? sound : failure(fmt::format("line {}", faultLine()), sound);
    }

private:
    const char* reject(std::string_view key, JsonValue value, std::string_view wanted) {
        if (fields_.status())
            line_ = value.line();
        fields_.reject(key, value, wanted);
        return "";
    }

    std::size_t faultLine() const {
        if (!fields_.status())
            return line_;
        const std::vector<JsonValue> items = object_.items();
        for (std::size_t place = 0; place < items.size(); place += 2)
            if (std::ranges::count(keys_, items[place].text()) == 0)
                return items[place].line();
        return object_.line();
    }

    JsonFields fields_;
    JsonValue object_;
    std::string folder_;
    std::size_t line_;
    std::vector<std::string_view> keys_;
};

Result<ProjectLevel> readLevelEntry(ProjectFields fields, std::span<const ProjectLevel> earlier) {
    ProjectLevel level{fields.path("file"), fields.text("map"), fields.text("title")};
    const std::string slot = fields.text("slot");
    level.slot = formats::asMarkerName(slot);
    if (level.slot.empty() && !slot.empty())
        fields.at("slot").fail(
            fmt::format("\"slot\" takes a map's name, such as MAP07 or E1M3, not {}", formats::jsonString(slot)));
    if (!level.slot.empty() && std::ranges::count(earlier, level.slot, &ProjectLevel::slot) > 0)
        fields.at("slot").fail(fmt::format("an earlier level has the slot {}", level.slot));
    for (const JsonValue cell : fields.list("cells", formats::SymbolGrid::kMaxSymbols))
        level.cells.push_back(fields.toText("cells", cell));
    if (const Result<formats::Legend> legend = formats::parseLegend(level.cells); !legend)
        fields.at("cells").fail(legend.error().message);
    fields.at("file").require({"file"});
    return fields.finish().map([&] { return level; });
}

Result<void> readTestSettings(ProjectFields fields, TestSettings& test) {
    test.skill = static_cast<int>(fields.at("skill").integer("skill", 1, 5).value_or(test.skill));
    test.monsters = fields.at("monsters").boolean("monsters").value_or(test.monsters);
    for (const JsonValue argument : fields.list("arguments", kMaxArguments))
        test.arguments.push_back(fields.toText("arguments", argument));
    return fields.finish();
}

Result<void> readBoardSettings(ProjectFields fields, BoardSettings& board) {
    board.withFirmware = fields.at("firmware").boolean("firmware").value_or(board.withFirmware);
    return fields.finish();
}

Result<Project> readRoot(JsonValue root, const std::string& path) {
    const std::string folder = folderOf(path);
    ProjectFields top(root, folder);
    if (top.text("format") != kFormatName)
        return badInput(R"(this JSON is not a project: it lacks "format": "{}")", kFormatName);
    const auto version = top.at("version").integer("version", 1, std::numeric_limits<int>::max());
    if (version > kVersion)
        return badInput("the project is in version {} of the format, and this program reads up to version {}; open it "
                        "with a newer Sectorwright",
                        *version, kVersion);

    Project project{realPath(path), top.text("title"), top.at("game").word("game"), top.at("port").word("port"),
                    top.path("iwad")};
    for (const JsonValue resource : top.list("resources", kMaxResources))
        project.resources.push_back(top.toPath("resources", resource));
    const std::vector<JsonValue> levels = top.list("levels", kMaxLevels);
    const std::optional<JsonValue> test = top.at("test").find("test");
    const std::optional<JsonValue> board = top.at("board").find("board");
    project.output = top.path("output");
    top.at("format").require({"version"});

    Result<void> sound = top.finish();
    for (std::size_t index = 0; index < levels.size() && sound; ++index)
        sound = readLevelEntry({levels[index], folder}, project.levels).map([&](const ProjectLevel& level) {
            project.levels.push_back(level);
        });
    if (sound && test)
        sound = readTestSettings({*test, folder}, project.test);
    if (sound && board)
        sound = readBoardSettings({*board, folder}, project.board);
    return sound.map([&] { return project; });
}

} // namespace

bool isProjectPath(const std::string& path) {
    return formats::endingOf(path) == kProjectEnding;
}

Result<Project> parseProject(std::string_view text, const std::string& path) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return badInput("{}: the file is empty", path);
    const Result<Project> project = formats::JsonDocument::parse(text).and_then(
        [&](const formats::JsonDocument& document) { return readRoot(document.root(), path); });
    return project ? project : failure(path, project);
}

Result<Project> readProject(const std::string& path) {
    return formats::readFile(path, kMaxProjectSize).and_then([&](const formats::Bytes& bytes) {
        return parseProject(formats::decodeText(bytes), path);
    });
}

} // namespace sw::project
