// Lanes cross the whole maze like streets, with a block of wall between each four. Stretches of lane are then walled
// up together with their reflections. Each joins two separate pieces of wall, and so never cuts the corridors in two.
#include "edit/generator/lanes.h"
#include "edit/generator/site.h"
#include "edit/maze_generator.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <ranges>

namespace sw::edit {
namespace {

/// From lane to lane around the ghost house.
constexpr int kHouseWidth = 7;
constexpr int kHouseHeight = 4;
/// In cells. To wall up a longer corridor would leave a shapeless mass.
constexpr std::size_t kLongestClosed = 5;
/// As the size of a piece of wall: nothing more may join it.
constexpr int kSealed = 1'000'000;

/// In blocks. Four make the arcade's bars, Ls and Ts.
int largestPiece(int loops) {
    return loops >= 50 ? 4 - (loops - 42) * 3 / 50 : 4 + (50 - loops) / 3;
}

class Generator {
public:
    Generator(int width, int height, std::uint32_t seed, const MazeStyle& style, bool wantsHouse)
        : random_(seed), style_(style), width_(width), height_(height),
          housed_(wantsHouse && width >= kHouseWidth + 3 && height >= kHouseHeight + 3),
          houseCorner_(housed_ ? CellPos{(width - 1 - kHouseWidth) / 2, (height - 1 - kHouseHeight) / 2} : CellPos{}),
          cells_(static_cast<std::size_t>(width * height), Cell::Wall),
          columns_(chooseLanes({width, style.symmetry.leftRight, edge(houseCorner_.column)}, style.density, random_)),
          rows_(chooseLanes({height, style.symmetry.topBottom, edge(houseCorner_.row)}, style.density, random_)),
          across_(static_cast<int>(columns_.size()) - 1), down_(static_cast<int>(rows_.size()) - 1),
          parents_(static_cast<std::size_t>(across_) * down_), sizes_(parents_.size(), 1) {
        std::iota(parents_.begin(), parents_.end(), 0);
        for (const int column : columns_)
            fill({column, 1}, {column, height_ - 2}, Cell::Pellet);
        for (const int row : rows_)
            fill({1, row}, {width_ - 2, row}, Cell::Pellet);
    }

    Maze corridors() {
        const std::vector<Stretch> stretches = shuffledStretches();
        for (const Stretch& stretch : stretches) {
            if (stretch.otherBlock)
                tryToJoinWalls(stretch, largestPiece(style_.loops), &Generator::close);
            else
                tryToMakeSpur(stretch);
        }
        // By now each stretch that is left would make a dead end, so fewer loops take whole corridors.
        const int percent = 45 - style_.loops;
        for (const Stretch& stretch : stretches)
            if (stretch.otherBlock && static_cast<int>(random_() % 100) < percent)
                tryToJoinWalls(stretch, kSealed - 1, &Generator::closeCorridor);
        return {width_, height_, cells_};
    }

    Maze whole() {
        const int southOfGhosts = housed_ ? buildHouse() : rows_.back();
        Maze maze = corridors();
        const auto put = [&](CellPos place, Cell cell, bool twice) {
            maze = paint(maze, {&place, 1}, cell, {.leftRight = twice});
        };
        if (!housed_)
            put({width_ / 2, 1}, Cell::Ghost, true);
        for (const int row : {rows_[roomy() ? 1 : 0], rows_[roomy() ? down_ - 1 : down_]})
            put({1, row}, Cell::PowerPellet, true);
        for (const int row : tunnelRows())
            put({0, row}, Cell::Empty, true);
        const auto lane =
            std::ranges::find_if(rows_, [&](int row) { return row > southOfGhosts && open({width_ / 2, row}); });
        const CellPos start{width_ / 2, lane == rows_.end() ? southOfGhosts : *lane};
        put(start, Cell::Empty, style_.symmetry.leftRight);
        put(start, Cell::Player, false);
        return maze;
    }

private:
    /// From one crossing to the next. Blocks are numbered in columns and rows of their own.
    struct Stretch {
        CellPos from, to;
        CellPos block;
        std::optional<CellPos> otherBlock; ///< None along the border.
    };

