// Which picture a name shows at a tic, by a game's own animations and switches and by those of its resources.
#pragma once

#include "level/resources.h"
#include "profile/profile.h"

namespace sw {

/// Immutable, and safe to read from any thread. It keeps nothing of its arguments.
class Animator {
public:
    /// Nothing is animated, and nothing is a switch.
    Animator() = default;
    /// What the resources define overrides the game's own.
    Animator(const Resources& resources, const profile::Profile& profile);

    /// After `tic` tics have been played. It is `name` itself unless that is animated.
    PictureName shown(const PictureName& name, Surface surface, int tic) const;
    /// One round of what `shown` gives, from its start. What is not animated has one frame.
    std::vector<AnimationFrame> framesOf(const PictureName& name, Surface surface) const;
    /// What a switch shows `tics` after it was used. Nothing for any other texture.
    std::optional<PictureName> switched(const PictureName& texture, int tics) const;

private:
    /// Frames in the order in which they show.
    struct Sequence {
        explicit Sequence(std::span<const AnimationFrame> frames);

        /// Past the end, it is the last.
        std::size_t frameAfter(int tics) const;

        std::vector<PictureName> names;
        std::vector<std::int64_t> ends; ///< In tics from the start.
    };
    struct Cycle {
        Sequence sequence;
        std::size_t pictures = 0; ///< One that oscillates has further frames for its way back.
    };
    /// Each name of a range is a frame ahead of the one before it.
    struct Member {
        std::size_t cycle = 0;
        std::size_t lead = 0;
    };

    void add(const PictureCycle& cycle);
    void add(const SwitchPictures& pictures);

    std::vector<Cycle> cycles_;
    std::array<std::unordered_map<PictureName, Member>, 2> members_; ///< By surface.
    std::unordered_map<PictureName, Sequence> switches_;
};

} // namespace sw
