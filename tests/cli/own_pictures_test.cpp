// A map that leaves its WAD takes the pictures that it uses with it.
#include "../render/picture_wad.h"
#include "edit/properties.h"
#include "formats/wad/texture_tables.h"
#include "formats/wad/wad_writer.h"
#include "shell.h"
#include "support/doom_engines.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

/// A PWAD as mappers make them: the game's texture table with more entries, and flats and sprites between markers.
class Mod {
public:
    Mod() {
        for (const TextureEntry& entry : readTextureTable(freedoomFile(2).wad()->find("TEXTURE1")->data).entries)
            textures_.emplace_back(entry.bytes);
    }

    Mod& lump(const std::string& name, const Bytes& data = {}) {
        lumps_.emplace_back(name, data);
        return *this;
    }
    Mod& flat(const std::string& name) { return lump(name, Bytes(4096, name.back())); }
    Mod& patch(const std::string& name) {
        return lump(name, patchOf(64, 128, [&](int, int) { return name.back(); }));
    }
    /// Of one patch, whose name has a P in front.
    Mod& texture(const std::string& name) {
        Bytes& entry = textures_.emplace_back();
        putName(entry, doomName(name));
        put16(entry, 0, 0, 64, 128, 0, 0, 1, 0, 0, patchNames_.size(), 0, 0);
        patchNames_.push_back(doomName("P" + name));
        return patch("P" + name);
    }

    Bytes with(const std::vector<OutputLevel>& levels) const {
        Warnings unread;
        const Bytes maps = must(newWad(levels, unread));
        const Wad wad = must(Wad::parse(maps));
        std::vector lumps(wad.lumps().begin(), wad.lumps().end());
        const Bytes table = textureTableLump(textures_);
        const Bytes names = patchNamesLump(patchNames_);
        if (patchNames_.size() > stockPatches_)
            lumps.insert(lumps.end(), {{doomName("TEXTURE1"), table}, {doomName("PNAMES"), names}});
        for (const auto& [name, data] : lumps_)
            lumps.push_back({doomName(name), data});
        return must(encodeWad(lumps));
    }

private:
    std::vector<Bytes> textures_;
    std::vector<DoomName> patchNames_ = readPatchNames(freedoomFile(2).wad()->find("PNAMES")->data);
    std::size_t stockPatches_ = patchNames_.size();
    std::vector<std::pair<std::string, Bytes>> lumps_;
};

OutputLevel roomOf(const char* wall, const char* floor, const char* name = "MAP01") {
    const SectorLevel room =
        Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 128).thing(200, 32, 0, 2035).level();
    const edit::SectorChange look{.floorMaterial = Material::texture(doomName(floor)),
                                  .wallMaterial = Material::texture(doomName(wall))};
    return {{must(edit::changeSectors(room, std::array{SectorId{0}}, look)), name}};
}

std::string besideMaps(const std::string& path) {
    std::string names;
    const LevelFile file = must(LevelFile::open(path));
    for (const Lump& lump : file.wad()->lumpsBesideMaps())
        names += printable(lump.name) + " ";
    return names;
}

} // namespace

TEST_CASE("export --map takes the WAD's own flats, textures and sprites that the map uses, and engines play it") {
    Mod mod;
    mod.lump("PP_START").texture("WALL").texture("SPARE").lump("PP_END");
    mod.lump("FF_START").flat("MYFLAT").flat("OTHER").lump("F_END");
    mod.lump("SS_START").patch("BAR1A0").patch("TROOA1").lump("SS_END").lump("README", "hello");
    const Shell shell;
    shell.write("mod.wad", mod.with({roomOf("WALL", "MYFLAT"), roomOf("SPARE", "OTHER", "MAP02")}));
    shell.expect(0, "export mod.wad --map MAP01 -o one.wad");
    CHECK(besideMaps(shell / "one.wad") ==
          "TEXTURE1 PNAMES SS_START BAR1A0 SS_END PP_START PWALL PP_END FF_START MYFLAT F_END ");
    CHECK_FALSE(dsdaReachesExit(shell / "one.wad"));
    CHECK_FALSE(chocolateDoomReachesExit(shell / "one.wad"));
    shell.expect(0, "check one.wad --iwad " + freedoomPath(2));

    shell.expect(0, "export mod.wad --map MAP02 -o one.wad");
    CHECK_THAT(besideMaps(shell / "one.wad"), mentions("PSPARE") && !mentions("PWALL"));
    CHECK_THAT(shell.expect(2, "export rooms.level -o one.wad").err, mentions("--force"));
}

