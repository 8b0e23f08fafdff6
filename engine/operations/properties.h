// The operations that set what records hold.
#pragma once

#include "edit/properties.h"
#include "operations/fields.h"
#include "operations/parameters.h"
#include "operations/selector.h"

#include <climits>

namespace sw::operations {

struct SetSector {
    static constexpr Names kNames{"sector", "Change Sector"};
    Selector sectors;
    edit::SectorChange change;
    KeyedValues values;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("floor", change.floor, INT16_MIN, INT16_MAX);
        in.optional("ceiling", change.ceiling, INT16_MIN, INT16_MAX);
        in.optional("light", change.light, 0, UINT8_MAX);
        in.optional("floor_material", change.floorMaterial);
        in.optional("ceiling_material", change.ceilingMaterial);
        in.optional("wall_material", change.wallMaterial);
        in.optional("special", change.special, 0, UINT16_MAX);
        in.optional("tag", change.tag, 0, UINT16_MAX);
        in.otherKeys(values, profile::RecordKind::Sector);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct SetLine {
    static constexpr Names kNames{"line", "Change Line"};
    Selector lines;
    edit::LineChange change;
    edit::SideChange paint; ///< For both sides.
    edit::ActionChange action;
    KeyedValues values;

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        in.optional("flags", change.flags, 0, UINT16_MAX);
        in.optional("special", change.special, 0, UINT16_MAX);
        in.optional("tag", change.tag, 0, UINT16_MAX);
        in.optional("upper", paint.upper);
        in.optional("middle", paint.middle);
        in.optional("lower", paint.lower);
        in.optional("action", action.special, INT_MIN, INT_MAX);
        for (std::size_t index = 0; index < kArgumentKeys.size(); ++index)
            in.optional(kArgumentKeys[index], action.arguments[index], INT_MIN, INT_MAX);
        in.otherKeys(values, profile::RecordKind::Linedef);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// One side of some lines, or both.
struct Sides {
    enum class Which { Front, Back, Both };
    Selector lines;
    Which which = Which::Front;

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        in.optional("side", which, std::array<std::string_view, 3>{"front", "back", "both"});
    }
    /// Those that have a sidedef. Refuses lines of which none has.
    Result<std::vector<HalfEdge>> edgesIn(const SectorLevel& level) const;
};

struct SetSide {
    static constexpr Names kNames{"side", "Change Side"};
    Sides sides;
    KeyedValues values;

    void list(auto& in) {
        sides.list(in);
        in.otherKeys(values, profile::RecordKind::Sidedef);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct SetVertex {
    static constexpr Names kNames{"vertex", "Change Vertex"};
    Selector vertices;
    KeyedValues values;

    void list(auto& in) {
        in.required("at", vertices, Element::Vertex);
        in.otherKeys(values, profile::RecordKind::Vertex);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct ThingValues {
    edit::ThingChange change; ///< Without a place.
    KeyedValues values;

    void list(auto& in) {
        in.optional("angle", change.angle, INT16_MIN, INT16_MAX);
        in.optional("type", change.type, 0, UINT16_MAX);
        in.optional("flags", change.flags, 0, UINT16_MAX);
        in.otherKeys(values, profile::RecordKind::Thing);
    }
};

/// The player start, unless a type is given. A second one moves the first.
struct PlaceThing {
    static constexpr Names kNames{"thing", "Place Thing"};
    std::vector<Point> places;
    ThingValues thing;

    void list(auto& in) {
        in.required("at", places, OneOrMore{});
        thing.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct SetThing {
    static constexpr Names kNames{"change-thing", "Change Thing"};
    Selector things;
    ThingValues thing;

    void list(auto& in) {
        in.required("at", things, Element::Thing);
        thing.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Gives lines or things a special, or things a type, that is ready to work: with starting values for its arguments,
/// and a way to set it off.
struct Pick {
    static constexpr Names kNames{"pick", "Pick"};
    static constexpr std::array<std::string_view, 2> kKeys{"special", "type"};
    enum class Entry { Special, Type };
    Selector records;
    Entry entry = Entry::Special;
    int number = 0;

    void list(auto& in) {
        in.anyKind(records);
        in.optional("field", entry, kKeys);
        in.required("number", number, 0, UINT16_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Gives lines, sectors or things the properties of another, without its place.
struct PasteProperties {
    static constexpr Names kNames{"paste-properties", "Paste Properties"};
    std::optional<SectorLevel> source; ///< Where the model is: the level itself, unless given.
    Selector model;                    ///< Of several, the one with the lowest number counts.
    Selector records;

    void list(auto& in) {
        in.anyKind(records);
        in.required("from", model, records.kind());
        in.source(source);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
