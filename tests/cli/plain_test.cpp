// `export --plain`, judged by a C compiler and by what the compiled tables hold.
#include "formats/text/layout.h"
#include "level/vectors.h"
#include "shell.h"
#include "support/freedoom.h"

#include <fmt/format.h>

#include <cmath>

using namespace sw;
using namespace sw::test;

namespace {

/// A block of C in the manual, by the file name in its first line.
std::string manualExample(const std::string& name) {
    const std::string page = contentOf(SECTORWRIGHT_SOURCE_DIR "/docs/own-firmware.md");
    const std::size_t start = page.find("/* " + name + " */");
    REQUIRE(start != std::string::npos);
    return page.substr(start, page.find("```", start) - start);
}

/// Compiles `main` beside the manual's tables.c, runs it, and gives the lines that it printed.
QStringList compileAndRun(const Shell& shell, const std::string& main, std::vector<std::string> arguments = {}) {
    shell.write("tables.c", manualExample("tables.c"));
    shell.write("main.c", main);
    if (arguments.empty())
        arguments = {"-std=c99", "-xc", "main.c", "-xc", "tables.c"}; // To g++, a language holds for one file.
    arguments.insert(arguments.end(), {"-pedantic", "-Wall", "-Wextra", "-Werror", "-lm", "-o", "program"});
    const Run compiled = runIn(shell, SECTORWRIGHT_COMPILER, arguments);
    INFO(compiled.err);
    REQUIRE(compiled.status == 0);
    const Run run = runIn(shell, shell / "program", {});
    REQUIRE(run.status == 0);
    return QString::fromStdString(run.out).split('\n');
}

/// How many of the example's 24 rows a column's wall fills, found from every line and without a BSP.
int wallRowsAt(const SectorLevel& level, int column) {
    const Thing& start = level.things()[level.playerStart()];
    const Vec2 ahead = heading(start.angle);
    const Vec2 ray = ahead + Vec2{ahead.y, -ahead.x} * (static_cast<float>(2 * column + 1) / 72 - 1);
    float nearest = 1e9;
    for (const auto& [id, line] : level.lines()) {
        const Vec2 from = toVec2(level.segment(id).from) - toVec2(start.at);
        const Vec2 direction = toVec2(level.segment(id).to) - toVec2(level.segment(id).from);
        const float facing = cross(ray, direction);
        if (line.back || facing == 0)
            continue;
        const float along = cross(from, ray) / facing;
        const float depth = cross(from, direction) / facing;
        if (along >= 0 && along <= 1 && depth > 0)
            nearest = std::min(nearest, depth);
    }
    return std::min(24, 2 * static_cast<int>(std::lround(1234 / nearest)));
}

void checkView(const QStringList& rows, const SectorLevel& level) {
    REQUIRE(rows.size() == 24);
    std::vector<int> drawn;
    std::vector<int> wanted;
    for (int column = 0; column < 72; ++column) {
        const auto isWall = [&](const QString& row) { return row.at(column) == '#'; };
        drawn.push_back(static_cast<int>(std::ranges::count_if(rows, isWall)));
        wanted.push_back(wallRowsAt(level, column));
    }
    CHECK(drawn == wanted);
    CHECK(std::ranges::min(drawn) < std::ranges::max(drawn));
}

} // namespace

TEST_CASE("the manual's example compiles as strict C99 from two files, and draws both kinds of level") {
    const Shell shell;
    for (const std::string name : {"maze.level", "showcase.level"})
        shell.write(name, contentOf(SECTORWRIGHT_SOURCE_DIR "/maps/" + name));
    const SectorLevel large = freedoomMap("E1M1");
    shell.save("e1m1.level", {{Level{large}}});
    shell.expect(0, "export maze.level showcase.level e1m1.level --plain --force -o levels.h");
    const QStringList lines = compileAndRun(shell, manualExample("draw.c"));

    const Maze maze = *must(firstLevelOf(shell / "maze.level")).maze();
    formats::Warnings unread;
    CHECK(lines.mid(1, maze.height()).join('\n').toStdString() + '\n' == formats::layoutText(maze, unread));
    checkView(lines.mid(maze.height() + 2, 24), shell.level("showcase.level"));
    checkView(lines.mid(maze.height() + 27, 24), large);
    CHECK_THAT(contentOf(shell / "levels.h"),
               mentions(fmt::format("const uint8_t maze[{}][{}]", maze.height(), maze.width())));
}

TEST_CASE("plain tables hold a level's records, and C++ finds the one copy that C has placed") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o two.level");
    shell.expect(0, "export two.level --plain -o levels.h");
    shell.expect(0, "export maze.level --plain -o 2nd.h");
    shell.write("second.c", "#include \"2nd.h\"\n#define SW_DEFINE_TABLES\n#include \"2nd.h\"\n#include \"2nd.h\"\n");
    const std::string main = R"(#include "levels.h"
