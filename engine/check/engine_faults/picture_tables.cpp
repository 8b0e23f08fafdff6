// Faults in the tables of textures, animations and sprites, at which the engine stops before it loads any map.
#include "check/engine_faults/faults.h"
#include "level/resources.h"
#include "level/switches.h"

namespace sw::check {
namespace {

class PictureTableCheck {
public:
    PictureTableCheck(const Engine& engine, const ClassicPictures& wads, Problems& problems)
        : engine_(engine), profile_(engine.level.profile()), wads_(wads), problems_(problems) {}

    void run() {
        checkPatches();
        checkTextureSizes();
        checkSwitches();
        checkAnimations();
        checkFrames(Weakness::MissingRotation, wads_.faults().framesLackingRotations, "lacks some of its rotations");
        checkFrames(Weakness::SpriteClash, wads_.faults().clashingFrames, "has two lumps for one rotation");
    }

private:
    Severity severityOf(Weakness weakness, Harm harm) const {
        // An export that takes the level's pictures along writes tables of its own.
        if (!engine_.hasAllResources() || engine_.pictures.converted)
            return Severity::Warning;
        // Like a name that the IWAD lacks, this stops every engine that reads such tables alone.
        if (weakness == Weakness::MissingPatch && harm == Harm::Stops)
            return Severity::Error;
        return engine_.severityOf(harm);
    }

    /// One problem for all of them, which names the first.
    void report(Weakness weakness, std::string_view kind, const std::vector<std::string>& causes,
                std::size_t amount = 1) {
        const Harm harm = engine_.harmOf(weakness, amount);
        if (causes.empty() || harm == Harm::None)
            return;
        const std::string& iwad = engine_.pictures.resources->files.front();
        problems_.push_back(
            {severityOf(weakness, harm), kind,
             fmt::format("with {}{}, {}{}{}", iwad.substr(iwad.rfind('/') + 1),
                         engine_.pictures.complete ? "" : " (guessed)", causes.front(), engine_.outcomeOf(harm),
                         causes.size() > 1 ? fmt::format("; there are {} more such", causes.size() - 1) : "")});
    }

    void checkPatches() {
        const TableFaults& faults = wads_.faults();
        std::vector<std::string> causes;
        if (!faults.cutShort.empty())
            causes.push_back(faults.cutShort + " is cut short");
        for (const auto& [texture, patch] : faults.missingPatches)
            causes.push_back(fmt::format("texture {} lacks its patch {}", toString(texture), patch));
        report(Weakness::MissingPatch, "missing-patch", causes);
    }

    /// The engine keeps the columns of several patches in one block. It gives up on a texture at a bare column.
    void checkTextureSizes() {
        const std::optional<int> most = engine_.weaknesses.limitOf(Weakness::TextureBytes);
        if (!most)
            return;
        std::vector<std::string> causes;
        for (const DoomName& name : wads_.texturesLargerThan(*most)) {
            const TextureBuild* build = wads_.buildOf(name);
            if (!build)
                continue;
            const auto bare = std::ranges::find(build->columns, 0, &TextureBuild::Column::patches);
            const auto overlaid = std::count_if(build->columns.begin(), bare,
                                                [](const TextureBuild::Column& column) { return column.patches > 1; });
            if (overlaid * build->height > *most)
                causes.push_back(
                    fmt::format("texture {} has {} texels in columns of several patches, and the limit is {}",
                                toString(name), overlaid * build->height, *most));
        }
        report(Weakness::TextureBytes, "texture-too-large", causes, static_cast<std::size_t>(*most) + 1);
    }

    void checkSwitches() {
        std::vector<std::string> causes;
        for (const std::string_view word : profile_.settings.words("needed switches")) {
            const DoomName off = doomName(word.substr(0, DoomName{}.size()));
            for (const DoomName& face : {off, twinOf(off, profile_).value_or(off)})
                if (!wads_.numberOf(face, Surface::Wall))
                    causes.push_back(fmt::format("the table of textures lacks the game's switch {}", toString(face)));
        }
        report(Weakness::MissingSwitch, "missing-switch", causes);
    }

    std::vector<AnimatedRange> animations() const {
        if (const auto& listed = wads_.animated(); listed && profile_.settings.has("reads", "animated"))
            return *listed;
        // A profile does not say which are flats, and the other kind has no picture of that name.
        std::vector<AnimatedRange> ranges;
        for (const profile::Animation& own : profile_.animations) {
            const DoomName first = doomName(own.first);
            const bool isFlat = wads_.numberOf(first, Surface::Flat) && !isGamesTexture(first);
            ranges.push_back({isFlat ? Surface::Flat : Surface::Wall, first, doomName(own.last)});
        }
        return ranges;
    }

    bool isGamesTexture(const DoomName& name) const {
        const PictureInfo* info = engine_.pictures.resources->listed(name, Surface::Wall);
        return info && info->source == 0;
    }

    /// An animation whose first frame is missing is passed over.
    void checkAnimations() {
        std::vector<std::string> causes;
        for (const auto& [surface, first, last] : animations()) {
            const std::optional<std::size_t> from = wads_.numberOf(first, surface);
            const std::optional<std::size_t> to = wads_.numberOf(last, surface);
            if (from && (!to || *to <= *from))
                causes.push_back(fmt::format("the animation from {} ends with {}, which {}", toString(first),
                                             toString(last), to ? "does not come after it" : "is missing"));
        }
        report(Weakness::BadAnimation, "bad-animation", causes);
    }

    /// The engine looks only at the sprites that it knows.
    void checkFrames(Weakness weakness, const std::vector<DoomName>& frames, std::string_view fault) {
        std::vector<std::string> causes;
        for (const DoomName& frame : frames) {
            const std::string sprite = toString(frame).substr(0, 4);
            const profile::Profile& game = profile_.withoutMod();
            if (std::ranges::count(game.things.all(), sprite, &profile::ThingType::sprite) > 0 ||
                std::ranges::count(game.classes, sprite, &profile::ThingType::sprite) > 0)
                causes.push_back(fmt::format("frame {} of sprite {} {}", frame[4], sprite, fault));
        }
        report(weakness, "bad-sprite", causes);
    }

    const Engine& engine_;
    const profile::Profile& profile_;
    const ClassicPictures& wads_;
    Problems& problems_;
};

} // namespace

void checkPictureTables(const Engine& engine, Problems& problems) {
    if (const ClassicPictures* wads = engine.wads())
        PictureTableCheck(engine, *wads, problems).run();
}

} // namespace sw::check
