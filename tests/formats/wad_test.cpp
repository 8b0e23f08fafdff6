#include "formats/wad/map_reader.h"
#include "level/target.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "support/random_levels.h"
#include "support/sketch.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

Level room(std::string name = {}) {
    return {Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 128).level(), std::move(name)};
}

/// A WAD of one room, as lumps to be tampered with.
struct RoomWad {
    ScratchFolder folder;
    LevelFile file = must(LevelFile::open(folder.save("room.wad", {{room()}})));
    std::vector<Lump> lumps{file.wad()->lumps().begin(), file.wad()->lumps().end()};

    Lump& lump(std::string_view name) { return *std::ranges::find(lumps, doomName(name), &Lump::name); }
    std::string path() const { return folder.write("a.wad", must(encodeWad(lumps))); }
};

} // namespace

TEST_CASE("all 68 Freedoom maps open, with their counts known beforehand") {
    CHECK(freedoomMaps().size() == 68);
    CHECK(freedoomMap("MAP12").lines().size() == 10884);
    CHECK(freedoomFile(2).levels()[must(freedoomFile(2).find("map12"))].lines == 10884);
    CHECK_THAT(errorOf(freedoomFile(1).find("MAP01")), mentions("it has E1M1, E1M2"));
}

TEST_CASE("rebuilding a WAD changes nothing but the node builder's lumps") {
    const LevelFile& source = freedoomFile(GENERATE(1, 2));
    std::vector<ReplacedMap> maps;
    maps.reserve(source.levels().size());
    for (std::size_t index = 0; index < source.levels().size(); ++index) {
        // For vanilla, each map would take a search.
        const SectorLevel level = must(source.load(index)).asSectors();
        maps.push_back({index, {must(withTold(level, *level.dialect().target.library, "", "limit-removing"))}, true});
    }
    const ScratchFolder folder;
    CHECK(joined(must(writeWadWith(source, maps, folder / "a.wad"))).empty());

    const LevelFile result = must(LevelFile::open(folder / "a.wad"));
    REQUIRE(result.wad()->lumps().size() == source.wad()->lumps().size());
    std::string changed;
    for (std::size_t index = 0; index < source.wad()->lumps().size(); ++index) {
        const Lump& before = source.wad()->lumps()[index];
        const Lump& after = result.wad()->lumps()[index];
        const bool built = before.is("VERTEXES") || before.is("SEGS") || before.is("SSECTORS") || before.is("NODES") ||
                           before.is("BLOCKMAP");
        if (before.name != after.name || (!built && before.data != after.data))
            changed += printable(before.name) + " ";
    }
    CHECK(changed.empty());
    for (const ReplacedMap& map : maps)
        CHECK(must(result.load(map.index)) == must(source.load(map.index)));
}

TEST_CASE("a damaged map is named with its lump and record") {
    RoomWad wad;
    Bytes lines(wad.lump("LINEDEFS").data);
    const auto messageWith = [&](std::string_view lump, ByteView data) {
        wad.lump(lump).data = data;
        return errorOf(firstLevelOf(wad.path()));
    };
    lines[14 + 2] = 4;
    CHECK_THAT(messageWith("LINEDEFS", lines), mentions("a.wad: MAP01: LINEDEFS record 1 names vertex 4"));
    CHECK_THAT(messageWith("SECTORS", "short"), mentions("SIDEDEFS record 0 names sector 0, but the map has only 0"));
    wad.lumps.resize(5);
    CHECK_THAT(errorOf(firstLevelOf(wad.path())), mentions("the SECTORS lump is missing"));
    wad.lumps.resize(1);
    CHECK_THAT(errorOf(firstLevelOf(wad.path())), mentions("holds no map"));
    const Bytes whole = contentOf(wad.file.path());
    for (std::size_t size = 4; size < whole.size(); size += 29)
        CHECK_THAT(errorOf(firstLevelOf(wad.folder.write("cut.wad", whole.substr(0, size)))), mentions("cut short"));
}

