#include "document/picture_import.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "level/resources.h"
#include "project/paths.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sw::editor {
namespace {

constexpr qsizetype kLumpNameSize = std::tuple_size_v<DoomName>;

bool isFolder(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).isDir();
}

Result<QString> madeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        return badInput("{}: the folder cannot be made", path.toStdString());
    return path;
}

Result<QString> projectsFolder(OpenProject& open, const std::string& mod) {
    const std::string home = project::folderOf(open.value().path);
    const std::vector<std::string>& resources = open.value().resources;
    const auto isOwn = [&](const std::string& path) { return isFolder(path) && project::liesIn(path, home); };
    if (const auto own = std::find_if(resources.rbegin(), resources.rend(), isOwn); own != resources.rend())
        return QString::fromStdString(*own);
    if (isOwn(mod))
        return QString::fromStdString(mod);
    const std::string folder = home + "/resources";
    const auto add = [&](project::Project& project) {
        if (std::ranges::count(project.resources, folder) == 0)
            project.resources.push_back(folder);
    };
    return madeFolder(QString::fromStdString(folder)).and_then([&](const QString& made) {
        return open.change(add).map([&] { return made; });
    });
}

} // namespace

Result<QString> pictureFolderFor(Workspace& workspace, Document& document) {
    const std::string file = document.origin().sourcePath.toStdString();
    const std::string mod = file.empty() ? "" : formats::modAround(file);
    if (followsProject(workspace, document))
        return projectsFolder(workspace.project(), mod);
    if (isFolder(mod))
        return QString::fromStdString(mod);
    formats::ResourceChoice choice = choiceOf(workspace, document);
    if (const auto told = std::find_if(choice.resources.rbegin(), choice.resources.rend(), isFolder);
        told != choice.resources.rend())
        return QString::fromStdString(*told);
    const QFileInfo level(QString::fromStdString(formats::fileOnDisk(file)));
    return madeFolder(level.dir().filePath(level.completeBaseName() + "-resources")).map([&](const QString& made) {
        if (std::ranges::count(choice.resources, made.toStdString()) == 0)
            choice.resources.push_back(made.toStdString());
        tellChoice(document, choice);
        return made;
    });
}

Result<PictureImport> PictureImport::read(const QString& source, const QString& folder, Surface surface,
                                          const Resources& resources) {
    const Result<formats::Bytes> bytes = formats::readFile(source.toStdString());
    if (!bytes)
        return failure(bytes);
    PictureImport picture;
    picture.bytes_ = *bytes;
    picture.ending_ = bytes->starts_with("\x89PNG") ? ".png" : ".jpg";
    picture.resources_ = &resources;
    const QString kind = surface == Surface::Flat ? "flats" : "textures";
    picture.folder_ = QDir(folder).filePath(QDir(folder).entryList({kind}, QDir::Dirs).value(0, kind));
    for (QDirIterator each(picture.folder_, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        picture.files_ << each.next();

    const QString whole = QFileInfo(source).completeBaseName().toUpper();
    // A letter loses its accent. A dash in front, or alone, would mean no texture.
    picture.name_ = whole.normalized(QString::NormalizationForm_D)
                        .replace(' ', '_')
                        .remove(QRegularExpression("[^A-Z0-9_-]"))
                        .remove(QRegularExpression("^-+"))
                        .left(kLumpNameSize);
    if (picture.name_.isEmpty())
        picture.name_ = "PICTURE";
    picture.clashes_ = picture.isTaken(picture.name_);
    if (picture.clashes_ && picture.name_ != whole)
        picture.keepBoth();
    return picture;
}

void PictureImport::keepBoth() {
    const QString stem = name_;
    for (int number = 2; isTaken(name_); ++number)
        name_ = stem.left(kLumpNameSize - QString::number(number).size()) + QString::number(number);
    clashes_ = false;
}

Result<void> PictureImport::write() const {
    if (isCopiedAs(name_))
        return {};
    const QStringList old = filesNamed(name_);
    const QString path = old.filter(QRegularExpression('\\' + ending_ + '$', QRegularExpression::CaseInsensitiveOption))
                             .value(0, QDir(folder_).filePath(name_ + ending_));
    return madeFolder(folder_)
        .and_then([&](const QString&) { return formats::writeFile(path.toStdString(), bytes_); })
        .map([&] {
            for (const QString& file : old)
                if (file != path)
                    QFile::remove(file);
        });
}

QStringList PictureImport::filesNamed(const QString& name) const {
    QStringList named = files_;
    named.removeIf([&](const QString& file) { return QFileInfo(file).completeBaseName().toUpper() != name; });
    return named;
}

bool PictureImport::isCopiedAs(const QString& name) const {
    return std::ranges::any_of(filesNamed(name),
                               [&](const QString& file) { return formats::readFile(file.toStdString()) == bytes_; });
}

bool PictureImport::isTaken(const QString& name) const {
    const PictureName picture(name.toStdString());
    const bool known = resources_->has(picture, Surface::Wall) || resources_->has(picture, Surface::Flat);
    return (known || !filesNamed(name).empty()) && !isCopiedAs(name);
}

} // namespace sw::editor
