#include "ui/view/lens.h"

#include "level/vectors.h"

namespace sw::ui {
namespace {

/// In map units.
constexpr float kNearestGuide = 2;
constexpr float kFarthestAim = 4096;

} // namespace

Vec2 frontOf(const Segment& wall) {
    const Vec2 run = toVec2(wall.to) - toVec2(wall.from);
    return Vec2{run.y, -run.x} * (1 / std::max(length(run), 1.0F));
}

Lens::Lens(const render::Camera& camera, QSize frame, QSize widget)
    : view_(camera, frame.width(), frame.height()),
      across_(static_cast<float>(frame.width()) / static_cast<float>(widget.width())),
      down_(static_cast<float>(frame.height()) / static_cast<float>(widget.height())) {}

Vec2 Lens::unitsOf(QPointF pixels, float depth) const {
    const Vec2 inFrame{static_cast<float>(pixels.x()) * across_, static_cast<float>(-pixels.y()) * down_};
    return inFrame * (depth * view_.inverseFocal);
}

QPointF Lens::projected(Vec2 seen, float z) const {
    const float scale = view_.focal / seen.y;
    return {(view_.middle + seen.x * scale) / across_, (view_.horizon - (z - view_.z) * scale) / down_};
}

std::optional<QPointF> Lens::toScreen(Vec2 place, float z) const {
    const Vec2 seen = view_.transform(place);
    return seen.y < kNearestGuide ? std::nullopt : std::optional(projected(seen, z));
}

std::optional<QLineF> Lens::toScreen(Vec2 from, Vec2 to, float z) const {
    Vec2 near = view_.transform(from);
    Vec2 far = view_.transform(to);
    if (near.y > far.y)
        std::swap(near, far);
    if (far.y <= kNearestGuide)
        return std::nullopt;
    if (near.y < kNearestGuide)
        near = near + (far - near) * ((kNearestGuide - near.y) / (far.y - near.y));
    return QLineF(projected(near, z), projected(far, z));
}

Vec2 Lens::rayThrough(QPointF pixel) const {
    return view_.forward +
           view_.right * ((static_cast<float>(pixel.x()) * across_ - view_.middle) * view_.inverseFocal);
}

std::optional<Vec2> Lens::onPlane(QPointF pixel, float z) const {
    const float rise = view_.horizon - static_cast<float>(pixel.y()) * down_;
    if (rise * (z - view_.z) <= 0)
        return std::nullopt;
    const float depth = (z - view_.z) * view_.focal / rise;
    return depth > kFarthestAim ? std::nullopt : std::optional(view_.eye + rayThrough(pixel) * depth);
}

Vec2 Lens::onWall(QPointF pixel, const Segment& wall) const {
    const Vec2 ray = rayThrough(pixel);
    const Vec2 from = toVec2(wall.from);
    const Vec2 run = toVec2(wall.to) - from;
    const float crossing = cross(run, ray);
    return from + run * (crossing == 0 ? 0 : std::clamp(cross(view_.eye - from, ray) / crossing, 0.0F, 1.0F));
}

} // namespace sw::ui
