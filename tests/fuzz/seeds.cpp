#include "seeds.h"

#include "../pack/busy_arena.h"
#include "../render/picture_wad.h"
#include "formats/flash/pack_text.h"
#include "formats/flash/pack_writer.h"
#include "formats/text/layout.h"
#include "formats/text/level_text.h"
#include "formats/wad/udmf.h"
#include "formats/wad/wad_writer.h"
#include "pack/records.h"
#include "pack/save_flash.h"
#include "playtest/demo_file.h"
#include "support/as_udmf.h"
#include "support/door_level.h"
#include "support/random_levels.h"
#include "support/sample_packs.h"

namespace sw::fuzz {
namespace {

using formats::Bytes;
using test::must;

Bytes fixtureBytes(std::string_view name) {
    return test::contentOf(test::fixture(name));
}

Level sampleNamed(std::string_view name) {
    return must(test::firstLevelOf(fmt::format("{}/maps/{}.level", SECTORWRIGHT_SOURCE_DIR, name)));
}

test::PictureWad smallPictures() {
    const auto striped = [](int x, int y) { return (x + y) % 3 == 0 ? -1 : x + y; };
    test::PictureWad wad;
    wad.lump("PLAYPAL", Bytes(768, 'x'))
        .texture("WALL", 4, 4, striped)
        .composite("SKY1", 8, 6, {{"WALL", -1, -1}, {"WALL", 5, 3}})
        .sprite("TROOA1", test::patchOf(3, 3, striped, 1, 3))
        .sprite("BAR1A0", test::patchOf(2, 2, striped));
    return wad;
}

/// The door's corridor, with a grating, a sky, a monster and a barrel.
Level texturedCorridor(MapFormat format) {
    const SectorLevel bare = test::doorLevel();
    Records records = bare.records();
    for (const auto& [id, side] : bare.sides()) {
        Sidedef& dressed = records.sides.modify(id);
        dressed.upper = dressed.middle = dressed.lower = Material::texture(doomName("WALL"));
    }
    records.sectors.modify({0}).ceilingMaterial = Material::texture(doomName("F_SKY1"));
    records.sectors.modify({1}).floorMaterial = Material::texture(doomName("FLOOR"));
    records.things.add({Point::units(240, 64), 180, 3001});
    records.things.add({Point::units(64, 64), 0, 2035});
    records.dialect = std::make_shared<const Dialect>(Dialect{format});
    return {SectorLevel(records), "MAP01"};
}

Level inUdmf(MapFormat from) {
    return test::asUdmf(texturedCorridor(from));
}

Bytes wadOf(const Level& level, test::PictureWad rest = {}) {
    formats::Warnings warnings;
    const Bytes map = must(formats::newWad(std::array{formats::OutputLevel{level}}, warnings));
    const formats::Wad parsed = must(formats::Wad::parse(map));
    for (const formats::Lump& lump : parsed.lumps())
        rest.lump(formats::printable(lump.name), lump.is("BLOCKMAP") ? Bytes() : Bytes(lump.data));
    return rest.bytes();
}

/// With a texture, it takes the few stock pictures and not the built-in ones, which keeps its pack small.
Level texturedArena() {
    Level arena = test::busyArena();
    Records records = arena.asSectors().records();
    records.sides.modify({0}).middle = Material::texture(doomName("WALL"));
    arena.content = arena.asSectors().with(records);
    return arena;
}

Bytes packHolding(const Level& level) {
    return test::packOf({{level, "", stockPictures()}});
}

} // namespace

const std::shared_ptr<const Assets>& stockPictures() {
    static const auto pictures = test::resourcesOf({smallPictures().flat("FLOOR", std::plus()).bytes()});
    return pictures;
}

Seeds wadSeeds() {
    return {wadOf(texturedCorridor(MapFormat::Doom), smallPictures()),
            wadOf(texturedCorridor(MapFormat::Doom), smallPictures().flat("FLOOR", std::plus())),
            wadOf(texturedCorridor(MapFormat::Hexen)), wadOf(inUdmf(MapFormat::Doom)),
            wadOf(sampleNamed("five-rooms"))};
}

Seeds udmfSeeds() {
    Seeds seeds{R"(namespace = "zdoom"; /* a */ author = "\"b\""; // c
        vertex { x = 0.5; y = 0; } vertex { x = 0; y = 0x40; } vertex { x = 6.4e1; y = 010; }
        sector { texturefloor = "a/long/name.png"; textureceiling = "F_SKY1"; heightceiling = 70000; }
        sidedef { sector = 0; texturemiddle = "WALL"; } thing { x = 9; y = 20; type = 1; } other { key = word; }
        linedef { v1 = 0; v2 = 1; sidefront = 0; special = 80; arg0 = 1; }
        linedef { v1 = 1; v2 = 2; sidefront = 0; } linedef { v1 = 2; v2 = 0; sidefront = 0; })"};
    for (const MapFormat from : {MapFormat::Doom, MapFormat::Hexen})
        seeds.push_back(must(formats::textmapLump(inUdmf(from).sectorLevel()->records())));
    return seeds;
}

Seeds levelSeeds() {
    Seeds seeds{fixtureBytes("sectors-v1.level"), fixtureBytes("maze-v1.level")};
    test::Dice dice(1);
    const Level fromWad = must(must(formats::LevelFile::parse("seed", wadOf(inUdmf(MapFormat::Hexen)))).load(0));
    for (const Level& level :
         {texturedCorridor(MapFormat::Doom), fromWad, sampleNamed("maze-harbour"), Level{test::randomTangle(dice)}})
        seeds.push_back(must(formats::levelText(level)));
    return seeds;
}

Seeds layoutSeeds() {
    formats::Warnings warnings;
    return {"%%%%\r\n%P.%\r\n%%%%\r\n", "\xEF\xBB\xBF%%% %%%\n%o.1.G%\n .%-%.\n%..P..%\n### ###\n",
            formats::layoutText(*sampleNamed("maze").maze(), warnings)};
}

Seeds scriptSeeds() {
    const Bytes room = R"({"op":"draw","points":[[0,0],[0,9],[9,9],[9,0]],"closed":true})"
                       "\n";
    return {room + R"({"op":"draw","points":[[1,8],[8,1],[2,1],[7,8],[4,-3],[12,5]],"closed":true}
{"op":"carve","points":[[3,3],[3,6],[6,5]]}
{"op":"move","vertices":[[9,9],[9,0]],"by":[-4,1]}
{"op":"delete","vertices":[[0,9]]}
{"op":"undo"})",
            room + R"({"op":"draw","points":[[9,0],[256,-64],[256,192],[9,9]]}
{"op":"sector","at":[99,9],"floor":16,"ceiling":99,"light":255,"floor_material":"moss","tag":1}
{"op":"line","at":[9,5],"special":1,"tag":1,"flags":4,"middle":"doom:WALL"}
{"op":"thing","at":[128,32],"type":1,"angle":180}
{"op":"join","at":[[4,4],[99,9]]})",
            R"({"op":"rectangle","from":[-256,0],"to":[256,256]}
{"op":"symmetry","x":0}
{"op":"staircase","from":[256,64],"to":[384,192],"degrees":90}
{"op":"corridor","points":[[128,128],[128,320],[0,320]],"width":32}
{"op":"curve","at":[0,0],"bulge":32}
{"op":"inset","at":[0,64]}
{"op":"stamp","name":"column","at":[128,128]})",
            R"({"op":"rectangle","from":[0,0],"to":[256,256]}
{"op":"stairs","from":[32,32],"to":[160,64],"steps":3,"rise":8}
{"op":"door","from":[0,128],"to":[256,144]}
{"op":"ellipse","from":[64,160],"to":[128,224],"sides":5,"pillar":true}
{"op":"arc","from":[256,0],"through":[300,60],"to":[256,128],"lines":3}
{"op":"paste","sectors":{"numbers":[1]},"by":[0,48]}
{"op":"turn","sectors":[40,40],"way":"left"}
{"op":"rotate","lines":{"box":[60,150,130,230]},"degrees":15}
{"op":"side","at":[0,64],"offsetx":8,"texturemiddle":"gold"}
{"op":"align","at":[0,64],"part":"middle"}
{"op":"replace","find":"texture","old":"gold","with":"moss"}
{"op":"fix","kind":"no-start"})",
            R"({"op":"generate","seed":3,"width":9,"height":9}
{"op":"paint-box","from":[1,1],"to":[3,3],"cell":"wall","mirror_x":true}
{"op":"move-cells","from":[1,1],"to":[2,2],"at":[4,4],"flip_y":true}
{"op":"paste-cells","rows":["%.","oP"],"at":[1,5]}
{"op":"rules","preset":"wave","ghost":1,"speed":20}
{"op":"resize","width":7}
{"op":"to-sectors"})"};
}

Seeds packSeeds() {
    return {fixtureBytes("pack-v1.bin"), packHolding(texturedCorridor(MapFormat::Doom)), packHolding(texturedArena()),
            packHolding(sampleNamed("maze"))};
}

Seeds hexSeeds() {
    return {formats::intelHex(fixtureBytes("pack-v1.bin"), pack::kFlashAddress),
            formats::intelHex(fixtureBytes("saves-v1.bin"), pack::kSaveAddress)};
}

Seeds demoSeeds() {
    const std::vector<world::Command> commands{
        {}, {.use = true}, {.forward = 50, .turn = 256}, {.sideways = -40, .fire = true}};
    Seeds seeds;
    for (const world::Engine engine : {world::Engine::Doom, world::Engine::Boom, world::Engine::Mbf21})
        seeds.push_back(playtest::demoFileBytes({.engine = engine, .commands = commands}));
    return seeds;
}

Seeds saveSeeds() {
    const Bytes log = fixtureBytes("saves-v1.bin");
    constexpr std::size_t kSectorHeader = 16;
    const Bytes progress = log + fixtureBytes("saves-v1-progress.bin").substr(kSectorHeader);
    return {log, log + "22", log + "333", progress, progress + "333"};
}

} // namespace sw::fuzz
