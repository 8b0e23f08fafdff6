// The operations on floors, ceilings and walls, as one sees them from inside a level.
#pragma once

#include "edit/facets.h"
#include "edit/offsets.h"
#include "edit/placement.h"
#include "operations/properties.h"

namespace sw::operations {

/// The floors or ceilings of some sectors, or one part of one side of some lines.
struct Surfaces {
    scene::Part part = scene::Part::Floor;
    Selector records;
    bool back = false;
    /// Further ones of any part, which only the window names.
    std::vector<scene::Facet> others;

    static Surfaces of(const scene::Facet& facet);
    /// There is at least one.
    static Surfaces of(std::span<const scene::Facet> facets);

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

/// As `NudgeTexture`, but for single surfaces where the map keeps their offsets apart.
struct SlideTexture {
    static constexpr Names kNames{"slide-texture", "Slide Texture"};
    Surfaces surfaces;
    double x = 0;
    double y = 0;

    void list(auto& in) {
        surfaces.list(in);
        in.optional("x", x, -32768.0, 32767.0);
        in.optional("y", y, -32768.0, 32767.0);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Sets the offsets, and the scales where the map has them.
struct PlaceTexture {
    static constexpr Names kNames{"place-texture", "Paste Offsets"};
    Surfaces surfaces;
    edit::TexturePlacement placement;

    void list(auto& in) {
        surfaces.list(in);
        in.optional("x", placement.x, -32768.0, 32767.0);
        in.optional("y", placement.y, -32768.0, 32767.0);
        in.optional("scale_x", placement.scaleX, -1024.0, 1024.0);
        in.optional("scale_y", placement.scaleY, -1024.0, 1024.0);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct FitTexture {
    static constexpr Names kNames{"fit-texture", "Fit Texture"};
    Surfaces surfaces;
    edit::Axes axes{true, true};

    void list(auto& in) {
        surfaces.list(in);
        in.optional("x", axes.x);
        in.optional("y", axes.y);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Peg {
    static constexpr Names kNames{"peg", "Toggle Pegging"};
    Surfaces walls;
    std::optional<bool> unpegged; ///< The opposite of what the first wall is, unless given.

    void list(auto& in) {
        walls.list(in);
        in.optional("unpegged", unpegged);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// A lower or an upper wall stands for the floor or the ceiling behind it, here and in the next.
struct Raise {
    static constexpr Names kNames{"raise", "Move Floors and Ceilings"};
    Surfaces surfaces;
    int by = 0;

    void list(auto& in) {
        surfaces.list(in);
        in.required("by", by, -UINT16_MAX, UINT16_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct ToNeighbour {
    static constexpr Names kNames{"to-neighbour", "Move to Next Height"};
    Surfaces surfaces;
    bool up = true;

    void list(auto& in) {
        surfaces.list(in);
        in.required("way", up, std::array<std::string_view, 2>{"down", "up"});
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Adds to the angle and the height of each, where it stands.
struct ShiftThings {
    static constexpr Names kNames{"shift-things", "Turn Things"};
    Selector things;
    int angle = 0;
    int height = 0;

    void list(auto& in) {
        in.required("at", things, Element::Thing);
        in.optional("angle", angle, -360, 360);
        in.optional("height", height, INT16_MIN, INT16_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