TEST_CASE("lump names read in any letter case") {
    RoomWad wad;
    wad.lump("MAP01").name = doomName("map01");
    wad.lump("LINEDEFS").name = doomName("LineDefs");
    CHECK(must(firstLevelOf(wad.path())) == must(wad.file.load(0)));
}

TEST_CASE("a texture's colour is the brightened mean of its pictures, and damaged ones are passed over") {
    Bytes palette(768, '\0');
    palette[3] = palette[8] = static_cast<char>(200); // Index 1 is red, and 2 is blue.
    const Bytes flat = Bytes(1024, 1) + Bytes(3072, 2);
    Bytes patch;
    put16(patch, 1, 2, 0, 0, 12, 0);
    patch += {0, 2, 0, 1, 2, 0, -1};
    Bytes names;
    put32(names, 1);
    putName(names, doomName("patch"));
    Bytes textures;
    put16(textures, 1, 0, 8, 0);
    putName(textures, doomName("WALL"));
    put16(textures, 0, 0, 1, 2, 0, 0, 1, 0, 0, 0, 0, 0);

    RoomWad wad;
    wad.lumps.insert(wad.lumps.end(), {{doomName("PLAYPAL"), palette},
                                       {doomName("PNAMES"), names},
                                       {doomName("TEXTURE1"), textures},
                                       {doomName("PATCH"), patch},
                                       {doomName("FF_START")},
                                       {doomName("FLAT"), flat},
                                       {doomName("F_END")}});
    const Material wall = Material::texture(doomName("wall"));
    const auto assets = [&] { return must(LevelFile::open(wad.path())).assets(); };
    CHECK(assets()->of(Material::texture(doomName("FLAT")), Surface::Flat) == Rgb{65, 0, 196});
    CHECK(assets()->of(wall, Surface::Wall) == Rgb{160, 0, 160});
    for (const std::string_view name : {"PATCH", "PNAMES", "TEXTURE1", "PLAYPAL"}) {
        const ByteView whole = wad.lump(name).data;
        for (std::size_t size = 0; size < std::min<std::size_t>(whole.size(), 40); ++size) {
            wad.lump(name).data = whole.substr(0, size);
            CHECK(assets()->of(wall, Surface::Wall) == wall.colour());
        }
        wad.lump(name).data = whole;
    }
}

TEST_CASE("both Freedoom games have the stand-ins of every built-in material") {
    const auto assets = freedoomFile(GENERATE(1, 2)).assets();
    for (const BuiltInMaterial& material : builtInMaterials()) {
        INFO(material.name);
        const Material texture = Material::texture(doomName(material.texture));
        const Material flat = Material::texture(doomName(material.flat));
        CHECK(assets->of(texture, Surface::Wall) != texture.colour());
        CHECK(assets->of(flat, Surface::Flat) != flat.colour());
    }
}

TEST_CASE("maps get valid and unique names") {
    const ScratchFolder folder;
    const std::vector<OutputLevel> levels{{room()},           {room("map01")},  {room("MAP01")},
                                          {room("My level")}, {room("THINGS")}, {room("E2M3")}};
    CHECK(must(writeLevels(levels, folder / "a.wad")).size() >= 3);
    std::string names;
    const LevelFile file = must(LevelFile::open(folder / "a.wad"));
    for (const LevelSummary& level : file.levels())
        names += level.name + " ";
    CHECK(names == "MAP02 MAP01 MAP03 MAP04 MAP05 E2M3 ");
}

