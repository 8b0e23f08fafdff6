// The groups that the browser sorts a document's textures or flats into: by use, by kind and by source.
#pragma once

#include "document/document.h"
#include "document/latest_result.h"
#include "document/material_tally.h"
#include "level/resources.h"

namespace sw::ui {

using PictureInfos = std::vector<const PictureInfo*>;

/// The name of the file or the folder that a `PictureInfo::source` stands for.
QString sourceName(const Assets& assets, std::size_t source);

struct TextureGroup {
    enum class Role { Heading, Fixed, Favourites, Recent, Used, Masked };

    QString title;
    Role role = Role::Fixed;
    PictureInfos members; ///< Of a fixed one.
    bool inner = false;   ///< It is a folder of the source before it.
};

class TextureGroups {
public:
    /// `found` is called once the textures with holes are known, since that takes decoding them all.
    explicit TextureGroups(std::function<void()> found) : found_(std::move(found)) {}

    /// Whether the groups are others than before. The document is of a sector level.
    bool follow(const editor::Document& document, Surface surface);

    /// The first has all that the map can put on the surface.
    const std::vector<TextureGroup>& all() const { return groups_; }
    /// Recent ones from the latest, and others by name. Nothing while they are still being looked for.
    std::optional<PictureInfos> membersOf(const TextureGroup& group, const editor::Document& document);

private:
    PictureInfos offered(Surface shelf) const;
    PictureInfos among(const std::vector<PictureName>& names) const;
    void addKinds(const profile::Profile& profile);
    void addSources();
    void lookForMasked();

    std::function<void()> found_;
    std::shared_ptr<const Assets> assets_;
    const profile::Profile* profile_ = nullptr;
    Surface surface_ = Surface::Wall;
    std::vector<TextureGroup> groups_;
    editor::MaterialTally tally_;
    std::optional<PictureInfos> masked_;
    editor::LatestResult<PictureInfos> maskedSearch_;
};

} // namespace sw::ui
