// Each special, in a map of its own, against dsda-doom.
#include "arena.h"
#include "dsda.h"
#include "edit/convert.h"
#include "level/actions.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;
using rules::Effect;

namespace {

constexpr int kPerpetualLiftLine = 87;
constexpr int kCrusherLine = 73;

/// Gives the action something to do: a door to open, a mover to stop, a key to fetch, or a line to arrive at.
void prepareFor(Arena& arena, const rules::Action& action) {
    Sector& target = arena.records.sectors.modify(action.aim == rules::Aim::Behind ? Arena::kBehind : Arena::kTarget);
    if (action.opensDoor())
        target.ceiling = target.floor;
    if (action.effect == Effect::Other)
        arena.records.sectors.modify(Arena::kBehind).floor = target.floor;
    if (action.effect == Effect::LineTeleport)
        arena.lineAt(448).tag = Arena::kTag;
    if (action.lock != rules::Lock())
        for (const int key : {5, 6, 13, 38, 39, 40})
            arena.thing(-60, 64, key);
}

void checkPlayed(const Comparison& played, const rules::Action& action) {
    CHECK(played.difference == kNoDifference);
    if (played.difference != kNoDifference || !action.byPlayer.any())
        return;
    if (action.effect == Effect::Exit)
        CHECK(played.exited);
    else if (action.effect == Effect::Teleport || action.effect == Effect::LineTeleport)
        CHECK(played.teleported);
    else
        CHECK((played.movedSector || played.changedLooks));
}

void checkNumber(const std::string& port, int number) {
    Arena arena(port);
    const profile::Profile& profile = arena.level().profile();
    const rules::Action action = profile.action(number, {Arena::kTag});
    INFO(port << " " << number << " " << profile.specialName(number).value_or(""));
    arena.special(number);
    prepareFor(arena, action);
    if (action.effect == Effect::StopLift || action.effect == Effect::StopCrusher)
        arena.special(action.effect == Effect::StopLift ? kPerpetualLiftLine : kCrusherLine, 64);
    checkPlayed(compareWithDsda(arena.level(), tourOfArena(number)), action);
}

/// Every so many, so that the test is quick. SECTORWRIGHT_EVERY_SPECIAL asks for all.
bool isSampled(int place, int every) {
    return place % every == 0 || std::getenv("SECTORWRIGHT_EVERY_SPECIAL");
}

bool isPlayedWithArguments(const rules::Action& action) {
    const Effect effect = action.played();
    const bool isDoorLiftOrFloor = effect >= Effect::DoorCycle && effect <= Effect::Floor;
    return isDoorLiftOrFloor || effect == Effect::Teleport || effect == Effect::LineTeleport || effect == Effect::Exit;
}

} // namespace

TEST_CASE("each of Doom's line specials plays as in dsda-doom") {
    for (const profile::Special& special : Arena().level().profile().specials.all())
        if (special.number != 0)
            checkNumber("vanilla", special.number);
}

TEST_CASE("each of Doom's sector types plays as in dsda-doom") {
    for (const profile::SectorType& type : Arena().level().profile().sectorTypes.all()) {
        INFO(type.name);
        Arena arena;
        const rules::SectorTraits traits = arena.level().profile().sectorTraits(type.number);
        Sector& sector = arena.records.sectors.modify(Arena::kBehind);
        sector.special = static_cast<std::uint16_t>(type.number);
        sector.light = 255;
        Commands commands = tourOfArena(type.number);
        if (traits.door == rules::TimedDoor::Opens) {
            sector.ceiling = sector.floor;
            hold(commands, 5 * 60 * world::kTicsPerSecond);
        }
        const Comparison played = compareWithDsda(arena.thing(-60, 64, 2025).thing(24, 64, 2018).level(), commands);
        CHECK(played.difference == kNoDifference);
        CHECK(played.changedLooks == (traits.lighting != rules::Lighting::Steady));
        CHECK(played.movedSector == (traits.door != rules::TimedDoor::None));
    }
}

TEST_CASE("a sample of Boom's specials plays as in dsda-doom, by Boom's rules and by MBF21's") {
    int place = 0;
    for (const profile::Special& special : Arena("boom").level().profile().specials.all()) {
        if (special.number == 0 || special.isGeneralised() ||
            !special.behaviour.resolve(special.number, {}, {}).byPlayer.any())
            continue;
        if (isSampled(++place, 6))
            checkNumber("boom", special.number);
        if (isSampled(place + 3, 24))
            checkNumber("mbf21", special.number);
    }
}

TEST_CASE("a sample of generalised specials plays as in dsda-doom") {
    Dice dice(9);
    const profile::Profile& profile = Arena("boom").level().profile();
    for (const int first : profile.generalised) {
        for (int tried = 0; tried < 40; ++tried) {
            const int number = dice.whole(first, profile.special(first)->last);
            if (!isSampled(tried, 10))
                continue;
            INFO(number << " " << *profile.specialName(number));
            Arena arena(tried % 20 == 0 ? "mbf21" : "boom");
            prepareFor(arena.special(number), profile.action(number, {Arena::kTag}));
            CHECK(compareWithDsda(arena.level(), tourOfArena(number)).difference == kNoDifference);
        }
    }
}

TEST_CASE("a sample of the doors, lifts, floors, teleports and exits among Hexen's specials plays as in dsda-doom") {
    const SectorLevel plain = must(edit::convert(Level{Arena("dsda").level()}, MapFormat::Hexen)).level.asSectors();
    int place = 0;
    for (const profile::Special& special : plain.profile().specials.all()) {
        profile::Arguments arguments{};
        for (std::size_t index = 0; index < special.arguments.size(); ++index) {
            const profile::Argument& argument = special.arguments[index];
            const bool namesTarget = index == 0 && argument.type == profile::Argument::Type::SectorTag;
            const bool namesArrival =
                argument.type == profile::Argument::Type::ThingTag || argument.type == profile::Argument::Type::LineTag;
            arguments[index] = namesTarget || namesArrival ? Arena::kTag : argument.initial;
        }
        rules::Action action = plain.profile().action(special.number, arguments);
        if (!isPlayedWithArguments(action) || !isSampled(++place, 3))
            continue;
        INFO(special.scriptName);
        Arena arena("dsda");
        prepareFor(arena, action);
        arena.records = must(edit::convert(Level{arena.level()}, MapFormat::Hexen)).level.asSectors().records();
        arena.records.things.modify({1}).tag = Arena::kTag;
        Linedef& line = arena.lineAt(128);
        line.special = static_cast<std::uint16_t>(special.number);
        line.arguments = arguments;
        action.byPlayer = {.use = place % 2 == 0, .cross = place % 2 == 1};
        // This version of dsda-doom never sends Plat_ToggleCeiling back, which is not what it is for.
        action.repeats = place % 4 < 2 && action.effect != Effect::ToggleLift;
        REQUIRE(setTriggers(line, action, MapFormat::Hexen));
        CHECK(compareWithDsda(SectorLevel(arena.records), tourOfArena(special.number)).difference == kNoDifference);
    }
}
