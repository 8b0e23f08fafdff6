#include "bsp/live_scene.h"
#include "busy_arena.h"
#include "formats/flash/board_export.h"
#include "formats/flash/pack_reader.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "pack/pack_maze.h"
#include "raster/maze_frame.h"
#include "raster/renderer.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/random_levels.h"
#include "support/sample_packs.h"
#include "world/triggers.h"
#include "world/world.h"

#include <zlib.h>

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

template <class Source>
raster::Frame frameOf(const Source& source, const render::Camera& camera) {
    raster::Frame frame(96, 64);
    raster::Renderer().draw(source, camera, frame);
    return frame;
}

raster::Frame mazeFrameOf(const render::MapGrid& maze, const render::Camera& camera) {
    raster::Frame frame(96, 64);
    raster::castMaze(maze, {}, camera, frame);
    return frame;
}

void expectSameFrames(const SectorLevel& level, const std::shared_ptr<const Assets>& assets, const Bytes& bytes,
                      Dice& dice) {
    const pack::PackScene baked(must(openPack(bytes)).level(0));
    const bsp::LiveScene live(level, assets);
    for (int view = 0; view < 12; ++view) {
        const Vec2 place = randomPlace(dice, level);
        const Sector* sector = level.sectors().find(level.sectorAt(toPoint(place)));
        const render::Camera camera{place, sector ? sector->floor + 41.0F : 41.0F, dice.real(0, 360)};
        REQUIRE(frameOf(baked, camera) == frameOf(live, camera));
    }
}

void playBriefly(pack::LevelView level) {
    if (pack::needsOf(level).misfit != pack::Misfit::None)
        return;
    const pack::PackMap map(level);
    std::vector<std::byte> memory(world::State::sizeFor(map.facts().capacity));
    world::State state(map, memory);
    REQUIRE(world::start(state, {}));
    for (world::Index trigger = 0; trigger < state.triggers.size(); ++trigger) {
        world::setOff(state, trigger, state.playerBody());
        world::advance(state, {.forward = world::kRunForward, .use = trigger % 2 == 1, .fire = true});
    }
}

Bytes resealed(Bytes bytes) {
    bytes.resize(bytes.size() - 4);
    put32(bytes, crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    return bytes;
}

/// Where a section of the first level starts.
template <class Record>
std::size_t offsetOf(const Bytes& bytes) {
    return reinterpret_cast<const char*>(must(openPack(bytes)).level(0).section<Record>().data()) - bytes.data();
}

} // namespace

TEST_CASE("a version 1 pack reads as it was meant") {
    const LevelFile file = must(LevelFile::open(fixture("pack-v1.bin")));
    REQUIRE(file.levels().size() == 2);
    CHECK(file.levels()[0].name == "E1M1");
    const pack::PackScene scene(file.pack()->level(0));
    CHECK(scene.start()->x == 64);
    CHECK(scene.line(2).from == Vec2{256, 256});
    const pack::PackMap map(file.pack()->level(0));
    CHECK(map.trigger(map.line(2).trigger).action.effect == rules::Effect::Exit);
    CHECK(map.trigger(map.line(2).trigger).action.byPlayer == rules::Triggers{.cross = true});
    CHECK(map.art().hasFlatLook());
    CHECK_FALSE(file.pack()->isCampaign());
    CHECK(scene.sector(scene.line(2).backSector).floor == -16);
    CHECK(scene.sector(0).ceilingColour == Rgb::of(0xA04030));
    CHECK(scene::sectorAt(scene, {300, 128}) == 1);
    CHECK(file.levels()[0].things == 2);
    CHECK_THAT(errorOf(file.load(0)), mentions("cannot be edited"));

    const Level maze = must(firstLevelOf(fixture("maze-v1.level")));
    CHECK(must(file.load(1)) == maze);
    const render::Camera camera{{100, 100}, 41, 80};
    CHECK(mazeFrameOf(pack::PackMaze(file.pack()->level(1)), camera) == mazeFrameOf(*maze.maze(), camera));
}

