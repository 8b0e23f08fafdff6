#include "level/target.h"

#include "level/definitions.h"
#include "level/letters.h"
#include "level/mod_things.h"
#include "level/resources.h"

#include <fmt/format.h>

#include <set>

namespace sw {
namespace {

using profile::Library;
using profile::Profile;
using profile::RecordKind;

/// Of each kind of record, to tell a game by its pictures.
constexpr std::size_t kPicturesSampled = 2000;
/// A patch or a mod adds a few types to any game, so fewer unknown ones say nothing.
constexpr std::size_t kTellingUnknownThings = 3;

profile::Choice choiceFor(const Dialect& dialect, const std::string& game, const std::string& port) {
    return {game, port, dialect.hasHexenSpecials(), dialect.format == MapFormat::Udmf};
}

bool playsFormat(const profile::Settings& settings, MapFormat format) {
    return settings.has("formats", toLower(nameOf(format)));
}

std::set<std::string> samplePictures(const SectorLevel& level) {
    std::set<Material, bool (*)(const Material&, const Material&)> materials(
        [](const Material& one, const Material& other) {
            return one.nameInWad(Surface::Wall) < other.nameInWad(Surface::Wall);
        });
    const auto sample = [&](const auto& table, auto... members) {
        std::size_t taken = 0;
        for (auto entry = table.begin(); entry != table.end() && taken++ < kPicturesSampled; ++entry)
            for (const Material& material : {(*entry).second.*members...})
                if (material.kind() == Material::Kind::Texture)
                    materials.insert(material);
    };
    sample(level.sectors(), &Sector::floorMaterial, &Sector::ceilingMaterial);
    sample(level.sides(), &Sidedef::upper, &Sidedef::middle, &Sidedef::lower);
    std::set<std::string> names;
    for (const Material& material : materials)
        names.insert(toString(normalised(material.nameInWad(Surface::Wall))));
    return names;
}

std::ptrdiff_t telltalesAmong(const std::set<std::string>& pictures, const profile::Settings& game) {
    const std::vector<std::string_view> telltales = game.words("telltale pictures");
    return std::ranges::count_if(pictures, [&](const std::string& name) {
        return std::ranges::any_of(telltales, [&](std::string_view telltale) {
            return telltale.ends_with('*') ? name.starts_with(telltale.substr(0, telltale.size() - 1))
                                           : name == telltale;
        });
    });
}

class GameGuesser {
public:
    /// Only games that a told port plays come into question.
    GameGuesser(const SectorLevel& level, const Library& library, const std::string& port)
        : level_(level), library_(library) {
        for (const Library::Item& game : library.games())
            if (port.empty() || library.plays(port, game.name))
                families_[library.familyOf(game.name)].push_back(game.name);
        usual_ = library.familyOf(kUsualGame);
        if (!families_.contains(usual_) && !families_.empty())
            usual_ = families_.begin()->first;
    }

    std::string run(std::string_view mapName) const {
        if (families_.empty())
            return std::string(kUsualGame);
        const std::vector<std::string>& games = families_.at(family());
        const auto named = std::ranges::find_if(games, [&](const std::string& game) {
            return settingsOf(game).has("map names", "episodes") == isEpisodeMap(mapName);
        });
        // A port that plays other formats than Doom's lets a map of any game have any name.
        if (named != games.end() && *named != games.back() && level_.dialect().format != MapFormat::Doom &&
            unknownThingsIn(games.back()) < unknownThingsIn(*named))
            return games.back();
        return named == games.end() ? games.front() : *named;
    }

private:
    profile::Settings settingsOf(const std::string& game) const {
        return library_.settings(choiceFor(level_.dialect(), game, ""));
    }

    /// No game with Hexen's specials is played in Doom's format.
    bool mayBe(const std::string& family) const {
        return level_.hasHexenSpecials() || playsFormat(settingsOf(family), MapFormat::Doom);
    }

    std::size_t unknownThings(const std::string& family) const { return unknownThingsIn(families_.at(family).back()); }

    std::size_t unknownThingsIn(const std::string& game) const {
        const Profile& profile = library_.profile(choiceFor(level_.dialect(), game, ""));
        std::set<int> types;
        for (const auto& [id, thing] : level_.things())
            if (!profile.things.find(thing.type))
                types.insert(thing.type);
        return types.size();
    }

