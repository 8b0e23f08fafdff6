#include "level/animator.h"

#include "level/switches.h"

#include <algorithm>

namespace sw {

Animator::Sequence::Sequence(std::span<const AnimationFrame> frames) {
    std::int64_t end = 0;
    for (const AnimationFrame& frame : frames) {
        end += std::max(1, (frame.tics + frame.mostTics) / 2);
        names.push_back(frame.name);
        ends.push_back(end);
    }
}

std::size_t Animator::Sequence::frameAfter(int tics) const {
    const auto frame = static_cast<std::size_t>(std::ranges::upper_bound(ends, tics) - ends.begin());
    return std::min(frame, names.size() - 1);
}

Animator::Animator(const Resources& resources, const profile::Profile& profile) {
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        for (const profile::Animation& own : profile.animations) {
            PictureCycle cycle{.surface = surface, .isRange = true};
            for (const PictureName& name : resources.range(PictureName(own.first), PictureName(own.last), surface))
                cycle.frames.push_back({name, own.tics, own.tics});
            if (!cycle.frames.empty())
                add(cycle);
        }
    }
    for (const PictureInfo& texture : resources.list(Surface::Wall)) {
        const std::optional<DoomName> twin = twinOf(texture.name.cut(), profile);
        if (twin && resources.listed(*twin, Surface::Wall))
            add(SwitchPictures{texture.name, {{*twin}}});
    }
    for (const PictureCycle& cycle : resources.animations.cycles)
        add(cycle);
    for (const SwitchPictures& pictures : resources.animations.switches)
        add(pictures);
}

void Animator::add(const PictureCycle& cycle) {
    std::vector<AnimationFrame> frames = cycle.frames;
    if (cycle.oscillates)
        frames.insert(frames.end(), cycle.frames.rbegin() + 1, cycle.frames.rend() - 1);
    auto& members = members_[static_cast<std::size_t>(cycle.surface)];
    if (cycle.isRange)
        for (std::size_t lead = 0; lead < cycle.frames.size(); ++lead)
            members[cycle.frames[lead].name] = {cycles_.size(), lead};
    else
        members[cycle.base] = {cycles_.size(), 0};
    cycles_.push_back({Sequence(frames), cycle.frames.size()});
}

/// A wall may also start with the picture that the switch ends on, and then goes the other way.
void Animator::add(const SwitchPictures& pictures) {
    const std::vector<AnimationFrame> straightBack{{pictures.base}};
    switches_.insert_or_assign(pictures.on.back().name, Sequence(pictures.off.empty() ? straightBack : pictures.off));
    switches_.insert_or_assign(pictures.base, Sequence(pictures.on));
}

PictureName Animator::shown(const PictureName& name, Surface surface, int tic) const {
    const auto& members = members_[static_cast<std::size_t>(surface)];
    const auto member = members.find(name);
    if (member == members.end())
        return name;
    const auto& [sequence, pictures] = cycles_[member->second.cycle];
    // Doom chooses the frames during a tic, before it counts that tic.
    const int elapsed = std::max(tic - 1, 0);
    std::size_t frame = sequence.frameAfter(static_cast<int>(elapsed % sequence.ends.back()));
    if (frame >= pictures)
        frame = sequence.names.size() - frame;
    return sequence.names[(frame + member->second.lead) % pictures];
}

std::vector<AnimationFrame> Animator::framesOf(const PictureName& name, Surface surface) const {
    const auto& members = members_[static_cast<std::size_t>(surface)];
    const auto member = members.find(name);
    if (member == members.end())
        return {{name}};
    std::vector<AnimationFrame> frames;
    std::int64_t start = 0;
    for (const std::int64_t end : cycles_[member->second.cycle].sequence.ends) {
        const auto tics = static_cast<int>(end - start);
        frames.push_back({shown(name, surface, static_cast<int>(start + 1)), tics, tics});
        start = end;
    }
    return frames;
}

std::optional<PictureName> Animator::switched(const PictureName& texture, int tics) const {
    const auto found = switches_.find(texture);
    if (found == switches_.end())
        return std::nullopt;
    return found->second.names[found->second.frameAfter(tics)];
}

} // namespace sw
