#include "level/animator.h"
#include "level/art/built_in_pictures.h"
#include "level/maze_sectors.h"
#include "level/picture_choice.h"
#include "support/catch.h"

#include <set>

namespace sw::test {
namespace {

const Resources& ownPictures() {
    return *art::builtInAssets()->resources();
}

PictureName ownNameOf(std::string_view material, Surface surface = Surface::Wall) {
    return pictureNameOf(Material::parse(material).value_or(Material()), surface, Dialect().profile(), ownPictures());
}

std::size_t coloursIn(const Picture& picture) {
    std::set<std::uint32_t> colours;
    for (int x = 0; x < picture.width; ++x)
        for (int y = 0; y < picture.height; ++y)
            if (picture.opaqueAt(x, y))
                colours.insert(picture.colourAt(x, y, ownPictures().palette()).packed());
    return colours.size();
}

SpriteChoice ownSpriteOf(const profile::ThingType& type) {
    return spriteChoiceOf(type, Dialect().profile(), ownPictures());
}

const profile::ThingType& doomThing(int number) {
    return *Dialect().profile().things.find(number);
}

} // namespace

TEST_CASE("each built-in material has a wall and a floor of its own, and no picture has over 15 colours") {
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        std::set<std::vector<std::uint8_t>> different;
        for (const BuiltInMaterial& material : builtInMaterials()) {
            const Picture* picture = ownPictures().picture(ownNameOf(material.name, surface), surface);
            REQUIRE(picture);
            CHECK(picture->opaque.empty());
            different.insert(picture->texels);
        }
        CHECK(different.size() == builtInMaterials().size());
        for (const PictureInfo& info : ownPictures().list(surface)) {
            CAPTURE(info.name.text());
            const std::size_t colours = coloursIn(*ownPictures().picture(info.name, surface));
            CHECK((colours >= 3 && colours <= 15));
        }
    }
}

TEST_CASE("a custom colour gets a pattern in that colour") {
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        const Picture* picture = ownPictures().picture(ownNameOf("#20c060", surface), surface);
        REQUIRE(picture);
        CHECK((coloursIn(*picture) >= 3 && coloursIn(*picture) <= 15));
        CHECK(std::ranges::count(picture->colours, 0xFF20'C060) > 1000);
    }
}

TEST_CASE("built-in water and lava move, and the switch has a pressed picture") {
    const Animator animator(ownPictures(), Dialect().profile());
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        const auto texelsAt = [&](std::string_view material, int tic) {
            return ownPictures().picture(animator.shown(ownNameOf(material, surface), surface, tic), surface)->texels;
        };
        CHECK(texelsAt("water", 0) != texelsAt("water", 10));
        CHECK(texelsAt("lava", 0) != texelsAt("lava", 10));
        CHECK(texelsAt("brick", 0) == texelsAt("brick", 10));
    }
    const PictureName pressed = animator.switched(ownNameOf("switch"), 0).value_or(ownNameOf("switch"));
    CHECK(ownPictures().picture(pressed, Surface::Wall)->texels !=
          ownPictures().picture(ownNameOf("switch"), Surface::Wall)->texels);
}

TEST_CASE("without an IWAD, a Doom texture shows as the built-in picture that its name suggests") {
    CHECK(ownNameOf("doom:BIGDOOR2") == ownNameOf("door"));
    CHECK(ownNameOf("doom:SW1COMP") == ownNameOf("switch"));
    CHECK(ownNameOf("doom:FWATER1", Surface::Flat) == ownNameOf("water"));
    for (const Surface surface : {Surface::Wall, Surface::Flat})
        for (const char* name : {"doom:QQQ", "doom:SKY3", "doom:GRATE", "doom:textures/a/long/name.png"})
            CHECK(ownPictures().has(ownNameOf(name, surface), surface));
    const PictureName fence =
        maskedPictureNameOf(Material::textureNamed("MIDBARS3"), Dialect().profile(), ownPictures());
    CHECK(!ownPictures().picture(fence, Surface::Wall)->opaque.empty());
}

TEST_CASE("every thing of every game that has a sprite has a built-in one, of at most 15 colours") {
    for (const char* game : {"doom2", "heretic", "hexen"}) {
        const Dialect dialect{.format = MapFormat::Hexen, .target = {.game = game, .port = "zdoom"}};
        int drawn = 0;
        for (int number = 1; number < 11000; ++number) {
            const profile::ThingType* type = dialect.profile().things.find(number);
            if (!type || type->sprite.empty())
                continue;
            CAPTURE(game, number);
            const SpriteChoice choice = spriteChoiceOf(*type, dialect.profile(), ownPictures());
            const char last = choice.frames.empty() ? choice.frame : choice.frames.back().frame;
            const Picture* picture = ownPictures().sprite(choice.sprite, last).picture;
            REQUIRE(picture);
            CHECK(coloursIn(*picture) <= 15);
            ++drawn;
        }
        CHECK(drawn > 50);
    }
}

TEST_CASE("a built-in sprite follows from what a thing gives, whatever it is called") {
    std::set<std::string_view> keys;
    for (const int key : {5, 6, 13, 38, 39, 40})
        keys.insert(ownSpriteOf(doomThing(key)).sprite);
    CHECK(keys.size() == 6);

    profile::ThingType medikit = doomThing(2012);
    const profile::ThingType& armour = doomThing(2018);
    CHECK(ownSpriteOf(medikit).sprite != ownSpriteOf(armour).sprite);
    medikit.gift = armour.gift;
    CHECK(ownSpriteOf(medikit).sprite == ownSpriteOf(armour).sprite);
}

TEST_CASE("a level gets its game's pictures once it names one that the built-in ones lack") {
    const auto game = std::make_shared<const Assets>(std::make_shared<Resources>(Palette(), ""));
    Records records = toSectors(Maze::walled()).records();
    records.sectors.modify({0}).ceilingMaterial = Material::textureNamed("F_SKY1");
    CHECK(picturesFor(SectorLevel(records), game) == art::builtInAssets());
    records.sectors.modify({0}).floorMaterial = Material::textureNamed("FLAT1");
    CHECK(picturesFor(SectorLevel(records), game) == game);
    CHECK(picturesFor(SectorLevel(records), nullptr) == art::builtInAssets());
}

} // namespace sw::test
