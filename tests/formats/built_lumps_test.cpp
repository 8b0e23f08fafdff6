// Nodes, the blockmap and REJECT last for as long as what they describe does.
#include "edit/draw.h"
#include "edit/move.h"
#include "edit/properties.h"
#include "formats/wad/node_lumps.h"
#include "support/as_udmf.h"
#include "support/catch.h"
#include "support/doom_engines.h"
#include "wad_files.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

struct Saved {
    LevelFile file;
    std::string changed; ///< The names of the lumps that differ.
    std::string warnings;
};

Saved save(const LevelFile& source, const SectorLevel& level, bool rebuild = false) {
    Warnings warnings;
    const LevelFile file = parsedWad(must(wadWith(source, std::array{ReplacedMap{0, {level}, rebuild}}, warnings)));
    std::string changed;
    const std::vector<Lump> made = file.wad()->lumpsOf(file.wad()->maps()[0]);
    for (const Lump& old : source.wad()->lumpsOf(source.wad()->maps()[0]))
        if (const Lump* now = findLump(made, printable(old.name)); !now || now->data != old.data)
            changed += printable(old.name) + " ";
    return {file, changed, joined(warnings)};
}

/// Two rooms that cannot see each other, by the REJECT table alone.
LevelFile blindRooms() {
    const SectorLevel rooms =
        Sketch().sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 512, 256)}).thing(64, 64).level();
    return withLump(wadOf({rooms}), "REJECT", "\x06");
}

SectorLevel levelOf(const LevelFile& file) {
    return must(file.load(0)).asSectors();
}

SectorLevel withBonus(const SectorLevel& level) {
    return must(edit::placeThing(level, {.at = Point::units(100, 100), .type = 2014}));
}

SectorLevel withCornerMoved(const SectorLevel& level) {
    return must(edit::moveVertices(
        level, {{level.lines()[level.linesIn(Box::around(Point::units(512, 128)))[0]].from, Point::units(600, 300)}}));
}

} // namespace

TEST_CASE("placing a thing or changing a sector in Freedoom changes that lump alone") {
    const SectorLevel level = freedoomMap("MAP01");
    const Saved placed = save(freedoomFile(2), withBonus(level));
    CHECK(placed.changed == "THINGS ");
    CHECK(placed.warnings.empty());
    const auto lowered = edit::changeSectors(level, std::array{SectorId{5}}, {.light = 3, .special = 9, .tag = 77});
    CHECK(save(freedoomFile(2), must(lowered)).changed == "SECTORS ");
}

TEST_CASE("a split or a flipped line keeps REJECT, and a moved one empties it, which is said once") {
    const LevelFile source = blindRooms();
    const SectorLevel level = levelOf(source);
    Records flipped = level.records();
    flipped.lines.modify(level.linesIn(Box::around(Point::units(256, 128)))[0]).flip();
    CHECK_THAT(save(source, level.with(flipped)).changed,
               mentions("SEGS") && !mentions("BLOCKMAP") && !mentions("REJECT"));

    const SectorLevel split = must(edit::draw(level, points({{0, 32}, {0, 64}}), false));
    REQUIRE(split.lines().size() == level.lines().size() + 2);
    CHECK_THAT(save(source, split).changed, mentions("BLOCKMAP") && !mentions("REJECT"));

    const Saved moved = save(source, withCornerMoved(level));
    CHECK(lumpOf(moved.file, "REJECT") == Bytes(1, '\0'));
    CHECK_THAT(moved.warnings, mentions("MAP01: its sectors have changed, so its REJECT table was emptied"));
    CHECK(save(moved.file, level).warnings.empty());
}

TEST_CASE("an export of one map keeps its REJECT, also as UDMF, and a .level says that it does not") {
    const LevelFile source = blindRooms();
    Warnings warnings;
    const Level level{withBonus(levelOf(source))};
    for (const Level& exported : {level, asUdmf(level)}) {
        const std::array outputs{OutputLevel{.level = exported, .source = MapSource{source, 0}}};
        CHECK(lumpOf(parsedWad(must(newWad(outputs, warnings))), "REJECT") == "\x06");
    }
    CHECK_THAT(joined(warnings), !mentions("REJECT"));
    const ScratchFolder folder;
    const std::array outputs{OutputLevel{.level = level, .source = MapSource{source, 0}}};
    CHECK_THAT(joined(must(writeLevels(outputs, folder / "a.level"))), mentions("REJECT table stays behind"));
}

