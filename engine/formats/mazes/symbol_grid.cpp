#include "formats/mazes/symbol_grid.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <cmath>

namespace sw::formats {

Result<SymbolId> SymbolGrid::count(const std::string& symbolName, CellPos place, std::size_t line) {
    const auto [known, isNew] = idsByName.try_emplace(symbolName, static_cast<SymbolId>(symbols.size()));
    if (isNew && symbols.size() == kMaxSymbols)
        return badInput("it has more than {} different characters, values, tiles or colours, so it is no maze",
                        kMaxSymbols);
    if (isNew)
        symbols.push_back({.name = symbolName, .first = place, .line = line});
    ++symbols[known->second].count;
    return known->second;
}

Symbol* SymbolGrid::find(std::string_view symbolName) {
    const auto found = idsByName.find(symbolName);
    return found == idsByName.end() ? nullptr : &symbols[found->second];
}

const Symbol* SymbolGrid::find(std::string_view symbolName) const {
    const auto found = idsByName.find(symbolName);
    return found == idsByName.end() ? nullptr : &symbols[found->second];
}

bool SymbolGrid::makesBorder(const Symbol& symbol) const {
    const SymbolId id = idsByName.at(symbol.name);
    return std::ranges::any_of(layers, [&](const std::vector<SymbolId>& layer) {
        int lead = 0;
        for (int row = 0; row < height; ++row) {
            const bool whole = row == 0 || row == height - 1;
            for (int column = 0; column < width; column += whole ? 1 : std::max(width - 1, 1))
                lead += at(layer, {column, row}) == id ? 1 : -1;
        }
        return lead > 0;
    });
}

Result<void> checkGridSize(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) <= 0)
        return badInput("there is no maze in it");
    if (std::max(width, height) > Maze::kMaxSize)
        return badInput("it is {}x{} cells, and a maze has at most {} columns and {} rows", width, height,
                        Maze::kMaxSize, Maze::kMaxSize);
    return {};
}

Result<SymbolGrid> gridOfRows(SymbolKind kind, std::span<const SymbolRow> rows) {
    std::map<std::size_t, int, std::greater<>> rowsOfLength;
    for (const SymbolRow& row : rows)
        ++rowsOfLength[row.names.size()];
    const auto commonest = std::ranges::max_element(rowsOfLength, {}, [](const auto& entry) { return entry.second; });
    const std::size_t width = rows.empty() ? 0 : commonest->first;
    if (const Result<void> fits = checkGridSize(static_cast<std::int64_t>(width), std::ssize(rows)); !fits)
        return failure(fits);

    SymbolGrid grid{.kind = kind, .width = static_cast<int>(width), .height = static_cast<int>(rows.size())};
    std::vector<SymbolId>& layer = grid.layers.emplace_back();
    for (int row = 0; row < grid.height; ++row) {
        const auto& [names, line] = rows[row];
        if (names.size() != width)
            return badInput("line {}: row {} has {} cells, but most rows have {}; make the rows one length, and take "
                            "out any title",
                            line, row + 1, names.size(), width);
        for (int column = 0; column < grid.width; ++column) {
            const Result<SymbolId> id = grid.count(names[column], {column, row}, line);
            if (!id)
                return failure(id);
            layer.push_back(*id);
        }
    }
    return grid;
}

std::vector<std::string> characterNames(std::string_view text) {
    std::vector<std::string> names;
    for (const char32_t code : QString::fromUtf8(QByteArrayView(text)).toUcs4()) {
        if (code == ' ')
            names.emplace_back(kSpaceName);
        else if (QChar::isPrint(code) && !QChar::isSpace(code))
            names.push_back(QString::fromUcs4(&code, 1).toStdString());
        else
            names.push_back(fmt::format("U+{:04X}", static_cast<std::uint32_t>(code)));
    }
    return names;
}

std::string valueName(std::string_view text) {
    constexpr double kLargestWhole = 1e15;
    if (const std::vector<std::string> characters = characterNames(text); characters.size() == 1)
        return characters.front();
    const QByteArray digits = QByteArrayView(text).toByteArray();
    bool isNumber = false;
    const double number = digits.toLower().startsWith("0x") ? static_cast<double>(digits.toLongLong(&isNumber, 16))
                                                            : digits.toDouble(&isNumber);
    if (isNumber && number == std::floor(number) && std::abs(number) < kLargestWhole)
        return std::to_string(static_cast<std::int64_t>(number));
    return std::string(text.empty() ? kBlankName : text);
}

} // namespace sw::formats
