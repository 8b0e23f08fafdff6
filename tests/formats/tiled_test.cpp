#include "formats/mazes/maze_picture.h"
#include "maze_reading.h"
#include "support/process.h"
#include "support/tiled_maps.h"

#include <QImage>

using namespace sw;
using namespace sw::test;

namespace {

void runTiledTool(const ScratchFolder& folder, std::vector<std::string> command) {
    command.insert(command.begin(), "QT_QPA_PLATFORM=offscreen");
    const Run run = runIn(folder, "env", command);
    INFO(run.err);
    REQUIRE(run.status == 0);
}

void saveWithTiled(const ScratchFolder& folder, const std::string& from, const std::string& to) {
    runTiledTool(folder, {"tiled", "--export-map", to.ends_with(".tmj") ? "json" : to.substr(to.size() - 3), from, to});
}

} // namespace

TEST_CASE("Tiled opens an export and shows its tiles, and what it saves is the same maze with the same rules") {
    const std::string name = GENERATE("a.tmx", "a.tmj");
    const ScratchFolder folder;
    const Level level = unusualMaze();
    folder.save(name, {{level}});
    for (const std::string saved : {"b.tmx", "b.tmj"}) {
        saveWithTiled(folder, name, saved);
        CHECK(must(firstLevelOf(folder / saved)) == level);
    }
    saveWithTiled(folder, name, "b.csv");
    CHECK(formats::mazeRows(*must(firstLevelOf(folder / "b.csv")).maze()) == formats::mazeRows(*level.maze()));

    runTiledTool(folder, {"tmxrasterizer", name, "shown.png"});
    const QImage shown(QString::fromStdString(folder / "shown.png"));
    REQUIRE(shown.size() == QSize(7 * 16, 5 * 16));
    for (int kind = 1; kind < kCellKinds; ++kind)
        for (const CellPos cell : level.maze()->find(static_cast<Cell>(kind)))
            CHECK(shown.pixel(cell.column * 16 + 7, cell.row * 16 + 8) == formats::kCellColours[kind]);
}

TEST_CASE("a layer of Tiled reads the same in every encoding, as XML and as the JSON that Tiled makes of it") {
    const std::string csv = fmt::format(R"(<data encoding="csv">{}</data>)", fmt::join(roomTiles(), ",\r\n"));
    const std::string xml =
        fmt::format(R"(<data><tile gid="{}"/></data>)", fmt::join(roomTiles(), R"("/><tile gid=")"));
    const ScratchFolder folder;
    for (const std::string& data : {csv, xml, base64Data(roomTiles(), ""), base64Data(roomTiles(), "zlib"),
                                    base64Data(roomTiles(), "gzip"), base64Data(roomTiles(), "zstd")}) {
        INFO(data);
        CHECK(rowsReadAs("a.tmx", tmxWith(data)) == kRoomRows);
        saveWithTiled(folder, folder.write("a.tmx", tmxWith(data)), "a.tmj");
        // This Tiled drops the classes of later ones.
        CHECK(rowsReadAs("a.json", contentOf(folder / "a.tmj"), {"2=pellet"}) == kRoomRows);
    }
}

TEST_CASE("Tiled's layers, groups, objects and chunks make one maze, and what is left out is named") {
    const ScratchFolder folder;
    for (const std::string& map : {layeredTmx(), infiniteTmx()}) {
        CHECK(rowsReadAs("a.tmx", map) == kRoomRows);
        saveWithTiled(folder, folder.write("a.tmx", map), "a.tmj");
        CHECK(rowsReadAs("a.tmj", contentOf(folder / "a.tmj"), {"2=pellet"}) == kRoomRows);
    }
    CHECK_THAT(notesOnReading("a.tmx", layeredTmx()),
               mentions("\"Sketch\" is hidden") && mentions("\"Marks\" has shapes"));
    CHECK(must(readMazeAs("a.tmx", infiniteTmx())).maze()->rules() == MazeRules::fullArcade());
    CHECK(rowsReadAs("a.tmx", infiniteTmx(), {"0=ghost"})[2] == "%.%G%");
}

TEST_CASE("a tileset in a file of its own names its tiles, and without it they are asked for") {
    const ScratchFolder folder;
    folder.write("room.tsx", kRoomTileset);
    folder.write("room.tsj", R"({"tiles": [{"id": 0, "type": "wall"}, {"id": 1, "class": "pellet"},
                                           {"id": 2, "type": "player"}]})");
    const auto mapUsing = [](const char* file) {
        return tmxWith(base64Data(roomTiles(), ""), fmt::format(R"(<tileset firstgid="1" source="{}"/>)", file));
    };
    for (const char* file : {"room.tsx", "room.tsj"})
        CHECK(formats::mazeRows(*must(firstLevelOf(folder.write("a.tmx", mapUsing(file)))).maze()) == kRoomRows);
    CHECK_THAT(errorOf(readMazeAs("a.tmx", mapUsing("gone.tsx"))), mentions("tile 1 (17x), tile 3 (1x), tile 2 (6x)"));
    CHECK(rowsReadAs("a.tmx", mapUsing("gone.tsx"), {"other=wall", "2=pellet", "3=player"}) == kRoomRows);
}

TEST_CASE("a faulty or oversized map of Tiled is refused, with its place") {
    const auto errorIn = [](const std::string& map) { return errorOf(readMazeAs("a.tmx", map)); };
    for (const char* compression : {"zlib", "gzip", "zstd"})
        CHECK_THAT(errorIn(tmxWith(base64Data(std::vector<std::uint32_t>(1'000'000), compression))),
                   mentions("does not hold 25 tiles"));
    CHECK_THAT(errorIn(tmxWith(R"(<data encoding="csv">1,1</data>)")),
               mentions("line 4: layer \"Room\": it has fewer"));
    CHECK_THAT(errorIn(tmxWith(R"(<data encoding="csv">1,x</data>)")), mentions("\"x\" is no tile's number"));
    CHECK_THAT(errorIn(tmxAround(R"(<layer width="90000" height="90000"><data/></layer>)")), mentions("at most 255"));
    CHECK_THAT(
        errorIn(tmxAround(R"(<layer><data><chunk width="90000" height="90000"/></data></layer>)", "infinite='1'")),
        mentions("limit of 8000000 tiles"));
    CHECK_THAT(errorIn(R"(<map orientation="hexagonal"/>)"), mentions("needs an orthogonal one"));
    CHECK_THAT(errorIn(R"(<!DOCTYPE map [<!ENTITY a "b">]><map />)"), mentions("entities"));
    CHECK_THAT(errorIn(layeredTmx().substr(0, 400)), mentions("a.tmx: line 4"));
}

TEST_CASE("an export keeps the user's own picture of the tiles") {
    const ScratchFolder folder;
    folder.write("sectorwright-tiles.png", "repainted");
    folder.save("a.tmx", {{unusualMaze()}});
    CHECK(contentOf(folder / "sectorwright-tiles.png") == "repainted");
}