TEST_CASE("a map whose nodes are missing or unusable gets new ones from any edit") {
    const LevelFile sound = blindRooms();
    Bytes strayLine = lumpOf(sound, "SEGS");
    strayLine[6] = 99;
    const ScratchFolder folder;
    for (const LevelFile& source : {withLump(sound, "NODES", ""), withLump(sound, "SEGS", strayLine),
                                    withLump(withLump(sound, "SSECTORS", ""), "BLOCKMAP", "")}) {
        const LevelFile file = save(source, withBonus(levelOf(source))).file;
        CHECK(lumpOf(file, "SEGS") == lumpOf(sound, "SEGS"));
        CHECK_FALSE(chocolateDoomReachesExit(folder.write("a.wad", file.wad()->bytes())));
    }
}

TEST_CASE("a UDMF map keeps its ZNODES until its lines change or it is exported, and then gets ours") {
    const ScratchFolder folder;
    folder.save("a.wad", {{asUdmf({levelOf(blindRooms())})}});
    REQUIRE(runIn(folder, "zdbsp", {"-o", "b.wad", "a.wad"}).status == 0);
    const LevelFile source = must(LevelFile::open(folder / "b.wad"));
    const Saved placed = save(source, withBonus(levelOf(source)));
    CHECK(placed.changed == "TEXTMAP ");
    CHECK(placed.warnings.empty());

    const Saved moved = save(source, withCornerMoved(levelOf(source)));
    const auto ourNodes = [&](const SectorLevel& level) { return lumpOf(wadOf({level}), "ZNODES"); };
    CHECK(lumpOf(moved.file, "ZNODES") == ourNodes(levelOf(moved.file)));
    CHECK(moved.warnings.empty());

    const Saved exported = save(source, levelOf(source), true);
    CHECK(exported.changed == "ZNODES ");
    CHECK(lumpOf(exported.file, "ZNODES") == ourNodes(levelOf(source)));
    const Saved mended = save(withLump(source, "ZNODES", "junk"), withBonus(levelOf(source)));
    CHECK(lumpOf(mended.file, "ZNODES") == ourNodes(levelOf(source)));
}

TEST_CASE("segs that another builder turned stay turned, and a trick that is lost is named") {
    const LevelFile plain = blindRooms();
    const SectorLevel level = levelOf(plain);
    const auto tampered = [&](Point wall, const std::function<void(Bytes&, StoredSeg)>& put) {
        Bytes segs;
        for (const StoredSeg& seg : readSegs(lumpOf(plain, "SEGS"))) {
            if (seg.edge.line == level.linesIn(Box::around(wall))[0])
                put(segs, seg);
            else
                putSeg(segs, seg);
        }
        return withLump(plain, "SEGS", segs);
    };
    const auto turn = [](Bytes& segs, StoredSeg seg) {
        seg.angle += 0x4000;
        putSeg(segs, seg);
    };
    const LevelFile horizon = tampered(Point::units(0, 128), turn);
    const Saved rebuilt = save(horizon, level, true);
    CHECK(rebuilt.changed.empty());
    CHECK_THAT(rebuilt.warnings, mentions("had turned the segs of 1 line side; the new segs are turned alike"));
    CHECK_THAT(save(tampered(Point::units(512, 128), turn), withCornerMoved(level)).warnings,
               mentions("1 of them changed and lost that, the first at (512, 128)"));

    const LevelFile unseen = tampered(Point::units(0, 128), [](Bytes&, StoredSeg) {});
    CHECK_THAT(save(unseen, level, true).warnings, mentions("gave the wall at (0, 128) no segs"));

    Bytes blockmap = lumpOf(plain, "BLOCKMAP");
    const std::size_t lists = 8 + 2 * ByteReader(blockmap, 4).u16() * ByteReader(blockmap, 6).u16();
    std::replace(blockmap.begin() + static_cast<std::ptrdiff_t>(lists), blockmap.end(), '\1', '\0');
    const LevelFile passable = withLump(plain, "BLOCKMAP", blockmap);
    CHECK(save(passable, withBonus(level)).changed == "THINGS ");
    CHECK_THAT(save(passable, level, true).warnings, mentions("the old blockmap left the wall at (128, 256) out"));
}
