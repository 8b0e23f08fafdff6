#include "formats/limits.h"
#include "formats/text/dialect_text.h"
#include "formats/text/level_text.h"
#include "formats/text/maze_rows.h"

#include <iterator>

namespace sw::formats {
namespace {

template <class Number>
void put(std::string& out, std::string_view key, Number value) {
    fmt::format_to(std::back_inserter(out), ", \"{}\": {}", key, value);
}

void putUnless(int usual, std::string& out, std::string_view key, int value) {
    if (value != usual)
        put(out, key, value);
}

void put(std::string& out, std::string_view key, const Material& material) {
    if (material)
        put(out, key, jsonString(material.text()));
}

template <class Record>
void put(std::string& out, std::string_view key, Id<Record> id) {
    if (id)
        put(out, key, id.value);
}

void putPlace(std::string& out, Point at) {
    put(out, "x", toUnits(at.x));
    put(out, "y", toUnits(at.y));
}

void putFields(std::string& out, const Vertex& vertex) {
    putPlace(out, vertex.at);
}

void putFields(std::string& out, const Sector& sector) {
    put(out, "floor", sector.floor);
    put(out, "ceiling", sector.ceiling);
    put(out, "light", sector.light);
    put(out, "floor_material", sector.floorMaterial);
    put(out, "ceiling_material", sector.ceilingMaterial);
    putUnless(0, out, "special", sector.special);
    putUnless(0, out, "tag", sector.tag);
}

void putFields(std::string& out, const Sidedef& side) {
    put(out, "sector", side.sector);
    put(out, "upper", side.upper);
    put(out, "middle", side.middle);
    put(out, "lower", side.lower);
    putUnless(0, out, "offset_x", side.offsetX);
    putUnless(0, out, "offset_y", side.offsetY);
}

void putFields(std::string& out, const Linedef& line) {
    put(out, "from", line.from);
    put(out, "to", line.to);
    put(out, "front", line.front);
    put(out, "back", line.back);
    putUnless(0, out, "flags", line.flags);
    putUnless(0, out, "special", line.special);
    putUnless(0, out, "tag", line.tag);
}

void putFields(std::string& out, const Thing& thing) {
    putPlace(out, thing.at);
    put(out, "type", thing.type);
    putUnless(0, out, "angle", thing.angle);
    putUnless(doom::kAllSkills, out, "flags", thing.flags);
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

void putRules(std::string& out, const MazeRules& rules) {
    out += fmt::format(",\n  \"lives\": {},\n  \"player_speed\": {},\n  \"lockstep\": {}", rules.lives,
                       rules.playerSpeed, rules.lockstep);
    putList(out, "ghosts", std::span(rules.ghosts).first(rules.ghostCount), [&](GhostRules ghost) {
        out += fmt::format(R"({{"behaviour": "{}", "speed": {}}})", nameOf(ghost.behaviour), ghost.speed);
    });
}

} // namespace

Result<std::string> levelText(const Level& level) {
    const bool hasTextmap = level.sectorLevel() && !level.sectorLevel()->records().spelling->textmap.empty();
    std::string out = fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"kind\": \"{}\"", kLevelFormatName,
                                  hasTextmap ? kLevelVersion : 1, level.maze() ? "maze" : "sectors");
    if (!level.name.empty())
        out += ",\n  \"name\": " + jsonString(level.name);

    std::uint32_t highestId = 0;
    const auto putRecord = [&](const auto& entry) {
        highestId = std::max(highestId, entry.first.value);
        out += "{\"id\": " + std::to_string(entry.first.value);
        putFields(out, entry.second);
        if (!entry.second.extras.empty())
            put(out, "extras", extrasText(entry.second.extras));
        out += '}';
    };
    if (const SectorLevel* sectors = level.sectorLevel()) {
        out += dialectText(sectors->records());
        putList(out, "vertices", sectors->vertices(), putRecord);
        putList(out, "sectors", sectors->sectors(), putRecord);
        putList(out, "sides", sectors->sides(), putRecord);
        putList(out, "lines", sectors->lines(), putRecord);
        putList(out, "things", sectors->things(), putRecord);
    } else {
        if (level.maze()->rules() != MazeRules())
            putRules(out, level.maze()->rules());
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

} // namespace sw::formats
