#include "formats/crossings.h"
#include "formats/limits.h"
#include "formats/text/dialect_text.h"
#include "formats/text/level_text.h"
#include "formats/text/maze_rows.h"
#include "formats/wad/udmf_fields.h"
#include "formats/wad/udmf_syntax.h"

namespace sw::formats {
namespace {

template <class Record>
Id<Record> readId(JsonFields& in, std::string_view key) {
    const std::optional<std::int64_t> value = in.integer(key, 0, kMaxRecords - 1);
    return value ? Id<Record>{static_cast<std::uint32_t>(*value)} : Id<Record>{};
}

template <class Record>
Id<Record> readReference(JsonFields& in, std::string_view key, const Table<Record>& table, std::string_view what) {
    const Id<Record> id = readId<Record>(in, key);
    if (id && !table.contains(id))
        in.fail(fmt::format("\"{}\" names {} {}, which does not exist", key, what, id.value));
    return id;
}

Point readPlace(JsonFields& in) {
    in.require({"x", "y"});
    return {in.coordinate("x").value_or(0), in.coordinate("y").value_or(0)};
}

template <class Number>
void read(JsonFields& in, std::string_view key, Number& field) {
    field = in.integer<Number>(key).value_or(field);
}

void read(JsonFields& in, std::string_view key, Material& field) {
    field = in.material(key).value_or(field);
}

void readFields(JsonFields& in, const Records&, Vertex& vertex) {
    vertex.at = readPlace(in);
}

void readFields(JsonFields& in, const Records&, Sector& sector) {
    in.require({"floor", "ceiling", "light"});
    read(in, "floor", sector.floor);
    read(in, "ceiling", sector.ceiling);
    read(in, "light", sector.light);
    read(in, "floor_material", sector.floorMaterial);
    read(in, "ceiling_material", sector.ceilingMaterial);
    read(in, "special", sector.special);
    read(in, "tag", sector.tag);
}

void readFields(JsonFields& in, const Records& records, Sidedef& side) {
    in.require({"sector"});
    side.sector = readReference(in, "sector", records.sectors, "sector");
    read(in, "upper", side.upper);
    read(in, "middle", side.middle);
    read(in, "lower", side.lower);
    read(in, "offset_x", side.offsetX);
    read(in, "offset_y", side.offsetY);
}

void readFields(JsonFields& in, const Records& records, Linedef& line) {
    in.require({"from", "to"});
    line.from = readReference(in, "from", records.vertices, "vertex");
    line.to = readReference(in, "to", records.vertices, "vertex");
    line.front = readReference(in, "front", records.sides, "side");
    line.back = readReference(in, "back", records.sides, "side");
    read(in, "flags", line.flags);
    read(in, "special", line.special);
    read(in, "tag", line.tag);
}

void readFields(JsonFields& in, const Records&, Thing& thing) {
    thing.at = readPlace(in);
    in.require({"type"});
    read(in, "type", thing.type);
    read(in, "angle", thing.angle);
    read(in, "flags", thing.flags);
}

template <class Record>
Result<void> readTable(std::span<const JsonValue> items, std::string_view what, const Records& records,
                       Table<Record>& table) {
    for (const JsonValue item : items) {
        JsonFields in(item);
        in.require({"id"});
        const Id<Record> id = readId<Record>(in, "id");
        if (id && table.contains(id))
            in.fail(fmt::format("an earlier {} has the same id", what));
        Record record;
        readFields(in, records, record);
        record.extras = readExtras(in, "extras");
        if (const Result<void> done = in.finish(); !done)
            return failure(fmt::format("line {}: {} {}", item.line(), what, id ? std::to_string(id.value) : "record"),
                           done);
        table.set(id, record);
    }
    return {};
}

/// Version 0.1 kept the type of a sector among its extras where the map has Hexen's specials. A type in the field
/// itself was set later, by an edit.
void liftSectorTypes(Records& records) {
    const Table<Sector> stored = records.sectors;
    for (const auto& [id, sector] : stored) {
        const std::string* text = sector.extras.find("special");
        const std::optional<double> type = text ? udmfNumber(*text) : std::nullopt;
        if (!type)
            continue;
        Sector& lifted = records.sectors.modify(id);
        const auto held = udmf::narrowed<std::uint16_t>(*type);
        if (lifted.special == 0)
            lifted.special = held;
        if (held == *type)
            lifted.extras = sector.extras.without("special");
    }
}

Result<Level> readSectorLevel(JsonFields& top) {
    const std::vector<JsonValue> vertices = top.list("vertices");
    const std::vector<JsonValue> sectors = top.list("sectors");
    const std::vector<JsonValue> sides = top.list("sides");
    const std::vector<JsonValue> lines = top.list("lines");
    const std::vector<JsonValue> things = top.list("things");
    Records records;
    return readDialect(top, records)
        .and_then([&] { return top.finish(); })
        .and_then([&] { return readTable(vertices, "vertex", records, records.vertices); })
        .and_then([&] { return readTable(sectors, "sector", records, records.sectors); })
        .and_then([&] { return readTable(sides, "side", records, records.sides); })
        .and_then([&] { return readTable(lines, "linedef", records, records.lines); })
        .and_then([&] { return readTable(things, "thing", records, records.things); })
        .and_then([&] {
            if (records.dialect->hasHexenSpecials())
                liftSectorTypes(records);
            return unlessTangled(SectorLevel(std::move(records)));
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

Result<Level> readMaze(JsonFields& top) {
    const Result<MazeRules> rules = readRules(top);
    if (!rules)
        return failure(rules);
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
    return Level{Maze(static_cast<int>(width), static_cast<int>(rows.size()), cells).withRules(*rules)};
}

} // namespace

Result<Level> parseLevel(std::string_view text) {
    const Result<JsonDocument> document = JsonDocument::parse(text);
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

    Result<Level> level = kind == "maze" ? readMaze(top) : readSectorLevel(top);
    if (level)
        level->name = name;
    return level;
}

} // namespace sw::formats
