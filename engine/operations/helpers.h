// The operations that build a whole mechanism or ornament at once: doors, lifts, switches and the like.
#pragma once

#include "edit/chosen_materials.h"
#include "operations/drawing.h"
#include "operations/selector.h"

namespace sw::edit {
enum class Graded;
enum class SwitchAction;
} // namespace sw::edit

namespace sw::operations {

/// See `edit::Styling`.
struct Style {
    edit::ChosenMaterials chosen;
    Material face;

    void list(auto& in) {
        in.optional("wall_material", chosen.wall);
        in.optional("face", face);
    }
    void listWithFlats(auto& in) {
        chosen.list(in);
        in.optional("face", face);
    }
};

struct Door {
    static constexpr Names kNames{"door", "Door"};
    Corners corners;
    Style style;

    void list(auto& in) {
        corners.list(in);
        style.listWithFlats(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct MakeDoor {
    static constexpr Names kNames{"make-door", "Make Door"};
    Selector sectors;
    Style style;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("ceiling_material", style.chosen.ceiling);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct LockedDoor {
    static constexpr Names kNames{"locked-door", "Locked Door"};
    Corners corners;
    std::string lock; ///< Its name in the profile, or empty for the first.
    Style style;

    void list(auto& in) {
        corners.list(in);
        in.optional("lock", lock);
        style.listWithFlats(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct LockDoor {
    static constexpr Names kNames{"lock-door", "Lock Door"};
    Selector sectors;
    std::string lock;
    Style style;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("lock", lock);
        in.optional("ceiling_material", style.chosen.ceiling);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Lift {
    static constexpr Names kNames{"lift", "Lift"};
    Corners corners;
    Style style;

    void list(auto& in) {
        corners.list(in);
        in.optional("wall_material", style.chosen.wall);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct MakeLift {
    static constexpr Names kNames{"make-lift", "Make Lift"};
    Selector sectors;
    Style style;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("wall_material", style.chosen.wall);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Window {
    static constexpr Names kNames{"window", "Window"};
    static constexpr int kMaxHeight = 4096;
    Corners corners;
    int sill = 32;
    int height = 64;
    bool bars = false;
    Style style;

    void list(auto& in) {
        corners.list(in);
        in.optional("sill", sill, 0, kMaxHeight);
        in.optional("height", height, 1, kMaxHeight);
        in.optional("bars", bars);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Grate {
    static constexpr Names kNames{"grate", "Grate"};
    Point from;
    Point to;
    Style style;

    void list(auto& in) {
        in.required("from", from);
        in.required("to", to);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct MakeGrate {
    static constexpr Names kNames{"make-grate", "Make Grate"};
    Selector lines;
    Style style;

    void list(auto& in) {
        in.required("at", lines, Element::Line);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Switch {
    static constexpr Names kNames{"switch", "Switch"};
    static constexpr auto kActions =
        std::to_array<std::string_view>({"fitting", "open-door", "cycle-door", "lift", "lower-floor", "raise-floor"});
    Point from; ///< On a wall.
    Point to;   ///< In the sector that it works.
    edit::SwitchAction action{};
    Style style;

    void list(auto& in) {
        in.required("from", from);
        in.required("to", to);
        in.optional("action", action, kActions);
        style.list(in);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Teleport {
    static constexpr Names kNames{"teleport", "Teleport"};
    Point from;
    Point to;
    bool oneWay = false;

    void list(auto& in) {
        in.required("from", from);
        in.required("to", to);
        in.optional("one_way", oneWay);
    }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Secret {
    static constexpr Names kNames{"secret", "Secret"};
    Selector sectors;
    bool secret = true;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("secret", secret);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct SecretDoor {
    static constexpr Names kNames{"secret-door", "Secret Door"};
    Corners corners; ///< From the open room towards the secret.

    void list(auto& in) { corners.list(in); }
    Result<SectorLevel> operator()(const SectorLevel& level, const Context& context) const;
};

struct Gradient {
    static constexpr Names kNames{"gradient", "Gradient"};
    static constexpr auto kGraded = std::to_array<std::string_view>({"light", "floor", "ceiling", "floor-and-ceiling"});
    static constexpr int kMaxStep = 1024;
    Selector sectors; ///< In order.
    edit::Graded what{};
    int step = 0;

    void list(auto& in) {
        in.required("at", sectors, Element::Sector);
        in.optional("of", what, kGraded);
        in.optional("step", step, -kMaxStep, kMaxStep);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

} // namespace sw::operations
