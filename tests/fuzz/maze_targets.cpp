#include "maze_targets.h"

#include "formats/mazes/legend.h"
#include "formats/mazes/maze_files.h"
#include "formats/text/layout.h"
#include "support/scratch_folder.h"
#include "support/tiled_maps.h"

#include <QtEndian>

#include <zlib.h>

namespace sw::fuzz {
namespace {

using formats::OutputFormat;

/// As the window would show it, with a suggestion for each symbol that is not plain.
bool runMazeFile(const std::string& name, formats::ByteView input) {
    const Result<formats::LevelFile> file = formats::LevelFile::parse(name, formats::Bytes(input));
    if (!file || !file->grid(0))
        return false;
    const formats::Legend legend = formats::withSuggestions({}, *file->grid(0));
    if (!formats::explainsAll(legend, *file->grid(0)))
        throw std::logic_error("a symbol got no suggestion");
    static_cast<void>(file->load(0)); // For its message.
    const Result<Level> level =
        file->withCells(formats::legendEntries(legend)).and_then([](const auto& told) { return told.load(0); });
    if (level)
        writeEveryMazeFormat({*level});
    return level.has_value();
}

formats::Bytes exportedSeed(OutputFormat format, int cellPixels = 1) {
    const Maze maze = test::must(formats::parseLayout("%%%%%%\n%1.o2%\n%3%-4%\n .... \n%%%%%%"));
    formats::Warnings unread;
    return formats::encodeMaze({.level = {maze, "Seed"}, .cellPixels = cellPixels}, format, unread);
}

/// Gives each chunk the checksum that its content needs, as chance never would.
formats::Bytes withChunksSealed(formats::Bytes png) {
    for (std::size_t at = 8; formats::holds(png, at, 12);) {
        const std::size_t length = qFromBigEndian<quint32>(&png[at]);
        if (!formats::holds(png, at + 12, length))
            break;
        const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(&png[at + 4]), length + 4);
        qToBigEndian(static_cast<quint32>(sum), &png[at + 8 + length]);
        at += length + 12;
    }
    return png;
}

} // namespace

void writeEveryMazeFormat(const formats::OutputLevel& output) {
    for (const std::string name : {"a.lay", "a.csv", "a.tmx", "a.tmj", "a.png"}) {
        formats::Warnings warnings;
        const formats::Bytes bytes = formats::encodeMaze(output, *formats::outputFormatOf(name), warnings);
        if (warnings.empty() && test::must(test::must(formats::LevelFile::parse(name, bytes)).load(0)) != output.level)
            throw std::logic_error(name + " reads back as another maze");
    }
}

bool runTmx(formats::ByteView input) {
    return runMazeFile("input.tmx", input);
}

bool runTmj(formats::ByteView input) {
    return runMazeFile("input.tmj", input);
}

bool runTable(formats::ByteView input) {
    return runMazeFile("input.csv", input);
}

bool runCArray(formats::ByteView input) {
    return runMazeFile("input.c", input);
}

bool runMazePicture(formats::ByteView input) {
    return runMazeFile("input.png", withChunksSealed(formats::Bytes(input)));
}

Seeds tmxSeeds() {
    Seeds seeds{exportedSeed(OutputFormat::Tmx), test::layeredTmx(), test::infiniteTmx()};
    for (const char* compression : {"", "zlib", "gzip", "zstd"})
        seeds.push_back(test::tmxWith(test::base64Data(test::roomTiles(), compression)));
    return seeds;
}

Seeds tmjSeeds() {
    return {exportedSeed(OutputFormat::Tmj),
            R"({"tilewidth": 8, "tileheight": 8, "infinite": true, "tilesets": [{"firstgid": 1, "source": "a.tsj"},
                {"firstgid": 9, "tiles": {"0": {"type": "wall"}}}], "layers": [{"type": "group", "layers": [
                {"type": "tilelayer", "compression": "", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1,
                "data": "CQAAAAkAAAA="}]}, {"type": "objectgroup", "objects": [{"x": -9, "y": 8, "gid": 9}]}]}]})"};
}

Seeds tableSeeds() {
    return {exportedSeed(OutputFormat::Table), "1 1 1 1 1\n1 0 0 2 1\n1 1 1 1 1\n",
            "sep=;\r\n;0;1;2;3;4\r\n0;\"wall\";1.0;0x1;1;1\r\n1;1;;0;P;1\r\n2;1;1;1;1;1\r\n3;1;0;0;0;1\r\n4;1;1;1;1;1"};
}

Seeds cArraySeeds() {
    return {"#define W 1\nconst uint8_t map[5][5] PROGMEM = { // A maze.\n{1,1,1,1,1},{1,0,'P',W,1},/* */{1,0,0,0,1},\n"
            "{1,0x0,-1,A::B,1},{1,1,1,1,1u}};",
            R"(char* rows[] = {"#####", "#P.\x47#", "#.\\.#", "#...#\n" "#####"};)",
            "auto raw = R\"x(\n#####\n#P..#\n#...#\n#...#\n#####\n)x\";",
            "int flat[] = {\n1,1,1,1,1,\n1,0,0,0,1,\n1,0,0,0,1,\n1,0,0,0,1,\n1,1,1,1,1};"};
}

Seeds mazePictureSeeds() {
    return {exportedSeed(OutputFormat::Picture), exportedSeed(OutputFormat::Picture, 3)};
}

} // namespace sw::fuzz
