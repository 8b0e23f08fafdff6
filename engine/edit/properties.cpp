#include "edit/properties.h"

#include "edit/settle.h"

#include <map>

namespace sw::edit {
namespace {

/// Sets fields, and remembers the first value that did not fit.
class Setter {
public:
    template <class Field>
    void operator()(std::string_view name, Field& field, std::optional<int> value,
                    int lowest = std::numeric_limits<Field>::min(), int highest = std::numeric_limits<Field>::max()) {
        if (value && *value >= lowest && *value <= highest)
            field = static_cast<Field>(*value);
        else if (value && !error_)
            error_ = badInput("the {} must be from {} to {}, not {}", name, lowest, highest, *value).value();
    }
    void operator()(Material& field, const std::optional<Material>& value) const { field = value.value_or(field); }

    bool failed() const { return error_.has_value(); }
    Result<SectorLevel> finish(const SectorLevel& level, Records records) const {
        if (error_)
            return tl::unexpected(*error_);
        return settle(level, std::move(records));
    }

private:
    std::optional<Error> error_;
};

void paintWall(const SectorLevel& level, Records& records, HalfEdge edge, const Material& material) {
    Sidedef side = *level.sidedef(edge);
    if (level.sidedef(edge.twin()))
        side.upper = side.lower = material;
    else
        side.middle = material;
    putSidedef(level, records, edge, side);
}

void paintWalls(const SectorLevel& level, Records& records, SectorId sector, const Material& material) {
    const Box own = level.boundsOf(sector);
    std::map<SectorId, bool> surrounds;
    for (const HalfEdge edge : level.edgesOf(sector)) {
        paintWall(level, records, edge, material);
        const SectorId other = level.sectorOf(edge.twin());
        const auto [known, added] = surrounds.try_emplace(other, false);
        if (const Box around = added ? level.boundsOf(other) : Box{}; !around.empty())
            known->second = around.contains(own.low) && around.contains(own.high);
        if (known->second)
            paintWall(level, records, edge.twin(), material);
    }
}

} // namespace

Result<void> checkChange(const Sector& old, const Sector& changed) {
    if (changed.ceiling - changed.floor < std::min(0, old.ceiling - old.floor))
        return refused("the ceiling ({}) would be below the floor ({})", changed.ceiling, changed.floor);
    if ((old.floorMaterial && !changed.floorMaterial) || (old.ceilingMaterial && !changed.ceilingMaterial))
        return refused("floors, ceilings and walls need a material");
    if (changed.light != old.light && (changed.light < 0 || changed.light > 255))
        return badInput("the light must be from 0 to 255, not {}", changed.light);
    return {};
}

Result<void> checkChange(const SectorLevel& level, HalfEdge edge, const Sidedef& changed) {
    if (level.sidedef(edge)->middle && !changed.middle && !level.sidedef(edge.twin()))
        return refused("a one-sided wall needs a material");
    return {};
}

void followSides(Linedef& line) {
    line.flags = line.front && line.back ? line.flags | doom::kTwoSided : line.flags & ~doom::kTwoSided;
}

std::int16_t withinTurn(int degrees) {
    return static_cast<std::int16_t>((degrees % 360 + 360) % 360);
}

Result<SectorLevel> changeSectors(const SectorLevel& level, std::span<const SectorId> sectors,
                                  const SectorChange& change) {
    if (change.wallMaterial && !*change.wallMaterial)
        return refused("floors, ceilings and walls need a material");
    Records records = level.records();
    Setter set;
    for (const SectorId id : sectors) {
        Sector& sector = records.sectors.modify(id);
        set("floor", sector.floor, change.floor);
        set("ceiling", sector.ceiling, change.ceiling);
        set("light", sector.light, change.light, 0, 255);
        set("special", sector.special, change.special);
        set("tag", sector.tag, change.tag);
        set(sector.floorMaterial, change.floorMaterial);
        set(sector.ceilingMaterial, change.ceilingMaterial);
        if (const Result<void> sound = checkChange(level.sectors()[id], sector); !sound && !set.failed())
            return failure(sound);
        if (change.wallMaterial)
            paintWalls(level, records, id, *change.wallMaterial);
    }
    return set.finish(level, std::move(records));
}

Result<SectorLevel> changeSides(const SectorLevel& level, std::span<const HalfEdge> edges, const SideChange& change) {
    Records records = level.records();
    Setter set;
    for (const HalfEdge edge : edges) {
        if (!level.sidedef(edge))
            continue;
        Sidedef side = *level.sidedef(edge);
        set(side.upper, change.upper);
        set(side.middle, change.middle);
        set(side.lower, change.lower);
        set("x offset", side.offsetX, change.offsetX);
        set("y offset", side.offsetY, change.offsetY);
        if (const Result<void> sound = checkChange(level, edge, side); !sound)
            return failure(sound);
        putSidedef(level, records, edge, side);
    }
    return set.finish(level, std::move(records));
}

Result<SectorLevel> changeLines(const SectorLevel& level, std::span<const LineId> lines, const LineChange& change) {
    Records records = level.records();
    Setter set;
    for (const LineId id : lines) {
        Linedef& line = records.lines.modify(id);
        set("flags", line.flags, change.flags);
        set("special", line.special, change.special);
        set("tag", line.tag, change.tag);
        if (change.flags)
            followSides(line);
    }
    return set.finish(level, std::move(records));
}

Result<SectorLevel> changeThings(const SectorLevel& level, std::span<const ThingId> things, const ThingChange& change) {
    if (change.at && !change.at->rounded().onMap())
        return refused("{} is off the map", describe(*change.at));
    Records records = level.records();
    Setter set;
    for (const ThingId id : things) {
        Thing& thing = records.things.modify(id);
        if (change.at)
            thing.at = change.at->rounded();
        if (change.angle)
            thing.angle = withinTurn(*change.angle);
        set("type", thing.type, change.type);
        set("flags", thing.flags, change.flags);
    }
    return set.finish(level, std::move(records));
}

Result<SectorLevel> changeActions(const SectorLevel& level, std::span<const LineId> lines,
                                  std::span<const ThingId> things, const ActionChange& change) {
    if (!level.hasHexenSpecials())
        return refused("this map has Doom's specials, which take a tag and no arguments");
    const bool bytes = level.dialect().format == MapFormat::Hexen;
    Records records = level.records();
    Setter set;
    const auto put = [&](auto& record) {
        set("special", record.special, change.special, 0, bytes ? 0xFF : 0xFFFF);
        for (std::size_t index = 0; index < kArgumentKeys.size(); ++index)
            set(kArgumentKeys[index], record.arguments[index], change.arguments[index],
                bytes ? 0 : std::numeric_limits<int>::min(), bytes ? 0xFF : std::numeric_limits<int>::max());
    };
    for (const LineId id : lines)
        put(records.lines.modify(id));
    for (const ThingId id : things)
        put(records.things.modify(id));
    return set.finish(level, std::move(records));
}

Result<SectorLevel> placeThing(const SectorLevel& level, const ThingChange& change) {
    Records records = level.records();
    ThingId id = change.type.value_or(doom::kPlayerStart) == doom::kPlayerStart ? level.playerStart() : ThingId{};
    if (!id)
        id = records.things.add({.flags = level.hasHexenSpecials() ? kHexenThingFlags : doom::kAllSkills});
    return changeThings(level.with(std::move(records)), std::array{id}, change);
}

} // namespace sw::edit
