// A game's things, with those that classes of DECORATE and ZScript add and replace.
#include "level/letters.h"
#include "level/thing_definitions.h"

#include <fmt/core.h>

#include <bit>
#include <ranges>
#include <unordered_map>

namespace sw {
namespace {

using profile::ThingType;

/// How many jumps from label to label, and from class to class, are followed.
constexpr int kMostJumps = 64;

/// Names are in small letters.
using TypesByClass = std::unordered_map<std::string, ThingType>;

void addClasses(TypesByClass& classes, std::span<const ThingType> types) {
    for (const ThingType& type : types)
        if (!type.className.empty())
            classes.emplace(toLower(type.className), type);
}

class ClassTable {
public:
    ClassTable(std::span<const ThingType> things, const ActorClasses& actors, const profile::Profile& profile,
               const profile::Library& library)
        : library_(library), profile_(profile) {
        addClasses(ofGame_, things);
        addClasses(ofGame_, profile.things.all());
        addClasses(ofGame_, profile.classes);
        for (const ActorClass& actor : actors.classes) {
            own_.emplace(toLower(actor.name), &actor);
            if (!actor.replaces.empty())
                replacers_[actor.replaces] = toLower(actor.name);
        }
    }

    bool isForThisGame(const std::string& name) const {
        const ActorClass* actor = ownClass(name);
        return !actor || actor->games.empty() || actor->games.contains("any") ||
               actor->games.contains(library_.familyOf(profile_.choice.game));
    }

    /// Without a number.
    ThingType typeOf(const std::string& name) {
        std::vector<const ActorClass*> line; // From the class to its farthest forebear in the mod.
        for (const ActorClass* actor = ownClass(name); actor && line.size() < kMostJumps; actor = parentOf(*actor))
            line.push_back(actor);
        ThingType type = gameClass(line.empty() ? toLower(name) : line.back()->parent);
        if (line.empty()) {
            type.name = type.className.empty() ? name : type.name;
            type.category = type.category.empty() ? categoryFor(type) : type.category;
            return type;
        }
        // Only the game's own bosses end their episodes.
        std::erase_if(type.endsMaps, [](const std::string& map) { return map != "any"; });
        const ThingType base = type;
        for (const auto* actor : std::views::reverse(line)) {
            if (actor->skipsParent)
                resetProperties(type);
            actor->changes.applyTo(type);
            addKey(type, *actor);
            applyHints({.category = actor->hints.category, .arguments = actor->hints.arguments}, type);
        }
        show(type, line);
        const bool changedKind = type.isMonster != base.isMonster || type.isPickup != base.isPickup;
        if (type.category.empty() || (changedKind && type.category == base.category))
            type.category = categoryFor(type);
        type.className = line.front()->name;
        type.name = line.front()->tag.empty() ? line.front()->name : line.front()->tag;
        applyHints(line.front()->hints, type);
        return type;
    }

    /// As the class that appears in its place looks. What it is for stays, since its heir is there to serve for it.
    ThingType replaced(ThingType type) {
        std::string name = toLower(type.className);
        for (int jumps = 0; jumps < kMostJumps && replacers_.contains(name); ++jumps)
            name = replacers_.at(name);
        if (name == toLower(type.className))
            return type;
        const ThingType heir = typeOf(name);
        // A spawner draws nothing itself, and mostly makes something like the original.
        if (heir.sprite.empty() || heir.unseen)
            return type;
        type.name = fmt::format("{} (replaces {})", heir.name, type.name);
        type.sprite = heir.sprite;
        type.frame = heir.frame;
        type.frames = heir.frames;
        ThingChanges{heir.radius, heir.height, heir.scaleX, heir.scaleY}.applyTo(type);
        for (const auto trait : {&ThingType::solid, &ThingType::hangs, &ThingType::bright, &ThingType::isMonster})
            type.*trait = heir.*trait;
        return type;
    }

private:
    const ActorClass* ownClass(const std::string& name) const {
        const auto found = own_.find(toLower(name));
        return found == own_.end() ? nullptr : found->second;
    }