    /// Other spacings and mirrors than the usual ones could make a huge house, so their lanes stop at its sides.
    int edge(int houseEdge) const {
        const MazeStyle usual;
        return style_.density == usual.density && style_.symmetry == usual.symmetry ? 0 : houseEdge;
    }
    bool roomy() const { return std::min(across_, down_) >= 4; }
    bool open(CellPos p) const { return cells_[p.row * width_ + p.column] != Cell::Wall; }
    int ways(CellPos p) const {
        return open({p.column - 1, p.row}) + open({p.column + 1, p.row}) + open({p.column, p.row - 1}) +
               open({p.column, p.row + 1});
    }

    /// A rectangle and its reflections.
    void fill(CellPos a, CellPos b, Cell cell) {
        for (const CellPos place : cellsOf(CellBox::spanning(a, b)))
            forEachReflection(place, width_, height_, style_.symmetry,
                              [&](CellPos image) { cells_[image.row * width_ + image.column] = cell; });
    }

    /// The block that stands for a piece of wall.
    int pieceOf(CellPos block) const {
        int piece = block.row * across_ + block.column;
        while (parents_[piece] != piece)
            piece = parents_[piece];
        return piece;
    }

    std::vector<CellPos> imagesOf(CellPos block) const {
        std::vector<CellPos> images;
        forEachReflection(block, across_, down_, style_.symmetry, [&](CellPos image) { images.push_back(image); });
        return images;
    }

    /// Returns the row of the lane along its south side.
    int buildHouse() {
        const auto lastUpTo = [](const std::vector<int>& all, int limit) {
            return static_cast<int>(std::ranges::upper_bound(all, limit) - all.begin()) - 1;
        };
        const CellPos first{lastUpTo(columns_, houseCorner_.column), lastUpTo(rows_, houseCorner_.row)};
        const int west = columns_[first.column];
        const int north = rows_[first.row];
        const CellPos last{
            style_.symmetry.leftRight ? across_ - 1 - first.column : lastUpTo(columns_, west + kHouseWidth - 1),
            style_.symmetry.topBottom ? down_ - 1 - first.row : lastUpTo(rows_, north + kHouseHeight - 1)};
        for (const CellPos block : cellsOf(CellBox::spanning(first, last)))
            sizes_[pieceOf(block)] = kSealed;

        ring_ = CellBox::spanning({west, north}, {columns_[last.column + 1], rows_[last.row + 1]});
        if (roomy())
            fill(ring_.corner, ring_.last(), Cell::Empty);
        const CellBox box = ring_.grown(-1);
        const Patch house = ghostHouse(box.width, box.height, box.height - 2);
        for (int row = 0; row < box.height; ++row)
            std::ranges::copy(house[row], &cells_[(box.corner.row + row) * width_ + box.corner.column]);
        return ring_.last().row;
    }

    /// Evenly spread, and alike from the top and from the bottom.
    std::vector<int> tunnelRows() const {
        const int count = std::min(width_, height_) < 7 ? 0 : std::min(style_.tunnels, std::max(down_ - 1, 1));
        std::vector<int> found;
        for (int number = 1; number <= count; ++number) {
            const int fromBottom = count + 1 - number;
            const int lane = down_ * std::min(number, fromBottom) / (count + 1);
            found.push_back(rows_[number <= fromBottom ? lane : down_ - lane]);
        }
        return found;
    }

    /// One of each set of reflections.
    std::vector<Stretch> shuffledStretches() {
        const auto [leftRight, topBottom] = style_.symmetry;
        const auto beside = [](int lane, int blocks, CellPos block) {
            return lane == 0 || lane == blocks ? std::nullopt : std::optional(block);
        };
        std::vector<Stretch> all;
        for (const auto [x, y] :
             cellsOf({{}, (leftRight ? across_ / 2 : across_) + 1, (topBottom ? down_ / 2 : down_) + 1})) {
            const CellPos crossing{columns_[x], rows_[y]};
            const CellPos block{std::min(x, across_ - 1), std::min(y, down_ - 1)};
            if ((topBottom ? 2 * y : y) < down_)
                all.push_back({crossing, {columns_[x], rows_[y + 1]}, block, beside(x, across_, {x - 1, y})});
            if ((leftRight ? 2 * x : x) < across_)
                all.push_back({crossing, {columns_[x + 1], rows_[y]}, block, beside(y, down_, {x, y - 1})});
        }
        // The order of std::shuffle differs between standard libraries.
        for (std::size_t left = all.size(); left > 1; --left)
            std::swap(all[left - 1], all[random_() % left]);
        return all;
    }

