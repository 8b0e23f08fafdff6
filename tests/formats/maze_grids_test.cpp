#include "edit/paint.h"
#include "formats/mazes/maze_picture.h"
#include "formats/overwriting.h"
#include "formats/plain/plain_header.h"
#include "maze_reading.h"

#include <QImage>

using namespace sw;
using namespace sw::test;

namespace {

const MazeRows kRing{"%%%%%", "%   %", "% % %", "%   %", "%%%%%"};
constexpr std::string_view kTeams = "%%%%%%%%\n%5..%.2%\n%3%...4%\n%1..%.6%\n%%%%%%%%\n";

/// The ring, with other text for its cells.
std::string ringText(std::string_view wall, std::string_view floor, std::string_view between,
                     std::string_view rowEnd = "\n", std::string_view rowStart = "") {
    std::string text;
    for (const std::string& row : kRing) {
        text += rowStart;
        for (std::size_t column = 0; column < row.size(); ++column)
            text.append(column == 0 ? "" : between).append(row[column] == '%' ? wall : floor);
        text += rowEnd;
    }
    return text;
}

formats::Bytes ringPicture(QRgb wall, QRgb floor, int side) {
    QImage image(5, 5, QImage::Format_ARGB32);
    for (int y = 0; y < 5; ++y)
        for (int x = 0; x < 5; ++x)
            image.setPixel(x, y, kRing[y][x] == '%' ? wall : floor);
    return formats::encodePng(image.scaled(5 * side, 5 * side));
}

} // namespace

TEST_CASE("a grid of 0 and 1 reads the same however it was saved") {
    for (const char* between : {"", ",", ", ", ";", "\t", " "})
        for (const char* name : {"a.txt", "a.csv"})
            CHECK(rowsReadAs(name, ringText("1", "0", between, "\r\n")) == kRing);
    CHECK(rowsReadAs("a.csv", "\xEF\xBB\xBFsep=;\n;;;;;\n" + ringText("\"1\"", "0", ";", ";\n\n", ";")) == kRing);
    CHECK(rowsReadAs("a.txt", ringText("1.000000e+00", "0.000000e+00", " ")) == kRing);
    CHECK(rowsReadAs("a.csv", ringText("Wall", "", ",")) == kRing);
    CHECK(rowsReadAs("a.json", "[" + ringText("1", "0", ",", "],", "[") + "]") == kRing);
    const std::string headed = ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,0,1\n3,1,0,0,0,1\n4,1,1,1,1,1\n";
    CHECK(rowsReadAs("a.csv", headed) == kRing);
    CHECK_THAT(notesOnReading("a.csv", headed), mentions("1 is read as a wall") && mentions("numbers the columns"));
}

TEST_CASE("a grid whose meanings are not plain names its symbols, and reads once it is told") {
    const std::string inverted = ringText("0", "1", ",");
    CHECK_THAT(errorOf(readMazeAs("a.csv", inverted)), mentions(R"("0" (17x), "1" (8x) with --cell)"));
    CHECK(rowsReadAs("a.csv", inverted, {"0=wall", "1=empty"}) == kRing);
    CHECK(rowsReadAs("a.lay", ringText("█", "=", ""), {"█=wall", "==empty"}) == kRing);
    CHECK(rowsReadAs("a.lay", ringText("%", " ", ""), {" =Power_Pellet"})[1] == "%ooo%");
    CHECK_THAT(errorOf(readMazeAs("a.txt", "11111\n12001\n10031\n11111")), mentions(R"("2" (1x), "3" (1x))"));
    CHECK_THAT(errorOf(readMazeAs("a.csv", "1,1,1\n1,0,1\n1,,1\n1,1,1")), mentions("line 3: \"blank\" in column 2"));
    CHECK_THAT(errorOf(readMazeAs("a.csv", inverted, {"0=brick"})), mentions("the meanings are empty, wall"));
}

TEST_CASE("a row of another length is named") {
    CHECK_THAT(errorOf(readMazeAs("a.csv", "My maze\n" + ringText("1", "0", ","))), mentions("line 1: row 1 has 1"));
    CHECK_THAT(errorOf(readMazeAs("a.txt", "11111\n10001\n1001\n11111")), mentions("line 3: row 3 has 4"));
    CHECK_THAT(errorOf(readMazeAs("a.lay", "@@@@@\n@P..@\n@...@@\n@@@@@")), mentions("line 3: row 3 has 6"));
}

TEST_CASE("a C array is read as numbers, characters, names or strings") {
    const auto declared = [](const std::string& rows) {
        return "#include <a.h>\n#define N {5}\nint sizes[] = {1, 2}; /* {\"a\"} */\nconst T maze[N][N] PROGMEM = {\n" +
               rows + "};\nvoid f() { puts(\"don't\"); }";
    };
    for (const std::string& rows :
         {ringText("1", "0", ", ", "}, // A row.\n", "{"), ringText("0x01u", "0x00", ",", ",\n"),
          ringText("'#'", "' '", ",", "},", "{"), ringText("Tile::WALL", "Tile::Empty", ",", "},\n", "{"),
          ringText("#", " ", "", "\",\n", "\""), ringText("\\x23", " ", "", "\\n\"\n", "\""),
          fmt::format("R\"(\n{})\"", ringText("#", " ", ""))}) {
        INFO(rows);
        CHECK(rowsReadAs("a.h", declared(rows)) == kRing);
    }
    CHECK_THAT(errorOf(readMazeAs("a.c", "int main() {}")), mentions("there is no maze in it"));
    CHECK_THAT(errorOf(readMazeAs("a.c", declared(ringText("1", "0", ",", "},\n", "{") + "{1,1}"))),
               mentions("maze: line 10: row 6 has 2 cells"));
}

