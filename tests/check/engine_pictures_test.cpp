// Resources at which a real engine stops, and textures that it draws wrongly.
#include "engine_trial.h"
#include "formats/assets/lump_stack.h"
#include "formats/wad/texture_tables.h"
#include "support/catch.h"
#include "support/freedoom.h"

#include <QByteArray>

using namespace sw;
using namespace sw::test;
using Catch::Contains;
using formats::Bytes;
using formats::Namespace;

namespace {

Bytes freedoomLump(std::string_view name, Namespace space = Namespace::Global) {
    static const auto assets = freedoomFile(2).assets();
    const formats::LumpStack& stack = *assets->lumps();
    const formats::StackLump* lump = stack.last(name, space);
    REQUIRE(lump);
    return must(stack.read(*lump));
}

/// Freedoom's table of textures, less one.
Bytes texturesWithout(std::string_view name) {
    const Bytes table = freedoomLump("TEXTURE1");
    std::vector<Bytes> entries;
    for (const formats::TextureEntry& entry : formats::readTextureTable(table).entries)
        if (entry.name() != doomName(name))
            entries.emplace_back(entry.bytes);
    return formats::textureTableLump(entries);
}

/// Adds the texture OWN, which has the patch at each of these places along its top.
void addOwnTexture(EngineTrial& trial, int width, std::string_view patch, const std::vector<int>& places) {
    std::vector<DoomName> names = formats::readPatchNames(freedoomLump("PNAMES"));
    names.push_back(doomName(patch));
    Bytes entry;
    formats::putName(entry, doomName("OWN"));
    formats::put16(entry, 0, 0, width, 128, 0, 0, places.size());
    for (const int x : places)
        formats::put16(entry, x, 0, names.size() - 1, 0, 0);
    trial.lumps.emplace_back("PNAMES", formats::patchNamesLump(names));
    trial.lumps.emplace_back("TEXTURE2", formats::textureTableLump(std::array{entry}));
}

void addBetween(EngineTrial& trial, const std::string& markers, const std::vector<std::string>& names,
                const Bytes& bytes) {
    trial.lumps.emplace_back(markers + "_START", "");
    for (const std::string& name : names)
        trial.lumps.emplace_back(name, bytes);
    trial.lumps.emplace_back(markers + "_END", "");
}

Material pictureNamed(std::string_view name) {
    return Material::texture(doomName(name));
}

} // namespace

TEST_CASE("a texture that lacks a patch stops every engine that reads the tables, though no wall has it") {
    EngineTrial sound;
    addOwnTexture(sound, 64, "SW19_1", {0});
    CHECK(sound.verdict("missing-patch") == "none");
    CHECK(sound.chocolate() == kPlays);

    EngineTrial trial;
    addOwnTexture(trial, 64, "NOPATCH", {0});
    CHECK(trial.verdict("missing-patch") == "error");
    CHECK_THAT(trial.chocolate(), Contains("Missing patch"));
    trial.port = "boom";
    CHECK(trial.verdict("missing-patch") == "error");
    CHECK_THAT(trial.dsda(), Contains("R_InitTextures"));
    trial.port = "zdoom";
    CHECK(trial.verdict("missing-patch") == "none");
    trial.port = "";
    CHECK(trial.verdict("missing-patch") == "warning");
}

TEST_CASE("a table of textures that is cut short stops the game") {
    EngineTrial trial;
    trial.lumps = {{"TEXTURE2", Bytes("\1\0\0\0\0\1\0\0", 8)}};
    CHECK(trial.verdict("missing-patch") == "error");
    CHECK_THAT(trial.chocolate(), Contains("bad texture directory"));
}