    /// Null for one of the game's, whose name stays its own even where the port's own scripts are among the resources.
    const ActorClass* parentOf(const ActorClass& actor) const {
        return ofGame_.contains(actor.parent) ? nullptr : ownClass(actor.parent);
    }

    void resetProperties(ThingType& type) {
        ThingType plain = gameClass("actor");
        plain.sprite = type.sprite;
        plain.frame = type.frame;
        plain.frames = type.frames;
        type = plain;
    }

    /// ZDoom has the classes of every game in each. One that no profile has is taken for a plain Actor.
    ThingType gameClass(const std::string& name) {
        if (const auto found = ofGame_.find(name); found != ofGame_.end())
            return found->second;
        if (!name.empty() && ofOtherGames_.empty())
            readOtherGames();
        if (const auto found = ofOtherGames_.find(name); found != ofOtherGames_.end())
            return found->second;
        ThingType plain = ofGame_["actor"];
        plain.className.clear();
        return plain;
    }

    void readOtherGames() {
        profile::Choice other = profile_.choice;
        for (const profile::Library::Item& game : library_.games()) {
            other.game = game.name;
            if (!library_.plays(other.port, other.game))
                continue;
            addClasses(ofOtherGames_, library_.profile(other).things.all());
            addClasses(ofOtherGames_, library_.profile(other).classes);
        }
        for (auto& [name, type] : ofOtherGames_)
            type.key = 0;
    }

    /// It stands for the game's key of its species, or for the one key of a lock that it opens.
    void addKey(ThingType& type, const ActorClass& actor) {
        rules::KeySet key = actor.species.empty() ? rules::KeySet() : gameClass(actor.species).key;
        for (const profile::LockType& lock : profile_.locks)
            if (actor.locks.contains(lock.number) && std::has_single_bit(lock.needs.all) && lock.needs.oneOf[0] == 0)
                key = lock.needs.all;
        if (key == 0)
            return;
        type.key = key;
        type.colour = profile_.keys[std::countr_zero(key)].colour;
    }

    /// Follows Spawn to its first frame that is drawn. Where that leaves the mod's classes, the game's look stays.
    static void show(ThingType& type, std::span<const ActorClass* const> line) {
        std::string label = "spawn";
        auto from = line.begin();
        for (int jumps = 0; jumps < kMostJumps; ++jumps) {
            const auto owner =
                std::find_if(from, line.end(), [&](const ActorClass* actor) { return actor->states.contains(label); });
            if (owner == line.end())
                return;
            const ActorClass::State& state = (*owner)->states.at(label);
            if (state.goesTo.empty()) {
                const auto setsBright = [](const ActorClass* actor) {
                    return std::ranges::count(actor->changes.traits, std::pair(&rules::ThingTraits::bright, true)) > 0;
                };
                type.sprite = state.sprite;
                type.frame = state.frame;
                type.frames.clear();
                type.bright = state.bright || std::ranges::any_of(line, setsBright);
                return;
            }
            const std::size_t scope = state.goesTo.rfind("::");
            label = scope == std::string::npos ? state.goesTo : state.goesTo.substr(scope + 2);
            from = scope == std::string::npos ? owner : owner + 1;
        }
        type.sprite.clear();
    }

    const profile::Library& library_;
    const profile::Profile& profile_;
    TypesByClass ofGame_;
    TypesByClass ofOtherGames_; ///< Empty until one is needed.
    std::unordered_map<std::string, const ActorClass*> own_;
    std::unordered_map<std::string, std::string> replacers_;
};

} // namespace

void addThings(std::vector<ThingType>& things, const ActorClasses& actors, const profile::Profile& profile,
               const profile::Library& library) {
    ClassTable table(things, actors, profile, library);
    std::erase_if(things, [&](const ThingType& type) {
        const auto taken = actors.numbers.find(type.number);
        return taken != actors.numbers.end() && table.isForThisGame(taken->second);
    });
    for (const auto& [number, name] : actors.numbers) {
        if (name.empty() || !table.isForThisGame(name))
            continue;
        things.push_back(table.typeOf(name));
        things.back().number = number;
    }
    for (ThingType& type : things)
        type = table.replaced(std::move(type));
}

} // namespace sw
