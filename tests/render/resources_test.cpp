#include "formats/assets/resource_stack.h"
#include "formats/wad/iwads.h"
#include "picture_wad.h"
#include "support/catch.h"

#include <random>

namespace sw::test {

TEST_CASE("pictures with random damage are whole or placeholders") {
    std::mt19937 random(1);
    const formats::Bytes sound = PictureWad()
                                     .texture("A", 4, 4, allOf(1))
                                     .composite("B", 9, 3, {{"A", -2, -1}, {"A", 7, 2}})
                                     .sprite("TROOA0", patchOf(3, 3, allOf(2)))
                                     .bytes();
    const formats::Bytes base = PictureWad().palette([](int index, int) { return index; }).bytes();
    const std::size_t directory = formats::ByteReader(sound, 8).u32();
    for (int round = 0; round < 100; ++round) {
        formats::Bytes damaged = sound;
        for (int hit = 0; hit < 6; ++hit)
            damaged[12 + random() % (directory - 12)] = static_cast<char>(random());
        const auto assets = resourcesOf({base, damaged});
        std::vector pictures{assets->resources()->sprite("TROO", 'A').picture};
        for (const PictureInfo& info : assets->resources()->list(Surface::Wall))
            pictures.push_back(assets->resources()->picture(info.name, Surface::Wall));
        for (const Picture* picture : pictures) {
            REQUIRE(!picture->texels.empty());
            REQUIRE(picture->texels.size() == picture->offset(picture->width, 0));
        }
    }
}

TEST_CASE("a PWAD's patches, flats and sprites replace the IWAD's, and the rest stay") {
    PictureWad own;
    own.lump("rows", patchOf(8, 100, allOf(7))).flat("EAST", allOf(8)).sprite("TROOA1", patchOf(1, 1, allOf(9)));
    const auto assets = resourcesOf({testGame().bytes(true), own.bytes()});
    const Resources& resources = *assets->resources();
    CHECK(resources.picture(doomName("ROWS"), Surface::Wall)->at(0, 50) == 7);
    CHECK(resources.picture(doomName("EAST"), Surface::Flat)->at(3, 0) == 8);
    CHECK(resources.picture(doomName("SOUTH"), Surface::Flat)->at(0, 3) == 3);
    CHECK(resources.list(Surface::Flat).size() == 3);
    CHECK(resources.sprite("TROO", 'A', 0).picture->at(0, 0) == 9);
    CHECK(resources.sprite("TROO", 'A', 4).picture->at(0, 0) == 100);
}

TEST_CASE("IWADs are found by their content, once each, and a map gets one of its own game") {
    const ScratchFolder folder;
    folder.write("broken.wad", "IWAD");
    folder.write("pictures.wad", testGame().bytes());
    std::filesystem::create_symlink(freedoomPath(1), folder / "Mine.WAD");
    std::filesystem::create_symlink(freedoomPath(2), folder / "doom2.wad");
    const std::vector<formats::Iwad> found = formats::findIwads({folder / "none", folder.path(), folder.path()});
    REQUIRE(found.size() == 2);
    CHECK(formats::iwadFor("doom", found).value_or(formats::Iwad{}).path == folder / "Mine.WAD");
    CHECK(formats::iwadFor("doom2", found).value_or(formats::Iwad{}).path == folder / "doom2.wad");
    CHECK_FALSE(formats::iwadFor("heretic", found));
    CHECK_FALSE(formats::iwadFor("MAP01", {}));
    CHECK(must(formats::resourcesFor(&freedoomFile(1), "doom2"))->resources()->files == std::vector{freedoomPath(1)});
    CHECK(errorOf(formats::resourcesFor(nullptr, "", {folder / "broken.wad"})).starts_with(folder / "broken.wad"));
}

} // namespace sw::test
