#include "document/recovery.h"

#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/text/level_text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace sw::editor {
namespace {

constexpr int kRecoveryVersion = 1;

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sectorwright/recovery"};
}

} // namespace

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    lock_.setStaleLockTime(0); // Age alone never breaks a lock.
}

RecoveryFile::~RecoveryFile() {
    if (discarded_)
        QFile::remove(path_);
}

Result<std::shared_ptr<RecoveryFile>> RecoveryFile::create() {
    const QDir folder = recoveryFolder();
    auto file =
        std::make_shared<RecoveryFile>(folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery"));
    if (!QDir().mkpath(folder.path()) || !file->lock_.tryLock(0))
        return badInput("{}: no file can be made in this folder", folder.path().toStdString());
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return file;
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned() {
    std::vector<std::shared_ptr<RecoveryFile>> files;
    for (const QFileInfo& found :
         recoveryFolder().entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed))
        if (auto file = std::make_shared<RecoveryFile>(found.filePath());
            file->lock_.tryLock(0) && QFile::exists(file->path()))
            files.push_back(std::move(file));
    return files;
}

Result<void> RecoveryFile::write(const UnsavedWork& work) const {
    const Origin& origin = work.origin;
    const QJsonObject head{{"version", kRecoveryVersion},
                           {"title", origin.title},
                           {"file", origin.savePath},
                           {"source", origin.sourcePath},
                           {"fingerprint", QString::number(origin.fingerprint)},
                           {"wad", work.inWad},
                           {"mod", origin.wad ? QString::fromStdString(origin.wad->mod()) : QString()},
                           {"map", origin.map ? static_cast<int>(*origin.map) : -1}};
    return formats::levelText(work.level).and_then([&](const std::string& text) {
        return formats::writeFile(path_.toStdString(),
                                  QJsonDocument(head).toJson(QJsonDocument::Compact).toStdString() + '\n' + text);
    });
}

Result<UnsavedWork> RecoveryFile::read() const {
    const std::string path = path_.toStdString();
    const Result<formats::Bytes> bytes = formats::readFile(path);
    if (!bytes)
        return failure(bytes);
    const std::size_t headSize = std::min(bytes->find('\n'), bytes->size());
    const QJsonObject head = QJsonDocument::fromJson(QByteArray::fromStdString(bytes->substr(0, headSize))).object();
    if (head["version"].toInt() != kRecoveryVersion)
        return badInput("{}: line 1: this is not a recovery file of version {}", path, kRecoveryVersion);
    const Result<Level> level = formats::parseLevel(bytes->substr(headSize));
    if (!level)
        return failure(path, level);
    Origin origin{head["title"].toString(), head["file"].toString(), head["source"].toString()};
    origin.fingerprint = head["fingerprint"].toString().toULongLong();
    if (const int map = head["map"].toInt(-1); map >= 0)
        origin.map = map;
    return UnsavedWork{*level, origin, head["wad"].toBool() && !level->maze(), head["mod"].toString().toStdString()};
}

} // namespace sw::editor
