#include "formats/level_file.h"

#include "formats/assets/asset_reader.h"
#include "formats/assets/lump_stack.h"
#include "formats/files.h"
#include "formats/flash/flash_image.h"
#include "formats/flash/pack_reader.h"
#include "formats/flash/pack_text.h"
#include "formats/profile_files.h"
#include "formats/text/layout.h"
#include "formats/text/level_text.h"
#include "formats/wad/iwads.h"
#include "formats/wad/map_reader.h"
#include "level/target.h"
#include "pack/pack_maze.h"

#include <QString>

#include <map>

namespace sw::formats {
namespace {

constexpr std::size_t kNamesListed = 40;

LevelSummary summarise(const Level& level) {
    if (const Maze* maze = level.maze())
        return {.name = level.name, .maze = true, .width = maze->width(), .height = maze->height()};
    const SectorLevel& sectors = *level.sectorLevel();
    return {level.name, false, sectors.lines().size(), sectors.sectors().size(), sectors.things().size()};
}

LevelSummary summarise(const Wad& wad, const WadMap& map) {
    const RecordCounts counts = recordCounts(wad, map);
    return {map.name, false, counts.lines, counts.sectors, counts.things};
}

LevelSummary summarise(pack::LevelView level) {
    const std::string title(level.title());
    if (level.kind() == pack::LevelKind::Maze) {
        const pack::PackMaze maze(level);
        return {.name = title, .maze = true, .width = maze.width(), .height = maze.height()};
    }
    return {.name = title,
            .lines = level.section<pack::Line>().size(),
            .sectors = level.section<pack::Sector>().size(),
            .things = level.section<pack::Thing>().size() + level.section<pack::Start>().size(),
            .unsupported = "a sector level in a flash pack is baked for drawing, and cannot be edited or exported; "
                           "use the file that it was made from"};
}

} // namespace

struct BoardContent {
    std::optional<pack::Pack> pack;
    std::map<std::size_t, Maze> saved; ///< By their index among the file's levels.
};

struct LevelFile::Data {
    std::string path;
    Bytes bytes;
    std::variant<Level, Wad, BoardContent> content; ///< In the order of `Format`.
    std::vector<LevelSummary> levels;
    std::string game; ///< Of an IWAD, if it is a known one.

    Result<void> readWad() {
        Result<Wad> wad = Wad::parse(bytes);
        if (!wad)
            return failure(wad);
        for (const WadMap& map : wad->maps())
            levels.push_back(summarise(*wad, map));
        if (levels.empty())
            return badInput("this WAD holds no map");
        game = gameOf(*wad);
        content = std::move(*wad);
        return {};
    }

    /// A part that cannot be read is listed as such, so that the other's levels are not lost with it.
    Result<void> readFlash(FlashParts parts) {
        BoardContent board;
        std::vector<LevelSummary> unread;
        if (hasPackSignature(parts.pack)) {
            if (const Result<pack::Pack> opened = openPack(parts.pack)) {
                for (std::uint32_t index = 0; index < opened->levelCount(); ++index)
                    levels.push_back(summarise(opened->level(index)));
                board.pack = *opened;
            } else {
                unread.push_back({.name = "Level pack", .unsupported = opened.error().message});
            }
        }
        if (const Result<std::vector<BoardMaze>> saved = mazesInSaves(parts.saves)) {
            for (const auto& [title, maze] : *saved) {
                board.saved.emplace(levels.size(), maze);
                levels.push_back(summarise(Level{maze, title}));
            }
        } else {
            unread.push_back({.name = "Save sectors", .unsupported = saved.error().message});
        }
        if (levels.empty())
            return badInput("{}", unread.empty() ? "this flash holds no level pack, and no maze saved on the board"
                                                 : unread.front().unsupported);
        levels.insert(levels.end(), unread.begin(), unread.end());
        content = std::move(board);
        return {};
    }

