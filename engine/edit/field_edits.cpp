#include "edit/field_edits.h"

#include "edit/move.h"
#include "edit/properties.h"
#include "edit/settle.h"
#include "level/udmf_values.h"

#include <map>

namespace sw::edit {
namespace {

/// Changed records on their way into a level.
struct FieldEdit {
    const SectorLevel& level;
    Records records = level.records();
    std::map<VertexId, Point> moves;

    Result<void> put(VertexId id, Vertex vertex) {
        if (const Point old = level.vertices()[id].at; vertex.at != old)
            moves[id] = std::exchange(vertex.at, old);
        records.vertices.set(id, std::move(vertex));
        return {};
    }
    Result<void> put(LineId id, Linedef line) {
        if (line.flags != level.lines()[id].flags)
            followSides(line);
        records.lines.set(id, std::move(line));
        return {};
    }
    Result<void> put(HalfEdge edge, const Sidedef& side) {
        return checkChange(level, edge, side).map([&] { putSidedef(level, records, edge, side); });
    }
    Result<void> put(SectorId id, const Sector& sector) {
        return checkChange(level.sectors()[id], sector).map([&] { records.sectors.set(id, sector); });
    }
    Result<void> put(ThingId id, Thing thing) {
        if (thing.angle != level.things()[id].angle)
            thing.angle = withinTurn(thing.angle);
        records.things.set(id, std::move(thing));
        return {};
    }

    template <class Object, class Change>
    Result<SectorLevel> run(std::span<const Object> objects, const Change& change) {
        for (const Object object : objects) {
            const auto* old = recordOf(level, object);
            if (!old)
                continue;
            auto record = *old;
            if (const Result<void> done = change(record).and_then([&] { return put(object, record); }); !done)
                return failure(done);
        }
        const SectorLevel changed = settle(level, std::move(records));
        return moves.empty() ? changed : moveVertices(changed, moves);
    }
};

bool isOneValue(std::string_view text) {
    const std::optional<std::string> quoted = udmfString(text);
    return udmfNumber(text) || udmfBoolean(text) || (quoted && udmfQuoted(*quoted) == text);
}

} // namespace

template <class Object>
Result<SectorLevel> changeField(const SectorLevel& level, std::span<const Object> objects, const profile::Field& field,
                                const ValueChange& change) {
    return FieldEdit{level}.run(objects, [&](auto& record) {
        return setValue(record, field, change(valueOf(record, field, level.dialect())), level.dialect());
    });
}

template <class Object>
Result<SectorLevel> changeFields(const SectorLevel& level, std::span<const Object> objects,
                                 std::span<const FieldSetting> settings) {
    return FieldEdit{level}.run(objects, [&](auto& record) {
        Result<void> done;
        for (const FieldSetting& setting : settings)
            if (done)
                done = setValue(record, *setting.field, setting.value, level.dialect());
        return done;
    });
}

template <class Object>
Result<SectorLevel> changeExtra(const SectorLevel& level, std::span<const Object> objects, const std::string& key,
                                const std::optional<std::string>& value) {
    using Record = std::remove_cvref_t<decltype(*recordOf(level, Object()))>;
    if (value && level.dialect().format != MapFormat::Udmf)
        return refused("only a UDMF map has room for further keys");
    if (!isUdmfKey(key))
        return badInput("\"{}\" is no UDMF key, which has small letters, digits and underscores", key);
    if (!memberName<Record>(key).empty() || level.profile().field(kindOf<Record>(), key))
        return refused("{} is a field of its own", key);
    if (value && !isOneValue(*value))
        return badInput("a UDMF value is a number, true, false, or text in quotes, and not {}", *value);
    return FieldEdit{level}.run(objects, [&](Record& record) {
        record.extras = value ? record.extras.with(key, *value) : record.extras.without(key);
        return Result<void>();
    });
}

template Result<SectorLevel> changeField(const SectorLevel&, std::span<const VertexId>, const profile::Field&,
                                         const ValueChange&);
template Result<SectorLevel> changeFields(const SectorLevel&, std::span<const VertexId>, std::span<const FieldSetting>);
template Result<SectorLevel> changeExtra(const SectorLevel&, std::span<const VertexId>, const std::string&,
                                         const std::optional<std::string>&);
template Result<SectorLevel> changeField(const SectorLevel&, std::span<const LineId>, const profile::Field&,
                                         const ValueChange&);
template Result<SectorLevel> changeFields(const SectorLevel&, std::span<const LineId>, std::span<const FieldSetting>);
template Result<SectorLevel> changeExtra(const SectorLevel&, std::span<const LineId>, const std::string&,
                                         const std::optional<std::string>&);
template Result<SectorLevel> changeField(const SectorLevel&, std::span<const HalfEdge>, const profile::Field&,
                                         const ValueChange&);
template Result<SectorLevel> changeFields(const SectorLevel&, std::span<const HalfEdge>, std::span<const FieldSetting>);
template Result<SectorLevel> changeExtra(const SectorLevel&, std::span<const HalfEdge>, const std::string&,
                                         const std::optional<std::string>&);
template Result<SectorLevel> changeField(const SectorLevel&, std::span<const SectorId>, const profile::Field&,
                                         const ValueChange&);
template Result<SectorLevel> changeFields(const SectorLevel&, std::span<const SectorId>, std::span<const FieldSetting>);
template Result<SectorLevel> changeExtra(const SectorLevel&, std::span<const SectorId>, const std::string&,
                                         const std::optional<std::string>&);
template Result<SectorLevel> changeField(const SectorLevel&, std::span<const ThingId>, const profile::Field&,
                                         const ValueChange&);
template Result<SectorLevel> changeFields(const SectorLevel&, std::span<const ThingId>, std::span<const FieldSetting>);
template Result<SectorLevel> changeExtra(const SectorLevel&, std::span<const ThingId>, const std::string&,
                                         const std::optional<std::string>&);

} // namespace sw::edit
