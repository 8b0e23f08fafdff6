#include "formats/limits.h"
#include "formats/text/arcade_text.h"
#include "formats/text/dialect_text.h"
#include "formats/text/level_text.h"
#include "formats/text/maze_rows.h"
#include "formats/text/maze_settings.h"
#include "level/fields.h"

#include <fmt/compile.h>

#include <unordered_map>

namespace sw::formats {
namespace {

/// More than most records take. What is reserved and not written to costs no memory.
constexpr std::size_t kBytesForOneRecord = 128;

void put(std::string& out, std::string_view key, const auto& value) {
    fmt::memory_buffer member;
    fmt::format_to(fmt::appender(member), FMT_COMPILE(", \"{}\": {}"), key, value);
    out.append(member.data(), member.size());
}

/// What `visitFields` calls. It leaves out what the reader would assume.
struct FieldWriter {
    std::string& out;
    bool withArguments = false;
    std::uint16_t usualFlags = 0;
    std::unordered_map<Material, std::string> spelled;

    void coordinate(const StoredField& field, Coord value) { put(out, field.name, toUnits(value)); }
    void flags(const StoredField& field, std::uint16_t value) { putUnless(usualFlags, field, value); }
    void lineTag(const StoredField& field, std::uint16_t value) { putUnless(0, field, value); }
    void number(const StoredField& field, int value) {
        if (field.exists(withArguments))
            putUnless(0, field, value);
    }
    void material(const StoredField& field, const Material& value, Surface /*surface*/) {
        if (!value)
            return;
        std::string& text = spelled[value];
        if (text.empty())
            text = jsonString(value.text());
        put(out, field.name, text);
    }
    template <class Record>
    void reference(const StoredField& field, Id<Record> id) {
        if (id)
            put(out, field.name, id.value);
    }
    void putUnless(int usual, const StoredField& field, int value) {
        if (value != usual || (field.need & StoredField::kInLevelText) != 0)
            put(out, field.name, value);
    }
};

/// Top-level keys, each with a comma before it. A guess is kept if it is no game of the usual family, for it may have
/// rested on the files around the map.
std::string targetText(const SectorLevel& level) {
    const Target& target = level.dialect().target;
    std::string out;
    if (target.gameTold)
        out += ",\n  \"game\": " + jsonString(target.game);
    else if (target.library->familyOf(level.profile().choice.game) != target.library->familyOf(kUsualGame))
        out += ",\n  \"guessed_game\": " + jsonString(target.game);
    if (target.portTold)
        out += ",\n  \"port\": " + jsonString(target.port);
    return out;
}

int oldestVersionFor(const SectorLevel& level) {
    if (level.look() == LevelLook::Flat)
        return 3;
    return level.hasHexenSpecials() || !level.records().spelling->textmap.empty() || !targetText(level).empty() ? 2 : 1;
}

template <class Items, class PutItem>
void putList(std::string& out, std::string_view key, const Items& items, const PutItem& putItem) {
    out += fmt::format(",\n  \"{}\": [", key);
    std::string_view separator = "\n    ";
    for (const auto& item : items) {
        out += std::exchange(separator, ",\n    ");
        putItem(item);
    }
    out += items.empty() ? "]" : "\n  ]";
}

void putStartNumbers(std::string& out, const Maze& maze) {
    if (maze.startNumbers().empty())
        return;
    putList(out, "start_numbers", maze.startNumbers(), [&](StartNumber start) {
        out += fmt::format(R"({{"column": {}, "row": {}, "number": {}}})", start.place.column, start.place.row,
                           start.number);
    });
}

void putRules(std::string& out, const MazeRules& rules) {
    out += fmt::format(",\n  \"lives\": {},\n  \"player_speed\": {},\n  \"lockstep\": {}", rules.lives,
                       rules.playerSpeed, rules.lockstep);
    putList(out, "ghosts", std::span(rules.ghosts).first(rules.ghostCount), [&](GhostRules ghost) {
        out += fmt::format(R"({{"behaviour": "{}", "speed": {}}})", nameOf(ghost.behaviour), ghost.speed);
    });
    if (hasArcadeSettings(rules))
        out += arcadeText(rules);
}

int versionOf(const Level& level) {
    if (const Maze* maze = level.maze())
        return hasArcadeSettings(maze->rules()) || !maze->startNumbers().empty() ? kArcadeLevelVersion : 1;
    return oldestVersionFor(*level.sectorLevel());
}

} // namespace

Result<std::string> levelText(const Level& level) {
    std::string out = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"kind\": \"{}\"", kLevelFormatName,
                                  versionOf(level), level.maze() ? "maze" : "sectors");
    if (!level.name.empty())
        out += ",\n  \"name\": " + jsonString(level.name);

    std::uint32_t highestId = 0;
    FieldWriter writer{out};
    const auto putRecord = [&](const auto& entry) {
        highestId = std::max(highestId, entry.first.value);
        out += "{\"id\": ";
        out += std::to_string(entry.first.value);
        const bool isThing = std::same_as<decltype(entry.second), const Thing&>;
        writer.usualFlags = isThing ? Thing().flags : Linedef().flags;
        visitFields(writer, entry.second);
        if (!entry.second.extras.empty())
            put(out, "extras", extrasText(entry.second.extras));
        out += '}';
    };
    if (const SectorLevel* sectors = level.sectorLevel()) {
        const RecordCounts counts = countsOf(sectors->records());
        out.reserve(kBytesForOneRecord *
                    (counts.vertices + counts.sectors + counts.sides + counts.lines + counts.things));
        writer.withArguments = sectors->hasHexenSpecials();
        if (sectors->look() == LevelLook::Flat)
            out += ",\n  \"look\": \"flat\"";
        out += targetText(*sectors) + dialectText(sectors->records());
        putList(out, "vertices", sectors->vertices(), putRecord);
        putList(out, "sectors", sectors->sectors(), putRecord);
        putList(out, "sides", sectors->sides(), putRecord);
        putList(out, "lines", sectors->lines(), putRecord);
        putList(out, "things", sectors->things(), putRecord);
    } else {
        if (level.maze()->rules() != MazeRules())
            putRules(out, level.maze()->rules());
        putStartNumbers(out, *level.maze());
        putList(out, "rows", mazeRows(*level.maze()), [&](const std::string& row) { out += jsonString(row); });
    }
    out += "\n}\n";

    if (highestId >= kMaxRecords)
        return refused("a record has the id {}, and ids stay below {}", highestId, kMaxRecords);
    if (out.size() > kMaxTextSize)
        return refused("the level would take {} MiB, and the limit is {} MiB", out.size() / kMebibyte,
                       kMaxTextSize / kMebibyte);
    return out;
}

std::string mazeSettingsText(const Level& level) {
    std::string members = level.name.empty() ? "" : ", \"name\": " + jsonString(level.name);
    putRules(members, level.maze()->rules());
    putStartNumbers(members, *level.maze());
    // Without the comma before the first member, and without the line ends and indents.
    std::string text = "{";
    for (std::string_view rest = std::string_view(members).substr(1); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        text += line.substr(std::min(line.find_first_not_of(' '), line.size()));
        text += line.ends_with(',') ? " " : "";
    }
    return text + '}';
}

} // namespace sw::formats
