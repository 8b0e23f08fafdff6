#include "bsp/live_scene.h"
#include "level/resources.h"
#include "raster/maze_frame.h"
#include "raster/renderer.h"
#include "shell.h"

#include <QImage>

using namespace sw;
using namespace sw::test;

namespace {

QImage imageIn(const Shell& shell, std::string_view name) {
    return QImage(QString::fromStdString(shell / name));
}

} // namespace

TEST_CASE("render writes the renderer's frame, from a level and from its pack") {
    const Shell shell;
    const std::string view = " --size 120x80 --at=400,100,-200";
    shell.expect(0, "edit --script rooms.jsonl -o a.level");
    shell.expect(0, "export a.level maze.level -o a.bin");
    shell.expect(0, "render a.level -o a.png" + view);
    shell.expect(0, "render a.bin --map a -o b.png" + view);
    raster::Frame frame(120, 80);
    raster::Renderer().draw(bsp::LiveScene(shell.level("a.level")), {{400, 100}, 16 + 41, -200}, frame);
    QImage expected(120, 80, QImage::Format_RGB32);
    for (int row = 0; row < 80; ++row)
        for (int column = 0; column < 120; ++column)
            expected.setPixel(column, row, frame.at(column, row));
    CHECK(imageIn(shell, "a.png") == expected);
    CHECK(imageIn(shell, "b.png") == expected);

    shell.expect(0, "render maze.level -o c.png");
    shell.expect(0, "render a.bin --map maze -o d.png");
    CHECK(imageIn(shell, "c.png") == imageIn(shell, "d.png"));
    shell.expect(0, "export a.bin --map maze -o back.level");
    CHECK(contentOf(shell / "back.level") == contentOf(shell / "maze.level"));
}

TEST_CASE("render with an IWAD draws in its palette, and refuses a file that is no IWAD") {
    const Shell shell;
    shell.expect(0, "render rooms.level --size 60x40 -o a.png --iwad " + freedoomPath(2));
    const auto assets = freedoomFile(2).assets();
    const QImage image = imageIn(shell, "a.png");
    for (int row = 0; row < image.height(); ++row)
        CHECK(std::ranges::count(assets->resources()->palette(), Rgb::of(image.pixel(30, row))) > 0);
    CHECK_THAT(shell.expect(2, "render rooms.level -o b.png --iwad maze.level").err, mentions("not a WAD"));
}

TEST_CASE("render has built-in pictures on request, also for a level that a script has given the flat look") {
    const Shell shell;
    shell.write("flat.jsonl", R"({"op": "look", "to": "flat"})");
    shell.expect(0, "edit rooms.level --script flat.jsonl -o flat.level");
    CHECK(shell.level("flat.level").look() == LevelLook::Flat);
    shell.expect(0, "render flat.level --size 60x40 -o a.png");
    CHECK(shell.expect(0, "render flat.level --size 60x40 -o b.png --pictures").err.empty());
    CHECK(imageIn(shell, "a.png") != imageIn(shell, "b.png"));
    shell.expect(2, "render flat.level -o c.png --pictures --iwad " + freedoomPath(2));
}

TEST_CASE("render draws a maze with the ray caster, from a level and from its pack, but not a sector level") {
    const Shell shell;
    shell.expect(0, "export maze.level -o a.bin");
    const std::string view = " --size 120x80 --at=100,90,7";
    shell.expect(0, "render maze.level --ray-caster -o a.png" + view);
    shell.expect(0, "render a.bin --ray-caster -o b.png" + view);
    CHECK(imageIn(shell, "a.png") == imageIn(shell, "b.png"));
    const Maze maze = *must(must(formats::LevelFile::open(shell / "maze.level")).load(0)).maze();
    raster::Frame frame(120, 80);
    raster::castMaze(maze, {}, {{100, 90}, 41, 7}, frame);
    const QImage image = imageIn(shell, "a.png");
    for (int column = 0; column < 120; ++column)
        CHECK(image.pixel(column, 20) == frame.at(column, 20));
    CHECK_THAT(shell.expect(2, "render rooms.level --ray-caster -o c.png").err, mentions("only mazes"));
}

TEST_CASE("without a player start, render picks the same place inside a level and its pack") {
    const Shell shell;
    shell.write("room.jsonl", kTwoRooms.substr(0, kTwoRooms.find('\n')));
    shell.expect(0, "edit --script room.jsonl -o a.level");
    shell.expect(0, "export a.level --force -o a.bin");
    CHECK_THAT(shell.expect(0, "render a.level -o a.png").err, mentions("looking from"));
    CHECK(shell.expect(0, "render a.bin -o b.png").err.find("void") == std::string::npos);
    CHECK(imageIn(shell, "a.png") == imageIn(shell, "b.png"));
}