    Result<void> readText() {
        if (bytes.size() > kMaxTextSize)
            return badInput("this is not a WAD or a flash pack, and is larger than the limit of {} MiB for a .level",
                            kMaxTextSize / kMebibyte);
        const std::string text = decodeText(std::exchange(bytes, {}));
        const std::size_t first = text.find_first_not_of(" \t\r\n");
        if (first == std::string::npos)
            return badInput("the file is empty");
        if (text[first] == ':' || endingOf(path) == ".hex")
            return parseIntelHex(text).and_then(
                [&](const Bytes& flash) { return readFlash(splitFlash(bytes = flash)); });
        const bool json = text[first] == '{';
        if (!json && text[first] != '%' && endingOf(path) != ".lay" && endingOf(path) != ".txt")
            return badInput("this is not a .level, a WAD or a .bin flash pack: those start with {{, with IWAD or PWAD, "
                            "and with SWPK; a text maze starts with %, or its name ends in .lay or .txt");
        const auto asLevel = [](const Maze& maze) { return Level{maze}; };
        return (json ? parseLevel(text) : parseLayout(text).map(asLevel)).map([&](const Level& level) {
            levels.push_back(summarise(level));
            content = level;
        });
    }

    Result<void> read() {
        if (Wad::hasSignature(bytes))
            return readWad();
        const std::optional<FlashParts> parts = recogniseFlash(bytes);
        return parts ? readFlash(*parts) : readText();
    }
};

Result<LevelFile> LevelFile::open(const std::string& path) {
    Result<Bytes> bytes = readFile(path);
    if (!bytes)
        return failure(bytes);
    return parse(path, std::move(*bytes));
}

Result<LevelFile> LevelFile::parse(const std::string& name, Bytes bytes) {
    const auto data = std::make_shared<Data>(Data{name, std::move(bytes)});
    if (const Result<void> read = data->read(); !read)
        return failure(name, read);
    return LevelFile(data);
}

const std::string& LevelFile::path() const {
    return data_->path;
}

LevelFile::Format LevelFile::format() const {
    return static_cast<Format>(data_->content.index());
}

const std::vector<LevelSummary>& LevelFile::levels() const {
    return data_->levels;
}

const Wad* LevelFile::wad() const {
    return std::get_if<Wad>(&data_->content);
}

const pack::Pack* LevelFile::pack() const {
    const auto* board = std::get_if<BoardContent>(&data_->content);
    return board && board->pack ? &*board->pack : nullptr;
}

bool LevelFile::inPack(std::size_t index) const {
    return pack() && index < pack()->levelCount();
}

Result<std::size_t> LevelFile::find(std::string_view name) const {
    const QString wanted = QString::fromStdString(std::string(name));
    for (std::size_t index = levels().size(); index-- > 0;)
        if (wanted.compare(QString::fromStdString(levels()[index].name), Qt::CaseInsensitive) == 0)
            return index;
    std::string names;
    for (std::size_t index = 0; index < std::min(levels().size(), kNamesListed); ++index)
        names += (index == 0 ? "" : ", ") + levels()[index].name;
    return badInput("{}: no level is named {}; it has {}{}", path(), name, names.empty() ? "one without a name" : names,
                    levels().size() > kNamesListed ? " and more" : "");
}

Result<Level> LevelFile::load(std::size_t index) const {
    const LevelSummary& summary = levels()[index];
    if (!summary.unsupported.empty())
        return badInput("{}: {}: {}", path(), summary.name, summary.unsupported);
    if (inPack(index))
        return Level{unpackMaze(pack()->level(static_cast<std::uint32_t>(index)))};
    if (const auto* board = std::get_if<BoardContent>(&data_->content))
        return Level{board->saved.at(index)};
    if (!wad())
        return std::get<Level>(data_->content);
    const Result<SectorLevel> level = readMap(*wad(), wad()->maps()[index]);
    if (!level)
        return failure(path(), level);
    return Level{withGuess(*level, installedProfiles(), {summary.name, data_->game}), summary.name};
}

std::shared_ptr<const Assets> LevelFile::assets() const {
    const auto stack = std::make_shared<LumpStack>();
    if (wad())
        stack->add(*this);
    return readAssets(stack);
}

} // namespace sw::formats
