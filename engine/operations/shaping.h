// The operations that build on the shapes that are there: staircases, curves, borders, corridors and prefabs.
#pragma once

#include "edit/prefab.h"
#include "edit/staircase.h"
#include "operations/parameters.h"
#include "operations/selector.h"

namespace sw::operations {

/// Of stairs and corridors, in map units.
inline constexpr int kNarrowestWay = 8;
inline constexpr int kWidestWay = 4096;

struct Staircase {
    static constexpr Names kNames{"staircase", "Stairs"};
    static constexpr double kMaxDegrees = 330;
    edit::Stairway way;

    void list(auto& in) {
        in.required("from", way.from);
        in.required("to", way.to);
        in.optional("degrees", way.degrees, -kMaxDegrees, kMaxDegrees);
        in.optional("width", way.width, kNarrowestWay, kWidestWay);
        in.optional("steps", way.steps, 0, edit::Stairway::kMaxSteps);
        in.optional("rise", way.rise, -doom::kMaxStep, doom::kMaxStep);
        way.materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Curve {
    static constexpr Names kNames{"curve", "Curve"};
    static constexpr int kMinParts = 2;
    static constexpr int kMaxParts = 128;
    static constexpr int kMaxBulge = 8192;
    Selector lines;
    int bulge = 0; ///< Towards the back, so that a wall bows outwards.
    int parts = 8;

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        in.required("bulge", bulge, -kMaxBulge, kMaxBulge);
        in.optional("lines", parts, kMinParts, kMaxParts);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Sectors, and a distance from their common boundary.
struct Border {
    static constexpr int kMaxDistance = 4096;
    Selector sectors;
    int distance = 16;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("distance", distance, 1, kMaxDistance);
    }
};

struct Inset {
    static constexpr Names kNames{"inset", "Inset"};
    Border border;

    void list(auto& in) { border.list(in); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Outline {
    static constexpr Names kNames{"outline", "Outline"};
    Border border;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        border.list(in);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Corridor {
    static constexpr Names kNames{"corridor", "Corridor"};
    std::vector<Point> points;
    int width = 64;
    edit::ChosenMaterials materials;

    void list(auto& in) {
        in.required("points", points);
        in.optional("width", width, kNarrowestWay, kWidestWay);
        materials.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Stamp {
    static constexpr Names kNames{"stamp", "Stamp"};
    SectorLevel prefab;
    edit::Placement placement;

    void list(auto& in) {
        in.prefab(prefab);
        in.required("at", placement.at);
        in.optional("degrees", placement.degrees, -360.0, 360.0);
        in.optional("mirrored", placement.mirrored);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

} // namespace sw::operations
