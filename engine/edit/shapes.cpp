#include "edit/shapes.h"

#include "edit/plane.h"

namespace sw::edit {

std::vector<Point> rectangle(const Box& box) {
    return {box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}};
}

std::vector<Point> ellipse(const Box& box, int sides) {
    std::vector<Complex> unit;
    double right = 0;
    double top = 0;
    for (int corner = 0; corner < sides; ++corner) {
        unit.push_back(std::polar(1.0, std::numbers::pi * ((2.0 * corner + 1) / sides - 0.5)));
        right = std::max(right, unit.back().real());
        top = std::max(top, unit.back().imag());
    }
    const double bottom = unit.front().imag();
    const double span = std::max(2 * right, top - bottom);
    const Complex size = toComplex(box.high - box.low) / span;
    std::vector<Point> corners;
    corners.reserve(unit.size());
    for (const Complex corner : unit)
        corners.push_back(Point::nearest(toUnits(box.centre().x) + size.real() * corner.real(),
                                         toUnits(box.centre().y) + size.imag() * (corner.imag() - (top + bottom) / 2)));
    return corners;
}

std::vector<Point> arc(Point from, Point through, Point to, int lines) {
    if (cross(through - from, to - from) == 0)
        return {from, to};
    const Bend bend = Bend::through(toComplex(from), toComplex(through), toComplex(to));
    std::vector<Point> corners;
    for (int corner = 0; corner <= lines; ++corner) {
        const Complex at = bend.at(static_cast<double>(corner) / lines);
        corners.push_back(Point::nearest(at.real(), at.imag()));
    }
    return corners;
}

} // namespace sw::edit