    /// Unless that makes a dead end.
    bool close(const Stretch& stretch) {
        std::vector<CellPos> run = cellsBetween(stretch.from, stretch.to);
        fill(run[1], run[run.size() - 2], Cell::Wall);
        if (ways(stretch.from) >= 2 && ways(stretch.to) >= 2)
            return true;
        fill(run[1], run[run.size() - 2], Cell::Pellet);
        return false;
    }

    /// Up to the next fork each way, unless that is far, or takes a part of an outer lane, or of the way round the
    /// house.
    bool closeCorridor(const Stretch& stretch) {
        const CellPos first = cellsBetween(stretch.from, stretch.to)[1];
        std::vector<CellPos> closed;
        for (std::vector<CellPos> ends{first}; !ends.empty();) {
            const CellPos end = ends.back();
            ends.pop_back();
            if (!open(end) || (end != first && ways(end) >= 2))
                continue;
            if (!CellBox{{}, width_, height_}.grown(-2).contains(end) || ring_.contains(end) ||
                closed.size() == kLongestClosed) {
                for (const CellPos place : closed)
                    fill(place, place, Cell::Pellet);
                return false;
            }
            fill(end, end, Cell::Wall);
            closed.push_back(end);
            for (const CellPos step : kSideSteps)
                ends.push_back(stepped(end, step));
        }
        return !closed.empty();
    }

    /// Now and then a lone block becomes a spur of the border.
    void tryToMakeSpur(const Stretch& stretch) {
        const bool lone = sizes_[pieceOf(stretch.block)] == 1;
        if (roomy() && largestPiece(style_.loops) > 1 && lone && random_() % 2 == 0 && close(stretch))
            for (const CellPos image : imagesOf(stretch.block))
                sizes_[pieceOf(image)] = kSealed;
    }

    /// With its reflections, unless a piece would get too large or close a ring.
    void tryToJoinWalls(const Stretch& stretch, int largest, bool (Generator::*wallUp)(const Stretch&)) {
        if (sizes_[pieceOf(stretch.block)] + sizes_[pieceOf(*stretch.otherBlock)] > largest)
            return;
        const std::vector<CellPos> ones = imagesOf(stretch.block);
        const std::vector<CellPos> others = imagesOf(*stretch.otherBlock);
        std::vector<std::pair<CellPos, CellPos>> pairs;
        std::vector<int> joined;
        bool closesRing = false;
        for (std::size_t image = 0; image < ones.size() && !closesRing; ++image) {
            const std::pair<CellPos, CellPos> pair = std::minmax(ones[image], others[image]);
            if (std::ranges::count(pairs, pair) > 0)
                continue;
            pairs.push_back(pair);
            const int one = pieceOf(pair.first);
            const int other = pieceOf(pair.second);
            closesRing = one == other;
            if (!closesRing) {
                parents_[other] = one;
                sizes_[one] += sizes_[other];
                joined.push_back(other);
            }
        }
        if (!closesRing && (this->*wallUp)(stretch))
            return;
        for (const int piece : std::views::reverse(joined)) {
            sizes_[parents_[piece]] -= sizes_[piece];
            parents_[piece] = piece;
        }
    }

    std::mt19937 random_;
    MazeStyle style_;
    int width_;
    int height_;
    bool housed_;
    CellPos houseCorner_; ///< Where the lanes to its west and north should cross.
    CellBox ring_;        ///< The house with those lanes, once it is built.
    std::vector<Cell> cells_;
    std::vector<int> columns_;
    std::vector<int> rows_;
    int across_; ///< Blocks in a row.
    int down_;
    std::vector<int> parents_;
    std::vector<int> sizes_;
};

} // namespace

Maze generateMaze(int width, int height, std::uint32_t seed, const MazeStyle& style) {
    return Generator(width, height, seed, style, true).whole();
}

Maze generateCorridors(int width, int height, std::uint32_t seed, const MazeStyle& style) {
    return Generator(width, height, seed, style, false).corridors();
}

} // namespace sw::edit
