#include "formats/flash/pack_layout.h"

#include "formats/flash/pack_reader.h"
#include "formats/flash/shared_pictures.h"
#include "pack/level_art.h"

namespace sw::formats {
namespace {

/// With less than this, the room is better spent on walls than on the sides and backs of things.
constexpr double kDetailForRotations = 0.65;

std::size_t paddedSize(std::size_t size) {
    return size + -size % pack::kAlignment;
}

bool isGeometry(pack::SectionId id) {
    using enum pack::SectionId;
    return (id > Title && id < Start) || (id >= MazeSize && id <= Nodes);
}

std::size_t geometryBytes(const Bytes& level) {
    std::size_t bytes = 0;
    for (std::uint32_t index = 0; !level.empty() && index < viewOfLevel(level).entries().size(); ++index)
        if (const pack::SectionEntry entry = viewOfLevel(level).entries()[index]; isGeometry(entry.id))
            bytes += std::size_t{entry.count} * entry.recordSize;
    return bytes;
}

} // namespace

PackLayout PackLayout::of(std::span<const PackedLevel> levels) {
    PackLayout whole(levels, true);
    PackLayout lean(levels, false);
    whole.least_ = lean.least_;
    const bool fits = whole.plan().total <= pack::kMaxSize;
    return fits && meanDetail(whole.pictures_) >= kDetailForRotations ? whole : lean;
}

PackLayout::PackLayout(std::span<const PackedLevel> levels, bool withRotations) {
    for (const PackedLevel& level : levels) {
        if (level.baked)
            add(*level.baked, withRotations);
        else
            levels_.emplace_back();
    }
    double shares = 0;
    for (const ChosenPicture& picture : pictures_)
        shares += picture.share;
    for (ChosenPicture& picture : pictures_)
        picture.share /= shares;
    chooseDetail(pictures_, 0);
    const std::size_t others = tableBytes() + levelBytes();
    least_ = others + paddedSize(totalBytes(pictures_));
    chooseDetail(pictures_, pack::kMaxSize - std::min<std::size_t>(others, pack::kMaxSize));
}

void PackLayout::add(const BakedLevel& level, bool withRotations) {
    constexpr std::uint16_t kPictureBits = pack::FrameEntry::kPictureBits;
    Sections out = level.sections.records();
    std::vector<BakedMaterial> materials = level.art.materials;
    std::vector<pack::ThingLook> looks = level.art.looks;
    for (pack::ThingLook& look : looks) {
        for (; !withRotations && look.rotations > 1; --look.rotations) {
            materials[look.material + look.rotations - 1].frames.clear();
            lacksRotations_ = true;
        }
    }
    // A level that shows no picture has no claim to a palette, so it gets the flat look.
    if (std::ranges::all_of(materials, [](const BakedMaterial& material) { return material.frames.empty(); }))
        materials.clear();
    for (pack::ThingLook& look : looks) {
        if (materials.empty()) {
            look.material = pack::kNoMaterial;
            look.rotations = 1;
        }
        out.add(look);
    }
    // Each level counts the same, however large it is.
    double shown = 0;
    for (const BakedMaterial& material : materials)
        shown += material.shows;
    for (const BakedMaterial& material : materials) {
        out.add(pack::MaterialEntry{static_cast<std::uint16_t>(out.count(pack::SectionId::Frames)),
                                    static_cast<std::uint16_t>(material.frames.size()), material.switched});
        for (pack::FrameEntry frame : material.frames) {
            const std::uint16_t index = indexOf(level.art.pictures[frame.pictureAndFlags & kPictureBits]);
            pictures_[index].share += material.shows / shown / static_cast<double>(material.frames.size());
            users_[index].insert(levels_.size());
            frame.pictureAndFlags = (frame.pictureAndFlags & ~kPictureBits) | (index & kPictureBits);
            out.add(frame);
        }
    }
    levels_.push_back(out.layOut());
}

// More pictures than a frame can name never fit the flash, even as their entries and one texel each.
std::uint16_t PackLayout::indexOf(const SourcePicture& picture) {
    const auto [entry, isNew] = byFingerprint_.try_emplace(picture.fingerprint, pictures_.size());
    if (isNew) {
        pictures_.push_back({&picture});
        users_.emplace_back();
    }
    return entry->second;
}

std::size_t PackLayout::tableBytes() const {
    const std::size_t directory = sizeof(pack::Header) + (levels_.size() + 1) * sizeof(pack::LevelEntry);
    const std::size_t flags = sizeof(pack::LevelHeader) + sizeof(pack::SectionEntry) + sizeof(pack::PackFlags);
    return directory + flags + (pictures_.empty() ? 0 : pictureTableBytes()) + pack::kChecksumSize;
}

std::size_t PackLayout::levelBytes() const {
    std::size_t bytes = 0;
    for (const Bytes& level : levels_)
        bytes += level.size();
    return bytes;
}

Bytes PackLayout::shared(PackKind kind) const {
    Sections out(pack::LevelKind::Shared);
    out.add(pack::PackFlags{kind == PackKind::Campaign ? pack::PackFlags::kCampaign : 0});
    addPictures(pictures_, out);
    return out.layOut();
}

PackPlan PackLayout::plan() const {
    PackPlan plan{.least = least_, .detail = meanDetail(pictures_), .hasRotations = !lacksRotations_};
    for (const Bytes& level : levels_) {
        const std::size_t geometry = geometryBytes(level);
        plan.levels.push_back({geometry, level.size() - geometry});
        plan.geometry += geometry;
        plan.play += level.size() - geometry;
    }
    for (std::size_t index = 0; index < pictures_.size(); ++index) {
        const ChosenPicture& picture = pictures_[index];
        const pack::Picture shape = picture.source->shape(picture.reduction);
        const PictureKind kind = picture.source->kind;
        plan.pictures.push_back({picture.source->name, kind, shape.width, shape.height, shape.columns(), shape.rows(),
                                 picture.bytes(), picture.share});
        for (const std::size_t user : users_[index])
            plan.levels[user].pictures += picture.bytes() / users_[index].size();
        if (kind == PictureKind::Sprite)
            plan.sprites += picture.bytes();
        else if (kind == PictureKind::Flat)
            plan.flats += picture.bytes();
        else
            plan.textures += picture.bytes();
    }
    const std::size_t pictures = totalBytes(pictures_);
    plan.tables = tableBytes() + paddedSize(pictures) - pictures;
    plan.total = plan.tables + levelBytes() + pictures;
    return plan;
}

} // namespace sw::formats
