#include "formats/assets/picture_decoder.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace sw::formats {
namespace {

/// In the bytes of a `PaintBudget`.
constexpr std::size_t kBudgetOfAll = 2048 * kMebibyte;
constexpr std::size_t kCostOfPart = 4096;
constexpr std::size_t kMaxPictureFileSize = 80 * kMebibyte;
/// Of pictures that are made of made pictures.
constexpr std::size_t kMaxPictureNesting = 16;

Expected expectedIn(Namespace space) {
    if (space == Namespace::Flats)
        return Expected::Flat;
    return space == Namespace::Sprites ? Expected::Sprite : Expected::Patch;
}

void stretch(Picture& picture, float width, float height) {
    picture.scaleX = static_cast<float>(picture.width) / width;
    picture.scaleY = static_cast<float>(picture.height) / height;
    picture.worldPanning = true;
}

/// It gets the other's size and origin in the world.
void standInFor(Picture& picture, const Picture& old) {
    stretch(picture, static_cast<float>(old.width) / old.scaleX, static_cast<float>(old.height) / old.scaleY);
    picture.left = static_cast<int>(std::int64_t{old.left} * picture.width / old.width);
    picture.top = static_cast<int>(std::int64_t{old.top} * picture.height / old.height);
}

} // namespace

/// One picture, with all that it is made of. Its `damage` is only the cause.
class PictureDecoder::Job {
public:
    explicit Job(const PictureDecoder& decoder) : decoder_(decoder) {}

    PaintBudget budget;

    Result<Picture> make(const PictureSource& source) {
        if (!source.entry)
            return make(*source.lump);
        if (std::ranges::count(open_, source.entry) > 0)
            return badInput("it is made of itself");
        if (open_.size() == kMaxPictureNesting)
            return badInput("pictures lie within one another deeper than the limit of {}", kMaxPictureNesting);
        open_.push_back(source.entry);
        Result<Picture> picture = std::visit([&](const auto& content) { return make(content); }, source.entry->content);
        open_.pop_back();
        return picture;
    }

private:
    Result<Picture> make(const StackLump& lump) {
        return budget.spend(std::min<std::uint64_t>(lump.size, kMaxPictureFileSize))
            .and_then([&] { return decoder_.catalogue_->stack().read(lump, kMaxPictureFileSize); })
            .and_then([&](const Bytes& bytes) { return decoder_.reader_.read(bytes, expectedIn(lump.space), budget); });
    }

    Result<Picture> make(const LumpPicture& plain) {
        Result<Picture> picture = make(*plain.lump);
        if (!picture)
            return picture;
        // ZDoom shrinks flats of these two sizes to the usual one.
        const bool isLargeFlat = plain.lump->space == Namespace::Flats && picture->width == picture->height &&
                                 (picture->width == 128 || picture->width == 256);
        if (plain.replaces)
            make(PictureSource{plain.replaces}).map([&](const Picture& old) { standInFor(*picture, old); });
        else if (plain.width > 0)
            stretch(*picture, static_cast<float>(plain.width), static_cast<float>(plain.height));
        else if (isLargeFlat)
            stretch(*picture, Resources::kFlatSize, Resources::kFlatSize);
        return picture;
    }

    Result<Picture> make(const TablePicture& listed) { return make(listed.composite()); }

    Result<Picture> make(const LivePicture& live) {
        return blankPicture(live.width, live.height, budget).map([](Picture&& picture) {
            picture.opaque = std::vector<std::uint8_t>();
            return std::move(picture);
        });
    }

    Result<Picture> make(const Composite& composite) {
        Result<Picture> blank = blankPicture(composite.width, composite.height, budget);
        if (!blank)
            return blank;
        Canvas canvas(std::move(*blank), decoder_.palette_);
        const std::string damage = paintParts(canvas, composite);
        // The sound parts stay, and the placeholder shows between them.
        if (!damage.empty())
            canvas.fillHoles(decoder_.placeholder_);
        Picture picture = std::move(canvas).finish();
        picture.left = composite.left;
        picture.top = composite.top;
        picture.scaleX = composite.scaleX;
        picture.scaleY = composite.scaleY;
        picture.worldPanning = composite.worldPanning;
        picture.damage = damage;
        return picture;
    }

    PictureSource find(const CompositePart& part) {
        const auto [known, isNew] = found_.try_emplace({part.name, part.use, open_.back()});
        if (isNew)
            known->second = decoder_.catalogue_->find(part.name, part.use, open_.back());
        return known->second;
    }

    /// Returns the first damage.
    std::string paintParts(Canvas& canvas, const Composite& composite) {
        std::string damage;
        PictureSource last; // A patch is often placed several times running.
        Result<Picture> made;
        for (const CompositePart& part : composite.parts) {
            if (const Result<void> afforded = budget.spend(kCostOfPart); !afforded)
                return damage.empty() ? afforded.error().message : damage;
            const PictureSource source = find(part);
            if (!source && composite.optional)
                continue;
            if (!source)
                made = badInput("{}", part.name == open_.back()->name ? "it is made of itself" : "no file has it");
            else if (source != last)
                made = make(source);
            last = source;
            const Result<void> painted = made ? canvas.paint(*made, part, budget) : failure(made);
            const std::string& cause = painted ? made->damage : painted.error().message;
            if (damage.empty() && !cause.empty())
                damage = fmt::format("patch {}: {}", part.name.text(), cause);
        }
        return damage;
    }

    const PictureDecoder& decoder_;
    std::vector<const PictureEntry*> open_;
    std::map<std::tuple<PictureName, PictureUse, const PictureEntry*>, PictureSource> found_;
};

PictureDecoder::PictureDecoder(std::shared_ptr<const PictureCatalogue> catalogue, const Resources& resources)
    : catalogue_(std::move(catalogue)), palette_(resources.palette()), placeholder_(resources.placeholder()),
      reader_(palette_) {
    placeholder_.left = placeholder_.width / 2;
    placeholder_.top = placeholder_.height;
}

std::string PictureDecoder::placeOf(const PictureSource& source) const {
    const LumpStack& stack = catalogue_->stack();
    const auto* plain = source.entry ? source.entry->plain() : nullptr;
    if (!source.entry || (plain && !plain->lump->path.empty()))
        return stack.placeOf(plain ? *plain->lump : *source.lump);
    const PictureEntry& entry = *source.entry;
    std::string_view kind = "texture";
    if (entry.use == PictureUse::Flat)
        kind = "flat";
    else if (entry.use == PictureUse::Sprite)
        kind = "sprite";
    const StackLump& lump = *entry.definedIn;
    return fmt::format("{}: {} {}", lump.path.empty() ? stack.sources()[lump.source].path : stack.placeOf(lump), kind,
                       entry.name.text());
}

Picture PictureDecoder::decode(const PictureSource& source, Resources::Keeping keeping) {
    const bool isKept = keeping == Resources::Keeping::Kept;
    Job job(*this);
    Result<Picture> made = isKept && spent_ > kBudgetOfAll
                               ? badInput("the pictures are past the limit of {} MiB in all", kBudgetOfAll / kMebibyte)
                               : job.make(source);
    if (isKept)
        spent_ += job.budget.spent();
    if (made && made->damage.empty())
        return std::move(*made);
    const std::string place = placeOf(source);
    const std::string cause = made ? made->damage : made.error().message;
    Picture picture = std::move(made).value_or(placeholder_);
    // A file that cannot be read has named itself.
    const std::string message = cause.starts_with(place) ? cause : fmt::format("{}: {}", place, cause);
    picture.damage = message + "; a placeholder is shown";
    return picture;
}

} // namespace sw::formats
