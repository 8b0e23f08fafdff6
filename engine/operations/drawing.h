// The operations that draw: strokes, shapes and stairs.
#pragma once

#include "edit/chosen_materials.h"
#include "level/sector_level.h"
#include "operations/parameters.h"

namespace sw::operations {

struct Draw {
    static constexpr Names kNames{"draw", "Draw"};
    std::vector<Point> points;
    bool closed = false;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        in.required("points", points);
        in.optional("closed", closed);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Carve {
    static constexpr Names kNames{"carve", "Pillar"};
    std::vector<Point> points;

    void list(auto& in) { in.required("points", points); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Opposite corners of a box. One without area is refused.
struct Corners {
    Point from;
    Point to;

    void list(auto& in) {
        in.required("from", from);
        in.required("to", to);
    }
    bool hasArea() const { return from.rounded().x != to.rounded().x && from.rounded().y != to.rounded().y; }
};

/// In whole units.
Result<Box> boxOf(const Corners& corners);

struct Rectangle {
    static constexpr Names kNames{"rectangle", "Rectangle"};
    Corners corners;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        corners.list(in);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Ellipse {
    static constexpr Names kNames{"ellipse", "Ellipse"};
    static constexpr int kMinSides = 3;
    static constexpr int kMaxSides = 256;
    Corners corners;
    int sides = 12;
    bool pillar = false;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        corners.list(in);
        in.optional("sides", sides, kMinSides, kMaxSides);
        in.optional("pillar", pillar);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// In the void, an arc that closes against nothing is closed by its chord.
struct Arc {
    static constexpr Names kNames{"arc", "Arc"};
    static constexpr int kMinLines = 2;
    static constexpr int kMaxLines = 128;
    Point from;
    Point through;
    Point to;
    int lines = 8;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        in.required("from", from);
        in.required("through", through);
        in.required("to", to);
        in.optional("lines", lines, kMinLines, kMaxLines);
        materials.list(in);
    }
    std::vector<Point> corners() const;
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Stairs {
    static constexpr Names kNames{"stairs", "Stairs"};
    static constexpr int kMaxSteps = 64;
    static constexpr int kMaxRise = 128;
    Corners corners; ///< From the foot to the head.
    int steps = 4;
    int rise = 16;

    void list(auto& in) {
        corners.list(in);
        in.optional("steps", steps, 1, kMaxSteps);
        in.optional("rise", rise, -kMaxRise, kMaxRise);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Fill {
    static constexpr Names kNames{"fill", "Fill"};
    Point at;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        in.required("at", at);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
