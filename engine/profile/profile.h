// All that a game under a port means by the numbers and keys of one kind of map.
#pragma once

#include "profile/entries.h"

#include <map>
#include <unordered_map>

namespace sw::profile {

/// Which profile is meant.
struct Choice {
    std::string game;
    std::string port;
    bool withArguments = false; ///< The map has Hexen's kind of specials.
    bool inUdmf = false;

    auto operator<=>(const Choice&) const = default;
};

/// The settings of docs/profile-format.md.
class Settings {
public:
    void set(std::string_view key, std::string_view value) { values_[std::string(key)] = value; }
    /// Empty where it is not set.
    std::string_view text(std::string_view key) const;
    std::vector<std::string_view> words(std::string_view key) const;
    bool has(std::string_view key, std::string_view word) const;

private:
    std::map<std::string, std::string, std::less<>> values_;
};

/// Entries in the order in which pickers list them, and by their numbers.
template <class Row>
class Listing {
public:
    Listing() = default;
    explicit Listing(std::vector<Row> rows) : rows_(std::move(rows)) {
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const auto number = static_cast<std::size_t>(rows_[place].number);
            places_.resize(std::max(places_.size(), number + 1));
            places_[number] = static_cast<std::uint16_t>(place + 1);
        }
    }

    std::span<const Row> all() const { return rows_; }
    /// Null for a number that it lacks.
    const Row* find(int number) const {
        const std::size_t place = number >= 0 && number < std::ssize(places_) ? places_[number] : 0;
        return place == 0 ? nullptr : &rows_[place - 1];
    }

private:
    std::vector<Row> rows_;
    std::vector<std::uint16_t> places_; ///< From 1.
};

/// Made by a `Library` or by `ModThings`, and immutable from then on.
struct Profile {
    Choice choice;
    std::string gameTitle;
    std::string portTitle;
    Settings settings;

    Listing<ThingType> things;
    std::vector<ThingType> classes; ///< Things without a number, on which a mod's may build.
    std::vector<NumberedSprite> sprites;
    Listing<Special> specials;    ///< A generalised one is listed under its first number.
    std::vector<int> generalised; ///< Those first numbers.
    Listing<SectorType> sectorTypes;
    std::vector<SectorTypePart> sectorTypeParts;
    std::vector<KeyType> keys; ///< In the order of their bits.
    std::vector<LockType> locks;
    std::array<std::vector<Field>, 5> fields; ///< By `RecordKind`.
    std::map<PresetKind, Preset> presets;
    std::vector<Fitting> fittings;
    std::vector<StandIn> standIns; ///< Empty where Doom's serve.
    std::vector<Animation> animations;
    std::vector<BossDeath> bossDeaths;
    std::vector<int> bossTags; ///< Those of these deaths, and any that the settings add.
    rules::Ammunition ammunitionLimits{};
    int jump = 0; ///< How much higher than a step the player gets.

    const Profile* extended = nullptr; ///< The library's, if this is a copy of it with a mod's things.

    /// The same but for a mod's things. It lasts as long as the library, so this is the one for a widget to keep.
    const Profile& withoutMod() const { return extended ? *extended : *this; }

    /// Also for a number within a generalised range. Null for one that the profile lacks.
    const Special* special(int number) const;
    /// With tags, the first argument is the line's tag. With arguments, the line's flags give the triggers, so the
    /// result has none.
    rules::Action action(int number, const Arguments& arguments) const;
    /// Such as "SR Lift lowers, waits and rises", with the key that it needs or the parts that it is made of.
    std::optional<std::string> specialName(int number) const;

    /// What is left of a sector's type without its parts.
    int plainSectorType(int number) const;
    bool knowsSectorType(int number) const { return sectorTypes.find(plainSectorType(number)) != nullptr; }
    rules::SectorTraits sectorTraits(int number) const;
    std::optional<std::string> sectorTypeName(int number) const;

    /// Such as "blue key".
    std::string lockTitle(const rules::Lock& lock) const;
    /// The first type that a teleport takes for its destination.
    const ThingType* teleportDestination() const;

    std::span<const Field> fieldsOf(RecordKind kind) const { return fields[static_cast<std::size_t>(kind)]; }
    const Field* field(RecordKind kind, std::string_view key) const;

    /// Whether a flat may be on a wall, and a texture on a floor.
    bool mixesPictures() const { return settings.has("pictures", "mixed"); }
    /// Whether the player keeps keys from one map to the next.
    bool hasHubs() const { return settings.has("hubs", "yes"); }
    bool hasEpisodes() const { return settings.has("map names", "episodes"); }
};

} // namespace sw::profile
