// The operations on floors, ceilings and walls, as one sees them from inside a level.
#pragma once

#include "edit/facets.h"
#include "edit/offsets.h"
#include "operations/properties.h"

namespace sw::operations {

/// The floors or ceilings of some sectors, or one part of one side of some lines.
struct Surfaces {
    scene::Part part = scene::Part::Floor;
    Selector records;
    bool back = false;

    static Surfaces of(const scene::Facet& facet);

    void list(auto& in) {
        in.required("part", part, std::array<std::string_view, 5>{"floor", "ceiling", "upper", "middle", "lower"});
        in.required("at", records, isFlat() ? Element::Sector : Element::Line);
        if (!isFlat())
            in.optional("side", back, std::array<std::string_view, 2>{"front", "back"});
    }
    bool isFlat() const { return scene::Facet{part}.isFlat(); }
    /// Refuses a line that lacks the part.
    Result<std::vector<scene::Facet>> facetsIn(const SectorLevel& level) const;
};

struct Shift {
    static constexpr Names kNames{"shift", "Shift Sectors"};
    Selector sectors;
    edit::SectorShift by;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("floor", by.floor, -UINT16_MAX, UINT16_MAX);
        in.optional("ceiling", by.ceiling, -UINT16_MAX, UINT16_MAX);
        in.optional("light", by.light, -UINT8_MAX, UINT8_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// All that shows on some lines: walls, risers and gratings.
struct PaintWalls {
    static constexpr Names kNames{"paint-walls", "Paint walls"};
    Selector lines;
    Material material;

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        in.required("material", material);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct PaintSurface {
    static constexpr Names kNames{"paint-surface", "Paste material"};
    Surfaces surfaces;
    Material material;
    Selector also; ///< Lines whose walls and risers, on both sides, are painted too.

    void list(auto& in) {
        surfaces.list(in);
        in.required("material", material);
        in.optional("also", also, Element::Line);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct FloodSurface {
    static constexpr Names kNames{"flood-surface", "Flood material"};
    Surfaces surfaces;
    Material material;

    void list(auto& in) {
        surfaces.list(in);
        in.required("material", material);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Align {
    static constexpr Names kNames{"align", "Align Textures"};
    Surfaces walls;
    edit::Axes axes{true, true};

    void list(auto& in) {
        walls.list(in);
        in.optional("x", axes.x);
        in.optional("y", axes.y);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

/// Adds to the offsets. A greater one moves the picture left or up.
struct NudgeTexture {
    static constexpr Names kNames{"nudge-texture", "Nudge Texture"};
    Sides sides;
    int x = 0;
    int y = 0;

    void list(auto& in) {
        sides.list(in);
        in.optional("x", x, INT16_MIN, INT16_MAX);
        in.optional("y", y, INT16_MIN, INT16_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
