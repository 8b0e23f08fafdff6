#include "level/maze.h"

#include <algorithm>
#include <cassert>

namespace sw {

Maze::Maze(int width, int height, std::span<const Cell> cells) {
    assert(std::min(width, height) >= kMinSize && std::max(width, height) <= kMaxSize);
    assert(std::ssize(cells) == width * height);
    for (auto row = cells.begin(); row != cells.end(); row += width)
        rows_.push_back(std::make_shared<std::vector<Cell>>(row, row + width));
}

Maze Maze::walled(int width, int height) {
    std::vector<Cell> cells(static_cast<std::size_t>(width * height), Cell::Wall);
    for (int row = 1; row < height - 1; ++row)
        std::fill_n(cells.begin() + row * width + 1, width - 2, Cell::Empty);
    return {width, height, cells};
}

std::vector<CellPos> Maze::find(Cell kind) const {
    std::vector<CellPos> found;
    for (int row = 0; row < height(); ++row)
        for (int column = 0; column < width(); ++column)
            if (at(column, row) == kind)
                found.push_back({column, row});
    return found;
}

Maze Maze::withRules(const MazeRules& rules) const {
    assert(rules.valid());
    Maze result = *this;
    result.rules_ = rules;
    return result;
}

Maze Maze::withStartNumbers(std::vector<StartNumber> numbers) const {
    std::erase_if(numbers, [&](StartNumber start) {
        const Cell cell = at(start.place);
        return cell != Cell::Player && cell != Cell::Ghost && cell != Cell::Empty;
    });
    std::ranges::stable_sort(numbers, {},
                             [](StartNumber start) { return std::pair(start.place.row, start.place.column); });
    numbers.erase(std::ranges::unique(numbers, {}, &StartNumber::place).begin(), numbers.end());
    Maze result = *this;
    result.startNumbers_ = std::move(numbers);
    return result;
}

Maze Maze::with(std::span<const CellPos> places, Cell cell) const {
    Maze result = *this;
    for (const CellPos place : places) {
        if (!contains(place) || result.at(place) == cell)
            continue;
        auto& row = result.rows_[place.row];
        if (row == rows_[place.row])
            row = std::make_shared<std::vector<Cell>>(*row);
        (*row)[place.column] = cell;
    }
    std::erase_if(result.startNumbers_, [&](StartNumber start) { return result.at(start.place) != at(start.place); });
    return result;
}

bool Maze::operator==(const Maze& other) const {
    return rules_ == other.rules_ && startNumbers_ == other.startNumbers_ &&
           std::ranges::equal(rows_, other.rows_, [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace sw
