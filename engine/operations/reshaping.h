// The operations that move, remove, copy and divide what is there. Sectors bring the things that stand in them.
#pragma once

#include "operations/parameters.h"
#include "operations/selector.h"

namespace sw::operations {

struct Move {
    static constexpr Names kNames{"move", "Move"};
    Selector records;
    Point by;

    void list(auto& in) {
        in.anyKind(records);
        in.required("by", by);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Records, and the centre to turn or scale them about.
struct Pivoted {
    Selector records;
    std::optional<Point> about; ///< The middle of their box, unless given.

    void list(auto& in) {
        in.anyKind(records);
        in.optional("about", about);
    }
};

struct Rotate {
    static constexpr Names kNames{"rotate", "Rotate"};
    Pivoted subject;
    double degrees = 0; ///< Anticlockwise.

    void list(auto& in) {
        subject.list(in);
        in.required("degrees", degrees, -360.0, 360.0);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Scale {
    static constexpr Names kNames{"scale", "Scale"};
    Pivoted subject;
    double x = 1;
    double y = 1;

    void list(auto& in) {
        subject.list(in);
        in.optional("x", x, 0.001, 65536.0);
        in.optional("y", y, 0.001, 65536.0);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// By a quarter. Sectors that are joined to others are lifted out and laid down again, so that no wall is twisted.
struct Turn {
    static constexpr Names kNames{"turn", "Turn"};
    enum class Way { Left, Right };
    Pivoted subject;
    Way way = Way::Left;

    void list(auto& in) {
        subject.list(in);
        in.required("way", way, std::array<std::string_view, 2>{"left", "right"});
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// It lifts sectors out as `Turn` does.
struct Mirror {
    static constexpr Names kNames{"mirror", "Mirror"};
    enum class Way { EastWest, NorthSouth };
    Pivoted subject;
    Way way = Way::EastWest;

    void list(auto& in) {
        subject.list(in);
        in.required("way", way, std::array<std::string_view, 2>{"east-west", "north-south"});
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Delete {
    static constexpr Names kNames{"delete", "Delete"};
    Selector records;

    void list(auto& in) { in.anyKind(records); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Dissolve {
    static constexpr Names kNames{"dissolve", "Dissolve"};
    Selector records;

    void list(auto& in) { in.anyKind(records); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// As `Delete`, but a platform leaves the floor around it, not a pillar.
struct Cut {
    static constexpr Names kNames{"cut", "Cut"};
    Selector records;

    void list(auto& in) { in.anyKind(records); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// A level of the selection alone, to be pasted. Refuses one that holds no whole line and no thing.
Result<SectorLevel> clipOf(const SectorLevel& level, const Selection& selection);

struct Paste {
    static constexpr Names kNames{"paste", "Paste"};
    std::optional<SectorLevel> source; ///< The level itself, unless given.
    std::optional<Selector> part;      ///< All of the source, unless given.
    Point by;

    void list(auto& in) {
        in.source(source);
        in.anyKind(part);
        in.optional("by", by);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Split {
    static constexpr Names kNames{"split", "Split"};
    Selector lines;
    std::optional<Point> near; ///< Each line's middle, unless given.

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        in.optional("near", near);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Flip {
    static constexpr Names kNames{"flip", "Flip"};
    Selector lines;

    void list(auto& in) { in.required("at", lines, Element::Line); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// The first gives its properties to the others, as in `Merge`.
struct Join {
    static constexpr Names kNames{"join", "Join"};
    Selector sectors;

    void list(auto& in) { in.required("at", sectors, Element::Sector); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Merge {
    static constexpr Names kNames{"merge", "Merge"};
    Selector sectors;

    void list(auto& in) { in.required("at", sectors, Element::Sector); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct MakeExit {
    static constexpr Names kNames{"make-exit", "Make Exit"};
    Selector lines;

    void list(auto& in) { in.required("at", lines, Element::Line); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
