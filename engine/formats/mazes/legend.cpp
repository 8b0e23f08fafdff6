#include "formats/mazes/legend.h"

#include "formats/mazes/conventions.h"
#include "formats/text/json.h"
#include "level/cell_names.h"
#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

constexpr std::size_t kSymbolsListed = 64;
constexpr std::size_t kLongestSymbolShown = 40;

std::string symbolNameOf(std::string_view typed) {
    const bool isColour = typed.size() > 1 && typed.front() == '#';
    return isColour ? toLower(typed) : valueName(typed);
}

std::string shownName(const Symbol& symbol, SymbolKind kind) {
    if (kind == SymbolKind::Tile)
        return "tile " + symbol.name + (symbol.label.empty() ? "" : " " + jsonString(symbol.label));
    return kind == SymbolKind::Colour ? symbol.name : jsonString(symbol.name.substr(0, kLongestSymbolShown));
}

tl::unexpected<Error> unexplained(const SymbolGrid& grid, const Legend& legend) {
    std::vector<const Symbol*> unknown;
    std::vector<std::string> listed;
    std::vector<std::string> plain;
    for (const Symbol& symbol : grid.symbols) {
        if (symbol.plain && !legend.contains(symbol.name) && plain.size() < kSymbolsListed)
            plain.push_back(fmt::format("{}={}", symbol.name, nameOf(*symbol.plain)));
        if (meaningOf(symbol, legend))
            continue;
        unknown.push_back(&symbol);
        if (listed.size() < kSymbolsListed)
            listed.push_back(fmt::format("{} ({}x)", shownName(symbol, grid.kind), symbol.count));
    }
    if (unknown.size() > listed.size())
        listed.push_back(fmt::format("and {} more", unknown.size() - listed.size()));
    const Symbol& first = *unknown.front();
    const std::string place =
        first.line != 0 ? fmt::format("line {}", first.line) : fmt::format("row {}", first.first.row + 1);
    const std::string example = first.name.substr(0, kLongestSymbolShown) + "=wall";
    return badInput("{}: {} in column {} is not a cell that is known; give a meaning to {} with --cell, such as --cell "
                    "{}{}; the meanings are {}{}",
                    place, shownName(first, grid.kind), first.first.column + 1, fmt::join(listed, ", "),
                    first.name == "'" ? '"' + example + '"' : '\'' + example + '\'',
                    unknown.size() > 1 ? ", or --cell other=wall for all the rest" : "", fmt::join(kCellNames, ", "),
                    plain.empty() ? "" : fmt::format("; unless told otherwise, {}", fmt::join(plain, ", ")));
}

Result<Maze> paddedMaze(const std::vector<Cell>& cells, int width, int height) {
    const auto at = [&](int column, int row) {
        return column < width && row < height ? cells[static_cast<std::size_t>(row) * width + column] : Cell::Wall;
    };
    bool blocksTunnel = false;
    for (int row = 0; width < Maze::kMinSize && row < height; ++row)
        blocksTunnel |= at(0, row) != Cell::Wall && at(width - 1, row) != Cell::Wall;
    for (int column = 0; height < Maze::kMinSize && column < width; ++column)
        blocksTunnel |= at(column, 0) != Cell::Wall && at(column, height - 1) != Cell::Wall;
    if (blocksTunnel)
        return badInput("the maze is {}x{}, and padding it with wall to the least size of {}x{} would block a tunnel; "
                        "make it larger, or put a wall round it",
                        width, height, Maze::kMinSize, Maze::kMinSize);
    const int columns = std::max(width, Maze::kMinSize);
    const int rows = std::max(height, Maze::kMinSize);
    std::vector<Cell> padded;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            padded.push_back(at(column, row));
    return Maze(columns, rows, padded);
}

} // namespace

Result<Legend> parseLegend(std::span<const std::string> entries) {
    Legend legend;
    for (const std::string& entry : entries) {
        const std::size_t equals = entry.rfind('=');
        const std::optional<Cell> cell =
            equals == std::string::npos ? std::nullopt : cellNamed(entry.substr(equals + 1));
        if (!cell || equals == 0)
            return badInput("{} is not SYMBOL=MEANING, such as @=wall; the meanings are {}", jsonString(entry),
                            fmt::join(kCellNames, ", "));
        legend[symbolNameOf(entry.substr(0, equals))] = *cell;
    }
    return legend;
}