TEST_CASE("each Freedoom map fits the flash with pictures and the RAM with all that moves, and draws as it does live") {
    const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    Dice dice(1);
    for (const Level& level : freedoomMaps()) {
        INFO(level.name);
        const auto& own = assets[level.name.starts_with("MAP") ? 1 : 0];
        const BoardLevel prepared = prepareForBoard({level, "", own}, 0);
        CHECK(prepared.misfit.empty());
        CHECK(prepared.addedRam <= pack::kStateRam);
        CHECK(prepared.canBeFinished());
        CHECK(std::ranges::count(prepared.lacks, BoardLack::Kind::Room, &BoardLack::kind) == 0);
        Warnings warnings;
        const Bytes bytes = must(joinPack({&prepared.packed, 1}, warnings));
        CHECK(bytes.size() <= 512 * 1024);
        CHECK_FALSE(pack::LevelArt(must(openPack(bytes)).level(0)).hasFlatLook());
        expectSameFrames(*level.sectorLevel(), own, bytes, dice);
    }
}

TEST_CASE("tangled, gappy and empty levels make packs that open and draw the same") {
    Dice dice(2);
    for (int round = 0; round < 60; ++round) {
        Records records = (round % 2 == 0 ? randomRooms(dice) : randomTangle(dice)).records();
        // Moves a sector to a new id, which leaves a gap.
        const SectorId moved = records.sectors.add(records.sectors[{0}]);
        records.sectors.erase({0});
        for (SideId id{0}; id.value < records.sides.idLimit(); ++id.value)
            if (records.sides.contains(id) && records.sides[id].sector == SectorId{0})
                records.sides.modify(id).sector = moved;
        const SectorLevel level(records);
        expectSameFrames(level, nullptr, packOf({{{level}}}), dice);
    }
    const Bytes empty = packOf({{}});
    CHECK(pack::PackScene(must(openPack(empty)).level(0)).root() == scene::kNone);
}

TEST_CASE("a pack that is too large is refused with the figures") {
    Warnings warnings;
    const std::vector<OutputLevel> mazes(9, {{Maze::walled(255, 255)}, "big"});
    const Result<Bytes> refusal = newPack(mazes, warnings);
    CHECK_THAT(errorOf(refusal), mentions("would take 585800 bytes, and the board's flash holds 524288"));
    CHECK(refusal.error().kind == Error::Kind::Refused);
}

TEST_CASE("a long title is cut between characters") {
    const Bytes bytes = packOf({{{Maze::walled()}, std::string(127, 'a') + "é"}});
    CHECK(must(openPack(bytes)).level(0).title() == std::string(127, 'a'));
}

TEST_CASE("each kind of damage to a pack is named") {
    const Bytes sound = contentOf(fixture("pack-v1.bin"));
    const auto with = [&](std::size_t offset, int value) {
        Bytes bytes = sound;
        bytes[offset] = static_cast<char>(value);
        return bytes;
    };
    CHECK(openPack(sound + Bytes(100, '\xFF')));
    CHECK_THAT(errorOf(openPack(Bytes(100, '\xFF'))), mentions("not a flash pack"));
    CHECK_THAT(errorOf(openPack(ByteView(sound).substr(1))), mentions("aligned"));
    CHECK_THAT(errorOf(openPack(with(4, 3))), mentions("version 3"));
    CHECK_THAT(errorOf(openPack(with(100, 77))), mentions("checksum"));
    CHECK_THAT(errorOf(openPack(resealed(with(12, 30)))), mentions("level 1 has a wrong place"));
    CHECK_THAT(errorOf(openPack(resealed(with(offsetOf<pack::OldLine>(sound) + 10, 99)))),
               mentions("section \"lines\", record 1"));
    CHECK_THAT(errorOf(openPack(resealed(with(offsetOf<pack::Tree>(sound) + 2, 0)))), mentions("do not form the tree"));
    CHECK_THAT(errorOf(openPack(resealed(with(offsetOf<pack::OldNode>(sound) + 3, 0)))),
               mentions("do not form the tree"));
    for (std::size_t size = 4; size < sound.size(); ++size)
        REQUIRE_THAT(errorOf(openPack(ByteView(sound).substr(0, size))), mentions("cut short"));
}

