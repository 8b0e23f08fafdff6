#include "ui/plan/trail.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// In pixels. The player's body covers the end of the trail that is left out.
constexpr double kShortestStride = 4;

} // namespace

std::size_t drawTrail(QPainter& painter, const Viewport& view, Footprints trail) {
    const QRectF screen({}, view.size);
    QList<QLineF> strides;
    std::size_t joined = 0;
    for (std::size_t at = 1; at < trail.size(); ++at) {
        const QLineF stride(view.toScreen(trail[joined].position), view.toScreen(trail[at].position));
        if (!trail[at].teleported && (stride.p2() - stride.p1()).manhattanLength() < kShortestStride)
            continue;
        const QRectF bounds = QRectF(stride.p1(), stride.p2()).normalized().adjusted(-1, -1, 1, 1);
        if (!trail[at].teleported && bounds.intersects(screen))
            strides << stride;
        joined = at;
    }
    painter.setPen(QPen(theme().camera, 1.5));
    painter.drawLines(strides);
    return joined;
}

const QImage& TrailPicture::draw(const Viewport& view, double ratio, Footprints trail) {
    const bool sameTrail = joined_ < trail.size() && trail[joined_].position == end_;
    if (!sameTrail || !view.showsSameAs(view_) || image_.isNull() || image_.devicePixelRatio() != ratio) {
        image_ = QImage((view.size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(ratio);
        image_.fill(Qt::transparent);
        view_ = view;
        joined_ = 0;
    }
    footprintsRead_ = trail.size() - joined_;
    if (trail.empty())
        return image_;
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    joined_ += drawTrail(painter, view, trail.subspan(joined_));
    end_ = trail[joined_].position;
    return image_;
}

} // namespace sw::ui