TEST_CASE("export closes gaps in ids, rounds fractions and fills bare surfaces, and says so") {
    Records records = must(firstLevelOf(fixture("sectors-v1.level"))).sectorLevel()->records();
    records.sectors.modify({0}).floorMaterial = {};
    records.sides.modify({0}).middle = {};
    const ScratchFolder folder;
    const std::string warnings =
        joined(must(writeLevels(std::vector<OutputLevel>{{{SectorLevel(records)}}}, folder / "a.wad")));
    CHECK_THAT(warnings, mentions("MAP01: vertices and things were rounded"));
    CHECK_THAT(warnings, mentions("given a grey one (2 of them)"));
    const SectorLevel level = must(firstLevelOf(folder / "a.wad")).asSectors();
    CHECK(level.segment(LineId{4}) == Segment{Point::units(256, 256), Point::units(512, 128)});
    CHECK(level.sectorAt(Point::units(300, 128)) == SectorId{1});
    CHECK(level.sides()[{0}].middle);
    CHECK(chocolateDoomReachesExit(folder / "a.wad"));
}

TEST_CASE("engines play a map of one subsector, and a maze") {
    const ScratchFolder folder;
    for (const Level& level : {room(), must(firstLevelOf(fixture("maze-v1.level")))}) {
        CHECK_FALSE(dsdaReachesExit(folder.save("a.wad", {{level}})));
        CHECK_FALSE(chocolateDoomReachesExit(folder / "a.wad"));
    }
}

TEST_CASE("a maze's exit is at the end of its longest walk, and ends the level in the engines") {
    const ScratchFolder folder;
    const Level corridor =
        must(firstLevelOf(folder.write("a.lay", "%%%%%%%%\n%%%%%%%%\n%.P...o%\n%%%%%%%%\n%%%%%%%%\n")));
    CHECK(dsdaReachesExit(folder.save("a.wad", {{corridor}}), true));
    CHECK(chocolateDoomReachesExit(folder / "a.wad", true));
    CHECK(must(firstLevelOf(folder / "a.wad")).asSectors().things().size() == 6);
}

TEST_CASE("a partition longer than 32767 units keeps its direction") {
    const SectorLevel level = Sketch()
                                  .sector({points({{-30000, -20001}, {-30000, 30000}, {30001, 20000}})})
                                  .sector({points({{-30000, -20001}, {30001, 20000}, {30001, -30000}})}, 8)
                                  .level();
    const ScratchFolder folder;
    CHECK_THAT(joined(must(writeLevels(std::vector<OutputLevel>{{{level}}}, folder / "a.wad"))),
               mentions("builds its own blockmap") && mentions("spans more than 32767 units"));
    const LevelFile file = must(LevelFile::open(folder / "a.wad"));
    REQUIRE(file.wad()->find("NODES")->data.size() == 28);
    ByteReader node(file.wad()->find("NODES")->data);
    const double x = node.i16();
    node.i16();
    const double dx = node.i16();
    CHECK(node.i16() / dx * 60001 == Approx(40001).epsilon(0).margin(0.5));
    CHECK(x * dx < 0); // From either end, it points at the other.
}

TEST_CASE("the blockmap lists each line in every block that it passes through") {
    Dice dice(1);
    const ScratchFolder folder;
    for (int round = 0; round < 20; ++round) {
        const LevelFile file = must(LevelFile::open(folder.save("a.wad", {{{randomRooms(dice)}}})));
        const ByteView lump = file.wad()->find("BLOCKMAP")->data;
        ByteReader header(lump);
        const std::array<int, 3> grid{header.i16(), header.i16(), header.i16()};
        const SectorLevel level = must(file.load(0)).asSectors();
        for (const auto& entry : level.lines()) {
            const auto [from, to] = level.segment(entry.first);
            const double part = dice.real(0.01F, 0.99F);
            const int column = static_cast<int>(std::lerp(toUnits(from.x), toUnits(to.x), part) - grid[0]) / 128;
            const int row = static_cast<int>(std::lerp(toUnits(from.y), toUnits(to.y), part) - grid[1]) / 128;
            ByteReader list(lump, ByteReader(lump, 8 + 2 * (row * grid[2] + column)).u16() * 2 + 2);
            std::uint32_t line = list.u16();
            while (line != entry.first.value && line != 0xFFFF)
                line = list.u16();
            REQUIRE(line == entry.first.value);
        }
    }
}
