#include "formats/definitions/actor_body.h"
#include "level/letters.h"

#include <fmt/format.h>

#include <cmath>

namespace sw::formats {
namespace {

using Trait = bool rules::ThingTraits::*;

constexpr double kLargestActorSize = 0x7FFF;
constexpr double kSmallestSpriteScale = 1.0 / 64;
constexpr double kLargestSpriteScale = 64;

constexpr auto kActorFlags =
    std::to_array<std::pair<std::string_view, Trait>>({{"solid", &rules::ThingTraits::solid},
                                                       {"spawnceiling", &rules::ThingTraits::hangs},
                                                       {"bright", &rules::ThingTraits::bright},
                                                       {"invisible", &rules::ThingTraits::unseen},
                                                       {"nosector", &rules::ThingTraits::unseen},
                                                       {"ismonster", &rules::ThingTraits::isMonster},
                                                       {"special", &rules::ThingTraits::isPickup}});

void setFlag(ThingChanges& changes, const Token& flag, bool isSet) {
    for (const auto& [name, trait] : kActorFlags)
        if (flag.is(name))
            changes.set(trait, isSet);
    if (isSet && flag.is("countkill"))
        changes.set(&rules::ThingTraits::isMonster, true);
}

std::optional<double> plainNumber(Scanner& scanner, const Token& property) {
    const std::optional<double> number = scanner.number();
    const bool goesOn = scanner.peek().is("*") || scanner.peek().is("/");
    if (number && !goesOn)
        return number;
    scanner.note(fmt::format(R"("{}" is read only as a plain number, so this one is skipped)", property.text));
    return std::nullopt;
}

void readSize(Scanner& scanner, const Token& property, std::optional<int>& size) {
    if (const std::optional<double> number = plainNumber(scanner, property))
        size = static_cast<int>(std::lround(std::clamp(*number, 0.0, kLargestActorSize)));
}

/// A sprite that a negative scale would turn over is shown the right way round.
void readScale(Scanner& scanner, const Token& property, ThingChanges& changes) {
    const std::optional<double> number = plainNumber(scanner, property);
    if (!number)
        return;
    const auto scale = static_cast<float>(std::clamp(std::abs(*number), kSmallestSpriteScale, kLargestSpriteScale));
    if (!property.is("yscale"))
        changes.scaleX = scale;
    if (!property.is("xscale"))
        changes.scaleY = scale;
}

} // namespace

void readProperty(Scanner& scanner, ActorClass& actor) {
    if (scanner.skipGroup("{") || scanner.skipGroup("("))
        return;
    const Token word = scanner.next();
    ThingChanges& changes = actor.changes;
    if ((word.is("+") || word.is("-")) && scanner.peek().isName()) {
        setFlag(changes, scanner.next(), word.is("+"));
    } else if (word.is("radius")) {
        readSize(scanner, word, changes.radius);
    } else if (word.is("height")) {
        readSize(scanner, word, changes.height);
    } else if (word.is("health")) {
        // Only statistics use it, so one that is worked out is skipped without a note.
        if (const std::optional<double> health = scanner.number())
            changes.hitPoints = static_cast<int>(std::clamp<double>(*health, 0, INT32_MAX));
    } else if (word.is("scale") || word.is("xscale") || word.is("yscale")) {
        readScale(scanner, word, changes);
    } else if (word.is("monster")) {
        changes.set(&rules::ThingTraits::isMonster, true);
        changes.set(&rules::ThingTraits::solid, true);
    } else if (word.is("clearflags")) {
        for (const auto& [name, trait] : kActorFlags)
            changes.set(trait, false);
    } else if (word.is("skip_super")) {
        actor.skipsParent = true;
    } else if (word.is("renderstyle")) {
        changes.set(&rules::ThingTraits::unseen, toLower(scanner.name().value_or("")) == "none");
    } else if (word.is("tag")) {
        actor.tag = scanner.name().value_or("");
    } else if (word.is("species")) {
        actor.species = toLower(scanner.name().value_or(""));
    } else if (word.is("game")) {
        const std::string game = toLower(scanner.name().value_or(""));
        if (game == "raven")
            actor.games.insert({"heretic", "hexen"});
        else
            actor.games.insert(game);
    }
}

std::optional<int> readOldDecoration(Scanner& scanner, ActorClass& actor) {
    std::optional<int> number;
    ActorClass::State& shown = actor.states["spawn"];
    scanner.accept("{");
    while (!scanner.atEnd() && !scanner.accept("}")) {
        if (scanner.accept("doomednum")) {
            number = scanner.integer();
        } else if (scanner.accept("sprite")) {
            shown.sprite = toUpper(scanner.name().value_or("").substr(0, 4));
        } else if (scanner.accept("frames")) {
            // As "6:A*B*", where the number is of tics and a star makes a frame bright.
            const std::string frames = toUpper(scanner.name().value_or(""));
            const std::string first =
                frames.substr(std::min(frames.find_first_not_of("0123456789: "), frames.size()), 2);
            shown.frame = first.empty() ? 'A' : first.front();
            shown.bright = first.ends_with('*');
        } else {
            setFlag(actor.changes, scanner.peek(), true);
            readProperty(scanner, actor);
        }
    }
    return number;
}

} // namespace sw::formats
