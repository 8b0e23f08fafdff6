#include "formats/crossings.h"
#include "formats/limits.h"
#include "formats/profile_files.h"
#include "formats/text/arcade_text.h"
#include "formats/text/dialect_text.h"
#include "formats/text/level_text.h"
#include "formats/text/maze_rows.h"
#include "formats/text/maze_settings.h"
#include "formats/text/version1.h"
#include "level/fields.h"
#include "level/target.h"

namespace sw::formats {
namespace {

template <class Record>
Id<Record> readId(JsonFields& in, std::string_view key) {
    const std::optional<std::int64_t> value = in.integer(key, 0, kMaxRecords - 1);
    return value ? Id<Record>{static_cast<std::uint32_t>(*value)} : Id<Record>{};
}

/// What `visitFields` calls. A key that is left out leaves its member as it is.
class FieldReader {
public:
    FieldReader(JsonFields& in, const Records& records, bool withArguments)
        : in_(in), records_(records), withArguments_(withArguments) {}

    void coordinate(const StoredField& field, Coord& value) { value = in_.coordinate(nameOf(field)).value_or(0); }
    void flags(const StoredField& field, std::uint16_t& value) { number(field, value); }
    void lineTag(const StoredField& field, std::uint16_t& value) {
        value = in_.integer<std::uint16_t>(field.name).value_or(0);
    }
    void material(const StoredField& field, Material& value, Surface /*surface*/) {
        value = in_.material(field.name).value_or(value);
    }
    void reference(const StoredField& field, VertexId& id) { id = idIn(field, records_.vertices, "vertex"); }
    void reference(const StoredField& field, SideId& id) { id = idIn(field, records_.sides, "side"); }
    void reference(const StoredField& field, SectorId& id) { id = idIn(field, records_.sectors, "sector"); }
    template <class Number>
    void number(const StoredField& field, Number& value) {
        if (field.exists(withArguments_))
            value = in_.integer<Number>(nameOf(field)).value_or(value);
    }

private:
    std::string_view nameOf(const StoredField& field) {
        if ((field.need & StoredField::kInLevelText) != 0)
            in_.require({field.name});
        return field.name;
    }

    template <class Record>
    Id<Record> idIn(const StoredField& field, const Table<Record>& table, std::string_view what) {
        const Id<Record> id = readId<Record>(in_, nameOf(field));
        if (id && !table.contains(id))
            in_.fail(fmt::format("\"{}\" names {} {}, which does not exist", field.name, what, id.value));
        return id;
    }

