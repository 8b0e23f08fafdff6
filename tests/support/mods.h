// A small mod, as a zip or as a folder. A test that includes this links `formats`.
#pragma once

#include "formats/archive/archive.h"
#include "formats/archive/zip_writer.h"
#include "formats/wad/wad_writer.h"
#include "support/scratch_folder.h"
#include "support/sketch.h"

#include <map>

namespace sw::test {

/// By their paths from the root.
using ModFiles = std::map<std::string, std::string>;

/// A room that is told from others by its light.
inline std::string roomWad(const std::string& marker, int light) {
    const SectorLevel room = Sketch().sector({rectangle(0, 0, 256, 256)}, 0, 128, light).thing(64, 64).level();
    formats::Warnings unread;
    return must(formats::newWad(std::vector<formats::OutputLevel>{{Level{room, marker}}}, unread));
}

/// Both maps have the marker MAP01, as editors leave it.
inline ModFiles smallMod() {
    return {{"mapinfo.txt", "map MAP01 \"One\" {}\n"},
            {"maps/map01.wad", roomWad("MAP01", 1)},
            {"maps/map02.wad", roomWad("MAP01", 2)},
            {"sounds/noise.lmp", std::string(3000, 'n')}};
}

/// A zip if the name has an ending, and otherwise a folder. Returns its path.
inline std::string writeMod(const std::string& path, const ModFiles& files) {
    std::vector<formats::ZipFile> packed;
    for (const auto& [name, bytes] : files) {
        packed.push_back({name, bytes});
        if (const auto file = std::filesystem::path(path) / name; formats::endingOf(path).empty()) {
            std::filesystem::create_directories(file.parent_path());
            must(formats::writeFile(file, bytes));
        }
    }
    if (!formats::endingOf(path).empty())
        must(formats::writeFile(path, must(formats::newZip(packed))));
    return path;
}

/// Backups aside.
inline ModFiles filesOf(const std::string& mod) {
    const auto archive = must(formats::Archive::open(mod));
    ModFiles files;
    for (const formats::ArchivedFile& file : archive->files())
        if (!archive->isFolder() || !formats::endingOf(file.path).starts_with(".bak"))
            files[file.path] = must(archive->read(file));
    return files;
}

/// Such as "MAP01=1 MAP02=2 ": each map that can be read, with the light of its first sector.
inline std::string lightsOf(const std::string& path) {
    const formats::LevelFile file = must(formats::LevelFile::open(path));
    std::string text;
    for (std::size_t index = 0; index < file.levels().size(); ++index)
        if (const Result<Level> level = file.load(index))
            text += fmt::format("{}={} ", file.levels()[index].name, level->asSectors().sectors()[{0}].light);
    return text;
}

} // namespace sw::test