std::vector<std::string> legendEntries(const Legend& legend) {
    std::vector<std::string> entries;
    entries.reserve(legend.size());
    for (const auto& [name, cell] : legend)
        entries.push_back(fmt::format("{}={}", name, nameOf(cell)));
    return entries;
}

std::optional<Cell> meaningOf(const Symbol& symbol, const Legend& legend) {
    auto told = legend.find(symbol.name);
    if (told == legend.end() && !symbol.plain)
        told = legend.find(kOtherSymbols);
    return told == legend.end() ? symbol.plain : told->second;
}

bool explainsAll(const Legend& legend, const SymbolGrid& grid) {
    return std::ranges::all_of(grid.symbols,
                               [&](const Symbol& symbol) { return meaningOf(symbol, legend).has_value(); });
}

Legend withSuggestions(Legend legend, const SymbolGrid& grid) {
    std::vector<const Symbol*> inside;
    bool hasWalls = false;
    for (const Symbol& symbol : grid.symbols) {
        if (!meaningOf(symbol, legend) && grid.layers.size() == 1 && grid.makesBorder(symbol))
            legend[symbol.name] = Cell::Wall;
        hasWalls = hasWalls || meaningOf(symbol, legend) == Cell::Wall;
        if (!meaningOf(symbol, legend))
            inside.push_back(&symbol);
    }
    // Where no one symbol is the wall, its corners and edges have many, and the floor and the pellets have the
    // commonest.
    const auto commonest = std::ranges::max_element(inside, {}, &Symbol::count);
    for (const Symbol* symbol : inside)
        legend[symbol->name] = hasWalls || 2 * symbol->count > (*commonest)->count ? Cell::Empty : Cell::Wall;
    return legend;
}

Result<Level> mazeOfGrid(const SymbolGrid& grid, const Legend& legend) {
    if (!explainsAll(legend, grid))
        return unexplained(grid, legend);
    std::vector<Cell> meanings;
    meanings.reserve(grid.symbols.size());
    for (const Symbol& symbol : grid.symbols)
        meanings.push_back(*meaningOf(symbol, legend));

    std::vector<Cell> cells(static_cast<std::size_t>(grid.width) * grid.height, Cell::Empty);
    std::vector<StartNumber> numbers;
    for (const std::vector<SymbolId>& layer : grid.layers) {
        for (int index = 0; index < std::ssize(layer); ++index) {
            const SymbolId id = layer[index];
            if (id == SymbolGrid::kNothing)
                continue;
            if (meanings[id] != Cell::Empty)
                cells[index] = meanings[id];
            if (grid.symbols[id].startNumber != 0)
                numbers.push_back({{index % grid.width, index / grid.width}, grid.symbols[id].startNumber});
        }
    }
    return paddedMaze(cells, grid.width, grid.height).map([&](const Maze& maze) {
        const MazeSettings settings =
            grid.settings.value_or(MazeSettings{"", withDrawnGhosts(grid.usualRules, maze), numbers});
        return Level{maze.withRules(settings.rules).withStartNumbers(settings.startNumbers), settings.name};
    });
}

Warnings notesOn(const SymbolGrid& grid, const Legend& legend) {
    Warnings notes;
    for (const Symbol& symbol : grid.symbols)
        if (!symbol.note.empty() && !legend.contains(symbol.name))
            notes.push_back(symbol.note);
    notes.insert(notes.end(), grid.notes.begin(), grid.notes.end());
    return notes;
}

MazeRules withDrawnGhosts(MazeRules usual, const Maze& maze) {
    if (const std::size_t starts = maze.find(Cell::Ghost).size(); starts > 0)
        usual.ghostCount = static_cast<std::uint8_t>(std::min<std::size_t>(starts, kMaxGhosts));
    return usual;
}

} // namespace sw::formats
