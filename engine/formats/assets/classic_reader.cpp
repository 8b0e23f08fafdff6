#include "formats/assets/classic_reader.h"

#include "formats/assets/animation_definitions.h"
#include "formats/assets/images.h"

#include <bitset>
#include <map>
#include <mutex>

namespace sw::formats {
namespace {

/// Texture builds are kept, and a table may give any width.
constexpr int kWidestBuild = 4096;

/// The lumps of one frame of a sprite, by the digit of their rotation. Digit 0 stands for all.
struct FrameLumps {
    static constexpr std::size_t kDigits = Resources::kRotations + 1;

    void add(std::size_t digit, std::size_t source) {
        if (source != lastSource)
            ofLastSource.reset();
        lastSource = source;
        clashes = clashes || ofLastSource[digit] || ofLastSource[0] || (digit == 0 && ofLastSource.any());
        ofLastSource.set(digit);
        ofAll.set(digit);
    }
    bool isWhole() const { return ofAll[0] || ofAll.count() == Resources::kRotations; }

    std::bitset<kDigits> ofAll;
    std::bitset<kDigits> ofLastSource;
    std::size_t lastSource = 0;
    bool clashes = false;
};

DoomName frameName(std::string_view sprite, char frame) {
    return doomName(std::string(sprite.substr(0, 4)) + frame);
}

struct MergedTables {
    struct Texture {
        std::size_t number = 0;
        std::int64_t texels = 0;
        std::size_t patches = 0;
    };

    std::map<DoomName, Texture> textures;
    std::map<DoomName, FrameLumps> frames;
    std::optional<std::vector<AnimatedRange>> animated;
    TableFaults faults;
};

bool hasLumpIn(const LumpStack& stack, const DoomName& name) {
    using enum Namespace;
    const std::string text = toString(name);
    return std::ranges::any_of(std::array{Global, Patches, Flats, Sprites, Textures, Hires, Graphics, ColourMaps},
                               [&](Namespace space) { return stack.last(text, space) != nullptr; });
}

Bytes bytesOfLast(const LumpStack& stack, std::string_view name) {
    const StackLump* lump = stack.last(name);
    return lump ? stack.read(*lump).value_or(Bytes()) : Bytes();
}

/// The last PNAMES serves the last tables, even those of an earlier file.
void mergeTextures(const LumpStack& stack, MergedTables& merged) {
    const std::vector<DoomName> patchNames = readPatchNames(bytesOfLast(stack, "PNAMES"));
    std::vector<bool> isThere;
    isThere.reserve(patchNames.size());
    for (const DoomName& name : patchNames)
        isThere.push_back(hasLumpIn(stack, name));

    std::size_t number = 0;
    for (const std::string_view name : kTextureTables) {
        if (!stack.last(name))
            continue;
        const Bytes bytes = bytesOfLast(stack, name);
        const TextureTable table = readTextureTable(bytes);
        if (table.cutShort)
            merged.faults.cutShort = stack.placeOf(*stack.last(name));
        for (const TextureEntry& entry : table.entries) {
            const std::vector<TextureEntry::Patch> patches = entry.patches();
            merged.textures.insert(
                {normalised(entry.name()), {number++, std::int64_t{entry.width()} * entry.height(), patches.size()}});
            const auto missing = std::ranges::find_if(patches, [&](const TextureEntry::Patch& patch) {
                return patch.number >= patchNames.size() || !isThere[patch.number];
            });
            if (missing == patches.end())
                continue;
            merged.faults.missingPatches.push_back(
                {entry.name(), missing->number < patchNames.size()
                                   ? toString(patchNames[missing->number])
                                   : fmt::format("{} of the {} in PNAMES", missing->number + 1, patchNames.size())});
        }
    }
}

void mergeSprites(const LumpStack& stack, MergedTables& merged) {
    for (const StackLump& lump : stack.lumps()) {
        if (lump.space != Namespace::Sprites)
            continue;
        // A second frame and digit are those that the lump serves mirrored.
        for (const std::size_t at : {4, 6})
            if (const auto digit = static_cast<std::size_t>(lump.name[at + 1] - '0'); digit < FrameLumps::kDigits)
                merged.frames[frameName(toString(lump.name), lump.name[at])].add(digit, lump.source);
    }
    for (const auto& [name, lumps] : merged.frames) {
        if (!lumps.isWhole())
            merged.faults.framesLackingRotations.push_back(name);
        if (lumps.clashes)
            merged.faults.clashingFrames.push_back(name);
    }
}

/// The engine draws a column of one patch straight from its first post, and reads on past that: a byte that repeats the
/// last texel, the head of the next post, and that one's texels, which pass for its own.
TextureBuild::Rows specksOf(const Picture& patch, int x) {
    int top = 0;
    while (top < patch.height && !patch.opaqueAt(x, top))
        ++top;
    int end = top;
    while (end < patch.height && patch.opaqueAt(x, end))
        ++end;
    constexpr int kBytesBetweenColumns = 5;
    const int length = end - top;
    const int period = length + kBytesBetweenColumns;
    // Only without holes is it plain where the later posts begin.
    const int rows = patch.opaque.empty() ? TextureBuild::kRowsOfRepeat : std::min(period, TextureBuild::kRowsOfRepeat);
    TextureBuild::Rows specks;
    for (int row = 0; row < rows; ++row)
        specks[row] = row % period > length;
    return specks;
}

class ClassicReader final : public ClassicPictures {
public:
    ClassicReader(std::shared_ptr<const PictureCatalogue> catalogue, std::shared_ptr<PictureDecoder> decoder)
        : catalogue_(std::move(catalogue)), decoder_(std::move(decoder)), stack_(catalogue_->stack()) {}

