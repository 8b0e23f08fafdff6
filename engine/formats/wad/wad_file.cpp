#include "formats/wad/wad_file.h"

#include "formats/files.h"

#include <QFile>

#include <mutex>

namespace sw::formats {

struct WadFile::Handle {
    std::string path;
    QFile file;
    std::mutex mutex;
    /// As long as the file, and filled only where the header and the directory are. The other pages cost nothing.
    /// Mapping the file instead would end the program when another one shortens it.
    std::unique_ptr<char[]> outline;

    bool fill(char* into, std::size_t offset, std::size_t size) {
        const std::scoped_lock lock(mutex);
        const auto wanted = static_cast<qint64>(size);
        return file.seek(static_cast<qint64>(offset)) && file.read(into, wanted) == wanted;
    }
};

Result<Wad> parseWad(const std::string& name, ByteView bytes) {
    if (!Wad::hasSignature(bytes))
        return badInput("{}: it is not a WAD", name);
    Result<Wad> wad = Wad::parse(bytes);
    return wad ? std::move(wad) : failure(name, wad);
}

Result<ResourceFile> ResourceFile::open(const std::string& path) {
    return readFile(path).and_then([&](Bytes&& bytes) {
        const auto held = std::make_shared<std::pair<Bytes, Wad>>(std::move(bytes), Wad());
        return parseWad(path, held->first).map([&](Wad&& wad) {
            held->second = std::move(wad);
            return ResourceFile{path, {held, &held->second}};
        });
    });
}

Result<std::shared_ptr<const WadFile>> WadFile::open(const std::string& path) {
    const auto handle = std::make_shared<Handle>();
    handle->path = path;
    handle->file.setFileName(QFile::decodeName(path.c_str()));
    if (!handle->file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return badInput("{}: cannot be read: {}", path, handle->file.errorString().toStdString());
    const auto size = static_cast<std::size_t>(handle->file.size());
    if (size > kMaxFileSize)
        return badInput("{}: the file is larger than the limit of {} MiB", path, kMaxFileSize / kMebibyte);

    handle->outline = std::make_unique_for_overwrite<char[]>(size);
    const ByteView outline(handle->outline.get(), size);
    bool filled = handle->fill(handle->outline.get(), 0, std::min(size, Wad::kHeaderSize));
    if (filled && size >= Wad::kHeaderSize && Wad::hasSignature(outline)) {
        ByteReader header(outline, 4);
        const std::size_t length = std::min<std::size_t>(header.u32(), Wad::kMaxLumps) * Wad::kEntrySize;
        const std::size_t offset = header.u32();
        filled = !holds(outline, offset, length) || handle->fill(&handle->outline[offset], offset, length);
    }
    if (!filled)
        return badInput("{}: cannot be read: it changed meanwhile", path);
    return parseWad(path, outline).map([&](Wad&& directory) {
        const auto file = std::make_shared<WadFile>();
        file->handle_ = handle;
        file->directory_ = std::move(directory);
        return std::shared_ptr<const WadFile>(file);
    });
}

Result<Bytes> WadFile::read(std::size_t offset, std::size_t size) const {
    Bytes bytes(size, '\0');
    if (!handle_->fill(bytes.data(), offset, size))
        return badInput("{}: cannot be read: it has changed since it was opened", handle_->path);
    return bytes;
}

} // namespace sw::formats