    JsonFields& in_;
    const Records& records_;
    bool withArguments_;
};

template <class Record>
Result<void> readTable(std::span<const JsonValue> items, std::string_view what, const Records& records,
                       Table<Record>& table) {
    const bool withArguments = records.dialect->hasHexenSpecials();
    JsonFields in;
    for (const JsonValue item : items) {
        in.turnTo(item);
        in.require({"id"});
        const Id<Record> id = readId<Record>(in, "id");
        if (id && table.contains(id))
            in.fail(fmt::format("an earlier {} has the same id", what));
        Record record;
        FieldReader reader(in, records, withArguments);
        visitFields(reader, record);
        record.extras = readExtras(in, "extras");
        if (const Result<void> done = in.finish(); !done)
            return failure(fmt::format("line {}: {} {}", item.line(), what, id ? std::to_string(id.value) : "record"),
                           done);
        table.set(id, record);
    }
    return {};
}

SectorLevel withMissingProfiles(const SectorLevel& level, const profile::Library& library, const std::string& game,
                                const std::string& port) {
    const bool lacksGame = !game.empty() && !library.hasGame(game);
    if (!lacksGame && (port.empty() || library.hasPort(port)))
        return level;
    Records records = level.records();
    Spelling spelling = *records.spelling;
    spelling.flaws.push_back(
        fmt::format("the level is for {}, whose profile is not installed; a guess stands in, and saving keeps that",
                    jsonString(lacksGame ? game : port)));
    records.spelling = std::make_shared<const Spelling>(std::move(spelling));
    return level.with(std::move(records));
}

Result<Level> readSectorLevel(JsonFields& top, std::int64_t version, std::string_view name) {
    const std::string game = top.word("game");
    const std::string port = top.word("port");
    const std::string guess = top.word("guessed_game");
    const std::vector<JsonValue> vertices = top.list("vertices");
    const std::vector<JsonValue> sectors = top.list("sectors");
    const std::vector<JsonValue> sides = top.list("sides");
    const std::vector<JsonValue> lines = top.list("lines");
    const std::vector<JsonValue> things = top.list("things");
    const std::string look = top.has("look") ? top.word("look") : "pictures";
    if (look != "pictures" && look != "flat")
        top.fail(R"("look" takes "pictures" or "flat")");
    Records records{.look = look == "flat" ? LevelLook::Flat : LevelLook::Pictures};
    return readDialect(top, records)
        .and_then([&] { return top.finish(); })
        .and_then([&] { return readTable(vertices, "vertex", records, records.vertices); })
        .and_then([&] { return readTable(sectors, "sector", records, records.sectors); })
        .and_then([&] { return readTable(sides, "side", records, records.sides); })
        .and_then([&] { return readTable(lines, "linedef", records, records.lines); })
        .and_then([&] { return readTable(things, "thing", records, records.things); })
        .and_then([&] {
            if (version == 1)
                liftVersion1(records);
            return unlessTangled(SectorLevel(std::move(records)));
        })
        .and_then([&](const SectorLevel& level) {
            const profile::Library& library = installedProfiles();
            // A level opens where the profile that it names is missing, with a guess in its place.
            const auto ifKnown = [](bool known, const std::string& word) { return known ? word : ""; };
            return withTold(level, library, ifKnown(library.hasGame(game), game), ifKnown(library.hasPort(port), port),
                            {name, ifKnown(library.hasGame(guess), guess)})
                .map([&](const SectorLevel& told) { return withMissingProfiles(told, library, game, port); });
        })
        .map([](SectorLevel level) { return Level{std::move(level)}; });
}

Result<void> checkMazeSize(std::size_t count, std::string_view what) {
    if (count < Maze::kMinSize || count > Maze::kMaxSize)
        return badInput("a maze has {} to {} {}, not {}", Maze::kMinSize, Maze::kMaxSize, what, count);
    return {};
}

Result<std::vector<Cell>> readRow(JsonValue row, std::size_t width) {
    if (row.kind() != JsonKind::String)
        return badInput("expected text in quotes, not {}", row.describe());
    Result<std::vector<Cell>> cells = parseMazeRow(row.text());
    if (!cells)
        return cells;
    if (width != 0 && cells->size() != width)
        return badInput("it has {} cells, but the first row has {}", cells->size(), width);
    return checkMazeSize(cells->size(), "columns").map([&] { return *cells; });
}

void read(JsonFields& in, std::string_view key, int low, int high, std::uint8_t& field) {
    field = static_cast<std::uint8_t>(in.integer(key, low, high).value_or(field));
}

Result<GhostRules> readGhost(JsonValue item) {
    JsonFields in(item);
    in.require({"behaviour"});
    GhostRules ghost;
    read(in, "speed", kMinSpeed, kMaxSpeed, ghost.speed);
    const std::string name = in.word("behaviour");
    if (const Result<void> sound = in.finish(); !sound)
        return failure(sound);
    const auto* const found = std::ranges::find(kBehaviourNames, name);
    if (found == kBehaviourNames.end())
        return badInput(R"("behaviour" takes wave, random, chaser, ambusher, flanker or shy, not {})",
                        jsonString(name));
    ghost.behaviour = static_cast<Behaviour>(found - kBehaviourNames.begin());
    return ghost;
}

/// What is left out is as in the default rules.
Result<MazeRules> readRules(JsonFields& top) {
    MazeRules rules;
    read(top, "lives", 1, kMaxLives, rules.lives);
    read(top, "player_speed", kMinSpeed, kMaxSpeed, rules.playerSpeed);
    rules.lockstep = top.boolean("lockstep").value_or(rules.lockstep);
    readArcadeSettings(top, rules);
    if (!top.has("ghosts"))
        return rules;
    rules.ghostCount = 0;
    for (const JsonValue item : top.list("ghosts")) {
        if (rules.ghostCount == kMaxGhosts)
            return badInput("line {}: a maze has at most {} ghosts", item.line(), kMaxGhosts);
        const Result<GhostRules> ghost = readGhost(item);
        if (!ghost)
            return failure(fmt::format("line {}: ghost {}", item.line(), rules.ghostCount + 1), ghost);
        rules.ghosts[rules.ghostCount++] = *ghost;
    }
    return rules;
}

Result<std::vector<StartNumber>> readStartNumbers(JsonFields& top) {
    constexpr int kHighestDigit = 9;
    std::vector<StartNumber> numbers;
    for (const JsonValue item : top.list("start_numbers")) {
        JsonFields in(item);
        in.require({"column", "row", "number"});
        const auto whole = [&](std::string_view key, int low, int high) {
            return static_cast<int>(in.integer(key, low, high).value_or(low));
        };
        numbers.push_back({{whole("column", 0, Maze::kMaxSize - 1), whole("row", 0, Maze::kMaxSize - 1)},
                           whole("number", 1, kHighestDigit)});
        if (const Result<void> sound = in.finish(); !sound)
            return failure(fmt::format("line {}: start number", item.line()), sound);
    }
    return numbers;
}

Result<MazeSettings> readMazeSettings(JsonFields& top) {
    return readRules(top).and_then([&](const MazeRules& rules) {
        return readStartNumbers(top).map([&](const std::vector<StartNumber>& numbers) {
            return MazeSettings{std::string(top.text("name").value_or("")), rules, numbers};
        });
    });
}

Result<Level> readMaze(JsonFields& top) {
    const Result<MazeSettings> settings = readMazeSettings(top);
    if (!settings)
        return failure(settings);
    top.require({"rows"});
    const std::vector<JsonValue> rows = top.list("rows");
    if (const Result<void> sound = top.finish().and_then([&] { return checkMazeSize(rows.size(), "rows"); }); !sound)
        return failure(sound);
    std::vector<Cell> cells;
    std::size_t width = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Result<std::vector<Cell>> row = readRow(rows[index], width);
        if (!row)
            return failure(fmt::format("line {}: row {}", rows[index].line(), index + 1), row);
        width = row->size();
        cells.insert(cells.end(), row->begin(), row->end());
    }
    const Maze maze(static_cast<int>(width), static_cast<int>(rows.size()), cells);
    return Level{maze.withRules(settings->rules).withStartNumbers(settings->startNumbers)};
}

} // namespace