    const TextureBuild* buildOf(const PictureName& texture) const override {
        const std::scoped_lock lock(buildsMutex_);
        const auto [entry, isNew] = builds_.try_emplace(texture);
        std::optional<TextureBuild>& build = entry->second;
        if (isNew)
            build = built(texture);
        return build ? &*build : nullptr;
    }

    bool areWads() const override {
        const auto isArchive = [](const LumpSource& source) { return source.archive != nullptr; };
        return std::ranges::any_of(stack_.sources(), &LumpSource::isGame) &&
               std::ranges::none_of(stack_.sources(), isArchive);
    }

    const TableFaults& faults() const override { return merged().faults; }

    std::optional<std::size_t> numberOf(const DoomName& name, Surface surface) const override {
        if (surface == Surface::Flat) {
            const StackLump* lump = stack_.last(toString(name), Namespace::Flats);
            return lump ? std::optional<std::size_t>(lump - stack_.lumps().data()) : std::nullopt;
        }
        const auto found = merged().textures.find(normalised(name));
        return found == merged().textures.end() ? std::nullopt : std::optional(found->second.number);
    }

    std::vector<DoomName> texturesLargerThan(int texels) const override {
        std::vector<DoomName> names;
        for (const auto& [name, texture] : merged().textures)
            if (texture.patches > 1 && texture.texels > texels)
                names.push_back(name);
        return names;
    }

    bool hasSprite(std::string_view name, char frame) const override {
        return merged().frames.contains(frameName(name, frame));
    }

    bool hasLump(const DoomName& name) const override { return hasLumpIn(stack_, name); }

    const std::optional<std::vector<AnimatedRange>>& animated() const override { return merged().animated; }

private:
    const MergedTables& merged() const {
        std::call_once(mergedOnce_, [&] {
            mergeTextures(stack_, merged_);
            mergeSprites(stack_, merged_);
            if (!stack_.last("ANIMATED"))
                return;
            std::vector<AnimatedRange>& ranges = merged_.animated.emplace();
            for (const AnimatedEntry& entry : readAnimatedEntries(bytesOfLast(stack_, "ANIMATED")))
                ranges.push_back(entry.range);
        });
        return merged_;
    }

    std::optional<TextureBuild> built(const PictureName& texture) const {
        const PictureEntry* entry = catalogue_->find(texture, PictureUse::Wall).entry;
        if (!entry)
            return std::nullopt;
        if (const auto* listed = std::get_if<TablePicture>(&entry->content))
            return built(listed->composite(), *entry);
        if (const auto* composite = std::get_if<Composite>(&entry->content))
            return built(*composite, *entry);
        return std::nullopt;
    }

    std::optional<TextureBuild> built(const Composite& composite, const PictureEntry& entry) const {
        if (composite.width <= 0 || composite.width > kWidestBuild)
            return std::nullopt;
        TextureBuild build{composite.height, static_cast<int>(composite.parts.size()),
                           std::vector<TextureBuild::Column>(composite.width)};
        for (const CompositePart& part : composite.parts) {
            const PictureSource source = catalogue_->find(part.name, part.use, &entry);
            const Patch* patch = source.lump ? patchOf(source) : nullptr;
            if (!patch)
                return std::nullopt;
            build.hasImagePatch = build.hasImagePatch || patch->isImage;
            const int end = std::min(composite.width, part.x + static_cast<int>(patch->specks.size()));
            for (int x = std::max(0, part.x); x < end; ++x) {
                TextureBuild::Column& column = build.columns[x];
                ++column.patches;
                // Several patches are painted into a block that has no posts.
                column.specks = column.patches == 1 ? patch->specks[x - part.x] : TextureBuild::Rows();
            }
        }
        return build;
    }

    struct Patch {
        std::vector<TextureBuild::Rows> specks; ///< Of each column. Empty if it cannot be read.
        bool isImage = false;
    };

    /// Null if it cannot be read.
    const Patch* patchOf(const PictureSource& source) const {
        const auto [entry, isNew] = patches_.try_emplace(source.lump);
        Patch& patch = entry->second;
        if (isNew) {
            const Picture picture = decoder_->decode({.lump = source.lump}, Resources::Keeping::Passing);
            for (int x = 0; x < picture.width && picture.damage.empty(); ++x)
                patch.specks.push_back(specksOf(picture, x));
            patch.isImage = source.lump->path.empty() && isPng(stack_.read(*source.lump).value_or(Bytes()));
        }
        return patch.specks.empty() ? nullptr : &patch;
    }

    std::shared_ptr<const PictureCatalogue> catalogue_;
    std::shared_ptr<PictureDecoder> decoder_;
    const LumpStack& stack_;
    mutable std::once_flag mergedOnce_;
    mutable MergedTables merged_;
    mutable std::mutex buildsMutex_; ///< Guards the patches too.
    mutable std::map<PictureName, std::optional<TextureBuild>> builds_;
    mutable std::map<const StackLump*, Patch> patches_;
};

} // namespace

std::shared_ptr<const ClassicPictures> classicPicturesOf(std::shared_ptr<const PictureCatalogue> catalogue,
                                                         std::shared_ptr<PictureDecoder> decoder) {
    return std::make_shared<const ClassicReader>(std::move(catalogue), std::move(decoder));
}

} // namespace sw::formats
