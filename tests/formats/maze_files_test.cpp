#include "check/check.h"
#include "formats/text/layout.h"
#include "formats/text/maze_rows.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

#include <random>

using namespace sw;
using namespace sw::test;

namespace {

using Rows = std::vector<std::string>;

Result<Level> openedAs(std::string_view text, std::string_view name = "a.lay") {
    const ScratchFolder folder;
    return firstLevelOf(folder.write(name, text));
}

Rows rowsOf(std::string_view text, std::string_view name = "a.lay") {
    return formats::mazeRows(*must(openedAs(text, name)).maze());
}

} // namespace

TEST_CASE("a layout reads the same however it was saved") {
    const Rows rows{"%% %%%", "%o.-G%", "  P.  ", "%....%", "%% %%%"};
    for (const char* end : {"\n", "\r\n", "\r", "    \n", "\t\r\n"}) {
        std::string text;
        for (const char* row : {"", "", "## ###", "%o.-3%", "  P.", "%....%", "%% %%%", ""})
            text.append(row).append(end);
        std::string wide = "\xFF\xFE";
        for (const char letter : text)
            wide += {letter, '\0'};
        CHECK(rowsOf(text) == rows);
        CHECK(rowsOf("\xEF\xBB\xBF" + text, "a.TXT") == rows);
        CHECK(rowsOf(wide) == rows);
    }
}

TEST_CASE("a tiny layout is padded with wall, unless that would block a tunnel") {
    CHECK(rowsOf("%%%%\n P.%\n%%%%") == Rows{"%%%%%", " P.%%", "%%%%%", "%%%%%", "%%%%%"});
    CHECK(rowsOf("%%%%%\n P.\n%%%%%")[1] == " P.  ");
    CHECK_THAT(errorOf(openedAs("%%%%\n P.\n%%%%")), mentions("the maze is 4x3"));
    CHECK_THAT(errorOf(openedAs("%% %%\n%P..%\n%% %%")), mentions("would block a tunnel"));
}

TEST_CASE("a layout plays with the ghosts that it draws, and a .level with those of its rules") {
    const auto drawing = [](const std::string& ghosts) {
        const std::string wall(ghosts.size() + 5, '%');
        return must(openedAs(wall + "\n%P.." + ghosts + "%\n" + wall));
    };
    CHECK(drawing("G").maze()->rules() == MazeRules{.ghostCount = 1});
    CHECK(drawing("G.G").maze()->rules() == MazeRules{.ghostCount = 2});
    CHECK(drawing("1234GG").maze()->rules() == MazeRules{.ghostCount = 6});
    CHECK(drawing("").maze()->rules() == MazeRules::arcade());
    CHECK(must(firstLevelOf(fixture("maze-v1.level"))).maze()->rules() == MazeRules::arcade());

    const auto tooMany = [](const Level& level) {
        return std::ranges::count(check::findProblems(level), "too-many-ghosts", &check::Problem::kind);
    };
    CHECK(tooMany(drawing("GGGGGGGG")) == 0);
    CHECK(tooMany(drawing("GGGGGGGGG")) == 1);
    CHECK(drawing("GGGGGGGGG").maze()->rules().ghostCount == kMaxGhosts);
}

TEST_CASE("ones are walls in a layout that has no others, and no digit becomes a crowd of ghosts") {
    CHECK(rowsOf("111111\n1P..G1\n1.1101\n1o...1\n111111", "a.txt") ==
          Rows{"%%%%%%", "%P..G%", "%.%% %", "%o...%", "%%%%%%"});
    CHECK(rowsOf("%%%%%\n%P.1%\n%1..%\n%%%%%")[1] == "%P.G%");
    CHECK(rowsOf("P...1\n.....\n.....\n.....\n.....")[0] == "P...G");
    CHECK_THAT(errorOf(openedAs("%%%%%\n1P..1\n1...1\n11111")), mentions("line 2: \"1\" in column 1 is not a cell"));
    CHECK_THAT(errorOf(openedAs("11111\n1P221\n11111")), mentions("line 2: \"2\" in column 3"));
    CHECK_THAT(errorOf(openedAs("33333\n3P..3\n33333")), mentions("\"3\" (12x)"));
}

TEST_CASE("a row that sticks out of a walled layout is named") {
    const Rows sound{"%%%%%%", "%P..G%", "%.%%.%", "%.%%.%", "%o...%", "%%%%%%"};
    for (std::size_t longer = 0; longer < sound.size(); ++longer) {
        for (const char* extra : {"%", "."}) {
            std::string text = "\n";
            for (std::size_t row = 0; row < sound.size(); ++row)
                text += sound[row] + (row == longer ? extra : "") + '\n';
            CHECK_THAT(errorOf(openedAs(text)),
                       mentions(fmt::format("line {}: row {} has 7 cells, but the maze's walls are 6 wide", longer + 2,
                                            longer + 1)));
        }
    }
    // A wing, rows whose open ends were stripped, and tunnels that stick out on both sides.
    CHECK(rowsOf("%%%%\n%P.%\n%..%\n%..%\n%..%%%\n%....%\n%%%%%%")[0] == "%%%%  ");
    CHECK(rowsOf("%%%%%%\n%P.%\n%..%\n%..%\n%%%%%%")[1] == "%P.%  ");
    CHECK(rowsOf(" %%%%\n%%P.%%\n\n%%..%%\n %%%%")[2] == "      ");
}

