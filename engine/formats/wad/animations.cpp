#include "formats/wad/animations.h"

#include "formats/assets/animation_definitions.h"
#include "level/switches.h"

#include <set>

namespace sw::formats {
namespace {

/// More names than these between two ends are no animation, but other pictures.
constexpr std::size_t kMostFramesByName = 8;

Animations::Frames framesOfGame(const PictureCatalogue& catalogue, Surface surface, const DoomName& first,
                                const DoomName& last) {
    Animations::Frames frames;
    for (const PictureName& name : namesBetween(catalogue, first, last, surface))
        frames.push_back(name.cut());
    if (!frames.empty())
        return frames;
    // The game, which is not at hand, has the other frames, in the order of their names.
    std::set<DoomName> byName;
    for (const PictureEntry& entry : catalogue.entries())
        if (entry.suits(surface) && first <= entry.name.cut() && entry.name.cut() <= last)
            byName.insert(entry.name.cut());
    if (byName.empty() || byName.size() > kMostFramesByName)
        return {};
    byName.insert({first, last});
    return {byName.begin(), byName.end()};
}

} // namespace

Animations::Animations(const PictureCatalogue& catalogue, const PictureAnimations& defined,
                       const profile::Profile& profile)
    : profile_(profile) {
    for (const PictureCycle& cycle : defined.cycles) {
        Frames& frames = cycles_[static_cast<std::size_t>(cycle.surface)].emplace_back(Frames{cycle.base.cut()});
        for (const AnimationFrame& frame : cycle.frames)
            frames.push_back(frame.name.cut());
    }
    for (const Surface surface : {Surface::Wall, Surface::Flat})
        for (const profile::Animation& own : profile.animations)
            cycles_[static_cast<std::size_t>(surface)].push_back(
                framesOfGame(catalogue, surface, normalised(doomName(own.first)), normalised(doomName(own.last))));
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
    if (const std::optional<DoomName> twin = twinOf(texture, profile_))
        twins.push_back(*twin);
    return twins;
}

} // namespace sw::formats
