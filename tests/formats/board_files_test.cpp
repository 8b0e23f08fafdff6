#include "console/saves.h"
#include "formats/flash/board_export.h"
#include "formats/flash/pack_text.h"
#include "support/catch.h"
#include "support/door_level.h"
#include "support/sample_packs.h"
#include "support/scratch_folder.h"
#include "support/strict_flash.h"

#include <QString>

using namespace sw;
using namespace sw::test;
using namespace sw::formats;

namespace {

Level fixtureMaze() {
    return must(firstLevelOf(fixture("maze-v1.level")));
}

Bytes packOfBothKinds() {
    Warnings warnings;
    return must(newPack(std::vector<OutputLevel>{{{doorLevel()}, "doors"}, {fixtureMaze(), "maze"}}, warnings));
}

} // namespace

TEST_CASE("a level loses on the board only what it has") {
    CHECK(prepareForBoard({fixtureMaze()}, 0).losses.empty());
    CHECK(prepareForBoard({{doorLevel()}}, 0).losses.empty());
    CHECK(prepareForBoard({{doorLevel(97)}}, 0).losses.empty());
    CHECK(prepareForBoard({fixtureMaze(), "Ärger в лесу"}, 0).losses.empty());
    CHECK(prepareForBoard({fixtureMaze(), "迷路 Ω Ω"}, 0).losses ==
          Warnings{"the board shows a question mark for some of the title's characters (迷 路 Ω)"});

    const Level hangar{freedoomMap("E1M1"), "E1M1"};
    const Warnings withPictures = prepareForBoard({hangar, "", freedoomFile(1).assets()}, 0).losses;
    REQUIRE(withPictures.size() == 1);
    CHECK_THAT(withPictures[0], mentions("monsters stand still"));
    CHECK_THAT(prepareForBoard({hangar}, 0).losses.at(0), mentions("built-in pictures stand for its textures"));
}

TEST_CASE("the meters add up to the pack that is written, whose pictures get coarser until no more levels fit") {
    const std::shared_ptr<const Assets> assets = freedoomFile(1).assets();
    std::vector<BoardLevel> levels;
    double detail = 1;
    for (std::size_t index = 0;; ++index) {
        levels.push_back(prepareForBoard({must(freedoomFile(1).load(index)), "", assets}, index));
        const PackPlan plan = planForBoard(levels);
        CHECK(plan.geometry + plan.play + plan.textures + plan.flats + plan.sprites + plan.tables == plan.total);
        CHECK(plan.detail <= detail);
        detail = plan.detail;
        Warnings warnings;
        const Result<FlashImage> image = boardImage(levels, {}, warnings);
        if (plan.least > pack::kMaxSize) {
            CHECK_THAT(errorOf(image), mentions(std::to_string(plan.least)));
            break;
        }
        CHECK(must(image).bytes.size() == plan.total);
    }
    CHECK(levels.size() > 2);
}

TEST_CASE("a maze of 64 cells a side is written for the board, and one of 65 is refused") {
    const ScratchFolder folder;
    CHECK(writeForBoard(std::array{OutputLevel{{Maze::walled(64, 64)}}}, folder / "a.bin").has_value());
    CHECK_THAT(errorOf(writeForBoard(std::array{OutputLevel{{Maze::walled(65, 9)}}}, folder / "b.bin")),
               mentions("65x9") && mentions("64x64"));
    CHECK_FALSE(folder.has("b.bin"));
}

TEST_CASE("mazes come back from a pack, an image and the whole flash, as binary or as Intel HEX") {
    const FlashImage alone = imageOf(packOfBothKinds(), {});
    const FlashImage combined = imageOf(alone.bytes, "any firmware");
    FlashImage whole = combined;
    whole.bytes.resize(2 * std::size_t{kFlashBankSize}, kErasedByte);
    for (const FlashImage& image : {alone, combined, whole}) {
        for (const Bytes& bytes : {image.bytes, intelHex(image.bytes, image.address)}) {
            const LevelFile file = must(LevelFile::parse("dump", bytes));
            REQUIRE(file.levels().size() == 2);
            CHECK_THAT(errorOf(file.load(0)), mentions("cannot be edited"));
            CHECK(must(file.load(1)).content == fixtureMaze().content);
        }
    }
    CHECK_THAT(errorOf(LevelFile::parse("dump", Bytes(kFlashBankSize, kErasedByte))), mentions("no level pack"));
    whole.bytes[0x40040] ^= 1;
    CHECK_THAT(errorOf(LevelFile::parse("dump", whole.bytes)), mentions("checksum"));
}

TEST_CASE("Intel HEX reads the same however it was saved") {
    const QString clean = QString::fromStdString(intelHex(packOfBothKinds(), pack::kFlashAddress));
    for (const QString& text :
         {clean.toLower(), QString(clean).replace("\n", "\r\n"), QString(clean).replace('\n', '\r'),
          QString(clean).replace("\n", " \n\n\t"), QString(QChar(0xFEFF) + clean.trimmed()), QString(clean + '\x1A')})
        CHECK(must(must(LevelFile::parse("a.hex", text.toStdString())).load(1)).content == fixtureMaze().content);
}

TEST_CASE("a fault in Intel HEX is named with its line") {
    const auto [lines, message] = GENERATE(table<std::string, std::string>({
        {":0100000001FF", "line 2: the record's checksum"},
        {":0200000001FD", "line 2: the record is not as long"},
        {":", "line 2: the record is not as long"},
        {":01000000G1FE", "line 2: an Intel HEX record is"},
        {":00000006FA", "line 2: Intel HEX has no record of type 06"},
        {":00000004FC", "line 2: an address record"},
        {":02000004FFFFFC\n:0100000001FE", "line 3: address 0xFFFF0000 is outside"},
        {":0100000001FE\n:0100000002FD", "line 3: an earlier line gave address 0x08040000"},
        {":00000001FF\n:0100000001FE", "line 3: there is more"},
        {":0100000001FE", "line 2: the file is cut short"},
    }));
    CHECK_THAT(errorOf(LevelFile::parse("a.hex", ":020000040804EE\r\n" + lines)), mentions("a.hex: " + message));
}

TEST_CASE("a maze that the board saved opens from the save sectors, and from the whole flash with any pack") {
    StrictFlash flash;
    const Maze maze = *fixtureMaze().maze();
    pack::SavedMaze saved{maze.width(), maze.height(), maze.rules()};
    for (int row = 0; row < maze.height(); ++row)
        for (int column = 0; column < maze.width(); ++column)
            saved.set({column, row}, maze.at(column, row));
    REQUIRE(console::Saves(flash).save(2, saved));

    const Bytes saves(reinterpret_cast<const char*>(flash.words.data()), flash.words.size() * 4);
    const auto wholeWith = [&](const Bytes& packBytes) {
        Bytes whole = imageOf(packBytes, "any firmware").bytes;
        whole.resize(pack::kSaveAddress - kFlashStart, kErasedByte);
        return whole + saves;
    };
    for (const Bytes& dump : {saves, intelHex(saves, pack::kSaveAddress), wholeWith(packOfBothKinds()),
                              wholeWith(packOfBothKinds().substr(0, 100)), wholeWith({})}) {
        const LevelFile file = must(LevelFile::parse("dump", dump));
        CHECK(must(file.load(must(file.find("My maze 3")))).content == fixtureMaze().content);
    }
}
