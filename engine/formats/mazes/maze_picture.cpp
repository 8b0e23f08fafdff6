#include "formats/mazes/maze_picture.h"

#include "formats/assets/images.h"

#include <QBuffer>
#include <QImage>
#include <QtEndian>

#include <zlib.h>

#include <charconv>
#include <numeric>

namespace sw::formats {
namespace {

constexpr std::size_t kPngSignatureSize = 8;
/// A chunk is its length, its name, its content and a checksum.
constexpr std::size_t kChunkFrameSize = 12;
constexpr std::string_view kCellSizeKey = "sectorwright-cell-size";

struct SplitPng {
    /// Without the other chunks: their compressed text could take any amount of memory, and colour profiles would
    /// change the colours.
    Bytes pixels;
    std::map<std::string_view, std::string_view> texts;
};

SplitPng splitPng(ByteView png) {
    SplitPng split{Bytes(png.substr(0, kPngSignatureSize))};
    for (std::size_t at = kPngSignatureSize; holds(png, at, kChunkFrameSize);) {
        const ByteView chunk = png.substr(at, kChunkFrameSize + qFromBigEndian<quint32>(png.data() + at));
        const ByteView name = chunk.substr(4, 4);
        const ByteView content = chunk.substr(8, chunk.size() - kChunkFrameSize);
        if (name == "IHDR" || name == "PLTE" || name == "tRNS" || name == "IDAT" || name == "IEND")
            split.pixels += chunk;
        else if (const std::size_t end = content.find('\0'); name == "tEXt" && end != ByteView::npos)
            split.texts[content.substr(0, end)] = content.substr(end + 1);
        at += chunk.size();
    }
    return split;
}

Bytes bigEndian32(std::size_t value) {
    Bytes bytes(4, '\0');
    qToBigEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

Bytes textChunk(std::string_view key, std::string_view text) {
    const Bytes named = "tEXt" + Bytes(key) + '\0' + Bytes(text);
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size());
    return bigEndian32(named.size() - 4) + named + bigEndian32(sum);
}

/// All that is transparent is one colour.
std::uint32_t visibleColour(const Picture& picture, int x, int y) {
    const std::uint32_t colour = picture.colours[picture.offset(x, y)];
    return qAlpha(colour) == 0 ? 0 : colour;
}

int largestSquare(const Picture& picture) {
    int side = std::gcd(picture.width, picture.height);
    for (int x = 0; x < picture.width && side > 1; ++x) {
        for (int y = 0; y < picture.height; ++y) {
            const std::uint32_t colour = visibleColour(picture, x, y);
            if (x > 0 && colour != visibleColour(picture, x - 1, y))
                side = std::gcd(side, x);
            if (y > 0 && colour != visibleColour(picture, x, y - 1))
                side = std::gcd(side, y);
        }
    }
    return side;
}

std::string colourName(std::uint32_t colour) {
    if (colour == 0)
        return "transparent";
    const std::string name = fmt::format("#{:06x}", colour & Picture::kColourBits);
    return qAlpha(colour) == 0xFF ? name : fmt::format("{}{:02x}", name, qAlpha(colour));
}

void applyColourConventions(SymbolGrid& grid) {
    for (int kind = 0; kind < kCellKinds; ++kind)
        if (Symbol* symbol = grid.find(colourName(kCellColours[kind])))
            symbol->plain = static_cast<Cell>(kind);
    Symbol* black = grid.find("#000000");
    Symbol* white = grid.find("#ffffff");
    if (black && white && grid.makesBorder(*black)) {
        black->plain = Cell::Wall;
        black->note = "black is read as a wall, since it makes up the border";
        white->plain = Cell::Empty;
        white->note = "white is read as an empty cell";
    }
}

Result<SymbolGrid> gridOfSquares(const Picture& picture, int side) {
    SymbolGrid grid{.kind = SymbolKind::Colour, .width = picture.width / side, .height = picture.height / side};
    if (const Result<void> fits = checkGridSize(grid.width, grid.height); !fits)
        return badInput("{}; each cell must be a pixel, or a square of one colour", fits.error().message);
    std::vector<SymbolId>& layer = grid.layers.emplace_back();
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            const Result<SymbolId> id =
                grid.count(colourName(visibleColour(picture, column * side, row * side)), {column, row});
            if (!id)
                return failure(id);
            layer.push_back(*id);
        }
    }
    applyColourConventions(grid);
    return grid;
}

} // namespace

Result<SymbolGrid> parseMazePicture(ByteView png) {
    const SplitPng split = splitPng(png);
    const Result<Picture> picture = decodeImage(split.pixels);
    if (!picture)
        return failure(picture);
    const int largest = largestSquare(*picture);
    // Only the file can say that a maze of wide corridors is not a smaller one.
    const int written = cellPixelsOf(png);
    Result<SymbolGrid> grid = gridOfSquares(*picture, written > 0 && largest % written == 0 ? written : largest);
    const auto text = split.texts.find(kMazeSettingsKey);
    if (!grid || text == split.texts.end())
        return grid;
    const Result<MazeSettings> settings = parseMazeSettings(text->second);
    if (!settings)
        return failure(fmt::format("its text \"{}\"", kMazeSettingsKey), settings);
    grid->settings = *settings;
    return grid;
}

int cellPixelsOf(ByteView png) {
    const std::string_view text = splitPng(png).texts[kCellSizeKey];
    int pixels = 0;
    std::from_chars(text.data(), text.data() + text.size(), pixels);
    return pixels >= 1 && pixels <= kMaxCellPixels ? pixels : 0;
}

Bytes encodePng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return splitPng(buffer.data().toStdString()).pixels;
}

Bytes mazePicture(const Level& level, int cellPixels) {
    const Maze& maze = *level.maze();
    QImage image(maze.width() * cellPixels, maze.height() * cellPixels, QImage::Format_Indexed8);
    image.setColorTable({kCellColours.begin(), kCellColours.end()});
    for (int y = 0; y < image.height(); ++y) {
        uchar* line = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x)
            line[x] = static_cast<uchar>(maze.at(x / cellPixels, y / cellPixels));
    }
    Bytes png = encodePng(image);
    // Before the last chunk, which is empty.
    return png.insert(png.size() - kChunkFrameSize, textChunk(kCellSizeKey, std::to_string(cellPixels)) +
                                                        textChunk(kMazeSettingsKey, mazeSettingsText(level)));
}

} // namespace sw::formats