TEST_CASE("the original engine has 64 KiB for a texture's columns of several patches") {
    for (const int width : {512, 513}) {
        std::vector<int> places;
        for (int x = 0; x < width; x += 64)
            places.insert(places.end(), 2, x);
        EngineTrial trial;
        addOwnTexture(trial, width, "SW19_1", places);
        CHECK(trial.verdict("texture-too-large") == (width == 513 ? "error" : "none"));
        CHECK_THAT(trial.chocolate(), Contains(width == 513 ? ">64k" : kPlays));
    }
}

TEST_CASE("the original engine needs all of its switches") {
    EngineTrial trial;
    trial.lumps = {{"TEXTURE1", texturesWithout("SW2ZIM")}};
    CHECK(trial.verdict("missing-switch") == "error");
    CHECK_THAT(trial.chocolate(), Contains("SW2ZIM not found"));
    trial.port = "boom";
    CHECK(trial.verdict("missing-switch") == "none");
    CHECK(trial.dsda() == kPlays);
}

TEST_CASE("an animation must end after it starts") {
    const Bytes flat(4096, 1);
    EngineTrial whole;
    addBetween(whole, "FF", {"NUKAGE1", "NUKAGE2", "NUKAGE3"}, flat);
    CHECK(whole.verdict("bad-animation") == "none");
    CHECK(whole.chocolate() == kPlays);

    EngineTrial onlyFirst;
    addBetween(onlyFirst, "FF", {"NUKAGE1"}, flat);
    CHECK(onlyFirst.verdict("bad-animation") == "error");
    CHECK_THAT(onlyFirst.chocolate(), Contains("bad cycle"));

    EngineTrial endless;
    endless.lumps = {{"TEXTURE1", texturesWithout("BFALL4")}};
    CHECK(endless.verdict("bad-animation") == "error");
    CHECK_THAT(endless.chocolate(), Contains("BFALL4 not found"));

    // The original engine does not read Boom's list.
    EngineTrial backwards;
    backwards.lumps = {{"ANIMATED", Bytes("\0NUKAGE1\0\0NUKAGE3\0\0\10\0\0\0\xFF", 24)}};
    CHECK(backwards.verdict("bad-animation") == "none");
    backwards.port = "boom";
    CHECK(backwards.verdict("bad-animation") == "error");
    CHECK_THAT(backwards.dsda(), Contains("bad cycle"));
}

TEST_CASE("a sprite's frame needs one lump for each rotation") {
    const Bytes picture = freedoomLump("BON1A0", Namespace::Sprites);
    EngineTrial lacking;
    addBetween(lacking, "SS", {"BON1E1", "BON1E2E8"}, picture);
    CHECK(lacking.verdict("bad-sprite") == "error");
    CHECK_THAT(lacking.chocolate(), Contains("missing rotations"));
    lacking.port = "boom";
    CHECK(lacking.verdict("bad-sprite") == "error");
    CHECK_THAT(lacking.dsda(), Contains("missing rotations"));

    EngineTrial clashing;
    addBetween(clashing, "SS", {"BON1A0", "BON1A1"}, picture);
    CHECK(clashing.verdict("bad-sprite") == "error");
    CHECK_THAT(clashing.chocolate(), Contains("rot=0"));

    EngineTrial sound;
    addBetween(sound, "SS", {"BON1A0", "TROOA1", "ZZZZA1"}, picture);
    CHECK(sound.verdict("bad-sprite") == "none");
    CHECK(sound.chocolate() == kPlays);
}

