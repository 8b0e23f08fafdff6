// The commands that only print: info, check and bench.
#include "bsp/live_scene.h"
#include "pack/records.h"
#include "shell.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("info counts a file's levels, as text or JSON") {
    const Shell shell;
    CHECK_THAT(shell.expect(0, "info rooms.level").out, mentions("E1M1: sector level, vertices 5, lines 6"));
    const auto levels = [&](const std::string& file) {
        return jsonOf(shell.expect(0, "info --json " + file))["levels"].toArray();
    };
    CHECK(levels(freedoomPath(2) + " --map MAP12").at(0)["lines"].toInt() == 10884);
    shell.write("\"q\\.level", contentOf(shell / "maze.level"));
    shell.expect(0, "export rooms.level \"q\\.level -o a.bin");
    const QJsonArray packed = levels("a.bin");
    CHECK(packed.at(0)["segs"].toInt() == 7);
    CHECK(packed.at(1)["name"].toString().toStdString() == "\"q\\");
    CHECK(packed.at(1)["pellets"].toInt() == 7);
}

TEST_CASE("info gives a size in the pack only to the levels of a dump that are in its pack") {
    const Shell shell;
    const std::string saves = contentOf(fixture("saves-v1.bin"));
    shell.expect(0, "export maze.level -o a.bin");
    std::string flash = contentOf(shell / "a.bin");
    flash.resize(pack::kMaxSize, '\xFF');
    shell.write("dump.bin", flash + saves);
    const QJsonArray levels = jsonOf(shell.expect(0, "info dump.bin --json"))["levels"].toArray();
    REQUIRE(levels.size() == 2);
    CHECK(levels[0].toObject().contains("bytes"));
    CHECK_FALSE(levels[1].toObject().contains("bytes"));
    shell.write("saves.bin", saves);
    CHECK(jsonOf(shell.expect(0, "info saves.bin --json"))["format"] == "pack");
}

TEST_CASE("check lists problems, and fails only for errors") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o a.level");
    CHECK(shell.expect(0, "check a.level").out == "a: no problems\n");

    shell.write("raise.jsonl", R"({"op": "sector", "at": [400,128], "floor": 25})");
    shell.expect(0, "edit a.level --script raise.jsonl -o a.level");
    CHECK_THAT(shell.expect(0, "check a.level").out, mentions("a: warning: the exit") && mentions("a step of 25"));

    shell.write("out.jsonl", R"({"op": "thing", "at": [-64,8]})");
    shell.expect(0, "edit a.level --script out.jsonl -o a.level");
    const auto json = jsonOf(shell.expect(1, "check a.level --json"));
    const QJsonValue problem = json["levels"][0]["problems"][0];
    CHECK(problem["severity"] == "error");
    CHECK(problem["kind"] == "start-outside");
    CHECK(problem["box"] == QJsonArray{-64, 8, -64, 8});
    CHECK(problem["fix"] == "Place start");

    CHECK_THAT(shell.expect(2, "check missing.level").err, mentions("missing.level"));
    CHECK_THAT(shell.expect(2, "check a.level --map E9M9").err, mentions("E9M9"));
}

TEST_CASE("a texture that the IWAD lacks fails a level only if that IWAD was named") {
    const Shell shell;
    shell.write("paint.jsonl",
                std::string(kTwoRooms) + R"({"op": "sector", "at": [400,128], "wall_material": "doom:NOSUCH"})");
    shell.expect(0, "edit --script paint.jsonl -o a.level");
    const std::string named = " --iwad " + freedoomPath(2);
    CHECK_THAT(shell.expect(0, "check a.level").out, mentions("warning: NOSUCH"));
    CHECK_THAT(shell.expect(1, "check a.level" + named).out, mentions("error: NOSUCH"));
    shell.expect(2, "check a.level --iwad absent.wad");
    shell.expect(1, "export a.level -o a.wad" + named);
    CHECK_FALSE(shell.has("a.wad"));
    shell.expect(0, "export a.level -o a.wad");
    shell.expect(1, "export a.wad -o b.wad" + named);
}

TEST_CASE("bench prints its figures as one object, and the textured frame's only with an IWAD") {
    const Shell shell;
    const auto figures = [&](const std::string& arguments) {
        const Run run = shell.expect(0, "bench --json --size 64x40 " + arguments);
        return jsonOf(run).object();
    };
    QStringList keys{"bsp_edit_ms_p50", "bsp_edit_ms_p99", "bsp_full_ms", "frame_flat_ms", "segs"};
    const QJsonObject flat = figures("rooms.level");
    CHECK(flat.keys() == keys);
    CHECK(flat["segs"].toInteger() == bsp::LiveScene(shell.level("rooms.level")).tree()->segCount);
    keys.insert(4, "frame_textured_ms");
    CHECK(figures("maze.level --threads 2 --iwad " + freedoomPath(2)).keys() == keys);

    shell.expect(2, "bench rooms.level --threads 0");
    shell.expect(2, "bench rooms.level --size 64");
    shell.expect(2, "bench rooms.level --iwad absent.wad");
}