    std::string family() const {
        const std::set<std::string> pictures = samplePictures(level_);
        const std::string space = toLower(level_.dialect().udmfNamespace);
        std::string best = usual_;
        std::ptrdiff_t mostTelltales = telltalesAmong(pictures, settingsOf(usual_));
        for (const auto& [family, games] : families_) {
            const profile::Settings settings = settingsOf(family);
            if (!space.empty() && settings.text("namespace") == space)
                return family;
            if (const std::ptrdiff_t count = telltalesAmong(pictures, settings);
                count > mostTelltales && mayBe(family)) {
                best = family;
                mostTelltales = count;
            }
        }
        if (mostTelltales > 0 || unknownThings(usual_) < kTellingUnknownThings)
            return best;
        for (const auto& [family, games] : families_)
            if (mayBe(family) && unknownThings(family) == 0)
                return family;
        return best;
    }

    const SectorLevel& level_;
    const Library& library_;
    std::map<std::string, std::vector<std::string>> families_;
    std::string usual_;
};

/// The numbers that a map uses, of which a port may lack some.
struct Needs {
    std::set<int> specials;
    std::set<int> sectorTypes;
    std::set<int> things;
    unsigned lineFlags = 0;
    unsigned thingFlags = 0;

    // Old editors set every bit that they do not know, so with one of these the others mean nothing.
    static constexpr unsigned kReservedLineBit = 0x800;
    static constexpr unsigned kReservedThingBit = 0x100;

    void add(const Linedef& line) {
        specials.insert(line.special);
        lineFlags |= (line.flags & kReservedLineBit) == 0 ? line.flags : 0;
    }
    void add(const Sector& sector) { sectorTypes.insert(sector.special); }
    void add(const Thing& thing) {
        specials.insert(thing.special);
        if ((thing.flags & doom::kAllSkills) != 0)
            things.insert(thing.type);
        thingFlags |= (thing.flags & kReservedThingBit) == 0 ? thing.flags : 0;
    }

    std::ptrdiff_t unknownActionsTo(const Profile& profile) const {
        return std::ranges::count_if(specials, [&](int number) { return number != 0 && !profile.special(number); }) +
               std::ranges::count_if(sectorTypes,
                                     [&](int number) { return number != 0 && !profile.knowsSectorType(number); });
    }

    /// Whether it has a type that the mod defines for the port of `reader`, and that `other` lacks.
    bool hasModThingOf(const Profile& reader, const Profile& other) const {
        return std::ranges::any_of(things, [&](int type) {
            return reader.things.find(type) && !reader.withoutMod().things.find(type) && !other.things.find(type);
        });
    }

