// What the profiles that come with the program say.
#include "pack/version1.h"
#include "profile/library.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::profile;
using rules::Effect;

namespace {

const Profile& builtIn(const std::string& game, const std::string& port, bool withArguments = false,
                       bool inUdmf = false) {
    return Library::builtIn().profile({game, port, withArguments, inUdmf});
}

} // namespace

TEST_CASE("every game reads under every port that plays it, and has what the tools need") {
    const Library& library = Library::builtIn();
    CHECK(library.games().size() == 4);
    CHECK(library.ports().size() == 6);
    for (const Library::Item& game : library.games()) {
        for (const Library::Item& port : library.ports()) {
            for (const bool withArguments : {false, true}) {
                for (const bool inUdmf : {false, true}) {
                    CAPTURE(game.name, port.name, withArguments, inUdmf);
                    const Profile& profile = library.profile({game.name, port.name, withArguments, inUdmf});
                    CHECK(profile.things.find(1)->isStart);
                    if (!library.plays(port.name, game.name) || inUdmf ||
                        !profile.settings.has("formats", withArguments ? "hexen" : "doom") ||
                        (game.name == "hexen" && !withArguments))
                        continue;
                    const auto effectOf = [&](PresetKind kind) {
                        return profile.action(profile.presets.at(kind).special, profile.presets.at(kind).arguments)
                            .effect;
                    };
                    CHECK(effectOf(PresetKind::Door) == Effect::DoorCycle);
                    CHECK(effectOf(PresetKind::SwitchExit) == Effect::Exit);
                    CHECK(profile.teleportDestination()->number == 14);
                }
            }
        }
    }
    CHECK_FALSE(library.plays("boom", "heretic"));
}

TEST_CASE("Doom II has each of its numbers, and Boom adds the rest up to 269") {
    const Profile& doom2 = builtIn("doom2", "vanilla");
    CHECK(doom2.things.all().size() == 123);
    CHECK_FALSE(builtIn("doom", "vanilla").things.find(72));
    for (int number = -1; number < 300; ++number) {
        CAPTURE(number);
        CHECK((doom2.special(number) != nullptr) == (number >= 0 && number <= 141 && number != 78 && number != 85));
        CHECK((builtIn("doom2", "boom").special(number) != nullptr) == (number >= 0 && number <= 269));
        CHECK(doom2.knowsSectorType(number) == (number >= 0 && number <= 17 && number != 6 && number != 15));
    }
    const ThingType& keen = *doom2.things.find(72);
    CHECK((keen.sprite == "KEEN" && keen.radius == 16 && keen.height == 72 && keen.hangs));
    CHECK(doom2.specialName(34) == "D1 Door opens and stays open (yellow key)");
    const rules::Lock red = doom2.action(28, {}).lock;
    CHECK(red.opensWith(doom2.things.find(38)->key));
    CHECK_FALSE(red.opensWith(doom2.things.find(5)->key));
}

TEST_CASE("a generalised special and a sector type are composed of their parts") {
    const Profile& boom = builtIn("doom2", "boom");
    const rules::Action lift = boom.action(13443, {7});
    CHECK(lift.effect == Effect::Lift);
    CHECK((lift.byPlayer.use && lift.repeats && !lift.byMonster.any()));
    CHECK(std::tuple(lift.aim, lift.tag, lift.speed, lift.wait) == std::tuple(rules::Aim::Sectors, 7, 16, 175));
    CHECK_THAT(*boom.specialName(13443), Catch::StartsWith("SR Lift") && mentions("slow"));
    CHECK(builtIn("doom2", "vanilla").action(13443, {7}).effect == Effect::Unknown);

    const rules::SectorTraits traits = boom.sectorTraits(0x80 | 0x40 | 17);
    CHECK((traits.secret && traits.damage == 10 && traits.lighting == rules::Lighting::Fire));
    CHECK_FALSE(boom.knowsSectorType(0x1000));
    CHECK(builtIn("doom2", "mbf21").sectorTraits(0x1000).kills);
}

TEST_CASE("one number means one thing in Doom and another in Heretic") {
    CHECK(builtIn("doom", "vanilla").action(105, {}).isDoor());
    CHECK(builtIn("heretic", "vanilla").action(105, {}).secret);
    CHECK(builtIn("heretic", "dsda").things.find(80)->key != 0);
}

TEST_CASE("arguments give a special its target, its speed and its lock") {
    const Profile& zdoom = builtIn("doom2", "zdoom", true);
    CHECK(zdoom.special(12)->scriptName == "Door_Raise");
    CHECK(zdoom.action(12, {0, 16, 150}).aim == rules::Aim::Behind);
    const rules::Action door = zdoom.action(13, {4, 64, 150, 130});
    CHECK(std::tuple(door.aim, door.tag, door.speed, door.wait) == std::tuple(rules::Aim::Sectors, 4, 64, 150));
    CHECK(zdoom.lockTitle(door.lock) == "blue key");
    CHECK(zdoom.action(181, {1, 2}).planes == (rules::kFrontFloor | rules::kBackCeiling));
    CHECK_FALSE(builtIn("hexen", "vanilla", true).special(243));
}

TEST_CASE("a version 1 pack means by each door and exit what Doom does") {
    for (std::uint16_t number = 0; number <= pack::kHighestVersion1Special; ++number) {
        CAPTURE(number);
        const rules::Action stored = pack::version1Action(number, 9);
        const rules::Action doom = builtIn("doom2", "vanilla").action(number, {9});
        if (doom.opensDoor() || doom.effect == Effect::Exit)
            CHECK(std::tuple(stored.effect, stored.byPlayer, stored.aim, stored.tag, stored.speed) ==
                  std::tuple(doom.effect, doom.byPlayer, doom.aim, doom.tag, doom.speed));
        else
            CHECK(stored.effect == Effect::None);
    }
}
