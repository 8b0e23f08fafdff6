#include "formats/profile_files.h"

#include "formats/files.h"
#include "level/letters.h"

#include <QDir>
#include <QStandardPaths>

namespace sw::formats {
namespace {

constexpr std::size_t kMaxProfileSize = 4 * kMebibyte;

std::vector<std::string> profileFolders() {
    std::vector<std::string> folders;
    for (const QString& settings : QStandardPaths::standardLocations(QStandardPaths::GenericConfigLocation))
        folders.push_back(QFile::encodeName(settings + "/sectorwright/games").toStdString());
    return folders;
}

} // namespace

std::vector<profile::Library::Source> profileFilesIn(const std::vector<std::string>& folders) {
    std::vector<profile::Library::Source> sources;
    for (const std::string& folder : folders) {
        for (const QFileInfo& file :
             QDir(QFile::decodeName(folder.c_str())).entryInfoList({"*.profile"}, QDir::Files, QDir::Name)) {
            const std::string path = QFile::encodeName(file.filePath()).toStdString();
            const Result<Bytes> bytes = readFile(path, kMaxProfileSize);
            sources.push_back(
                {toLower(stemOf(path)), path, bytes ? decodeText(*bytes) : "", bytes ? "" : bytes.error().message});
        }
    }
    return sources;
}

const profile::Library& installedProfiles() {
    static const profile::Library library(profileFilesIn(profileFolders()));
    return library;
}

} // namespace sw::formats
