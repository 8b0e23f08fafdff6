// What the walk leaves for sprites and middle textures, in the board's fixed room. Only what can hide a sprite is kept.
// As room runs out, far segs are left out before near ones, and what is behind those is not drawn.
#pragma once

#include "console/hardware.h"
#include "console/pack_texture.h"
#include "render/masked_layer.h"

namespace sw::console {

class FixedClipLists {
public:
    using Middle = render::Middle<PackTexture>;

    /// Enough for all but about one view in a hundred of Freedoom's maps.
    static constexpr std::uint32_t kClips = 1728;
    static constexpr std::uint32_t kOccluders = 176;
    static constexpr std::uint32_t kMiddles = 20;

    void clear() {
        columns_.fill({});
        clipCount_ = occluderCount_ = middleCount_ = 0;
        deepest_ = 1;
    }

    void add(const render::SegSweep& sweep, const render::Boundary& boundary, const Middle* middle);

    void clip(int column, float inverseDepth, render::Range open) {
        // Nothing more is heard of a column that is closed, so that is always kept.
        if (mayHide_ || open.empty())
            keep(column, inverseDepth, open);
    }

    /// No seg that was met is farther than this.
    float depthSeen() const { return 1 / deepest_; }

    bool reaches(int column, float inverseDepth) const {
        return static_cast<float>(columns_[column].reach) * inverseDepth > 1;
    }
    std::uint32_t farthestIn(int column) const { return indexOf(columns_[column].farthest); }
    render::Clip clipAt(std::uint32_t index) const {
        const Entry& entry = clips_[index];
        return {entry.occluder, indexOf(entry.nearer), entry.open};
    }
    render::Occluder occluderAt(std::uint32_t index) const {
        const Kept& kept = occluders_[index];
        return {kept.farthest, kept.nearest, kept.line, kept.back};
    }
    scene::Line lineAt(std::uint32_t index, const auto& source) const { return source.line(occluders_[index].line); }
    bool hasMiddles() const { return middleCount_ > 0; }
    const Middle* takeMiddle(std::uint32_t index) {
        MiddleLink& middle = clips_[index].middle;
        return middle == 0 ? nullptr : &middles_[std::exchange(middle, 0) - 1];
    }

private:
    /// They count from 1, and 0 is none.
    using Link = std::uint16_t;
    using MiddleLink = std::uint8_t;
    static_assert(kClips <= UINT16_MAX && kOccluders <= UINT8_MAX && kMiddles <= UINT8_MAX);
    static constexpr std::uint16_t kWholeReach = UINT16_MAX;

    struct Column {
        Link farthest = 0;
        std::uint16_t reach = kWholeReach; ///< The depth of the first seg that was left out.
    };
    struct Entry {
        render::Range open;
        Link nearer = 0;
        std::uint8_t occluder = 0;
        MiddleLink middle = 0; ///< Until it is drawn in this column.
    };
    struct Kept {
        float farthest = 0;
        float nearest = 0;
        std::uint16_t line = 0;
        bool back = false;
    };

    static std::uint32_t indexOf(Link link) { return std::uint32_t{link} - 1; }
    static_assert(std::uint32_t{0} - 1 == scene::kNone);

    void keep(int column, float inverseDepth, render::Range open);

    std::array<Column, kScreenWidth> columns_;
    std::array<Entry, kClips> clips_;
    std::array<Kept, kOccluders + 1> occluders_; ///< The seg being swept waits behind the others until it has a clip.
    std::array<Middle, kMiddles> middles_;
    std::uint32_t clipCount_ = 0;
    std::uint32_t occluderCount_ = 0;
    std::uint32_t middleCount_ = 0;
    float deepest_ = 1; ///< The least of 1/depth.

    // Of the seg being swept.
    std::uint32_t occluder_ = 0;
    MiddleLink middle_ = 0;
    bool mayHide_ = false;
    bool hasRoom_ = false;
};

static_assert(render::ClipLists<FixedClipLists, PackTexture>);

} // namespace sw::console