    std::ptrdiff_t unknownTo(const Profile& profile) const {
        const auto unknownBits = [&](unsigned flags, RecordKind kind) {
            for (const profile::Field& field : profile.fieldsOf(kind))
                flags &= ~field.bits;
            return std::popcount(flags);
        };
        return unknownActionsTo(profile) +
               std::ranges::count_if(things, [&](int type) { return !profile.things.find(type); }) +
               unknownBits(lineFlags, RecordKind::Linedef) + unknownBits(thingFlags, RecordKind::Thing);
    }
};

/// Of those that play its format, the first that knows the most of the map. For a format that the game itself lacks,
/// it is the port whose namespace the map has, or else the one that knows the most of all.
std::string guessPort(const SectorLevel& level, const Target& target) {
    const Library& library = *target.library;
    const std::string& game = target.game;
    const Dialect& dialect = level.dialect();
    std::vector<std::string> ports;
    for (const Library::Item& port : library.ports()) {
        const profile::Settings settings = library.settings(choiceFor(dialect, game, port.name));
        if (!port.builtIn || !library.plays(port.name, game) || !playsFormat(settings, dialect.format))
            continue;
        if (dialect.format == MapFormat::Udmf && settings.text("namespace") == toLower(dialect.udmfNamespace))
            return port.name;
        ports.push_back(port.name);
    }
    if (ports.empty() || !playsFormat(library.settings(choiceFor(dialect, game, "")), dialect.format))
        return std::string(kFullestPort);

    Needs needs;
    const auto addAll = [&](const auto& table) {
        for (const auto& entry : table)
            needs.add(entry.second);
    };
    addAll(level.lines());
    addAll(level.sectors());
    addAll(level.things());
    const Profile* best = &target.profileFor(choiceFor(dialect, game, ports.front()));
    for (auto port = ports.begin() + 1; port != ports.end() && needs.unknownTo(*best) > 0; ++port) {
        const Profile& next = target.profileFor(choiceFor(dialect, game, *port));
        // Maps for every port hold things of the fullest one, such as further starts and an editor's camera.
        if (*port == kFullestPort
                ? needs.unknownActionsTo(next) < needs.unknownActionsTo(*best) || needs.hasModThingOf(next, *best)
                : needs.unknownTo(next) < needs.unknownTo(*best))
            best = &next;
    }
    return best->choice.port;
}

SectorLevel withTarget(const SectorLevel& level, const Target& target) {
    Records records = level.records();
    Dialect dialect = level.dialect();
    dialect.target = target;
    records.dialect = std::make_shared<const Dialect>(std::move(dialect));
    return level.with(std::move(records));
}

SectorLevel completed(const SectorLevel& level, Target target, const Surroundings& surroundings) {
    const Library& library = *target.library;
    const bool gameFits =
        !surroundings.game.empty() && (!target.portTold || library.plays(target.port, surroundings.game));
    if (!target.gameTold)
        target.game = gameFits
                          ? surroundings.game
                          : GameGuesser(level, library, target.portTold ? target.port : "").run(surroundings.mapName);
    if (!target.portTold)
        target.port = guessPort(level, target);
    return withTarget(level, target);
}

std::string namesOf(const std::vector<Library::Item>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Library::Item& item : items)
        names.push_back(item.name);
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

SectorLevel withGuess(const SectorLevel& level, const Library& library, const Surroundings& surroundings) {
    Target target = level.dialect().target;
    target.library = &library;
    return completed(level, target, surroundings);
}

Result<SectorLevel> withTold(const SectorLevel& level, const Library& library, const std::string& game,
                             const std::string& port, const Surroundings& surroundings) {
    if (!game.empty() && !library.hasGame(game))
        return badInput("no game is named \"{}\"; there are {}", game, namesOf(library.games()));
    if (!port.empty() && !library.hasPort(port))
        return badInput("no port is named \"{}\"; there are {}", port, namesOf(library.ports()));
    Target target = level.dialect().target;
    target.library = &library;
    target.game = game.empty() ? target.game : game;
    target.port = port.empty() ? target.port : port;
    target.gameTold |= !game.empty();
    target.portTold |= !port.empty();
    if (target.gameTold && target.portTold && !library.plays(target.port, target.game)) {
        if (game.empty() || !port.empty())
            return badInput("the port {} does not play the game {}", target.port, target.game);
        target.portTold = false;
    }
    return completed(level, target,
                     {surroundings.mapName, surroundings.game.empty() ? target.game : surroundings.game});
}

SectorLevel withGuessRevised(const SectorLevel& before, const SectorLevel& after) {
    Target target = after.dialect().target;
    if (target.portTold)
        return after;
    Needs brought;
    const auto addChanged = [&](const auto& old, const auto& table) {
        for (const auto id : table.changedSince(old))
            if (table.contains(id))
                brought.add(table[id]);
    };
    addChanged(before.lines(), after.lines());
    addChanged(before.sectors(), after.sectors());
    addChanged(before.things(), after.things());
    if (brought.unknownTo(after.profile()) == 0)
        return after;
    target.game = after.profile().choice.game;
    target.port = guessPort(after, target);
    return target.port == after.profile().choice.port ? after : withTarget(after, target);
}

SectorLevel withThingsOf(const SectorLevel& level, const Assets& assets) {
    Target target = level.dialect().target;
    std::shared_ptr<const ModThings> things = assets.definitions().things;
    if (things && things != target.modThings && !things->mayChange(level.profile().withoutMod()))
        things = nullptr;
    if (things == target.modThings)
        return level;
    target.modThings = std::move(things);
    target.game = level.profile().choice.game;
    if (!target.portTold)
        target.port = guessPort(level, target);
    return withTarget(level, target);
}

Level withThingsOf(Level level, const Assets& assets) {
    if (const SectorLevel* sectors = level.sectorLevel())
        level.content = withThingsOf(*sectors, assets);
    return level;
}

SectorLevel withTargetOf(const SectorLevel& level, const SectorLevel& model) {
    return withTarget(level, model.dialect().target);
}

bool isGameBeyondDoubt(const SectorLevel& level, std::string_view mapName) {
    const Target& target = level.dialect().target;
    if (target.gameTold)
        return true;
    const Profile& profile = level.profile();
    const bool isItsSlot = profile.hasEpisodes() ? isEpisodeMap(mapName) : mapName.starts_with("MAP");
    if (!isItsSlot)
        return false;
    const std::set<std::string> pictures = samplePictures(level);
    const Library& library = *target.library;
    return std::ranges::all_of(library.games(), [&](const Library::Item& game) {
        const bool isShown = telltalesAmong(pictures, library.settings({game.name})) > 0;
        return isShown == (library.familyOf(game.name) == library.familyOf(profile.choice.game));
    });
}

std::string describeTarget(const SectorLevel& level) {
    const Target& target = level.dialect().target;
    const Profile& profile = level.profile();
    if (target.gameTold == target.portTold)
        return fmt::format("{} with {}{}", profile.gameTitle, profile.portTitle, target.gameTold ? "" : " (guessed)");
    return fmt::format("{}{} with {}{}", profile.gameTitle, target.gameTold ? "" : " (guessed)", profile.portTitle,
                       target.portTold ? "" : " (guessed)");
}

} // namespace sw
