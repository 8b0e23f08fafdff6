#include "formats/build_stamp.h"

#include "formats/archive/archive.h"

#include <QFile>

#include <zlib.h>

#include <filesystem>

namespace sw::formats {
namespace {

constexpr std::string_view kStampStart = "Built by Sectorwright, CRC ";
constexpr std::size_t kStampSize = kStampStart.size() + 8;

std::string buildStampOf(ByteView content) {
    return fmt::format("{}{:08x}", kStampStart,
                       crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size()));
}

} // namespace

Bytes withBuildStamp(Bytes file) {
    if (Archive::hasSignature(file)) {
        file.resize(file.size() - 2); // A zip ends with the length of its comment.
        put16(file, kStampSize);
    }
    file += buildStampOf(file);
    return file;
}

bool hasBuildStamp(const std::string& path) {
    constexpr auto kSize = static_cast<qint64>(kStampSize);
    QFile file{std::filesystem::path(path)};
    return file.size() >= kSize && file.open(QIODevice::ReadOnly) && file.seek(file.size() - kSize) &&
           file.read(kSize).toStdString().starts_with(kStampStart);
}

bool isUntouchedBuild(ByteView file) {
    return file.size() >= kStampSize && file.ends_with(buildStampOf(file.substr(0, file.size() - kStampSize)));
}

} // namespace sw::formats