TEST_CASE("an exported map takes the other frames of its animations, its switches' twins and its replaced patches") {
    Bytes animated(1, '\0');
    animated += Bytes("ZEBRA\0\0\0\0GOO\0\0\0\0\0\0", 18);
    put32(animated, 8);
    Mod own;
    own.lump("ANIMATED", animated + '\xFF').texture("SW1MINE").texture("SW2MINE").lump("DEHACKED", "#");
    own.lump("FF_START").flat("FIRST").flat("GOO").flat("BETWEEN").flat("ZEBRA").flat("LAST").lump("FF_END");
    const Shell shell;
    shell.write("own.wad", own.with({roomOf("SW1MINE", "BETWEEN")}));
    CHECK_THAT(shell.expect(0, "export own.wad --map MAP01 -o a.wad").err, mentions("DEHACKED of own.wad did not go"));
    CHECK(besideMaps(shell / "a.wad") ==
          "TEXTURE1 PNAMES ANIMATED PP_START PSW1MINE PSW2MINE PP_END FF_START GOO BETWEEN ZEBRA F_END ");

    const Wad& game = *freedoomFile(2).wad();
    const std::vector<TextureEntry> stock = readTextureTable(game.find("TEXTURE1")->data).entries;
    const TextureEntry wall = *std::ranges::find(stock, doomName("STARTAN3"), &TextureEntry::name);
    const std::string patch = printable(readPatchNames(game.find("PNAMES")->data)[wall.patches()[0].number]);
    Mod replacing;
    replacing.patch(patch).patch("TITLEPIC").lump("FF_START").flat("NUKAGE3").flat("LAVA1").lump("FF_END");
    shell.write("replacing.wad", replacing.with({roomOf("STARTAN3", "NUKAGE1")}));
    shell.expect(0, "export replacing.wad --map MAP01 -o b.wad");
    CHECK(besideMaps(shell / "b.wad") == "PP_START " + patch + " PP_END FF_START NUKAGE1 NUKAGE2 NUKAGE3 F_END ");

    shell.expect(0, "export " + freedoomPath(2) + " --map MAP01 -o c.wad");
    CHECK(besideMaps(shell / "c.wad").empty());
}

TEST_CASE("maps from several WADs go into one with the pictures of all") {
    const Shell shell;
    shell.write(
        "a.wad",
        Mod().texture("ONE").lump("FF_START").flat("FLATA").lump("F_END").with({roomOf("ONE", "FLATA", "MAP02")}));
    shell.write("b.wad",
                Mod().texture("TWO").lump("FF_START").flat("FLATB").lump("F_END").with({roomOf("TWO", "FLATB")}));
    shell.expect(0, "export a.wad b.wad -o both.wad");
    CHECK(besideMaps(shell / "both.wad") == "TEXTURE1 PNAMES PP_START PONE PTWO PP_END FF_START FLATA FLATB F_END ");
    CHECK_FALSE(chocolateDoomReachesExit(shell / "both.wad"));
    for (const char* file : {"b", "both"})
        shell.expect(
            0, fmt::format("render {0}.wad --map MAP01 --size 64x40 --iwad {1} -o {0}.png", file, freedoomPath(2)));
    CHECK((contentOf(shell / "both.png") == contentOf(shell / "b.png")));
}
