#include "formats/map_changes.h"

#include "formats/archive/archived_maps.h"
#include "formats/archive/zip_paths.h"
#include "formats/archive/zip_writer.h"
#include "formats/backups.h"
#include "formats/files.h"
#include "formats/overwriting.h"
#include "formats/wad/wad_writer.h"
#include "level/letters.h"

#include <filesystem>

namespace sw::formats {
namespace {

Result<ChangedWad> storeWad(const LevelFile& old, const Result<Bytes>& bytes, const Warnings& warnings,
                            const std::stop_token& stop) {
    if (!bytes)
        return failure(old.path(), bytes);
    return lockForSaving(old.path(), &old)
        .and_then([&](const FileLock&) { return writeWithBackup(old.path(), *bytes, stop); })
        .and_then([&] { return LevelFile::parseWad(old.path(), *bytes, old.mod()); })
        .map([&](const LevelFile& now) { return ChangedWad{now, warnings}; });
}

/// In the letter case that it had.
std::string renamedPath(std::filesystem::path path, const std::string& name) {
    const bool small = path.stem() == toLower(path.stem().string());
    return path.replace_filename((small ? toLower(name) : name) + path.extension().string()).string();
}

/// `bytes` take the place of the file `from`, under the name `to`.
Result<void> moveWad(const std::string& from, const std::string& to, ByteView bytes, const std::stop_token& stop) {
    if (fileExists(to))
        return refused("{} is there already", to);
    if (const std::optional<ZipPath> old = splitZipPath(from)) {
        const std::string entry = splitZipPath(to)->entry;
        return changeZip(old->zip, {.renamed = {{old->entry, entry}}, .written = {{entry, bytes}}}, stop);
    }
    return writeFile(to, bytes, stop).and_then([&] {
        return fileExists(from) ? removeWithBackup(from) : Result<void>();
    });
}

} // namespace

Result<FileLock> lockForSaving(const std::string& path, const LevelFile* wad) {
    const bool own = wad && sameFile(path, wad->path());
    if (own ? wad->wad()->isGame() : holdsGame(path))
        return refused("{} is a game's IWAD, which is never replaced; choose another name", path);
    Result<FileLock> lock = lockFile(path);
    if (lock && own && fileExists(path) && readFile(path) != wad->wad()->bytes())
        return refused("another program has just changed {}; save again", path);
    return lock;
}

Result<ChangedWad> renameMap(const LevelFile& wad, std::size_t index, const std::string& name,
                             const std::stop_token& stop) {
    Warnings warnings;
    const Result<Bytes> bytes = wadWithMapRenamed(*wad.wad(), index, name, warnings);
    if (!bytes || !wad.isNamedByFile())
        return storeWad(wad, bytes, warnings, stop);
    const std::string path = renamedPath(wad.path(), name);
    return lockForSaving(wad.path(), &wad)
        .and_then([&](const FileLock&) { return moveWad(wad.path(), path, *bytes, stop); })
        .and_then([&] { return LevelFile::parseWad(path, *bytes, wad.mod()); })
        .map([&](const LevelFile& now) { return ChangedWad{now, warnings}; });
}

Result<ChangedWad> removeMap(const LevelFile& wad, std::size_t index, const std::stop_token& stop) {
    const Result<Bytes> bytes = wadWithoutMap(*wad.wad(), index);
    if (!bytes || !isInMapsFolder(wad.path()) || !Wad::parse(*bytes)->lumps().empty())
        return storeWad(wad, bytes, {}, stop);
    return lockForSaving(wad.path(), &wad)
        .and_then([&](const FileLock&) { return removeWithBackup(wad.path(), stop); })
        .and_then([&] { return LevelFile::openWad(wad.path(), wad.mod()); })
        .map([](const LevelFile& now) { return ChangedWad{now}; });
}

Result<ChangedWad> putMap(const LevelFile& wad, const Level& level, const std::optional<MapSource>& source,
                          const std::stop_token& stop) {
    ReplacedMap map{.index = ReplacedMap::kAdded, .level = level, .source = source};
    for (std::size_t index = 0; index < wad.levels().size(); ++index)
        if (wad.levels()[index].name == level.name)
            map.index = index;
    Warnings warnings;
    const Result<Bytes> bytes = wadWith(wad, {&map, 1}, warnings, stop);
    return storeWad(wad, bytes, warnings, stop);
}

} // namespace sw::formats
