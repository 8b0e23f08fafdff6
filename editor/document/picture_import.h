// Copies a picture among a level's resources, under a name that every map format can hold.
#pragma once

#include "document/workspace.h"

namespace sw::editor {

/// The folder that takes the document's new pictures: the project's own, or the mod's around the map, or the last that
/// it is told. Where there is none, one is made beside the project or the level, and added to its resources. The
/// document has a file, or follows the project.
Result<QString> pictureFolderFor(Workspace& workspace, Document& document);

class PictureImport {
public:
    /// `source` is a PNG or a JPEG. `resources` are what the level is shown with, and outlive this.
    static Result<PictureImport> read(const QString& source, const QString& folder, Surface surface,
                                      const Resources& resources);

    /// From the file's name: up to eight capitals, digits and a few signs.
    const QString& name() const { return name_; }
    /// Whether the name is that of another picture. One that had to be cut or changed is numbered instead.
    bool clashes() const { return clashes_; }
    /// Numbers the name.
    void keepBoth();
    /// Replaces the files of that name.
    Result<void> write() const;

private:
    /// The files in the folder that go by that name.
    QStringList filesNamed(const QString& name) const;
    bool isCopiedAs(const QString& name) const;
    bool isTaken(const QString& name) const;

    std::string bytes_;
    QString ending_;
    QString folder_; ///< That of the textures or of the flats.
    QStringList files_;
    QString name_;
    bool clashes_ = false;
    const Resources* resources_ = nullptr;
};

} // namespace sw::editor
