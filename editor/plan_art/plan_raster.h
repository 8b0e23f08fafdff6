// Draws the bulk of a plan, which QPainter would take many frames' time for: fills, grid, lines and dots.
#pragma once

#include "level/sector_level.h"
#include "plan_art/plan_surface.h"
#include "plan_art/viewport.h"

#include <QImage>

#include <functional>

namespace sw::ui {

/// A colour, or a flat that repeats every 64 map units.
struct PlanPaint {
    QRgb colour = 0;
    int size = 0;                 ///< Of the flat in texels: a power of two, or 0 for none.
    const QRgb* texels = nullptr; ///< By rows, from the north.
    QSizeF span;                  ///< Of the flat in map units.
};

/// For each row of `part`, the sector whose paint runs on past its right edge. `view` is in pixels.
std::vector<SectorId> sectorsPast(const QRect& part, const Viewport& view, const SectorLevel& level);

/// A pixel comes out the same whichever others are drawn, and in whatever order the lines come.
class PlanRaster final : public PlanSurface {
public:
    /// `image` is RGB32, and `view` is in its pixels. Only `part` of it is touched.
    PlanRaster(QImage& image, const Viewport& view, const QRect& part);

    /// What that part shows, and `margin` pixels more.
    Box area(double margin) const;

    /// Covers every pixel: each gets the paint of the sector, or the void, that the lines around it agree on.
    void fillSectors(const SectorLevel& level, const std::function<const PlanPaint&(SectorId)>& paintOf);
    /// Leaves out lines that would be closer than `minSpacing` pixels.
    void grid(int size, double minSpacing, QRgb colour);
    void trace(QLineF line, double width) override;
    void ink(QRgb colour) override;
    void square(QPointF centre, int side, QRgb colour) override;

private:
    void paintRun(int y, int first, int end, const PlanPaint& paint);
    QRgb* row(int y) const { return pixels_ + static_cast<std::ptrdiff_t>(y) * width_; }

    QRgb* pixels_;
    int width_;
    // The right and the bottom lie just outside the part.
    int left_;
    int right_;
    int top_;
    int bottom_;
    Viewport view_;
    std::vector<std::uint8_t> cover_;   ///< By traced lines, for each pixel of the rows.
    std::vector<std::uint32_t> traced_; ///< Where `cover_` is not 0.
};

} // namespace sw::ui
