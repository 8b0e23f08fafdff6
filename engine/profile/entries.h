// The rows of a profile, with their meanings. Names, labels and categories are for display only.
#pragma once

#include "profile/behaviour.h"

#include <optional>

namespace sw::profile {

/// What a picker lists.
struct Entry {
    int number = 0;
    std::string category;
    std::string name;
};

/// An argument of a special or a thing, or a part of a generalised number.
struct Argument {
    enum class Type : std::uint8_t {
        Unused,
        SectorTag,
        LineTag,
        ThingTag,
        Polyobject,
        Script,
        Map,
        Lock,
        Speed,
        Tics,
        Angle,
        Number,
        Choice,
        Flags
    };

    std::string label;
    Type type = Type::Unused;
    int initial = 0;                  ///< What a new one starts with.
    std::vector<std::string> choices; ///< For 0, 1, 2 and so on; of flags, for 1, 2, 4 and so on.
    unsigned bits = 0;                ///< Of a part: those that it takes of the number.
};

struct SpriteFrame {
    char frame = 'A';
    int tics = 1;
    bool bright = false;
};

struct ThingType : Entry, rules::ThingTraits {
    std::string sprite; ///< Four letters, or empty for a mere marker.
    char frame = 'A';
    std::vector<SpriteFrame> frames; ///< They take turns for ever. Empty for a thing that is still.
    int radius = 0;                  ///< In map units, as is the height.
    int height = 0;
    std::uint32_t colour = 0;          ///< On the plan, as 0xRRGGBB: its key's or its category's. 0 if neither has one.
    std::vector<std::string> endsMaps; ///< Those that its death ends. "any" stands for all.
    std::vector<Argument> arguments;
    float scaleX = 1; ///< Of its sprite.
    float scaleY = 1;
    std::string className;  ///< By which DECORATE and ZScript know it. Empty for none.
    int dehackedNumber = 0; ///< That of its Thing block. 0 for none.
    int dehackedFrame = 0;  ///< Its initial frame.
    int hitPoints = 0;      ///< Of a monster. 0 where they are not known.
    int drops = 0;          ///< The type of the pick-up that its death leaves, with half the ammunition. 0 for none.
    bool deathmatchOnly = false; ///< Of a start.
};

/// A sprite, as DEHACKED numbers it.
struct NumberedSprite {
    std::string name;
    std::vector<int> firstFrames; ///< From each of these, frames show it until those of another sprite begin.
};

struct Special : Entry {
    int last = 0; ///< Above `number` for a generalised special, whose `arguments` are the parts of its number.
    std::string scriptName; ///< Such as Door_Raise. Only specials with arguments have one.
    LineBehaviour behaviour;
    std::vector<Argument> arguments;
    /// The number and the arguments of the same special with arguments, as formulas of the line's tag. Mostly empty.
    std::vector<Formula> equivalent;

    bool isGeneralised() const { return last > number; }
};

struct SectorType : Entry {
    SectorBehaviour behaviour;
};

/// Some bits of a sector's type. It has no choices if it is one bit.
struct SectorTypePart : Argument {
    SectorBehaviour behaviour;
};

/// What happens when the last monster of a type dies.
struct BossDeath {
    int type = 0;
    std::vector<std::string> maps; ///< "any" stands for all.
    rules::Action action;
};

struct KeyType {
    std::string name;
    std::string title;
    std::uint32_t colour = 0;
};

enum class RecordKind : std::uint8_t { Vertex, Linedef, Sidedef, Sector, Thing };

struct Field {
    enum class Type : std::uint8_t { Flag, Number, Decimal, Text, Colour, Texture, Flat, Lock, Choice };

    std::string key; ///< UDMF's.
    std::string group;
    std::string label;
    Type type = Type::Number;
    std::string usual; ///< The value of a record that lacks the key, as UDMF spells it. Empty for 0, no or nothing.
    std::vector<std::string> choices;
    unsigned bits = 0;     ///< Of the record's flags, where it is kept there.
    bool inverted = false; ///< Its bit is set for "no".
};

enum class PresetKind : std::uint8_t {
    Door,
    SwitchExit,
    WalkExit,
    SwitchLift,
    WalkLift,
    SwitchOpen,
    SwitchCycle,
    SwitchLower,
    SwitchRaise,
    Teleport
};

/// What a tool gives a line.
struct Preset {
    int special = 0;
    Arguments arguments{};
    std::vector<std::string> flags; ///< UDMF's keys.
};

/// One of a game's textures or flats that is made for a part of a mechanism.
struct Fitting {
    enum class Role : std::uint8_t { Door, Track, Trim, Bars, Lift, Switch, DoorFlat, LiftFlat, TeleporterFlat };

    Role role = Role::Door;
    std::string name;
    int width = 0; ///< In map units, as is the height.
    int height = 0;
    /// The locks and the walls that it is for, where `*` ends a prefix. Empty for one that goes with any.
    std::vector<std::string> suits;
};

/// The pictures that stand for a built-in material in a game.
struct StandIn {
    std::string material;
    std::string texture;
    std::string flat;
};

struct Animation {
    std::string first;
    std::string last;
    int tics = 8; ///< For each frame.
};

} // namespace sw::profile
