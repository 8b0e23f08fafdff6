#include "formats/wad/iwads.h"

#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/wad/resource_reader.h"
#include "level/resources.h"

#include <QDir>
#include <QStandardPaths>

namespace sw::formats {
namespace {

/// Other IWADs, such as Heretic's, have other things and specials.
std::optional<Iwad> asDoomIwad(const QString& path) {
    QFile file(path);
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!mapped)
        return std::nullopt;
    const ByteView bytes(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file.size()));
    if (!bytes.starts_with("IWAD"))
        return std::nullopt;
    const Result<Wad> wad = Wad::parse(bytes);
    if (!wad || wad->maps().empty() || !wad->find("PLAYPAL") || !wad->find("POSSA1"))
        return std::nullopt;
    return Iwad{QFile::encodeName(path).toStdString(), isEpisodeMap(wad->maps().front().name)};
}

std::ptrdiff_t rankOfIwad(const QFileInfo& file) {
    constexpr std::array<std::string_view, 4> kMainGames{"doom2", "doom", "freedoom2", "freedoom1"};
    return std::ranges::find(kMainGames, file.baseName().toLower().toStdString()) - kMainGames.begin();
}

} // namespace

std::vector<std::string> iwadFolders() {
    QStringList folders{qEnvironmentVariable("DOOMWADDIR")};
    folders += qEnvironmentVariable("DOOMWADPATH").split(QDir::listSeparator());
    for (const QString& data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation))
        folders << data + "/games/doom" << data + "/doom";
    std::vector<std::string> paths;
    for (const QString& folder : folders)
        if (!folder.isEmpty())
            paths.push_back(QFile::encodeName(folder).toStdString());
    return paths;
}

std::vector<Iwad> findIwads(const std::vector<std::string>& folders) {
    std::vector<Iwad> found;
    for (const std::string& folder : folders) {
        QFileInfoList files = QDir(QFile::decodeName(folder.c_str())).entryInfoList({"*.wad"}, QDir::Files, QDir::Name);
        std::ranges::stable_sort(files, {}, rankOfIwad);
        for (const QFileInfo& file : files) {
            const std::optional<Iwad> iwad = asDoomIwad(file.absoluteFilePath());
            if (iwad && std::ranges::none_of(found, [&](const Iwad& old) { return sameFile(old.path, iwad->path); }))
                found.push_back(*iwad);
        }
    }
    return found;
}

std::optional<Iwad> iwadFor(std::string_view map, std::span<const Iwad> iwads) {
    if (iwads.empty())
        return std::nullopt;
    const auto suited = std::ranges::find(iwads, isEpisodeMap(map), &Iwad::episodes);
    return suited == iwads.end() ? iwads.front() : *suited;
}

Result<std::shared_ptr<const Assets>> resourcesFor(const LevelFile* file, std::string_view map,
                                                   const std::string& chosen) {
    const Wad* own = file ? file->wad() : nullptr;
    std::string base = chosen;
    if (base.empty() && !(own && own->isGame()))
        base = iwadFor(map, findIwads()).value_or(Iwad{}).path;
    std::vector<ResourceFile> files;
    if (!base.empty() && !(own && sameFile(base, file->path()))) {
        const Result<ResourceFile> iwad = ResourceFile::open(base);
        if (!iwad)
            return failure(iwad);
        files.push_back(*iwad);
    }
    if (own)
        files.push_back(ResourceFile::of(*file));
    auto assets = readResources(std::move(files));
    if (!chosen.empty() && !assets->resources())
        return badInput("{}: it has no palette; choose a game's IWAD, such as freedoom2.wad", chosen);
    return assets;
}

} // namespace sw::formats
