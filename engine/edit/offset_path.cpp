#include "edit/offset_path.h"

namespace sw::edit {
namespace {

/// How far a mitre may run on past its corner, as a multiple of the distance. It allows corners of 53 degrees.
constexpr double kLongestMitre = 2;
/// A way that meets a line at less than 30 degrees runs along it rather than through it.
constexpr double kLeastCrossing = 0.5;

bool goesStraightOn(Point before, Point corner, Point after) {
    return cross(corner - before, after - corner) == 0 && dot(corner - before, after - corner) > 0;
}

void addJoint(Complex before, Complex corner, Complex after, double distance, std::vector<Complex>& line) {
    const Complex in = headingOf(before, corner);
    const Complex out = headingOf(corner, after);
    const Complex arrival = corner + leftOf(in) * distance;
    const Complex departure = corner + leftOf(out) * distance;
    // Positive on the inside of the turn, where the line falls short of the corner.
    const double shortfall = distance * std::tan(std::arg(out / in) / 2);
    const double room = std::min(std::abs(corner - before), std::abs(after - corner)) / 2;
    if (shortfall > room)
        line.insert(line.end(), {arrival, corner, departure});
    else if (-shortfall > kLongestMitre * std::abs(distance))
        line.insert(line.end(), {arrival + in * std::abs(distance), departure - out * std::abs(distance)});
    else
        line.push_back(arrival - in * shortfall);
}

} // namespace

std::vector<Point> turningCorners(std::span<const Point> path, bool closed) {
    std::vector<Point> distinct;
    for (const Point corner : path)
        if (distinct.empty() || distinct.back() != corner)
            distinct.push_back(corner);
    if (closed && distinct.size() > 1 && distinct.front() == distinct.back())
        distinct.pop_back();

    const std::size_t count = distinct.size();
    std::vector<Point> turning;
    for (std::size_t index = 0; index < count; ++index) {
        const bool isEnd = !closed && (index == 0 || index + 1 == count);
        const Point before = distinct[(index + count - 1) % count];
        if (isEnd || !goesStraightOn(before, distinct[index], distinct[(index + 1) % count]))
            turning.push_back(distinct[index]);
    }
    return turning;
}

std::vector<Complex> offsetPath(std::span<const Point> path, bool closed, double distance) {
    const std::size_t count = path.size();
    std::vector<Complex> line;
    for (std::size_t index = 0; index < count; ++index) {
        const Complex before = toComplex(path[(index + count - 1) % count]);
        const Complex corner = toComplex(path[index]);
        const Complex after = toComplex(path[(index + 1) % count]);
        if (!closed && index == 0)
            line.push_back(corner + leftOf(headingOf(corner, after)) * distance);
        else if (!closed && index + 1 == count)
            line.push_back(corner + leftOf(headingOf(before, corner)) * distance);
        else
            addJoint(before, corner, after, distance, line);
    }
    return line;
}

Complex cornerOnWall(const SectorLevel& level, Point end, Complex heading, Complex corner) {
    Complex best = corner;
    double squarest = kLeastCrossing;
    for (const LineId line : level.linesIn(Box::around(end, kUnit))) {
        const Segment wall = level.segment(line);
        if (wall.from == wall.to || !entersPixel(wall, end))
            continue;
        // In these terms the wall runs along the real axis.
        const Complex along = headingOf(toComplex(wall.from), toComplex(wall.to));
        const double crossing = (heading / along).imag();
        const double away = ((corner - toComplex(wall.from)) / along).imag();
        if (std::abs(crossing) > squarest) {
            squarest = std::abs(crossing);
            best = corner - heading * (away / crossing);
        }
    }
    return best;
}

} // namespace sw::edit
