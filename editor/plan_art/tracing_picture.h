// A picture that lies under the lines of a plan, to be traced.
#pragma once

#include "plan_art/viewport.h"

#include <QImage>

#include <memory>
#include <vector>

namespace sw::ui {

struct TracingPicture {
    /// The picture, and then each half the size of the one before. All are premultiplied ARGB32.
    using Sizes = std::vector<QImage>;
    static std::shared_ptr<const Sizes> sizesOf(const QImage& image);

    std::shared_ptr<const Sizes> sizes; ///< Null where there is no picture.
    double left = 0;                    ///< In map units, as are the next two.
    double top = 0;
    double width = 1;
    int opacity = 50; ///< In per cent.

    /// There is a picture.
    double height() const { return width * sizes->front().height() / sizes->front().width(); }
    QRectF onScreen(const Viewport& view) const {
        return {view.toScreen(left, top), view.toScreen(left + width, top - height())};
    }

    bool operator==(const TracingPicture&) const = default;
};

/// Over the part `clip` of an RGB32 image. `view` is in its pixels.
void drawTracingPicture(QImage& image, const Viewport& view, const QRect& clip, const TracingPicture& picture);

} // namespace sw::ui
