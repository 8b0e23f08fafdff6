// What Hexen-format and UDMF maps hold beyond Doom's records.
#pragma once

#include "level/material.h"
#include "profile/library.h"

#include <memory>
#include <vector>

namespace sw {

/// The keys of a record that have no field, under their UDMF names. Immutable, and cheap to copy.
///
/// A key that does have a field is here only if the field cannot hold its value, such as a height past 16 bits. It is
/// then written back for as long as the field stays as it was read.
class Extras {
public:
    struct Entry {
        std::string key;   ///< In small letters.
        std::string value; ///< As UDMF spells it, so text is in quotes.

        bool operator==(const Entry&) const = default;
    };

    Extras() = default;
    /// Of two entries with one key, the last counts.
    explicit Extras(std::vector<Entry> list);

    bool empty() const { return !entries_; }
    /// In the order of their keys.
    std::span<const Entry> entries() const { return entries_ ? std::span(*entries_) : std::span<const Entry>(); }
    const std::string* find(std::string_view key) const;
    /// 0 where the key is missing or holds no decimal number.
    int number(std::string_view key) const;
    Extras with(std::string_view key, std::string value) const;
    Extras without(std::string_view key) const;
    /// 0 removes the key.
    Extras withNumber(std::string_view key, int value) const;

    bool operator==(const Extras& other) const { return entries_ == other.entries_ || sameEntries(other); }

private:
    bool sameEntries(const Extras& other) const;

    std::shared_ptr<const std::vector<Entry>> entries_;
};

/// A thing's flags in a map with Hexen's specials: in every skill, class and kind of game.
inline constexpr std::uint16_t kHexenThingFlags = 0x7E7;

/// A BEHAVIOR lump without scripts: its mark, the place of its directory, and there the counts of scripts and strings.
inline constexpr std::string_view kEmptyBehavior{"ACS\0\x08\0\0\0\0\0\0\0\0\0\0\0", 16};

enum class MapFormat : std::uint8_t { Doom, Hexen, Udmf };

/// "Doom", "Hexen" or "UDMF".
std::string_view nameOf(MapFormat format);

/// Where nothing says which game or port a level is for.
inline constexpr std::string_view kUsualGame = "doom2";
inline constexpr std::string_view kUsualPort = "vanilla";
/// It plays every game and format.
inline constexpr std::string_view kFullestPort = "zdoom";

class ModThings;

/// The game and the port that a level is for. See level/target.h.
struct Target {
    const profile::Library* library = &profile::Library::builtIn();
    std::string game; ///< Empty until it is told or guessed, as is the port.
    std::string port;
    bool gameTold = false;
    bool portTold = false;
    std::shared_ptr<const ModThings> modThings; ///< Null unless the level's resources define some.

    /// The library's, with those of `modThings` that the port reads. It lasts as long as they do.
    const profile::Profile& profileFor(const profile::Choice& choice) const;

    /// A guess follows from the rest, and the things from the resources, so they are not compared.
    bool operator==(const Target& other) const {
        return gameTold == other.gameTold && portTold == other.portTold && (!gameTold || game == other.game) &&
               (!portTold || port == other.port);
    }
};

/// A map's format, and what it holds besides its records.
struct Dialect {
    struct Block {
        std::string name;
        Extras keys;

        bool operator==(const Block&) const = default;
    };
    struct Lump {
        DoomName name{}; ///< Empty for the bytes of the map's own marker.
        std::string data;

        bool operator==(const Lump&) const = default;
    };

    MapFormat format = MapFormat::Doom;
    std::string udmfNamespace;
    Extras globals;
    std::vector<Block> blocks; ///< UDMF blocks of unknown kinds.
    std::vector<Lump> lumps;   ///< Such as BEHAVIOR and SCRIPTS. Never a node builder's.
    Target target;

    /// Whether specials take arguments. Their numbers and those of sector types then have other meanings, and the flags
    /// of things are laid out as Hexen's.
    bool hasHexenSpecials() const;
    const profile::Profile& profile() const;

    bool operator==(const Dialect&) const = default;
};

/// How many records of each kind a map had in its WAD. The records with ids below these came from there.
struct RecordCounts {
    std::uint32_t vertices = 0;
    std::uint32_t lines = 0;
    std::uint32_t sides = 0;
    std::uint32_t sectors = 0;
    std::uint32_t things = 0;
};

/// How a map was written in its WAD, beyond what it says.
struct Spelling {
    /// The text of a UDMF map, with its flaws mended. A record's id is the number of its block there, so that a save
    /// can keep comments and layout.
    std::string textmap;
    /// What was malformed, and was read as the engines read it. Each is a message that names its place.
    std::vector<std::string> flaws;

    bool operator==(const Spelling&) const = default;
};

} // namespace sw
