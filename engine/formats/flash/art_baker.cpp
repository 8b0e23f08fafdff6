#include "formats/flash/art_baker.h"

#include "level/definitions.h"
#include "level/picture_choice.h"

#include <climits>
#include <cmath>
#include <ranges>

namespace sw::formats {
namespace {

/// Of a type that has no colour.
constexpr Rgb kPlainThing = Rgb::of(0xB8BCC4);
constexpr std::size_t kUnsoundNamed = 6;

pack::Marker markerOf(const profile::ThingType& type) {
    if (type.key != 0)
        return pack::Marker::Key;
    if (type.isPickup)
        return pack::Marker::Gem;
    if (type.isMonster || type.isStart)
        return pack::Marker::Figure;
    return type.solid ? pack::Marker::Pillar : pack::Marker::None;
}

/// Frames beyond those that a material can hold are left out.
void addFrame(std::vector<pack::FrameEntry>& frames, int pictureAndFlags, int tics) {
    constexpr int kLongestFrame = UINT16_MAX / pack::kMaxFrames;
    const int start = frames.empty() ? 0 : frames.back().end;
    if (frames.size() < pack::kMaxFrames)
        frames.push_back({static_cast<std::uint16_t>(pictureAndFlags),
                          static_cast<std::uint16_t>(start + std::clamp(tics, 1, kLongestFrame))});
}

bool showsSky(const SectorLevel& level) {
    for (const auto& [id, sector] : level.sectors())
        if (sector.ceilingMaterial.isSky() || sector.floorMaterial.isSky())
            return true;
    return false;
}

std::string nameInWords(const PictureName& name) {
    return Material::texture(name).wholeName(Surface::Wall);
}

} // namespace

ArtBaker::ArtBaker(const SectorLevel& level, const OutputLevel& output, BakedLevel& out)
    : level_(level), output_(output), out_(out) {
    std::vector<pack::FrameEntry> sky;
    if (level.look() == LevelLook::Pictures) {
        pictures_ = picturesFor(level, output.assets);
        animator_ = Animator(*pictures_->resources(), level.profile());
        const std::string defined = pictures_->definitions().sky(level, output.level.name);
        const PictureName name = defined.empty() ? PictureName(skyOf(output.level.name)) : PictureName(defined);
        if (showsSky(level))
            sky = framesOf(name, Surface::Wall, PictureKind::Sky);
    }
    addSurface(colourOf({}, Surface::Wall), {});
    addSurface(colourOf(Material::texture(doomName("F_SKY1")), Surface::Flat), sky);
}

Rgb ArtBaker::colourOf(const Material& material, Surface surface) const {
    return output_.assets ? output_.assets->of(material, surface) : material.colour();
}

pack::MaterialId ArtBaker::addSurface(Rgb colour, std::vector<pack::FrameEntry> frames) {
    if (pictures_)
        out_.art.materials.push_back({std::move(frames)});
    return out_.sections.add(pack::Colour{colour.red, colour.green, colour.blue});
}

pack::MaterialId ArtBaker::material(const Material& material, Place place) {
    const Surface surface = place == Place::Plane ? Surface::Flat : Surface::Wall;
    if (!material)
        return pack::kNoMaterial;
    if (place == Place::Plane && material.isSky())
        return pack::kSkyMaterial;
    const auto [entry, isNew] = byMaterial_.try_emplace({material.text(), place});
    if (!isNew)
        return entry->second;
    PictureName name;
    if (const Resources* resources = pictures_ ? pictures_->resources() : nullptr)
        name = place == Place::Portal ? maskedPictureNameOf(material, level_.profile(), *resources)
                                      : pictureNameOf(material, surface, level_.profile(), *resources);
    entry->second = named(name, surface, colourOf(material, surface));
    return entry->second;
}

pack::MaterialId ArtBaker::named(const PictureName& name, Surface surface, Rgb colour) {
    const auto [entry, isNew] = byName_.try_emplace({nameInWords(name), surface, colour.packed()});
    if (!isNew)
        return entry->second;
    const PictureKind kind = surface == Surface::Flat ? PictureKind::Flat : PictureKind::Texture;
    entry->second = addSurface(colour, pictures_ ? framesOf(name, surface, kind) : std::vector<pack::FrameEntry>());
    // A switch of several frames goes straight to its last.
    if (const std::optional<PictureName> face = animator_.switched(name, INT_MAX); face && surface == Surface::Wall) {
        const pack::MaterialId switched = addSurface(colour, framesOf(*face, surface, kind));
        out_.art.materials[entry->second].switched = switched;
    }
    return entry->second;
}

std::vector<pack::FrameEntry> ArtBaker::framesOf(const PictureName& name, Surface surface, PictureKind kind) {
    const Resources& resources = *pictures_->resources();
    const bool mixes = level_.dialect().format == MapFormat::Udmf || level_.profile().mixesPictures();
    if (mixes && !resources.has(name, surface))
        surface = surface == Surface::Wall ? Surface::Flat : Surface::Wall;
    std::vector<pack::FrameEntry> frames;
    for (const AnimationFrame& frame : animator_.framesOf(name, surface))
        addFrame(frames, pictureIndex(resources.picture(frame.name, surface), nameInWords(frame.name), kind),
                 frame.tics);
    return frames;
}

std::vector<pack::FrameEntry> ArtBaker::framesOf(const profile::ThingType& type, int rotation) {
    const SpriteChoice choice = spriteChoiceOf(type, level_.profile(), *pictures_->resources());
    const profile::SpriteFrame still{choice.frame};
    std::vector<pack::FrameEntry> frames;
    for (const profile::SpriteFrame& frame : choice.frames.empty() ? std::span(&still, 1) : choice.frames) {
        const SpriteView view = pictures_->resources()->sprite(choice.sprite, frame.frame, rotation);
        if (!view.picture) {
            unsound_.insert(fmt::format("{}{}", choice.sprite, frame.frame));
            continue;
        }
        const std::string name = fmt::format("{}{}{}", choice.sprite, frame.frame, rotation + 1);
        addFrame(frames,
                 pictureIndex(view.picture, name, PictureKind::Sprite, choice.scaleX, choice.scaleY) |
                     (view.mirrored ? pack::FrameEntry::kMirrored : 0) |
                     (frame.bright || type.bright ? pack::FrameEntry::kBright : 0),
                 frame.tics);
    }
    return frames;
}

std::uint16_t ArtBaker::pictureIndex(const Picture* picture, const std::string& name, PictureKind kind, float scaleX,
                                     float scaleY) {
    if (!picture || !picture->damage.empty())
        unsound_.insert(name);
    const Picture& shown = picture ? *picture : pictures_->resources()->placeholder();
    std::vector<SourcePicture>& all = out_.art.pictures;
    const auto [entry, isNew] = pictureIndices_.try_emplace({&shown, kind, scaleX, scaleY}, all.size());
    if (isNew)
        all.push_back(SourcePicture::of(pictures_, shown, name, kind, scaleX, scaleY));
    return entry->second;
}

std::pair<std::int16_t, std::int16_t> ArtBaker::offsetsOf(const Sidedef& side, pack::MaterialId material) const {
    if (!pictures_ || out_.art.materials[material].frames.empty())
        return {};
    const std::uint16_t index = out_.art.materials[material].frames.front().pictureAndFlags;
    const Picture& picture = *out_.art.pictures[index].picture;
    const auto inUnits = [&](float offset, float scale) {
        const float units = picture.worldPanning ? offset : offset / scale;
        return static_cast<std::int16_t>(std::lround(std::clamp<float>(units, INT16_MIN, INT16_MAX)));
    };
    return {inUnits(side.offsetX, picture.scaleX), inUnits(side.offsetY, picture.scaleY)};
}

pack::ThingLook ArtBaker::look(const profile::ThingType& type) {
    const Rgb colour = type.colour != 0 ? Rgb::of(type.colour) : kPlainThing;
    const auto fuzzy = static_cast<std::uint8_t>(type.fuzzy);
    const auto [entry, isNew] = looks_.try_emplace(
        &type, pack::ThingLook{pack::kNoMaterial, 1, fuzzy, markerOf(type), colour.red, colour.green, colour.blue});
    pack::ThingLook& look = entry->second;
    if (!isNew || !pictures_ || spriteChoiceOf(type, level_.profile(), *pictures_->resources()).sprite.empty())
        return look;
    std::vector<BakedMaterial>& materials = out_.art.materials;
    look.material = static_cast<pack::MaterialId>(materials.size());
    for (int rotation = 0; rotation < pack::kRotations; ++rotation)
        materials.push_back({framesOf(type, rotation)});
    const auto looksLikeFront = [&](const BakedMaterial& other) {
        return other.frames == materials[look.material].frames;
    };
    if (!std::all_of(materials.end() - pack::kRotations, materials.end(), looksLikeFront))
        look.rotations = pack::kRotations;
    materials.resize(materials.size() - pack::kRotations + look.rotations);
    return look;
}

Result<void> ArtBaker::finish(Warnings& losses) {
    const BakedArt& art = out_.art;
    for (const profile::KeyType& key : level_.profile().keys) {
        const Rgb colour = Rgb::of(key.colour);
        out_.sections.add(pack::KeyLook{colour.red, colour.green, colour.blue});
    }
    if (pictures_ && pictures_->resources()->builtIn && usesTextures(level_))
        losses.emplace_back("built-in pictures stand for its textures, since no IWAD was named");
    if (!unsound_.empty()) {
        std::string names;
        for (const std::string& name : unsound_ | std::views::take(kUnsoundNamed))
            names += (names.empty() ? "" : ", ") + name;
        if (unsound_.size() > kUnsoundNamed)
            names += fmt::format(" and {} more", unsound_.size() - kUnsoundNamed);
        losses.push_back(fmt::format("pictures are missing or damaged ({})", names));
    }
    std::size_t frames = 0;
    for (const BakedMaterial& material : art.materials)
        frames += material.frames.size();
    return checkCount("materials", std::max(art.materials.size(), out_.sections.count(pack::SectionId::Colours)),
                      pack::kNone)
        .and_then([&] { return checkCount("frames of pictures", frames, pack::kNone); })
        .and_then([&] { return checkCount("pictures", art.pictures.size(), pack::FrameEntry::kPictureBits); });
}

} // namespace sw::formats
