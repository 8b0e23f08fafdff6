#include "formats/assets/animation_definitions.h"

#include <algorithm>

namespace sw::formats {
namespace {

/// Ranges may overlap, so a file's size does not bound them.
constexpr std::size_t kMaxAnimationFrames = 200'000;
constexpr int kMaxFrameTics = 0xFFFF;

/// Of the pictures of a name that suit a surface, from the last. Replacements have no place in a range.
std::vector<std::size_t> placesOn(const PictureCatalogue& catalogue, Surface surface, const PictureName& name) {
    std::vector<std::size_t> places;
    for (const std::size_t place : catalogue.placesOf(name))
        if (const PictureEntry& entry = catalogue.entries()[place]; entry.suits(surface) && !entry.isReplacement())
            places.insert(places.begin(), place);
    return places;
}

/// Of places among a catalogue's entries, with both ends.
struct CatalogueRange {
    std::size_t low = 0;
    std::size_t high = 0;
    bool backwards = false;
};

std::optional<CatalogueRange> rangeBetween(const PictureCatalogue& catalogue, const PictureName& first,
                                           const PictureName& last, Surface surface) {
    const auto& entries = catalogue.entries();
    for (const std::size_t from : placesOn(catalogue, surface, first))
        for (const std::size_t to : placesOn(catalogue, surface, last))
            if (entries[from].definedIn->source == entries[to].definedIn->source)
                return CatalogueRange{std::min(from, to), std::max(from, to), from > to};
    return std::nullopt;
}

std::vector<PictureName> namesIn(const PictureCatalogue& catalogue, const CatalogueRange& range, Surface surface) {
    std::vector<PictureName> names;
    for (std::size_t place = range.low; place <= range.high; ++place)
        if (const PictureEntry& entry = catalogue.entries()[place]; entry.suits(surface))
            names.push_back(entry.name);
    if (range.backwards)
        std::ranges::reverse(names);
    return names;
}

class AnimationReader {
public:
    AnimationReader(PictureCatalogue& catalogue, DefinitionFiles& files) : catalogue_(catalogue), files_(files) {}

    PictureAnimations run() {
        const LumpStack& stack = catalogue_.stack();
        if (const StackLump* lump = stack.last("ANIMATED"))
            readAnimated(files_.bytesOf(*lump));
        if (const StackLump* lump = stack.last("SWITCHES"))
            readSwitches(files_.bytesOf(*lump));
        for (const StackLump* lump : stack.all("ANIMDEFS"))
            files_.scan(*lump, Scanner::Syntax::Data, [&](Scanner& in) {
                while (!in.atEnd())
                    readDefinition(in, *lump);
            });
        if (frames_ > kMaxAnimationFrames)
            files_.notes().add(stack.paths().back(), 0,
                               fmt::format("the animations have more frames than the limit of {}, so some are missing",
                                           kMaxAnimationFrames));
        return std::move(read_);
    }

private:
    bool has(const PictureName& name) const {
        return !catalogue_.placesOf(name).empty() || catalogue_.find(name, PictureUse::Any);
    }

    std::vector<AnimationFrame> framesBetween(Surface surface, const PictureName& first, const AnimationFrame& last) {
        const std::optional<CatalogueRange> range = rangeBetween(catalogue_, first, last.name, surface);
        if (!range)
            return {};
        frames_ += range->high - range->low + 1;
        std::vector<AnimationFrame> frames;
        if (frames_ <= kMaxAnimationFrames)
            for (const PictureName& name : namesIn(catalogue_, *range, surface))
                frames.push_back({name, last.tics, last.mostTics});
        return frames;
    }

    void keep(PictureCycle cycle) {
        if (cycle.frames.size() > 1 && has(cycle.base))
            read_.cycles.push_back(std::move(cycle));
    }

    void keep(SwitchPictures pictures) {
        if (!pictures.on.empty() && has(pictures.base))
            read_.switches.push_back(std::move(pictures));
    }

    void readAnimated(ByteView lump) {
        for (const auto& [range, tics] : readAnimatedEntries(lump))
            keep({range.surface, range.first, framesBetween(range.surface, range.first, {range.last, tics, tics}),
                  true});
    }

    /// An entry is its two names and the games that have it, which are none at the end.
    void readSwitches(ByteView lump) {
        constexpr std::size_t kSize = 20;
        for (std::size_t at = 0; holds(lump, at, kSize) && ByteReader(lump, at + 18).u16() != 0; at += kSize)
            if (const PictureName on = ByteReader(lump, at + 9).name(); has(on))
                keep(SwitchPictures{ByteReader(lump, at).name(), {{on, 0, 0}}});
    }

    void readDefinition(Scanner& in, const StackLump& lump) {
        const Token word = in.next();
        if (word.is("flat") || word.is("texture")) {
            readCycle(in, word.is("flat") ? Surface::Flat : Surface::Wall);
        } else if (word.is("switch")) {
            readSwitch(in);
        } else if (word.is("animateddoor")) {
            SwitchPictures door{PictureName(in.name().value_or(""))};
            door.on = readSequence(in, door.base);
            keep(std::move(door));
        } else if (word.is("cameratexture") || word.is("canvastexture") || word.is("firetexture")) {
            readLivePicture(in, lump);
        } else if (word.is("warp") || word.is("warp2") || word.is("skyoffset") || word.is("allowdecals")) {
            in.skipLine(); // They change how a picture is drawn, and not which.
        } else {
            in.skipUnknown(word);
        }
    }