TEST_CASE("any maze is read back from its layout the same, exactly when the export has no warning") {
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        Maze maze = Maze::walled(6, 6).withRules({.ghostCount = static_cast<std::uint8_t>(random() % 3)});
        // The last column is empty but for what falls on it, so some rows stick out.
        for (int row = 0; row < 6; ++row)
            maze = maze.with(std::array{CellPos{4, row}}, Cell::Wall).with(std::array{CellPos{5, row}}, Cell::Empty);
        for (int dab = 0; dab < 8; ++dab) {
            const CellPos place{static_cast<int>(random() % 6), static_cast<int>(random() % 6)};
            maze = maze.with({&place, 1}, static_cast<Cell>(random() % kCellKinds));
        }
        formats::Warnings warnings;
        const std::string text = formats::layoutText(maze, warnings);
        INFO(text);
        REQUIRE((must(formats::parseLayout(text)) == maze) == warnings.empty());
    }
}

TEST_CASE("a byte order mark on a line of its own is a blank line in a layout") {
    const std::string rows = "%%%%%\n%P..%\n%.% %\n%...%\n%%%%%";
    CHECK(must(formats::parseLayout("\n\xEF\xBB\xBF\n" + rows)) == must(formats::parseLayout(rows)));
    CHECK_THAT(errorOf(formats::parseLayout("\n\xEF\xBB\xBF\n")), mentions("no maze"));
}

TEST_CASE("a faulty layout is named with its line and column") {
    CHECK_THAT(errorOf(openedAs("\r\n%%%%%\r\n%Pé.%")), mentions("a.lay: line 3: \"é\" in column 3 is not a cell"));
    CHECK_THAT(errorOf(openedAs(std::string(256, '%'))), mentions("at most 255 columns"));
    CHECK_THAT(errorOf(openedAs('%' + std::string(255, '\n') + '%')),
               mentions("line 256: a maze has at most 255 rows"));
}

TEST_CASE("a layout is read back as it was written, or the export says what is lost") {
    const ScratchFolder folder;
    const Maze stored = *must(firstLevelOf(fixture("maze-v1.level"))).maze();
    const Maze maze = stored.withRules({.ghostCount = 1});
    const auto write = [&](const Level& level) {
        return formats::writeLevels(std::array{formats::OutputLevel{level}}, folder / "a.lay");
    };
    CHECK(must(write({maze})).empty());
    CHECK(contentOf(folder / "a.lay") == "%%%%%%%\n%o...G%\n%.%%%-%\n .P%.. \n%%%%%%%\n");
    CHECK_THAT(errorOf(write({})), mentions("is a sector level"));
    CHECK(must(firstLevelOf(folder / "a.lay")) == Level{maze});
    CHECK_THAT(must(write({maze.withRules(MazeRules::wave())})).at(0), mentions("holds no rules"));
    CHECK_THAT(must(write({stored})).at(0), mentions("will play with 1 and not 4"));
    CHECK_THAT(must(write({Maze(5, 5, std::vector(25, Cell::Empty))})).at(0), mentions("all empty"));
}

TEST_CASE("a maze keeps its rules in a .level and in a pack") {
    const ScratchFolder folder;
    MazeRules crowd{.lives = kMaxLives, .playerSpeed = kMaxSpeed, .ghostCount = kMaxGhosts};
    crowd.ghosts[7] = {Behaviour::Wave, kMinSpeed};
    for (const MazeRules& rules : {MazeRules::wave(), MazeRules{.ghostCount = 0}, crowd}) {
        const Maze maze = Maze::walled().withRules(rules).with(std::array{CellPos{1, 1}}, Cell::Player);
        CHECK(maze != maze.withRules({}));
        for (const char* name : {"a.level", "a.bin"})
            CHECK(must(firstLevelOf(folder.save(name, {{{maze}}}))).maze()->rules() == rules);
    }
}

TEST_CASE("faulty rules are named") {
    const auto errorWith = [](const std::string& keys) {
        return errorOf(openedAs('{' + keys + ',' + contentOf(fixture("maze-v1.level")).substr(1), "a.level"));
    };
    CHECK_THAT(errorWith(R"("lives": 0)"), mentions("\"lives\""));
    CHECK_THAT(errorWith(R"("ghosts": [{"behaviour": "sly"}])"), mentions("line 1: ghost 1: \"behaviour\" takes"));
    CHECK_THAT(errorWith(R"("ghosts": [{"behaviour": "Shy", "speed": 201}])"), mentions("ghost 1: \"speed\""));
}
