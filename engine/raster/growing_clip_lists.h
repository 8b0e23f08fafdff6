// What the walk leaves for sprites and middle textures, with room for all of it.
#pragma once

#include "raster/texture.h"
#include "render/masked_layer.h"

#include <vector>

namespace sw::raster {

class GrowingClipLists {
public:
    using Middle = render::Middle<Texture>;

    explicit GrowingClipLists(int width) : farthest_(width, scene::kNone) {}

    void add(const render::SegSweep& sweep, const render::Boundary& /*boundary*/, const Middle* middle) {
        occluders_.push_back({render::Occluder::of(sweep), sweep.line});
        middle_ = middle ? static_cast<std::uint32_t>(middles_.size()) : scene::kNone;
        if (middle)
            middles_.push_back(*middle);
    }
    void clip(int column, float /*inverseDepth*/, render::Range open) {
        clips_.push_back({{static_cast<std::uint32_t>(occluders_.size() - 1), farthest_[column], open},
                          open.empty() ? scene::kNone : middle_});
        farthest_[column] = static_cast<std::uint32_t>(clips_.size() - 1);
    }

    bool reaches(int /*column*/, float /*inverseDepth*/) const { return true; }
    std::uint32_t farthestIn(int column) const { return farthest_[column]; }
    const render::Clip& clipAt(std::uint32_t index) const { return clips_[index].clip; }
    const render::Occluder& occluderAt(std::uint32_t index) const { return occluders_[index].first; }
    const scene::Line& lineAt(std::uint32_t index, const auto& /*source*/) const { return occluders_[index].second; }
    bool hasMiddles() const { return !middles_.empty(); }
    const Middle* takeMiddle(std::uint32_t index) {
        std::uint32_t& middle = clips_[index].middle;
        return middle == scene::kNone ? nullptr : &middles_[std::exchange(middle, scene::kNone)];
    }

private:
    struct Entry {
        render::Clip clip;
        std::uint32_t middle = scene::kNone; ///< Until it is drawn in this column.
    };

    std::vector<std::pair<render::Occluder, scene::Line>> occluders_;
    std::vector<Middle> middles_;
    std::vector<Entry> clips_;
    std::vector<std::uint32_t> farthest_; ///< The last clip of each column.
    std::uint32_t middle_ = scene::kNone; ///< Of the last seg.
};

static_assert(render::ClipLists<GrowingClipLists, Texture>);

} // namespace sw::raster