    /// A name, or a number that counts from `base`, and then how long it shows.
    AnimationFrame readFrame(Scanner& in, Surface surface, const PictureName& base) const {
        AnimationFrame frame;
        const Token word = in.next();
        frame.name = PictureName(word.text);
        const std::vector<std::size_t> places = placesOn(catalogue_, surface, base);
        if (const std::optional<double> number = word.number(); number && !places.empty()) {
            const double place = static_cast<double>(places[0]) + *number - 1;
            if (place >= 0 && place < static_cast<double>(catalogue_.entries().size()))
                frame.name = catalogue_.entries()[static_cast<std::size_t>(place)].name;
        }
        const auto tics = [&] {
            return static_cast<int>(std::clamp<double>(in.number().value_or(0), 0, kMaxFrameTics));
        };
        const bool byChance = in.accept("rand");
        if (byChance || in.accept("tics")) {
            frame.tics = tics();
            frame.mostTics = byChance ? std::max(frame.tics, tics()) : frame.tics;
        }
        return frame;
    }

    void readCycle(Scanner& in, Surface surface) {
        in.accept("optional");
        PictureCycle cycle{surface, PictureName(in.name().value_or(""))};
        for (;;) {
            if (in.accept("pic")) {
                if (const AnimationFrame frame = readFrame(in, surface, cycle.base); has(frame.name))
                    cycle.frames.push_back(frame);
            } else if (in.accept("range")) {
                cycle.frames = framesBetween(surface, cycle.base, readFrame(in, surface, cycle.base));
                cycle.isRange = true;
            } else if (in.accept("oscillate")) {
                cycle.oscillates = true;
            } else if (!in.accept("allowdecals") && !in.accept("random") && !in.accept("notrim")) {
                return keep(std::move(cycle));
            }
        }
    }

    /// The frames of a switch or a door, between which its sounds may stand.
    std::vector<AnimationFrame> readSequence(Scanner& in, const PictureName& base) const {
        std::vector<AnimationFrame> frames;
        for (;;) {
            if (in.accept("sound") || in.accept("opensound") || in.accept("closesound"))
                in.next();
            else if (!in.accept("pic"))
                return frames;
            else if (const AnimationFrame frame = readFrame(in, Surface::Wall, base); has(frame.name))
                frames.push_back(frame);
        }
    }

    void readSwitch(Scanner& in) {
        // Where it is for another game, its pictures are missing anyway.
        if (in.accept("doom") || in.accept("heretic") || in.accept("hexen") || in.accept("strife") || in.accept("any"))
            in.integer();
        SwitchPictures pictures{PictureName(in.name().value_or(""))};
        for (;;) {
            if (in.accept("on"))
                pictures.on = readSequence(in, pictures.base);
            else if (in.accept("off"))
                pictures.off = readSequence(in, pictures.base);
            else if (!in.accept("quest"))
                return keep(std::move(pictures));
        }
    }

    void readLivePicture(Scanner& in, const StackLump& lump) {
        const PictureName name(in.name().value_or(""));
        LivePicture picture{Resources::kFlatSize, 2 * Resources::kFlatSize};
        do {
            picture.width = in.integer().value_or(picture.width);
            picture.height = in.integer().value_or(picture.height);
            in.accept("hdr");
        } while (in.accept("fit"));
        in.accept("worldpanning");
        // Those of a fire.
        while (in.accept("tics") || in.accept("color") || in.accept("palette") || in.accept("allowdecals"))
            while (in.number()) {
            }
        // A picture of that name is a better stand-in than none.
        if (!has(name))
            catalogue_.add({name, PictureUse::Any, &lump, picture, true});
    }

    PictureCatalogue& catalogue_;
    DefinitionFiles& files_;
    PictureAnimations read_;
    std::size_t frames_ = 0; ///< Of the ranges.
};

} // namespace

std::vector<AnimatedEntry> readAnimatedEntries(ByteView lump) {
    // An entry is its kind, its last name, its first name and its tics. Each name has nine bytes.
    constexpr std::size_t kSize = 23;
    std::vector<AnimatedEntry> entries;
    for (std::size_t at = 0; holds(lump, at, kSize) && lump[at] != '\xFF'; at += kSize) {
        const Surface surface = (lump[at] & 1) != 0 ? Surface::Wall : Surface::Flat;
        const int tics = static_cast<int>(std::clamp<unsigned>(ByteReader(lump, at + 19).u32(), 1, kMaxFrameTics));
        entries.push_back({{surface, ByteReader(lump, at + 10).name(), ByteReader(lump, at + 1).name()}, tics});
    }
    return entries;
}

PictureAnimations readAnimations(PictureCatalogue& catalogue, DefinitionFiles& files) {
    return AnimationReader(catalogue, files).run();
}

std::vector<PictureName> namesBetween(const PictureCatalogue& catalogue, const PictureName& first,
                                      const PictureName& last, Surface surface) {
    const std::optional<CatalogueRange> range = rangeBetween(catalogue, first, last, surface);
    return range ? namesIn(catalogue, *range, surface) : std::vector<PictureName>();
}

} // namespace sw::formats
