#include "plan_art/plan_raster.h"

namespace sw::ui {
namespace {

/// `weight` is out of 256.
QRgb blend(QRgb under, QRgb over, unsigned weight) {
    const auto channels = [&](QRgb mask) {
        return ((over & mask) * weight + (under & mask) * (256 - weight)) >> 8 & mask;
    };
    return 0xFF00'0000 | channels(0xFF00FF) | channels(0x00FF00);
}

/// The first pixel whose centre is at or past `edge`, held from `low` to `high`, which are not negative.
int pixelAfter(double edge, int low, int high) {
    const double held = std::clamp<double>(edge - 0.5, low, high);
    const int whole = static_cast<int>(held);
    return whole + (whole < held ? 1 : 0);
}

/// Where a line passes the middle of a row, and the sector to its east.
struct Crossing {
    float x = -std::numeric_limits<float>::infinity();
    float slope = 0; ///< Orders the lines that start at one point.
    SectorId east;

    bool operator<(const Crossing& other) const {
        return x != other.x ? x < other.x : slope != other.slope ? slope < other.slope : east < other.east;
    }
};

struct Row {
    Crossing first;                  ///< The nearest to the west, which gives the row its first colour.
    std::vector<Crossing> crossings; ///< In no order. Some may lie a little to the east.
};

std::vector<Row> rowsOf(const QRect& part, const Viewport& view, const SectorLevel& level) {
    const int top = part.y();
    const int bottom = top + part.height();
    std::vector<Row> rows(part.height());
    const auto matters = [&, eastEdge = view.toMap({part.x() + part.width() + 1.0, 0}).x](const Box& box) {
        const QPointF corner = view.toScreen(box.high);
        const int end = box.low.x > eastEdge ? top : pixelAfter(view.toScreen(box.low).y(), top, bottom);
        for (int y = pixelAfter(corner.y(), top, bottom); y < end; ++y)
            if (rows[y - top].first.x <= corner.x() + 1)
                return true;
        return false;
    };
    level.index().search(matters, [&](const SegmentIndex::Entry& entry) {
        const bool southward = entry.segment.to.y < entry.segment.from.y;
        const QLineF down = view.toScreen(southward ? entry.segment : entry.segment.reversed());
        const SectorId east = level.sectorOf({{entry.key}, southward});
        const double slope = down.dx() / down.dy();
        const int end = pixelAfter(down.y2(), top, bottom);
        for (int y = pixelAfter(down.y1(), top, bottom); y < end; ++y) {
            const Crossing crossing{static_cast<float>(down.x1() + (y + 0.5 - down.y1()) * slope),
                                    static_cast<float>(slope), east};
            Row& row = rows[y - top];
            if (crossing.x > static_cast<float>(part.x()))
                row.crossings.push_back(crossing);
            else
                row.first = std::max(row.first, crossing);
        }
    });
    return rows;
}

} // namespace

std::vector<SectorId> sectorsPast(const QRect& part, const Viewport& view, const SectorLevel& level) {
    std::vector<SectorId> sectors;
    for (const Row& row : rowsOf({part.x() + part.width(), part.y(), 0, part.height()}, view, level))
        sectors.push_back(row.first.east);
    return sectors;
}

PlanRaster::PlanRaster(QImage& image, const Viewport& view, const QRect& part)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), width_(image.width()), left_(part.x()),
      right_(left_ + part.width()), top_(part.y()), bottom_(top_ + part.height()), view_(view),
      cover_(static_cast<std::size_t>(width_) * part.height()) {}

Box PlanRaster::area(double margin) const {
    return Box::spanning(view_.toMap({left_ - margin, top_ - margin}),
                         view_.toMap({right_ + margin, bottom_ + margin}));
}

void PlanRaster::fillSectors(const SectorLevel& level, const std::function<const PlanPaint&(SectorId)>& paintOf) {
    std::vector<Row> rows = rowsOf({left_, top_, right_ - left_, bottom_ - top_}, view_, level);
    for (int y = top_; y < bottom_; ++y) {
        auto& [first, crossings] = rows[y - top_];
        std::sort(crossings.begin(), crossings.end());
        crossings.push_back({static_cast<float>(right_)});
        SectorId sector = first.east;
        int x = left_;
        for (const Crossing& crossing : crossings) {
            if (const int end = pixelAfter(crossing.x, left_, right_); end > x)
                paintRun(y, std::exchange(x, end), end, paintOf(sector));
            sector = crossing.east;
        }
    }
}

