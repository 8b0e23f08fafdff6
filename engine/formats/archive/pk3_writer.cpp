#include "formats/archive/pk3_writer.h"

#include "formats/archive/zip_writer.h"
#include "formats/assets/mod_files.h"
#include "formats/build_stamp.h"
#include "formats/wad/wad_writer.h"
#include "level/letters.h"

#include <algorithm>

namespace sw::formats {

Result<Bytes> newPk3(std::span<const OutputLevel> levels, Warnings& warnings, std::string_view umapinfo,
                     const std::vector<std::string>& levelFiles, const std::stop_token& stop) {
    Result<std::vector<ModFile>> files = modFilesOf(levels, {levelFiles, umapinfo.empty()}, warnings, stop);
    if (!files)
        return failure(files);
    if (!umapinfo.empty())
        files->push_back({"umapinfo.txt", Bytes(umapinfo)});
    const std::vector<std::string> names = markerNames(levels, warnings);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Result<Bytes> wad = stop.stop_requested() ? refused("writing was cancelled")
                                                  : wadOfMap(levels[index], names[index], warnings, stop);
        if (!wad)
            return failure(wad);
        const std::string name = toLower(fmt::format("maps/{}.wad", names[index]));
        std::erase_if(*files, [&](const ModFile& file) { return toLower(file.name) == name; });
        files->push_back({name, std::move(*wad)});
    }
    std::vector<ZipFile> entries;
    entries.reserve(files->size());
    for (const ModFile& file : *files)
        entries.push_back({file.name, file.data});
    return newZip(entries, stop).map(withBuildStamp);
}

} // namespace sw::formats