Result<MazeSettings> parseMazeSettings(std::string_view text) {
    return JsonDocument::parse(text).and_then([](const JsonDocument& document) {
        JsonFields top(document.root());
        return readMazeSettings(top).and_then(
            [&](const MazeSettings& settings) { return top.finish().map([&] { return settings; }); });
    });
}

Result<Level> parseLevel(std::string text) {
    const Result<JsonDocument> document = JsonDocument::parse(std::move(text));
    if (!document)
        return failure(document);
    JsonFields top(document->root());
    if (top.text("format") != kLevelFormatName)
        return badInput(R"(this JSON is not a level: it lacks "format": "{}")", kLevelFormatName);
    top.require({"version", "kind"});
    const std::optional<std::int64_t> version = top.integer("version", 1, std::numeric_limits<int>::max());
    if (version > kLevelVersion)
        return badInput("the level is in version {} of the format, and this program reads up to version {}; open it "
                        "with a newer Sectorwright",
                        *version, kLevelVersion);
    const std::string kind = top.word("kind");
    const std::string_view name = top.text("name").value_or("");
    if (const Result<void> sound = top.status(); !sound)
        return failure(sound);
    if (kind != "sectors" && kind != "maze")
        return badInput(R"("kind" takes "sectors" or "maze", not {})", jsonString(kind));

    Result<Level> level = kind == "maze" ? readMaze(top) : readSectorLevel(top, *version, name);
    if (level)
        level->name = name;
    return level;
}

} // namespace sw::formats
