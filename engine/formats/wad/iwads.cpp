#include "formats/wad/iwads.h"

#include "formats/files.h"
#include "formats/profile_files.h"
#include "formats/wad/wad_file.h"

#include <QDir>
#include <QStandardPaths>

namespace sw::formats {
namespace {

std::ptrdiff_t rankOfIwad(const QFileInfo& file) {
    constexpr std::array<std::string_view, 4> kMainGames{"doom2", "doom", "freedoom2", "freedoom1"};
    return std::ranges::find(kMainGames, file.baseName().toLower().toStdString()) - kMainGames.begin();
}

} // namespace

std::string gameOf(const Wad& wad) {
    std::string found;
    std::size_t mostLumps = 0;
    for (const profile::Library::Item& game :
         wad.isGame() ? std::span(installedProfiles().games()) : std::span<const profile::Library::Item>()) {
        const profile::Settings settings = installedProfiles().settings({game.name});
        const std::vector<std::string_view> lumps = settings.words("telltale lumps");
        const auto isThere = [&](std::string_view name) { return name.size() <= DoomName{}.size() && wad.find(name); };
        if (lumps.size() > mostLumps && std::ranges::all_of(lumps, isThere)) {
            found = game.name;
            mostLumps = lumps.size();
        }
    }
    return found;
}

std::string gameOf(const std::string& path) {
    const auto file = WadFile::open(path);
    return file ? gameOf((*file)->directory()) : "";
}

std::string gameOf(const Level& level) {
    return level.maze() ? std::string(kUsualGame) : level.sectorLevel()->profile().choice.game;
}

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
            const std::string path = QFile::encodeName(file.absoluteFilePath()).toStdString();
            if (std::ranges::any_of(found, [&](const Iwad& old) { return sameFile(old.path, path); }))
                continue;
            if (std::string game = gameOf(path); !game.empty())
                found.push_back({path, std::move(game)});
        }
    }
    return found;
}

std::optional<Iwad> iwadFor(std::string_view game, std::span<const Iwad> iwads) {
    const profile::Library& library = installedProfiles();
    auto suited = std::ranges::find(iwads, game, &Iwad::game);
    if (suited == iwads.end())
        suited = std::ranges::find_if(
            iwads, [&](const Iwad& iwad) { return library.familyOf(iwad.game) == library.familyOf(game); });
    return suited == iwads.end() ? std::nullopt : std::optional(*suited);
}

} // namespace sw::formats