TEST_CASE("the arrays of a source file are levels under their names, and so are our own plain tables") {
    const std::string ring = "{" + ringText("1", "0", ",", "},", "{") + "}";
    const auto file = must(formats::LevelFile::parse("a.c", "int intro[5][5] = " + ring + "; int all[2][H][W] = {" +
                                                                ring + "," + ring + "};"));
    CHECK(file.levels().size() == 3);
    CHECK(file.find("intro") == 0);
    CHECK(file.find("all[1]") == 2);

    const ScratchFolder folder;
    must(formats::writePlainHeader(std::array{formats::OutputLevel{unusualMaze()}}, folder / "a.h"));
    CHECK(formats::mazeRows(*must(firstLevelOf(folder / "a.h")).maze()) == formats::mazeRows(*unusualMaze().maze()));
}

TEST_CASE("a picture has a pixel or a square for each cell") {
    for (const int side : {1, 2, 7, 100})
        CHECK(rowsReadAs("a.png", ringPicture(0xFF000000, 0xFFFFFFFF, side)) == kRing);
    CHECK_THAT(errorOf(readMazeAs("a.png", ringPicture(0xFFFFFFFF, 0xFF000000, 3))),
               mentions("#ffffff (17x), #000000"));
    CHECK(rowsReadAs("a.png", ringPicture(0xFF0000AA, 0, 3), {"#0000AA=wall", "transparent=empty"}) == kRing);

    QImage large(4097, 1, QImage::Format_Mono);
    large.fill(0);
    CHECK_THAT(errorOf(readMazeAs("a.png", formats::encodePng(large))), mentions("4096"));
    CHECK_THAT(errorOf(readMazeAs("a.png", formats::encodePng(large.copy(0, 0, 256, 1)))), mentions("at most 255"));
    CHECK_THAT(errorOf(readMazeAs("a.png", ringPicture(0, 1U << 31, 9).substr(0, 60))), mentions("cut short"));
}

TEST_CASE("a maze comes back whole from a map and a picture, and from a table but for what the export names") {
    const ScratchFolder folder;
    const Level solid{Maze(10, 10, std::vector(100, Cell::Wall))};
    for (const Level& level : {unusualMaze(), solid})
        for (const char* name : {"a.level", "a.tmx", "a.tmj", "a.png"})
            for (const int side : {1, 16})
                CHECK(must(firstLevelOf(folder.save(name, {{.level = level, .cellPixels = side}}))) == level);

    const Maze maze = *unusualMaze().maze();
    CHECK(must(formats::writeLevels(std::array{formats::OutputLevel{unusualMaze()}}, folder / "a.csv")).size() == 3);
    MazeRules usual = MazeRules::fullArcade();
    usual.ghostCount = 2;
    CHECK(*must(firstLevelOf(folder / "a.csv")).maze() == maze.withRules(usual));
    const Level open{Maze(5, 5, std::vector(25, Cell::Empty)).withRules(MazeRules::fullArcade())};
    CHECK(must(firstLevelOf(folder.save("a.csv", {{open}}))) == open);
}

TEST_CASE("a capture layout has a player and the other team as ghosts, and its digits are written back") {
    const Maze maze = must(formats::parseLayout(kTeams));
    CHECK(formats::mazeRows(maze) == MazeRows{"%%%%%%%%", "% ..%.G%", "% %...G%", "%P..%.G%", "%%%%%%%%"});
    CHECK(maze.rules().ghostCount == 3);
    formats::Warnings warnings;
    CHECK(formats::layoutText(maze, warnings) == kTeams);
    CHECK(formats::layoutText(must(edit::fillWithPellets(maze)), warnings) == kTeams);
    CHECK(formats::numberedRows(must(edit::resized(maze, 9, 6)))[3] == "%1..%.6 %");
    CHECK(formats::numberedRows(edit::paint(maze, std::array{CellPos{3, 3}}, Cell::Player))[3] == "% .1%.6%");
    CHECK(warnings.empty());

    // Without its player, 3 would come back as a ghost.
    CHECK(formats::layoutText(maze.with(std::array{CellPos{1, 3}}, Cell::Empty), warnings).find('3') ==
          std::string::npos);
    CHECK_THAT(warnings.at(0), mentions("numbers of its starts are left out"));
}

TEST_CASE("an export replaces an earlier one freely, but not what another program has made") {
    const ScratchFolder folder;
    const std::array levels{formats::OutputLevel{{Maze::walled()}}};
    for (const char* name : {"a.lay", "a.csv", "a.tmx", "a.tmj", "a.png", "a.h"})
        CHECK(formats::lostByWriting(levels, folder.save(name, {{.level = unusualMaze(), .cellPixels = 4}})).empty());
    const auto lostFrom = [&](const char* name, const std::string& content) {
        return formats::lostByWriting(levels, folder.write(name, content));
    };
    std::string map = contentOf(folder / "a.tmx");
    CHECK_THAT(lostFrom("a.tmx", map.insert(map.find("</map>"), "<objectgroup/>")), mentions("a map that another"));
    CHECK_THAT(lostFrom("a.png", ringPicture(0xFF000000, 0xFFFFFFFF, 1)), mentions("a picture that another"));
    CHECK_THAT(lostFrom("a.csv", "name,price,count\n"), mentions("a table that another"));
    CHECK_THAT(lostFrom("a.lay", ringText("%", "F", "")), mentions("characters"));
    CHECK_THAT(lostFrom("a.h", "int main();"), mentions("source code"));
}
