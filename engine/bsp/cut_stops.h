// The vertices at which GL segs end, in their order along each cut.
#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace sw::bsp {

/// Collects marks on cuts in any order, and then makes one stop of those at one vertex. The stops of a cut are numbered
/// one after another, in its direction.
class CutStops {
public:
    struct Position {
        double along = 0; ///< Grows in the cut's direction.
        std::uint32_t vertex = 0;

        bool operator<(const Position& other) const {
            return std::tie(along, vertex) < std::tie(other.along, other.vertex);
        }
    };

    explicit CutStops(std::size_t expectedMarks) { marks_.reserve(expectedMarks); }

    /// Returns the mark's number.
    std::uint32_t mark(std::uint32_t cut, Position position) {
        marks_.push_back({position.along, position.vertex, cut});
        cutCount_ = std::max(cutCount_, cut + 1);
        return static_cast<std::uint32_t>(marks_.size() - 1);
    }

    /// After the last mark, and before the first question.
    void sort();

    std::size_t size() const { return vertices_.size(); }
    std::uint32_t stopOf(std::uint32_t mark) const { return stops_[mark]; }
    std::uint32_t vertexAt(std::uint32_t stop) const { return vertices_[stop]; }

private:
    struct Mark {
        double along = 0;
        std::uint32_t vertex = 0;
        std::uint32_t cut = 0;

        Position position() const { return {along, vertex}; }
    };

    std::vector<Mark> marks_;
    std::uint32_t cutCount_ = 0;
    std::vector<std::uint32_t> stops_;    ///< By mark.
    std::vector<std::uint32_t> vertices_; ///< By stop.
};

} // namespace sw::bsp
