// What a port's engine cannot take, as its profile says it. docs/engine-errors.md describes each weakness.
#pragma once

#include "profile/profile.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace sw::profile {

enum class Weakness : std::uint8_t {
    // Each of these has a limit.
    Scrollers,
    Lifts,
    Ceilings,
    HigherNeighbours,
    TouchedSpecials,
    TaggedThings,
    TaggedLines,
    Width,
    Records,
    Blockmap,
    Savegame,
    MapNumber,
    Episode,
    TextureBytes,
    Visplanes,
    Drawsegs,
    Openings,
    Sprites,
    SolidSegs,
    // Of these, one is too many.
    UnknownThing,
    UnknownSectorType,
    UnknownPicture,
    UnknownColourMap,
    ForeignMonster,
    ThingTables,
    LoneThing,
    FewDeathmatchStarts,
    StuckThings,
    DoorOnWall,
    BrokenDonut,
    BrokenStairs,
    UntaggedScroller,
    BrokenPolyobject,
    MissingPatch,
    MissingSwitch,
    MissingSprite,
    MissingRotation,
    SpriteClash,
    BadAnimation,
    ImagePatch,
    Medusa,
    TuttiFrutti,
    FirstTexture
};

enum class Harm : std::uint8_t { None, GoesWrong, Stops };

/// A table of the engine's, in which it lists the things of some types.
struct ThingTable {
    int firstType = 0;
    int lastType = 0;
    int size = 0;
    bool onAnySkill = false; ///< A thing is listed whatever its flags say.
};

/// Reading them takes some microseconds, so make one for a whole level.
class Weaknesses {
public:
    explicit Weaknesses(const Settings& settings);

    /// The keys of the settings that this reads.
    static bool isSetting(std::string_view key);
    /// Throws `Fault` if the value of one of those is faulty.
    static void checkSetting(std::string_view key, std::string_view value);

    /// Of having so many.
    Harm harmOf(Weakness weakness, std::int64_t amount = 1) const;
    bool has(Weakness weakness) const { return limitOf(weakness).has_value(); }
    /// The most that does no harm. Nothing where the engine lacks the weakness.
    std::optional<int> limitOf(Weakness weakness) const;

    std::vector<ThingTable> thingTables;
    std::map<int, int> neededThings;  ///< By the type that stops the game when there is none of them.
    std::vector<int> foreignMonsters; ///< The engine reads no thing after one of these.
    int fewestDeathmatchStarts = 0;
    int polyobjectAnchor = 0; ///< Its type. The other parts of a polyobject are starts.

    /// How far a monster of this type goes in one step, in map units.
    int strideOf(int type) const;

private:
    using Limits = std::array<std::optional<int>, static_cast<std::size_t>(Weakness::FirstTexture) + 1>;

    static Limits limitsIn(std::string_view text);

    Limits stopsPast_;
    Limits goesWrongPast_;
    std::map<int, int> strides_;
    int usualStride_ = 0;
};

} // namespace sw::profile
