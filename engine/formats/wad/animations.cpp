#include "formats/wad/animations.h"

#include "formats/assets/picture_catalogue.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace sw::formats {
namespace {

/// More names than these between two ends are no animation, but other pictures.
constexpr std::size_t kMostFramesByName = 8;

/// The other face of one of the games' own switches: SW1 and SW2, or in Heretic OFF and ON.
std::optional<DoomName> twinOf(const DoomName& name) {
    std::string text = toString(name);
    if (!text.starts_with("SW1") && !text.starts_with("SW2"))
        return std::nullopt;
    if (text.substr(3) == "ON" || text.substr(3) == "OFF")
        return doomName(text.substr(0, 3) + (text.ends_with("ON") ? "OFF" : "ON"));
    text[2] = text[2] == '1' ? '2' : '1';
    return doomName(text);
}

/// All from the first to the last, in the last file that has both.
Animations::Frames framesOfGame(const PictureCatalogue& catalogue, Surface surface, const DoomName& first,
                                const DoomName& last) {
    std::map<std::size_t, Animations::Frames> byFile;
    std::set<DoomName> byName;
    for (const PictureEntry& entry : catalogue.entries()) {
        if (!entry.suits(surface))
            continue;
        const DoomName& name = entry.name.cut();
        if (name == first)
            byFile[entry.definedIn->source].push_back(name);
        else if (const auto run = byFile.find(entry.definedIn->source);
                 run != byFile.end() && run->second.back() != last)
            run->second.push_back(name);
        if (first <= name && name <= last)
            byName.insert(name);
    }
    for (const auto& [file, frames] : std::views::reverse(byFile))
        if (frames.back() == last)
            return frames;
    // The game, which is not at hand, has the other frames, in the order of their names.
    if (byName.empty() || byName.size() > kMostFramesByName)
        return {};
    byName.insert({first, last});
    return {byName.begin(), byName.end()};
}

} // namespace

Animations::Animations(const PictureCatalogue& catalogue, const PictureAnimations& defined,
                       const profile::Profile& profile) {
    for (const PictureCycle& cycle : defined.cycles) {
        Frames& frames = cycles_[static_cast<std::size_t>(cycle.surface)].emplace_back(Frames{cycle.base.cut()});
        for (const AnimationFrame& frame : cycle.frames)
            frames.push_back(frame.name.cut());
    }
    for (const Surface surface : {Surface::Wall, Surface::Flat})
        for (const auto& [first, last] : profile.animations)
            cycles_[static_cast<std::size_t>(surface)].push_back(
                framesOfGame(catalogue, surface, normalised(doomName(first)), normalised(doomName(last))));
    for (const SwitchPictures& pictures : defined.switches) {
        for (const AnimationFrame& frame : pictures.on) {
            twins_[pictures.base.cut()].push_back(frame.name.cut());
            twins_[frame.name.cut()].push_back(pictures.base.cut());
        }
    }
}

Animations::Frames Animations::twinsOf(const DoomName& texture) const {
    const auto defined = twins_.find(texture);
    Frames twins = defined == twins_.end() ? Frames() : defined->second;
    if (const std::optional<DoomName> twin = twinOf(texture))
        twins.push_back(*twin);
    return twins;
}

} // namespace sw::formats
