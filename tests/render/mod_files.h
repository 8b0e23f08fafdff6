// Small mods for tests: their pictures as images, and their files as a folder or a zip.
#pragma once

#include "formats/archive/zip_writer.h"
#include "picture_wad.h"

#include <QBuffer>
#include <QImage>

#include <map>

namespace sw::test {

/// By their paths.
using ModFiles = std::map<std::string, formats::Bytes>;

/// `colour` gives 0xAARRGGBB.
inline formats::Bytes imageOf(int width, int height, const std::function<std::uint32_t(int x, int y)>& colour,
                              const char* format = "PNG") {
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, colour(x, y));
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

inline formats::Bytes imageOf(int width, int height, std::uint32_t colour, const char* format = "PNG") {
    return imageOf(width, height, [=](int, int) { return colour; }, format);
}

/// With a grAb chunk after its header. As many tools do, it gives that no checksum.
inline formats::Bytes withOffsets(formats::Bytes png, std::uint8_t left, std::uint8_t top) {
    formats::Bytes chunk = formats::Bytes("\0\0\0\10grAb", 8) + formats::Bytes(12, '\0');
    chunk[11] = static_cast<char>(left);
    chunk[15] = static_cast<char>(top);
    return png.insert(33, chunk);
}

inline formats::Bytes zipOf(const ModFiles& files) {
    std::vector<formats::ZipFile> entries;
    for (const auto& [path, bytes] : files)
        entries.push_back({path, bytes});
    return must(formats::newZip(entries));
}

/// Returns the path of `name`, which becomes a zip if it ends in .pk3, and otherwise a folder.
inline std::string writeMod(const ScratchFolder& folder, const std::string& name, const ModFiles& files) {
    if (name.ends_with(".pk3"))
        return folder.write(name, zipOf(files));
    for (const auto& [path, bytes] : files) {
        const std::string below = fmt::format("{}/{}", name, path);
        std::filesystem::create_directories(std::filesystem::path(folder / below).parent_path());
        folder.write(below, bytes);
    }
    return folder / name;
}

} // namespace sw::test