TEST_CASE("a thing whose sprite the IWAD lacks stops the game when it comes into sight") {
    EngineTrial trial;
    trial.draws = true;
    trial.put(2028, 300);
    CHECK(trial.verdict("missing-sprite") == "none");
    trial.droppedFromIwad = "COLUA0";
    CHECK(trial.verdict("missing-sprite") == "error");
    CHECK_THAT(trial.chocolate(), Contains("R_ProjectSprite"));
    trial.fix("missing-sprite");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("an unknown texture or flat stops the original engine, and not dsda-doom") {
    EngineTrial trial;
    trial.sector(300).floorMaterial = pictureNamed("NOFLAT");
    CHECK(trial.verdict("unknown-flat") == "error");
    CHECK_THAT(trial.chocolate(), Contains("NOFLAT not found"));
    trial.fix("unknown-flat");
    trial.front(512).middle = pictureNamed("NOWALL");
    CHECK(trial.verdict("unknown-texture") == "error");
    CHECK_THAT(trial.chocolate(), Contains("NOWALL not found"));
    trial.sector(300).floorMaterial = pictureNamed("NOFLAT");
    trial.port = "dsda";
    CHECK(trial.verdict("unknown-texture") == "warning");
    CHECK(trial.verdict("unknown-flat") == "warning");
    CHECK(trial.dsda() == kPlays);
}

TEST_CASE("an unknown colour map stops dsda-doom") {
    EngineTrial trial;
    trial.port = "mbf21";
    trial.line(512).special = 242;
    trial.front(512).lower = pictureNamed("WATERMAP");
    CHECK(trial.verdict("unknown-texture") == "none");
    CHECK(trial.dsda() == kPlays);
    trial.front(512).lower = pictureNamed("NOMAP");
    CHECK(trial.verdict("unknown-texture") == "error");
    CHECK_THAT(trial.dsda(), Contains("NOMAP not found"));
}

TEST_CASE("Medusa is where a two-sided line shows a column of several patches") {
    EngineTrial trial;
    trial.front(96).middle = pictureNamed("BIGDOOR1");
    CHECK(trial.verdict("medusa") == "warning");
    trial.port = "limit-removing";
    CHECK(trial.verdict("medusa") == "none");

    // Freedoom has this one's patches side by side, which counts only if it is told to be the IWAD.
    trial.front(96).middle = pictureNamed("STARTAN3");
    trial.port = "vanilla";
    CHECK(trial.verdict("medusa") == "none");
    trial.port = "";
    CHECK(trial.verdict("medusa") == "warning");
    trial.front(96).middle = pictureNamed("MIDGRATE");
    CHECK(trial.verdict("medusa") == "none");
}

TEST_CASE("tutti-frutti is where a solid wall shows holes, or rows past the end of a short patch") {
    EngineTrial trial;
    trial.front(512).middle = pictureNamed("MIDGRATE");
    CHECK(trial.verdict("tutti-frutti") == "warning");
    trial.front(512).middle = pictureNamed("DOOR1"); // 72 high.
    CHECK(trial.verdict("tutti-frutti") == "warning");
    trial.sector(300).ceiling = 72;
    CHECK(trial.verdict("tutti-frutti") == "none");
    trial.front(512).offsetY = -8; // The rows above it are those of its next column.
    CHECK(trial.verdict("tutti-frutti") == "none");
    trial.front(512).offsetY = 8;
    CHECK(trial.verdict("tutti-frutti") == "warning");
    trial.port = "boom";
    CHECK(trial.verdict("tutti-frutti") == "none");
}

TEST_CASE("the first texture of the table counts as none") {
    EngineTrial trial;
    trial.front(96).lower = pictureNamed("AASHITTY");
    CHECK(trial.verdict("texture-zero") == "none");
    trial.sector(300).floor = 16;
    CHECK(trial.verdict("texture-zero") == "warning");
}

TEST_CASE("a patch that is a PNG stops dsda-doom when it comes into sight") {
    const Bytes onePixel = QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b550000"
                                               "000a49444154789c636000000002000148afa4710000000049454e44ae426082")
                               .toStdString();
    EngineTrial trial;
    trial.port = "boom";
    trial.draws = true;
    addOwnTexture(trial, 1, "OWNPNG", {0});
    trial.lumps.emplace_back("OWNPNG", onePixel);
    CHECK(trial.verdict("image-patch") == "none");
    trial.front(512).middle = pictureNamed("OWN");
    CHECK(trial.verdict("image-patch") == "warning");
    CHECK(trial.dsda() != kPlays);
}
