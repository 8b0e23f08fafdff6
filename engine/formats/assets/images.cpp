#include "formats/assets/images.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

#include <algorithm>
#include <mutex>

namespace sw::formats {
namespace {

/// As Qt calls it, or null.
const char* imageFormatOf(ByteView bytes) {
    constexpr auto kSignatures = std::to_array<std::pair<ByteView, const char*>>(
        {{"\x89PNG", "png"}, {"\xFF\xD8\xFF", "jpeg"}, {"GIF8", "gif"}, {"BM", "bmp"}});
    for (const auto& [signature, format] : kSignatures)
        if (bytes.starts_with(signature))
            return format;
    return nullptr;
}

/// Those of the grAb chunk, which comes before the texels.
std::optional<std::pair<int, int>> pngOffsetsOf(ByteView png) {
    if (!isPng(png))
        return std::nullopt;
    const auto numberAt = [&](std::size_t at) { return qFromBigEndian<qint32>(png.data() + at); };
    const auto offsetAt = [&](std::size_t at) { return std::clamp<int>(numberAt(at), INT16_MIN, INT16_MAX); };
    // A chunk is its length, its name, its content and a checksum.
    for (std::size_t at = 8; holds(png, at, 16) && png.substr(at + 4, 4) != "IDAT";
         at += std::size_t{12} + static_cast<std::uint32_t>(numberAt(at)))
        if (png.substr(at + 4, 4) == "grAb")
            return std::pair(offsetAt(at + 8), offsetAt(at + 12));
    return std::nullopt;
}

/// Whether no end marker follows a scan. The decoder would fill the rest with grey, and say nothing.
bool isCutShortJpeg(ByteView jpeg) {
    return jpeg.find("\xFF\xD9", jpeg.find("\xFF\xDA")) == ByteView::npos;
}

/// `keyed` is for formats without alpha, in which Doom's tools have always used cyan for the holes.
Picture pictureOfImage(const QImage& image, bool keyed) {
    constexpr std::uint32_t kCyan = 0xFF00'FFFF;
    constexpr int kBand = 16; // Rows that are turned into columns together, for the cache's sake.
    Picture picture{image.width(), image.height()};
    picture.colours.resize(picture.offset(picture.width, 0));
    const auto* rows = reinterpret_cast<const std::uint32_t*>(image.constBits());
    const auto stride = static_cast<std::size_t>(image.bytesPerLine()) / sizeof *rows;
    for (int band = 0; band < picture.height; band += kBand)
        for (int x = 0; x < picture.width; ++x)
            for (int y = band; y < std::min(band + kBand, picture.height); ++y)
                picture.colours[picture.offset(x, y)] = rows[y * stride + x];
    if (keyed)
        std::ranges::replace(picture.colours, kCyan, 0U);
    takeAlpha(picture);
    return picture;
}

} // namespace

bool isImage(ByteView bytes) {
    return imageFormatOf(bytes) != nullptr;
}

bool isPng(ByteView bytes) {
    return isImage(bytes) && imageFormatOf(bytes) == ByteView("png");
}

bool hasOffsets(ByteView image) {
    return pngOffsetsOf(image).has_value();
}

Result<Picture> decodeImage(ByteView bytes, PaintBudget& budget) {
    const char* format = imageFormatOf(bytes);
    if (!format)
        return badInput("it is no PNG, JPEG, GIF or BMP");
    // Doom's tools leave wrong checksums on their own chunks, and libpng would say so for each picture.
    static std::once_flag hushed;
    std::call_once(hushed, [] { QLoggingCategory::setFilterRules("qt.gui.imageio*=false"); });
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    const auto damaged = [&] {
        return badInput("it is a {} that is damaged or cut short", QByteArray(format).toUpper().toStdString());
    };
    const QSize size = reader.size();
    if (!size.isValid() || (format == ByteView("jpeg") && isCutShortJpeg(bytes)))
        return damaged();
    if (const Result<void> afforded = budget.spendOnArea(size.width(), size.height(), 4); !afforded)
        return failure(afforded);
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.size() != size)
        return damaged();

    Picture picture = pictureOfImage(image, format == ByteView("gif") || format == ByteView("bmp"));
    if (const auto offsets = pngOffsetsOf(bytes))
        std::tie(picture.left, picture.top) = *offsets;
    return picture;
}

Result<Picture> decodeImage(ByteView bytes) {
    PaintBudget budget;
    return decodeImage(bytes, budget);
}

} // namespace sw::formats
