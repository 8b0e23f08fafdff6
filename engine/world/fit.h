// Whether a body, which is a square, fits at a place: what it would touch there, and what it would stand on.
#pragma once

#include "world/state.h"

#include <array>

namespace sw::world {

/// The gap in a two-sided line.
Heights openingOf(const State& state, const Line& line);

/// A few indices, each once, in the order in which they came. Those that find no room are left out.
class IndexSet {
public:
    void add(Index index) {
        if (count_ < indices_.size() && std::find(begin(), end(), index) == end())
            indices_[count_++] = index;
    }
    const Index* begin() const { return indices_.data(); }
    const Index* end() const { return indices_.data() + count_; }
    std::size_t size() const { return count_; }
    Index operator[](std::size_t place) const { return indices_[place]; }

private:
    std::array<Index, 64> indices_;
    std::size_t count_ = 0;
};

/// The search ends at the first thing or wall in the way, so the rest then holds only what came before that.
struct Fit {
    enum class Obstacle : std::uint8_t { None, Thing, Wall };

    Obstacle obstacle = Obstacle::None;
    Index sector = kNone; ///< At the centre.
    Heights room;
    Fixed lowestFloor = 0;
    Index floorLine = kNone; ///< Those that gave the room, if its own sector did not.
    Index ceilingLine = kNone;
    IndexSet specialLines;
};

/// A player picks up what is there, and bumps the wall, even if the move is then not made.
Fit fitAt(State& state, Body& body, Vector place);
/// The room that `fitAt` would give where the body is, without doing anything.
Heights restingRoom(const State& state, const Body& body);

/// In the order in which the engine meets them. One that is in several blocks may come again.
bool forEachLineIn(const State& state, Block block, Map::LineVisitor visit);
/// Every sector that the body's square is over.
IndexSet sectorsUnder(const State& state, const Body& body);

} // namespace sw::world
