#include "formats/files.h"

#include "formats/archive/zip_paths.h"
#include "formats/text/json.h"
#include "level/letters.h"

#include <QFile>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTextStream>

#include <filesystem>

namespace sw::formats {

Result<Bytes> readFile(const std::string& path, std::size_t maxSize) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        return badInput("{}: cannot be read: it is a folder", path);
    QFile file{std::filesystem::path(path)};
    if (!file.open(QIODevice::ReadOnly)) {
        if (const std::optional<ZipPath> inZip = splitZipPath(path))
            return readFromZip(*inZip, maxSize);
        return badInput("{}: cannot be read: {}", path, file.errorString().toStdString());
    }

    // A pipe has no size, so the limit is checked while reading as well.
    const auto stated = static_cast<std::size_t>(file.size());
    Bytes bytes;
    while (std::max(stated, bytes.size()) <= maxSize) {
        const std::size_t before = bytes.size();
        const std::size_t wanted = std::max<std::size_t>(before == 0 ? stated : 0, 0x10000) + 1;
        bytes.resize(before + wanted);
        const qint64 count = file.read(&bytes[before], static_cast<qint64>(wanted));
        if (count < 0)
            return badInput("{}: cannot be read: {}", path, file.errorString().toStdString());
        bytes.resize(before + static_cast<std::size_t>(count));
        if (static_cast<std::size_t>(count) < wanted && bytes.size() <= maxSize)
            return bytes;
    }
    return badInput("{}: the file is larger than the limit of {} MiB", path, maxSize / kMebibyte);
}

Result<void> writeFile(const std::string& path, ByteView bytes, const std::stop_token& stop) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    const QByteArrayView content(bytes);
    // `commit` overlooks a failure to write what is still buffered, and would put a cut file in place. Qt gives no
    // reason for a write that ends short.
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && (file.write(content.data(), content.size()) != content.size() || !file.flush()))
        return badInput("{}: cannot be written: {}", path, qt_error_string().toStdString());
    if (stop.stop_requested())
        return refused("{}: writing was cancelled", path);
    if (!opened || !file.commit())
        return badInput("{}: cannot be written: {}", path, file.errorString().toStdString());
    return {};
}

std::string decodeText(ByteView bytes) {
    // In parts, so that a large file is never held in UTF-16.
    constexpr qint64 kPart = 1 << 14;
    QTextStream stream(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    std::string text;
    text.reserve(bytes.size() + JsonDocument::kPadding);
    while (!stream.atEnd()) {
        const QByteArray part = toUtf8(stream.read(kPart));
        text.append(part.data(), static_cast<std::size_t>(part.size()));
    }
    return text;
}

std::string endingOf(const std::string& path) {
    return toLower(std::filesystem::path(path).extension().string());
}

std::string stemOf(const std::string& path) {
    return std::filesystem::path(path).stem().string();
}

bool isExistingWad(const std::string& path) {
    return endingOf(path) == ".wad" && fileExists(path);
}

bool sameFile(const std::string& a, const std::string& b) {
    std::error_code missing;
    if (std::filesystem::exists(a, missing))
        return std::filesystem::equivalent(a, b, missing);
    const std::optional<ZipPath> one = splitZipPath(a);
    const std::optional<ZipPath> other = one ? splitZipPath(b) : std::nullopt;
    return other && toLower(one->entry) == toLower(other->entry) && sameFile(one->zip, other->zip);
}

} // namespace sw::formats
