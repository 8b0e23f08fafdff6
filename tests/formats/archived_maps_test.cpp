// The maps of zips and folders, and changes to them that leave all else alone.
#include "formats/archive/archived_maps.h"
#include "formats/backups.h"
#include "formats/map_changes.h"
#include "support/catch.h"
#include "support/mods.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::test;
using formats::LevelFile;

namespace {

/// Of a zip's entry: its local header, which has its method and time, and its compressed bytes.
std::string packedEntry(const std::string& zip, const std::string& name) {
    constexpr std::size_t kHeaderSize = 30;
    constexpr std::size_t kPackedSizeAt = 18;
    const std::string header = zip.substr(zip.find(name) - kHeaderSize, kHeaderSize);
    const std::size_t extraSize = formats::ByteReader(header, kHeaderSize - 2).u16();
    return header +
           zip.substr(zip.find(name) + name.size() + extraSize, formats::ByteReader(header, kPackedSizeAt).u32());
}

} // namespace

TEST_CASE("Archives: a zip has the same bytes each time, and refuses names that clash or lead out of it") {
    const std::vector<formats::ZipFile> files{{"b.txt", "one"}, {"a/ü.txt", ""}};
    const std::string zip = must(formats::newZip(files));
    // Noon on 1 January 2000.
    CHECK(zip.substr(10, 4) == std::string("\x00\x60\x21\x28", 4));
    CHECK(must(formats::Archive::parse("a.zip", zip))->find("A/ü.TXT"));
    CHECK(must(formats::Archive::parse("a.zip", must(formats::newZip({}))))->files().empty());
    for (const char* name : {"B.TXT", "../up.txt", "a\\..\\..\\up.txt", "/root.txt", ""})
        CHECK_FALSE(formats::newZip(std::vector<formats::ZipFile>{files[0], {name, "two"}}));
}

TEST_CASE("Archives: the untouched entries of a zip keep their bytes, times and order") {
    const std::string old = contentOf(fixture("foreign.zip"));
    const std::string now =
        must(formats::zipWith(old, {{"first.txt"}, {{"second.txt", "2.txt"}}, {{"THIRD.TXT", "new"}, {"a.txt", "a"}}}));
    CHECK(packedEntry(now, "last.txt") == packedEntry(old, "last.txt"));
    CHECK(now.find("2.txt") < now.find("third.txt"));
    CHECK(now.find("third.txt") < now.find("last.txt"));
    CHECK(now.find("last.txt") < now.find("a.txt"));
    CHECK_THAT(now, mentions("on the last") && mentions("on the zip") && !mentions("first.txt"));
    CHECK(must(formats::zipWith(old, {})) == old);
    CHECK(packedEntry(must(formats::zipWith(old, {.written = {{"a.txt", "a"}}})), "last.txt") ==
          packedEntry(old, "last.txt"));
    CHECK_THAT(errorOf(formats::zipWith(old, {.renamed = {{"first.txt", "Last.txt"}}})), mentions("already"));
}

TEST_CASE("Archives: maps go by their files in `maps`, and by their markers elsewhere") {
    const ScratchFolder folder;
    ModFiles files = smallMod();
    files["maps/hub.WAD"] = roomWad("MAP01", 3);
    files["maps/old/map01.wad"] = roomWad("MAP01", 4);
    files["maps/map09.wad"] = "PWAD";
    files["maps/map01.wad.bak"] = roomWad("MAP01", 5);
    files["levels/dm01.wad"] = roomWad("MAP06", 6);
    files["extra.wad"] = roomWad("MAP07", 7);
    files["pictures.wad"] = must(formats::encodeWad({}));
    files["sounds/ignored.wad"] = roomWad("MAP08", 8);
    const std::string mod = writeMod(folder / GENERATE("mod.pk3", "mod", "mod.anything"), files);
    CHECK(lightsOf(mod) == "HUB=3 MAP01=1 MAP02=2 MAP06=6 maps/old/map01.wad=4 MAP07=7 ");
    const LevelFile file = must(LevelFile::open(mod));
    CHECK_THAT(errorOf(file.load(must(file.find("map09")))), mentions("maps/map09.wad") && mentions("cut short"));
    CHECK(must(file.find("Extra.wad")) == must(file.find("MAP07")));
    CHECK(lightsOf(mod + "/maps/map02.wad") == "MAP02=2 ");
    CHECK(must(LevelFile::open(mod + "/maps/map02.wad")).mod() == mod);
}

TEST_CASE("Archives: a WAD in someone's own `maps` folder keeps its marker's name") {
    const ScratchFolder folder;
    CHECK(lightsOf(writeMod(folder / "home", {{"maps/castle.wad", roomWad("MAP01", 1)}}) + "/maps/castle.wad") ==
          "MAP01=1 ");
}

