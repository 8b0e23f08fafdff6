#include "ui/fields/texture_groups.h"

#include "document/materials.h"
#include "document/texture_memory.h"
#include "formats/assets/lump_stack.h"
#include "level/animator.h"
#include "level/sort_unique.h"
#include "level/switches.h"
#include "ui/art/thumbnails.h"
#include "ui/common/text.h"

#include <QDir>

#include <map>

namespace sw::ui {
namespace {

using GroupRole = TextureGroup::Role;

const PictureName& nameOfInfo(const PictureInfo* picture) {
    return picture->name;
}

QString pluralOf(Surface surface) {
    return surface == Surface::Wall ? tr("Textures") : tr("Flats");
}

PictureInfos thoseThat(PictureInfos pictures, const std::function<bool(const PictureName&)>& test) {
    std::erase_if(pictures, [&](const PictureInfo* picture) { return !test(picture->name); });
    return pictures;
}

} // namespace

QString sourceName(const Assets& assets, std::size_t source) {
    return assets.lumps() ? QDir(toQString(assets.lumps()->sources()[source].path)).dirName() : tr("Built in");
}

bool TextureGroups::follow(const editor::Document& document, Surface surface) {
    const profile::Profile& profile = document.profile().withoutMod();
    if (assets_ == document.origin().assets && profile_ == &profile && surface_ == surface)
        return false;
    maskedSearch_.cancel();
    masked_.reset();
    assets_ = document.origin().assets;
    profile_ = &profile;
    surface_ = surface;

    PictureInfos everything = offered(surface);
    if (profile.mixesPictures())
        std::ranges::copy(offered(surface == Surface::Wall ? Surface::Flat : Surface::Wall),
                          std::back_inserter(everything));
    // Of two with one name, the surface shows its own kind, which is the first.
    std::ranges::stable_sort(everything, {}, nameOfInfo);
    everything.erase(std::ranges::unique(everything, {}, nameOfInfo).begin(), everything.end());

    groups_ = {{tr("All"), GroupRole::Fixed, std::move(everything)},
               {tr("Favourites"), GroupRole::Favourites},
               {tr("Recent"), GroupRole::Recent},
               {tr("Used in this map"), GroupRole::Used}};
    if (assets_->resources()) {
        addKinds(profile);
        addSources();
    }
    return true;
}

PictureInfos TextureGroups::offered(Surface shelf) const {
    PictureInfos pictures;
    if (const Resources* resources = assets_->resources())
        for (const PictureInfo& picture : resources->list(shelf))
            if (!picture.name.longName() || profile_->choice.inUdmf)
                pictures.push_back(&picture);
    return pictures;
}

void TextureGroups::addKinds(const profile::Profile& profile) {
    const Resources& resources = *assets_->resources();
    const auto addKind = [&](const QString& title, const std::function<bool(const PictureName&)>& test) {
        if (PictureInfos members = thoseThat(groups_.front().members, test); !members.empty())
            groups_.push_back({title, GroupRole::Fixed, std::move(members)});
    };
    groups_.push_back({tr("Kind"), GroupRole::Heading});
    if (profile.mixesPictures())
        for (const Surface shelf : {Surface::Wall, Surface::Flat})
            addKind(pluralOf(shelf), [&](const PictureName& name) { return resources.listed(name, shelf) != nullptr; });
    const Animator animator(resources, profile);
    addKind(tr("Animated"), [&](const PictureName& name) {
        return animator.framesOf(name, shelfOf(resources, name, surface_)).size() > 1;
    });
    if (surface_ == Surface::Wall) {
        addKind(tr("Switches"), [&](const PictureName& name) { return isSwitch(name, profile, &resources); });
        groups_.push_back({tr("With holes (grates)"), GroupRole::Masked});
    }
    if (groups_.back().role == GroupRole::Heading)
        groups_.pop_back();
}

void TextureGroups::addSources() {
    struct Source {
        PictureInfos members;
        std::map<QString, PictureInfos> folders;
    };
    // What lies over the IWAD is what a project's mappers look for, so it comes first.
    std::map<std::size_t, Source, std::greater<>> sources;
    for (const PictureInfo* picture : groups_.front().members) {
        Source& source = sources[picture->source];
        source.members.push_back(picture);
        if (!picture->path.empty())
            source.folders[toQString(picture->path).section('/', 0, -2).section('/', 0, 1)].push_back(picture);
    }
    if (!sources.empty())
        groups_.push_back({tr("Source"), GroupRole::Heading});
    for (const auto& [index, source] : sources) {
        groups_.push_back({sourceName(*assets_, index), GroupRole::Fixed, source.members});
        if (source.folders.size() > 1)
            for (const auto& [folder, members] : source.folders)
                groups_.push_back({folder, GroupRole::Fixed, members, true});
    }
}

PictureInfos TextureGroups::among(const std::vector<PictureName>& names) const {
    const PictureInfos& everything = groups_.front().members;
    PictureInfos pictures;
    for (const PictureName& name : names)
        std::ranges::copy(std::ranges::equal_range(everything, name, {}, nameOfInfo), std::back_inserter(pictures));
    return pictures;
}

std::optional<PictureInfos> TextureGroups::membersOf(const TextureGroup& group, const editor::Document& document) {
    std::vector<PictureName> names;
    switch (group.role) {
    case GroupRole::Heading:
    case GroupRole::Fixed: return group.members;
    case GroupRole::Recent: return among(editor::recentTextures(surface_));
    case GroupRole::Masked: lookForMasked(); return masked_;
    case GroupRole::Favourites: names = editor::favouriteTextures(surface_); break;
    case GroupRole::Used:
        for (const editor::MaterialUse& use : tally_.usedIn(document.sectors())) {
            const Material shipped = editor::asShipped(use.material, surface_, document);
            if ((surface_ == Surface::Wall ? use.onWalls : use.onFlats) > 0 &&
                shipped.kind() == Material::Kind::Texture)
                names.push_back(shipped.pictureName(surface_));
        }
    }
    sortUnique(names);
    return among(names);
}

void TextureGroups::lookForMasked() {
    if (masked_ || !maskedSearch_.upToDate())
        return;
    maskedSearch_.request(
        [assets = assets_, everything = groups_.front().members](const std::stop_token& stop) {
            return thoseThat(everything, [&](const PictureName& name) {
                return !stop.stop_requested() && !assets->resources()->decodeAnew(name, Surface::Wall).opaque.empty();
            });
        },
        [this](const PictureInfos& pictures) {
            masked_ = pictures;
            found_();
        });
}

} // namespace sw::ui