#include "2nd.h"
#include <stdio.h>
extern "C" const char __start_levels[], __stop_levels[];
int main() {
    const sw_map two = MAP_TWO_INFO;
    const sw_maze mazes[] = SW_2ND_MAZES;
    for (const sw_line *line = two.lines; line != two.lines + two.line_count; ++line) {
        const sw_vertex from = two.vertices[line->from];
        const sw_sector sector = two.sectors[two.sides[line->front].sector];
        if (line->special != 0)
            printf("%d at %d: %d %d %s\n", line->special, from.x, sector.floor, sector.light,
                   two.materials[sector.floor_material].name);
    }
    printf("%d %d\n", two.things[two.start].x, two.things[two.start].y);
    const char *const cells = (const char *)mazes[0].cells;
    printf("%d %d\n", cells >= __start_levels && cells < __stop_levels, mazes[0].rules->lives);
})";
    const QStringList lines = compileAndRun(shell, main,
                                            {"-DSW_PLACEMENT=__attribute__((section(\"levels\")))", "-xc++", "main.c",
                                             "-xc", "tables.c", "-xc", "second.c"});
    CHECK(lines.join('|').toStdString() == "52 at 512: 16 255 moss|32 128|1 3|");
}

TEST_CASE("titles and file names stay text in plain tables") {
    const std::vector<std::string> titles{"int",         "INT",        "int rules",  "main",  "3d",
                                          "a */ b /* c", R"(what??/)", R"(??=???()", "\"\\",  "Лабиринт 1",
                                          "{name}%s",    "maze",       "!",          "maze 2"};
    const Shell shell;
    QJsonArray entries;
    for (const std::string& title : titles) {
        const std::string file = fmt::format("{}.level", entries.size());
        shell.write(file, contentOf(shell / "maze.level"));
        entries.append(QJsonObject{{"file", QString::fromStdString(file)}, {"title", QString::fromStdString(title)}});
    }
    const QJsonObject project{{"format", "sectorwright-project"}, {"version", 1}, {"levels", entries}};
    shell.write("a.swproject", QJsonDocument(project).toJson().toStdString());
    shell.expect(0, "export a.swproject --plain -o 1*?.h");
    shell.write("levels.h", contentOf(shell / "1*?.h"));
    const QStringList lines = compileAndRun(shell, R"(#include "levels.h"
#include <stdio.h>
int main(void) {
    static const sw_maze all[] = SW_1_MAZES;
    for (int index = 0; index < SW_1_MAZE_COUNT; ++index)
        puts(all[index].title);
    return maze_int[0][0] != maze_int_2[0][0] || maze_3d[0][0] != SW_WALL;
}
)");
    CHECK(lines.join('\n').toStdString() == fmt::format("{}\n", fmt::join(titles, "\n")));
}

TEST_CASE("plain tables take the largest maze and an empty level, which the board does not") {
    const Shell shell;
    const Maze maze = Maze::walled(Maze::kMaxSize, Maze::kMaxSize - 1);
    shell.save("large.level", {{{maze}}});
    shell.save("empty.level", {{{SectorLevel()}}});
    shell.expect(0, "export large.level empty.level --plain --force -o levels.h");
    const QStringList lines = compileAndRun(shell, R"(#include "levels.h"
#include <stdio.h>
int main(void) {
    const sw_map empty = MAP_EMPTY_INFO;
    printf("%d %d %d", (int)sizeof maze_large, maze_large[253][254], empty.root == SW_NONE && !empty.lines);
    return 0;
}
)");
    CHECK(lines.front() == "64770 1 1");
}

TEST_CASE("of a pack, plain tables take the mazes and refuse the sector levels") {
    const Shell shell;
    shell.expect(0, "export maze.level rooms.level --force -o pack.bin");
    CHECK(runIn(shell, SECTORWRIGHT_CLI, {"export", "pack.bin", "--plain", "--force", "-o", "a.h"}).status != 0);
    CHECK_FALSE(shell.has("a.h"));
    shell.expect(0, "export maze.level -o maze.bin");
    shell.expect(0, "export maze.bin --plain -o a.h");
    CHECK_THAT(contentOf(shell / "a.h"), mentions("const uint8_t maze"));
}

TEST_CASE("--plain writes only a .h, and a .h without it is the pack") {
    const Shell shell;
    CHECK_THAT(shell.expect(2, "export maze.level --plain -o a.bin").err, mentions("--plain writes a .h"));
    CHECK_THAT(shell.expect(2, "export maze.level --plain").err, mentions("-o levels.h"));
    shell.expect(2, "export maze.level --plain --report -o a.h");
    shell.expect(0, "export maze.level -o a.h");
    CHECK_THAT(contentOf(shell / "a.h"), mentions("unsigned char pack_a["));
}