TEST_CASE("damage to the records of version 2 is named with its section") {
    const Bytes sound = packOf({{busyArena()}});
    const auto errorWith = [&](std::size_t offset) {
        return errorOf(openPack(resealed(Bytes(sound).replace(offset, 2, "\xF0\x7F"))));
    };
    CHECK_THAT(errorWith(offsetOf<pack::Line>(sound) + offsetof(pack::Line, style)), mentions("\"lines\", record 0"));
    CHECK_THAT(errorWith(offsetOf<pack::Seg>(sound)), mentions("\"segs\""));
    CHECK_THAT(errorWith(offsetOf<pack::Node>(sound) + offsetof(pack::Node, link)), mentions("do not form the tree"));
    CHECK_THAT(errorWith(offsetOf<pack::Thing>(sound) + offsetof(pack::Thing, type)), mentions("\"things\""));
    CHECK_THAT(errorWith(offsetOf<pack::Action>(sound) + offsetof(pack::Action, effect)), mentions("\"actions\""));
    CHECK_THAT(errorWith(offsetOf<pack::Force>(sound) + offsetof(pack::Force, target)), mentions("\"forces\""));
    CHECK_THAT(errorWith(offsetOf<pack::BlockLineByte>(sound)), mentions("\"blocks\""));
    CHECK_THAT(errorWith(offsetOf<pack::FrameEntry>(sound)), mentions("\"frames\""));
    const std::byte* pictures = must(openPack(sound)).level(0).shared().section<pack::PictureEntry>().data();
    CHECK_THAT(errorWith(reinterpret_cast<const char*>(pictures) - sound.data() + offsetof(pack::PictureEntry, width)),
               mentions("its levels share, section \"pictures\", record 0"));
}

TEST_CASE("whatever passes validation can be drawn and played") {
    Dice dice(3);
    const std::array sound{contentOf(fixture("pack-v1.bin")), packOf({{busyArena()}})};
    // Any value will do for a texel or a shade, and these are most of a pack.
    const std::array ends{sound[0].size(), std::size_t{must(openPack(sound[1])).entry(1).offset} + 100};
    int passed = 0;
    for (int round = 0; round < 3000; ++round) {
        Bytes bytes = sound.at(round % 2);
        for (int change = dice.whole(1, 3); change > 0; --change) {
            char& byte = bytes[dice.whole(0, static_cast<int>(ends.at(round % 2)) - 1)];
            byte =
                static_cast<char>(std::array{0, 0xFF, 0x80, byte + 1, byte - 1, dice.whole(0, 255)}[dice.whole(0, 5)]);
        }
        bytes = resealed(bytes);
        // No slack behind it, so that a sanitizer sees a read past the end.
        const std::vector<char> exact(bytes.begin(), bytes.end());
        const Result<pack::Pack> opened = openPack({exact.data(), exact.size()});
        passed += opened ? 1 : 0;
        for (std::uint32_t index = 0; opened && index < opened->levelCount(); ++index) {
            const pack::LevelView level = opened->level(index);
            if (level.kind() == pack::LevelKind::Maze) {
                mazeFrameOf(pack::PackMaze(level), {{100, 100}, 41, dice.real(0, 360)});
                continue;
            }
            const pack::PackScene scene(level);
            frameOf(scene, {scene.line(0).from + Vec2{20, 30}, 41, dice.real(0, 360)});
            playBriefly(level);
        }
    }
    CHECK(passed > 250);
    CHECK(passed < 2750);
}

TEST_CASE("srec_cat finds the pack at 0x08040000 in the Intel HEX file") {
    const ScratchFolder folder;
    const std::vector<OutputLevel> levels{{{freedoomMap("MAP15")}}};
    const Bytes bytes = contentOf(folder.save("a.bin", levels));
    REQUIRE(bytes.size() > 0x10000);
    const Run run = runIn(folder, "srec_cat",
                          {folder.save("a.hex", levels), "-intel", "-offset", "-0x08040000", "-o", "b.bin", "-binary"});
    CHECK(run.err.empty());
    CHECK((contentOf(folder / "b.bin") == bytes));
}

TEST_CASE("the C array compiles as C and C++ and holds the pack, whatever the names") {
    const ScratchFolder folder;
    const std::vector<OutputLevel> levels{{{Maze::walled()}, "*/ \"\\\n#error ?\?/"}};
    std::filesystem::rename(folder.save("9 é*\"-class.h", levels), folder / "a.h");
    folder.write("main.c", R"(#include "a.h"
        #include "a.h"
        #include <stdio.h>
        int main(void) {
            fwrite(pack_9_class, 1, sizeof pack_9_class, stdout);
            return __alignof__(pack_9_class) < 4;
        })");
    for (const auto& [language, standard] : {std::pair{"c", "-std=c11"}, std::pair{"c++", "-std=c++11"}}) {
        CHECK(
            runIn(folder, SECTORWRIGHT_COMPILER, {"-x", language, standard, "-Wall", "-Werror", "main.c"}).err.empty());
        const Run run = runIn(folder, folder / "a.out", {});
        CHECK(run.status == 0);
        CHECK(run.out == packOf(levels));
    }
}
