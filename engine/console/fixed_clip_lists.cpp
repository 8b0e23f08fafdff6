#include "console/fixed_clip_lists.h"

namespace sw::console {
namespace {

/// Whether a seg this near may have some of a list's room. The last quarter is for those within 1024 units, the last
/// eighth for those within 512, and so on.
bool isNearEnough(float inverseDepth, std::uint32_t used, std::uint32_t room) {
    constexpr float kDepthForAllRoom = 4096;
    const std::uint32_t left = room - used;
    return left > room / 4 || static_cast<float>(left) * kDepthForAllRoom * inverseDepth > static_cast<float>(room);
}

} // namespace

void FixedClipLists::add(const render::SegSweep& sweep, const render::Boundary& boundary, const Middle* middle) {
    const auto occluder = render::Occluder::of(sweep);
    deepest_ = std::min(deepest_, occluder.farthest);
    occluder_ = occluderCount_;
    occluders_[occluder_] = {occluder.farthest, occluder.nearest, static_cast<std::uint16_t>(occluder.line),
                             occluder.back};
    hasRoom_ = isNearEnough(occluder.nearest, clipCount_, kClips) &&
               isNearEnough(occluder.nearest, occluderCount_, kOccluders);
    middle_ = 0;
    if (middle && hasRoom_ && isNearEnough(occluder.nearest, middleCount_, kMiddles)) {
        middles_[middleCount_++] = *middle;
        middle_ = static_cast<MiddleLink>(middleCount_);
    }
    mayHide_ = boundary.hasSilhouette || middle_ != 0;
}

void FixedClipLists::keep(int column, float inverseDepth, render::Range open) {
    Column& list = columns_[column];
    if (list.reach != kWholeReach)
        return;
    if (middle_ == 0 && list.farthest != 0) {
        const render::Range before = clips_[indexOf(list.farthest)].open;
        if (before.first == open.first && before.end == open.end)
            return;
    }
    if (!hasRoom_ || clipCount_ == kClips) {
        list.reach = static_cast<std::uint16_t>(std::min(1 / inverseDepth, float{kWholeReach - 1}));
        return;
    }
    occluderCount_ = occluder_ + 1;
    clips_[clipCount_++] = {open, list.farthest, static_cast<std::uint8_t>(occluder_),
                            open.empty() ? MiddleLink{0} : middle_};
    list.farthest = static_cast<Link>(clipCount_);
}

} // namespace sw::console