void PlanRaster::paintRun(int y, int first, int end, const PlanPaint& paint) {
    if (paint.size == 0)
        return std::fill(row(y) + first, row(y) + end, paint.colour);
    const double across = paint.size / paint.span.width();
    const QPointF origin = view_.toScreen(0, 0);
    const auto texel = [&](double pixels, double perUnit) {
        return static_cast<std::int64_t>(std::floor((pixels + 0.5) * perUnit / view_.place.scale)) & (paint.size - 1);
    };
    const QRgb* texels = paint.texels + texel(y - origin.y(), paint.size / paint.span.height()) * paint.size;
    for (int x = first; x < end; ++x)
        row(y)[x] = texels[texel(x - origin.x(), across)];
}

void PlanRaster::grid(int size, double minSpacing, QRgb colour) {
    while (size * view_.place.scale < minSpacing)
        size *= 2;
    const auto weight = [&](int units) { return units == 0 ? 70U : units % (size * 8) == 0 ? 40U : 18U; };
    const auto firstLine = [&](Coord low) { return static_cast<int>(std::ceil(toUnits(low) / size)) * size; };
    const Box area = this->area(1);

    std::vector<std::pair<int, unsigned>> columns;
    for (int units = firstLine(area.low.x); units <= toUnits(area.high.x); units += size)
        if (const int x = static_cast<int>(view_.toScreen(units, 0).x()); x >= left_ && x < right_)
            columns.emplace_back(x, weight(units));
    for (int y = top_; y < bottom_; ++y)
        for (const auto& [x, strength] : columns)
            row(y)[x] = blend(row(y)[x], colour, strength);
    for (int units = firstLine(area.low.y); units <= toUnits(area.high.y); units += size)
        if (const int y = static_cast<int>(view_.toScreen(0, units).y()); y >= top_ && y < bottom_)
            std::transform(row(y) + left_, row(y) + right_, row(y) + left_,
                           [&, strength = weight(units)](QRgb pixel) { return blend(pixel, colour, strength); });
}

void PlanRaster::trace(QLineF line, double width) {
    // Step along the longer axis, called x here, and cover a band of pixels across it.
    const bool steep = std::abs(line.dy()) > std::abs(line.dx());
    if (steep)
        line = {line.p1().transposed(), line.p2().transposed()};
    if (line.dx() < 0)
        line = {line.p2(), line.p1()};
    const auto [firstAlong, endAlong] = steep ? std::pair(top_, bottom_) : std::pair(left_, right_);
    const auto [firstAcross, endAcross] = steep ? std::pair(left_, right_) : std::pair(top_, bottom_);
    const double slope = line.dx() > 0 ? line.dy() / line.dx() : 0;
    const double half = width / 2 * std::sqrt(1 + slope * slope);
    // Straight lines sit on the pixels that the grid uses, and so stay sharp.
    const double start = slope == 0 ? std::floor(line.y1()) + std::ceil(width) / 2 - std::floor(width / 2) : line.y1();

    const int end = pixelAfter(line.x2() + width / 2, firstAlong, endAlong);
    for (int x = pixelAfter(line.x1() - width / 2, firstAlong, endAlong); x < end; ++x) {
        const double middle = start + (x + 0.5 - line.x1()) * slope;
        const double top = std::max<double>(middle - half, firstAcross);
        const double bottom = std::min<double>(middle + half, endAcross);
        if (top >= bottom)
            continue;
        for (int y = static_cast<int>(top); y < bottom; ++y) {
            const double part = std::min(bottom, y + 1.0) - std::max(top, static_cast<double>(y));
            const auto cover = static_cast<std::uint8_t>(part * 255);
            const int place = steep ? (x - top_) * width_ + y : (y - top_) * width_ + x;
            if (cover_[place] == 0 && cover != 0)
                traced_.push_back(place);
            cover_[place] = std::max(cover_[place], cover);
        }
    }
}

void PlanRaster::ink(QRgb colour) {
    QRgb* pixels = row(top_);
    for (const std::uint32_t place : traced_)
        pixels[place] = blend(pixels[place], colour, std::exchange(cover_[place], 0) + 1U);
    traced_.clear();
}

void PlanRaster::square(QPointF centre, int side, QRgb colour) {
    const double left = std::floor(centre.x()) - std::floor(side / 2.0);
    const double top = std::floor(centre.y()) - std::floor(side / 2.0);
    for (int y = pixelAfter(top, top_, bottom_); y < pixelAfter(top + side, top_, bottom_); ++y)
        std::fill(row(y) + pixelAfter(left, left_, right_), row(y) + pixelAfter(left + side, left_, right_), colour);
}

} // namespace sw::ui
