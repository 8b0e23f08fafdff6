#include "formats/mazes/conventions.h"

#include "formats/text/maze_rows.h"
#include "level/cell_names.h"
#include "level/letters.h"

namespace sw::formats {
namespace {

/// The most that a layout with a player numbers.
constexpr int kNumberedGhosts = 4;

/// 0 for all but the digits 1 to 9.
int digitOf(const Symbol& symbol) {
    return symbol.name.size() == 1 && isDigit(symbol.name[0]) ? symbol.name[0] - '0' : 0;
}

std::optional<Cell> usualMeaningOf(const Symbol& symbol, const SymbolGrid& grid) {
    if (symbol.name == kSpaceName)
        return Cell::Empty;
    if (symbol.name == kEmptyField)
        return grid.kind == SymbolKind::Value ? std::optional(Cell::Empty) : std::nullopt;
    // Beside a value for empty cells, a blank one may be a slip.
    if (symbol.name == kBlankName)
        return grid.find("0") || grid.find(kEmptyField) ? std::nullopt : std::optional(Cell::Empty);
    if (symbol.name.size() != 1)
        return cellNamed(symbol.name);
    return cellOfLetter(symbol.name[0]);
}

bool drawsCell(const SymbolGrid& grid, Cell cell) {
    return std::ranges::count(grid.symbols, cell, &Symbol::plain) > 0;
}

/// Returns whether the ones are walls.
bool takeOnesAsWalls(SymbolGrid& grid) {
    Symbol* one = grid.find("1");
    if (!one || !grid.makesBorder(*one))
        return false;
    one->plain = Cell::Wall;
    one->note = "1 is read as a wall, since it makes up the border";
    if (Symbol* zero = grid.find("0")) {
        zero->plain = Cell::Empty;
        zero->note = "0 is read as an empty cell";
    }
    return true;
}

/// All of them or none: beside a digit that is no ghost's number, the others are likely to be tiles too.
void takeDigitsAsGhosts(SymbolGrid& grid, std::size_t mostOfOneDigit) {
    const auto isOpenDigit = [](const Symbol& symbol) {
        return !symbol.plain && symbol.name.size() == 1 && isDigit(symbol.name[0]);
    };
    for (const Symbol& symbol : grid.symbols)
        if (isOpenDigit(symbol) &&
            (digitOf(symbol) == 0 || digitOf(symbol) > kNumberedGhosts || symbol.count > mostOfOneDigit))
            return;
    for (Symbol& symbol : grid.symbols) {
        if (isOpenDigit(symbol)) {
            symbol.plain = Cell::Ghost;
            symbol.startNumber = digitOf(symbol);
        }
    }
}

/// A capture layout has no player, and a digit for each agent. The odd ones are one team and the even ones the other.
bool isCaptureLayout(const SymbolGrid& grid) {
    const auto repeats = [](const Symbol& symbol) { return digitOf(symbol) != 0 && symbol.count > 1; };
    return !drawsCell(grid, Cell::Player) && grid.find("1") && std::ranges::none_of(grid.symbols, repeats);
}

void takeDigitsAsTeams(SymbolGrid& grid) {
    for (Symbol& symbol : grid.symbols) {
        symbol.startNumber = digitOf(symbol);
        if (symbol.startNumber == 0)
            continue;
        // A team starts side by side in a dead end, so a team mate that became a ghost would catch the player at once.
        symbol.plain = symbol.startNumber % 2 == 0 ? Cell::Ghost : Cell::Empty;
    }
    Symbol& first = *grid.find("1");
    first.plain = Cell::Player;
    first.note = "as in a capture layout, 1 is read as the player and the even digits as ghosts, and the player's "
                 "team mates do not play";
}

} // namespace

void applyConventions(SymbolGrid& grid) {
    for (Symbol& symbol : grid.symbols)
        symbol.plain = usualMeaningOf(symbol, grid);
    if (Symbol* blank = grid.find(kBlankName))
        blank->note = blank->plain ? "blank fields are read as empty cells" : "";
    const bool hasWalls = drawsCell(grid, Cell::Wall);
    const bool onesAreWalls = !hasWalls && takeOnesAsWalls(grid);
    if (hasWalls && isCaptureLayout(grid))
        takeDigitsAsTeams(grid);
    else if (hasWalls || drawsCell(grid, Cell::Player))
        takeDigitsAsGhosts(grid, onesAreWalls ? 1 : kMaxGhosts);
}

std::optional<Cell> cellNamed(std::string_view name) {
    std::string spelt = toLower(name);
    std::ranges::replace_if(spelt, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    const auto* const found = std::ranges::find(kCellNames, spelt);
    return found == kCellNames.end() ? std::nullopt : std::optional(static_cast<Cell>(found - kCellNames.begin()));
}

} // namespace sw::formats