TEST_CASE("Archives: a mod that is zipped inside a folder opens, and a new map goes beside the others") {
    const ScratchFolder folder;
    const std::string mod = writeMod(folder / "a.zip", {{"mod-main/MAPS/E1M1.WAD", roomWad("MAP01", 1)}});
    CHECK(lightsOf(mod) == "E1M1=1 ");
    CHECK(must(formats::pathForMap(mod, "E1M2")) == mod + "/mod-main/MAPS/E1M2.WAD");
}

TEST_CASE("Archives: damage and names that lead out are told, and nothing is written there") {
    const ScratchFolder folder;
    const std::string zip = contentOf(writeMod(folder / "mod.pk3", smallMod()));
    CHECK_THAT(errorOf(LevelFile::open(folder.write("cut.pk3", zip.substr(0, zip.size() / 2)))),
               mentions("cut.pk3") && mentions("cut short"));
    CHECK_THAT(errorOf(LevelFile::open(writeMod(folder / "none.pk3", {{"a.txt", "a"}}))), mentions("holds no map"));
    CHECK_THAT(errorOf(LevelFile::open(folder / "mod.pk3/maps/map05.wad")), mentions("has no file maps/map05.wad"));
    CHECK_THAT(errorOf(LevelFile::open(folder / "mod.pk3/../x.wad")), mentions("leads out"));
    CHECK_FALSE(formats::writeWithBackup(folder / "mod.pk3/maps/../../x.wad", "PWAD"));
    CHECK(contentOf(folder / "mod.pk3") == zip);
    CHECK_FALSE(folder.has("x.wad"));

    std::string escaping = zip;
    for (std::size_t at = 0; (at = escaping.find("maps/map02", at)) != std::string::npos;)
        escaping.replace(at, 5, "../a/");
    const std::string path = folder.write("escaping.pk3", escaping);
    CHECK(lightsOf(path) == "MAP01=1 ");
    CHECK_THAT(must(LevelFile::open(path)).problems().front(), mentions("../a/map02.wad"));
}

TEST_CASE("Archives: renaming and removing a map move and remove its file, and keep a backup") {
    const ScratchFolder folder;
    const std::string mod = writeMod(folder / GENERATE("mod.pk3", "mod"), smallMod());
    const LevelFile second = must(LevelFile::open(mod + "/maps/map02.wad"));
    CHECK_THAT(errorOf(formats::renameMap(second, 0, "MAP01")), mentions("already"));
    const LevelFile renamed = must(formats::renameMap(second, 0, "MAP05")).wad;
    ModFiles expected = smallMod();
    expected.erase("maps/map02.wad");
    expected["maps/map05.wad"] = roomWad("MAP05", 2);
    CHECK((filesOf(mod) == expected));

    must(formats::removeMap(renamed, 0));
    expected.erase("maps/map05.wad");
    CHECK((filesOf(mod) == expected));
    CHECK((folder.has("mod/maps/map05.wad.bak") || lightsOf(folder / "mod.pk3.bak") == "MAP01=1 MAP05=2 "));
}

TEST_CASE("Archives: a WAD's map is renamed and removed with its GL nodes, unless the WAD is a game or has changed") {
    const ScratchFolder folder;
    const std::vector<formats::Lump> lumps{
        {doomName("MAP01")},    {doomName("THINGS"), "a"},  {doomName("MAP02")},       {doomName("THINGS")},
        {doomName("GL_MAP01")}, {doomName("GL_VERT"), "b"}, {doomName("PLAYPAL"), "c"}};
    const LevelFile wad = must(LevelFile::open(folder.write("a.wad", must(formats::encodeWad(lumps)))));
    const LevelFile renamed = must(formats::renameMap(wad, 0, "E1M1")).wad;
    CHECK(lumpNames(renamed) == "E1M1 THINGS MAP02 THINGS GL_E1M1 GL_VERT PLAYPAL ");
    CHECK_THAT(errorOf(formats::removeMap(wad, 1)), mentions("another program"));
    must(formats::removeMap(renamed, 0));
    CHECK(lumpNames(must(LevelFile::open(wad.path()))) == "MAP02 THINGS PLAYPAL ");

    const LevelFile game = must(LevelFile::open(folder.write("game.wad", must(formats::encodeWad(lumps, true)))));
    CHECK_THAT(errorOf(formats::removeMap(game, 0)), mentions("IWAD"));
    CHECK_THAT(errorOf(formats::renameMap(game, 0, "MAP09")), mentions("IWAD"));
}
