// Places and directions as complex numbers in map units, for working out shapes before they are rounded.
#pragma once

#include "geometry/point.h"

#include <complex>
#include <numbers>

namespace sw::edit {

using Complex = std::complex<double>;

inline Complex toComplex(Point p) {
    return {toUnits(p.x), toUnits(p.y)};
}

/// The nearest place on the map that is in whole units.
inline Point toWholePoint(Complex at) {
    return Point::nearest(at.real(), at.imag()).rounded();
}

/// Of length 1. The places differ.
inline Complex headingOf(Complex from, Complex to) {
    return (to - from) / std::abs(to - from);
}

/// A quarter turn anticlockwise.
inline Complex leftOf(Complex heading) {
    return {-heading.imag(), heading.real()};
}

inline double toRadians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// A stretch of a circle, or of a straight line.
struct Bend {
    Complex from;
    Complex to;
    double turn = 0; ///< How far its heading turns anticlockwise from end to end, in radians. Less than a full turn.

    /// The one that passes through a third place.
    static Bend through(Complex from, Complex between, Complex to) {
        // It turns by twice the angle between the chords that meet at any point of it.
        return {from, to, 2 * std::arg((to - between) / (between - from))};
    }

    /// `part` runs from 0 to 1.
    Complex at(double part) const {
        if (turn == 0)
            return from + (to - from) * part;
        return from + (to - from) * ((std::polar(1.0, turn * part) - 1.0) / (std::polar(1.0, turn) - 1.0));
    }
    Complex headingAt(double part) const { return headingOf(from, to) * std::polar(1.0, turn * (part - 0.5)); }
    double length() const { return std::abs(to - from) * (turn == 0 ? 1 : turn / 2 / std::sin(turn / 2)); }
};

} // namespace sw::edit
