// The things and middle textures that the board draws over the finished walls and planes.
#pragma once

#include "console/fixed_clip_lists.h"
#include "console/picture_canvas.h"

namespace sw::console {

/// Watches the walk. As in Doom, only the things in the sectors that it reaches are drawn.
class ThingsInSight : public render::Unobserved {
public:
    /// Of more, the farthest are left out.
    static constexpr std::size_t kMost = 96;

    /// All outlive it.
    ThingsInSight(const SceneInPlay& scene, const render::View& view, FixedClipLists& lists, ColumnCanvas& canvas)
        : scene_(scene), view_(view), lists_(lists), layer_(scene, view, lists, canvas) {}

    void visited(std::uint32_t subsector);
    /// After the walk.
    void draw();

private:
    /// A thing where it is now.
    struct Placing {
        world::Index thing = 0;
        Vec2 position;
        std::uint32_t sector = 0;
        const world::Body* body = nullptr; ///< If it is loose.
    };
    struct Found {
        float inverseDepth = 0;
        world::Index thing = 0;
    };
    struct Shown {
        render::ThingSprite sprite;
        pack::ThingLook look;
        pack::Sprite frame; ///< Without a picture in the flat look.
    };

    static Placing placingOf(const world::Body& body);
    static Placing placingOf(world::Index thing, const pack::PlacedThing& placed);
    world::BlockRange blocksInSight() const;
    /// Nothing for one that is not drawn, or is off the screen.
    std::optional<Shown> shown(const Placing& placing) const;
    void consider(const Placing& placing);
    void drawThing(const Placing& placing);

    const SceneInPlay& scene_;
    const render::View& view_;
    const FixedClipLists& lists_;
    render::MaskedLayer<SceneInPlay, PackTexture, FixedClipLists, ColumnCanvas> layer_;
    IndexFilter sectors_;
    std::array<Found, kMost> found_; ///< From near to far.
    std::size_t count_ = 0;
};

} // namespace sw::console
