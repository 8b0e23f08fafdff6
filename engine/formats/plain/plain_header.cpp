#include "formats/plain/plain_header.h"

#include "formats/files.h"
#include "formats/plain/c_text.h"
#include "formats/plain/plain_level.h"
#include "formats/plain/plain_types.h"
#include "level/letters.h"

#include <fmt/format.h>

#include <set>

namespace sw::formats {
namespace {

constexpr std::size_t kLongestPlainName = 32;

constexpr std::string_view kPlainHeader = R"(/* Levels from Sectorwright, as plain tables for C99 or C++.
 *
 * Include this wherever you need them. In exactly one file, first define SW_DEFINE_TABLES.
 * To place the tables, define SW_PLACEMENT in every such file, for example as PROGMEM.
 *
 * No table holds a pointer. A level's _INFO macro fills in an sw_maze or an sw_map, which does.
 */
#ifndef {file}_H
#define {file}_H

#include <stdint.h>

#ifndef SW_PLACEMENT
#define SW_PLACEMENT
#endif

{types}
#ifdef __cplusplus
extern "C" {{
#endif
{declarations}
#ifdef __cplusplus
}}
#endif

/* Every level, in order, to fill an array of sw_maze and one of sw_map. */
{lists}
#endif

#if defined(SW_DEFINE_TABLES) && !defined({file}_DEFINED)
#define {file}_DEFINED
{definitions}
#endif
)";

/// It starts with `kind`, so it is no keyword and no name of C's library.
std::string plainName(const std::string& kind, std::string_view title) {
    const std::string part = identifierPart(identifierPart(title).substr(0, kLongestPlainName));
    if (part.empty())
        return kind;
    const std::string_view rest = std::string_view(part).substr(std::min(kind.size(), part.size()));
    const bool saysKind = part.starts_with(kind) && (rest.empty() || rest[0] == '_' || isDigit(rest[0]));
    return saysKind ? part : kind + '_' + part;
}

class PlainHeader {
public:
    void add(const PlainLevel& level, std::string_view title, bool isMaze) {
        const std::string name = freeName(plainName(isMaze ? "maze" : "map", title), level);
        const std::string capitals = toUpper(name);
        declarations_ += fmt::format("\n#define {}_TITLE {}\n", capitals, stringLiteral(title));
        for (const PlainMacro& macro : level.macros)
            declarations_ += fmt::format("#define {}{} {}\n", capitals, macro.name, macro.value);
        for (const PlainTable& table : level.tables) {
            const std::string head =
                fmt::format("const {} {}{}{} SW_PLACEMENT", table.type, name, table.name, table.dimensions);
            declarations_ += fmt::format("extern {};\n", head);
            definitions_ += fmt::format("\n{} = {{\n    {}\n}};\n", head, fmt::join(table.rows, ",\n    "));
        }
        const std::string members = fmt::format("{}", fmt::join(level.info, ", \\\n    "));
        declarations_ +=
            fmt::format("#define {0}_INFO {{{0}_TITLE, \\\n    {1}}}\n", capitals,
                        fmt::format(fmt::runtime(members), fmt::arg("name", name), fmt::arg("NAME", capitals)));
        (isMaze ? mazes_ : maps_).push_back(capitals + "_INFO");
    }

    std::string text(std::string_view fileName) const {
        const std::string part = identifierPart(fileName);
        const std::string file = "SW_" + toUpper(part.empty() ? "levels" : part);
        return fmt::format(kPlainHeader, fmt::arg("file", file), fmt::arg("types", kPlainTypes),
                           fmt::arg("declarations", declarations_), fmt::arg("definitions", definitions_),
                           fmt::arg("lists", listOf(file + "_MAZE", mazes_) + listOf(file + "_MAP", maps_)));
    }

private:
    static std::string listOf(const std::string& name, const std::vector<std::string>& infos) {
        const std::string count = fmt::format("#define {}_COUNT {}\n", name, infos.size());
        return infos.empty() ? count : count + fmt::format("#define {}S {{{}}}\n", name, fmt::join(infos, ", "));
    }

    /// A maze "a rules" may not be called what the rules of a maze "a" are. Macros of two names always differ.
    std::string freeName(const std::string& wanted, const PlainLevel& level) {
        const auto isFree = [&](const std::string& name) {
            return !taken_.contains(name) && std::ranges::none_of(level.tables, [&](const PlainTable& table) {
                return taken_.contains(name + table.name);
            });
        };
        std::string name = wanted;
        for (int number = 2; !isFree(name); ++number)
            name = fmt::format("{}_{}", wanted, number);
        taken_.insert(name);
        for (const PlainTable& table : level.tables)
            taken_.insert(name + table.name);
        return name;
    }

    std::set<std::string> taken_;
    std::string declarations_;
    std::string definitions_;
    std::vector<std::string> mazes_;
    std::vector<std::string> maps_;
};

} // namespace

bool isPlainHeader(std::string_view text) {
    return text.starts_with(kPlainHeader.substr(0, kPlainHeader.find('\n')));
}

Result<Warnings> writePlainHeader(std::span<const OutputLevel> levels, const std::string& path,
                                  const std::stop_token& stop) {
    if (levels.empty())
        return badInput("{}: there is no level to write", path);
    PlainHeader header;
    Warnings warnings;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::string title = levels[index].shownTitle(index);
        const Maze* maze = levels[index].level.maze();
        Warnings own;
        const Result<PlainLevel> level = maze ? plainMaze(*maze) : plainSectors(levels[index], own);
        if (!level)
            return failure(fmt::format("{}: {}", path, title), level);
        header.add(*level, title, maze != nullptr);
        for (const std::string& warning : own)
            warnings.push_back(fmt::format("{}: {}", title, warning));
    }
    return writeFile(path, header.text(stemOf(path)), stop).map([&] { return warnings; });
}

} // namespace sw::formats
