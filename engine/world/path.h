// What a straight path crosses, from the nearest on: for sliding, using, shooting and seeing.
#pragma once

#include "world/things.h"

#include <array>

namespace sw::world {

struct Crossing {
    Fixed part; ///< Of the path, up to `kOne`.
    /// One of these is none.
    Index line;
    Index thing;
};

/// As in Doom, it can miss a line that it passes near a block's corner.
class Path {
public:
    enum class Seeks : std::uint8_t { Lines, LinesAndTargets };

    Path(const State& state, Vector from, Vector to, Seeks seeks = Seeks::Lines);

    const Crossing* begin() const { return crossings_.data(); }
    const Crossing* end() const { return crossings_.data() + count_; }

private:
    void addLine(const Line& line);
    void addTarget(const Occupant& target);
    void add(const Stretch& crossed, Crossing crossing);

    Stretch path_;
    bool exact_;
    std::array<Crossing, 128> crossings_; ///< Of more, the farthest are left out.
    std::size_t count_ = 0;
};

/// The slopes at which something can still be seen or hit.
struct Slopes {
    Fixed lowest = 0;
    Fixed highest = 0;

    /// To what gets through the line, at that distance from an eye at that height. Returns whether any does.
    bool narrowTo(const State& state, const Line& line, Fixed distance, Fixed eyeZ);
};

/// Whether the first has any part of the second in sight.
bool canSee(const State& state, const Body& viewer, const Body& seen);

} // namespace sw::world
