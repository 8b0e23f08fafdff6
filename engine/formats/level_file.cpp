#include "formats/level_file.h"

#include "formats/archive/archive.h"
#include "formats/archive/archived_maps.h"
#include "formats/archive/zip_paths.h"
#include "formats/assets/asset_reader.h"
#include "formats/assets/lump_stack.h"
#include "formats/assets/resource_stack.h"
#include "formats/files.h"
#include "formats/flash/flash_image.h"
#include "formats/flash/pack_reader.h"
#include "formats/flash/pack_text.h"
#include "formats/mazes/legend.h"
#include "formats/mazes/maze_files.h"
#include "formats/profile_files.h"
#include "formats/text/level_text.h"
#include "formats/wad/iwads.h"
#include "formats/wad/map_reader.h"
#include "formats/wad/wad_writer.h"
#include "level/letters.h"
#include "level/target.h"
#include "pack/pack_maze.h"
#include "pack/pack_scene.h"

#include <QString>

#include <functional>
#include <map>
#include <mutex>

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
    const std::uint32_t oldThings = level.section<pack::OldThing>().size() + level.section<pack::Start>().size();
    return {.name = title,
            .lines = pack::PackScene(level).lineCount(),
            .sectors = level.section<pack::Sector>().size(),
            .things = pack::isOfVersion1(level) ? oldThings : level.section<pack::Thing>().size(),
            .unsupported = "a sector level in a flash pack is baked for the board, and cannot be edited; it can only "
                           "be exported into another pack, so "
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
    std::string mod;
    std::variant<Level, Wad, BoardContent, ArchivedMaps> content; ///< In the order of `Format`.
    std::vector<LevelSummary> levels;
    std::string game; ///< Of an IWAD, if it is a known one.
    bool namedByFile = false;
    std::vector<SymbolGrid> grids; ///< In place of the `Level` in `content`.
    std::vector<std::string> cells;
    Legend legend;
    std::size_t fingerprint = 0;

    struct LastMap {
        std::mutex mutex;
        std::optional<std::size_t> index;
        SectorLevel level;
    };
    std::shared_ptr<LastMap> lastMap = std::make_shared<LastMap>();

    Result<void> readGrids() {
        return readMazeFile(path, std::exchange(bytes, {})).map([&](std::vector<SymbolGrid>&& read) {
            grids = std::move(read);
            for (const SymbolGrid& grid : grids) {
                const std::string ownName = grid.settings ? grid.settings->name : "";
                levels.push_back({.name = grids.size() > 1 ? grid.name : ownName,
                                  .maze = true,
                                  .width = std::max(grid.width, Maze::kMinSize),
                                  .height = std::max(grid.height, Maze::kMinSize)});
            }
        });
    }

    Result<void> readWad() {
        if (!Wad::hasSignature(bytes))
            return badInput("this is not a WAD, which starts with IWAD or PWAD");
        Result<Wad> wad = Wad::parse(bytes);
        if (!wad)
            return failure(wad);
        for (const WadMap& map : wad->maps())
            levels.push_back(summarise(*wad, map));
        // Anyone may keep castle.wad in a folder called maps. Outside a mod, only a slot's name is taken for the map's.
        const std::string stem = toUpper(stemOf(path));
        namedByFile = levels.size() <= 1 && isInMapsFolder(path) && (!mod.empty() || isMapSlot(stem));
        if (namedByFile && !levels.empty())
            levels.front().name = stem;
        if (namedByFile && mod.empty())
            mod = archiveAround(path);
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
        fingerprint = fingerprintOf(bytes);
        std::string text = decodeText(std::exchange(bytes, {}));
        const std::size_t first = text.find_first_not_of(" \t\r\n");
        if (first == std::string::npos)
            return badInput("the file is empty");
        if (text[first] == ':' || endingOf(path) == ".hex")
            return parseIntelHex(text).and_then(
                [&](const Bytes& flash) { return readFlash(splitFlash(bytes = flash)); });
        if (text[first] != '{')
            return badInput(
                "this is not a .level, a WAD, a PK3 or a .bin flash pack: those start with {{, with IWAD or "
                "PWAD, with PK, and with SWPK; a maze is a map of Tiled, a PNG, or text that starts with % "
                "or whose name ends in .lay, .txt, .csv, .c or .h");
        return parseLevel(std::move(text)).map([&](const Level& level) {
            levels.push_back(summarise(level));
            content = level;
        });
    }

    Result<void> read() {
        if (Wad::hasSignature(bytes))
            return readWad().and_then(
                [&] { return levels.empty() ? badInput("this WAD holds no map") : Result<void>(); });
        const std::optional<FlashParts> parts = recogniseFlash(bytes);
        if (parts)
            return readFlash(*parts);
        return isMazeFile(path, bytes) ? readGrids() : readText();
    }

    static Result<LevelFile> fileOf(Data read, Result<void> (Data::*reader)()) {
        const auto data = std::make_shared<Data>(std::move(read));
        if (const Result<void> done = std::invoke(reader, *data); !done)
            return failure(data->path, done);
        return LevelFile(data);
    }

    static Result<LevelFile> fileOf(const std::string& name, const Result<ArchivedMaps>& maps) {
        if (!maps)
            return failure(maps);
        return LevelFile(std::make_shared<Data>(Data{name, {}, name, *maps, maps->levels}));
    }
};

Result<LevelFile> LevelFile::open(const std::string& path) {
    if (Archive::isAt(path))
        return Data::fileOf(path, readArchivedMaps(path));
    Result<Bytes> bytes = readFile(path);
    if (!bytes)
        return failure(bytes);
    const std::string mod = Wad::hasSignature(*bytes) ? modAround(path) : "";
    return Data::fileOf({path, std::move(*bytes), mod}, &Data::read);
}

Result<LevelFile> LevelFile::parse(const std::string& name, Bytes bytes) {
    if (!Archive::hasSignature(bytes))
        return Data::fileOf({name, std::move(bytes)}, &Data::read);
    return Archive::parse(name, std::move(bytes)).and_then([&](const std::shared_ptr<const Archive>& zip) {
        return Data::fileOf(name, readArchivedMaps(*zip));
    });
}

Result<LevelFile> LevelFile::openWad(const std::string& path, const std::string& mod) {
    Result<Bytes> bytes = fileExists(path) ? readFile(path) : Bytes();
    if (bytes && bytes->empty())
        bytes = encodeWad({});
    return bytes ? parseWad(path, std::move(*bytes), mod.empty() ? modAround(path) : mod) : failure(bytes);
}

Result<LevelFile> LevelFile::parseWad(const std::string& name, Bytes bytes, const std::string& mod) {
    return Data::fileOf({name, std::move(bytes), mod}, &Data::readWad);
}

Result<LevelFile> LevelFile::reopen() const {
    if (!wad())
        return open(path()).and_then([&](const LevelFile& file) { return file.withCells(cells()); });
    return readFile(path()).and_then(
        [&](Bytes&& bytes) { return Data::fileOf({path(), std::move(bytes), mod()}, &Data::read); });
}

Result<LevelFile> LevelFile::withCells(std::span<const std::string> cells) const {
    return parseLegend(cells).map([&](const Legend& legend) {
        if (data_->grids.empty())
            return *this;
        const auto told = std::make_shared<Data>(*data_);
        told->cells.assign(cells.begin(), cells.end());
        told->legend = legend;
        return LevelFile(told);
    });
}

const std::vector<std::string>& LevelFile::cells() const {
    return data_->cells;
}

const SymbolGrid* LevelFile::grid(std::size_t index) const {
    return index < data_->grids.size() ? &data_->grids[index] : nullptr;
}

const std::string& LevelFile::path() const {
    return data_->path;
}

const std::string& LevelFile::mod() const {
    return data_->mod;
}

bool LevelFile::isNamedByFile() const {
    return data_->namedByFile;
}

std::span<const std::string> LevelFile::problems() const {
    const auto* archive = std::get_if<ArchivedMaps>(&data_->content);
    return archive ? archive->problems : std::span<const std::string>();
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
    const std::string capitals = toUpper(name);
    if (isNamedByFile() && !levels().empty() && wad()->maps().front().name == capitals)
        return 0;
    for (std::size_t index = 0; index < levels().size() && !name.empty(); ++index)
        if (toUpper(levels()[index].file) == capitals)
            return index;
    std::string names;
    for (std::size_t index = 0; index < std::min(levels().size(), kNamesListed); ++index)
        names += (index == 0 ? "" : ", ") + levels()[index].name;
    return badInput("{}: no level is named {}; it has {}{}", path(), name, names.empty() ? "one without a name" : names,
                    levels().size() > kNamesListed ? " and more" : "");
}

Result<Level> LevelFile::load(std::size_t index) const {
    const LevelSummary& summary = levels()[index];
    if (format() == Format::Archive) {
        const std::optional<MapSource> source = sourceOf(index);
        return source ? source->file.load(*source->index) : badInput("{}", summary.unsupported);
    }
    if (!summary.unsupported.empty())
        return badInput("{}: {}: {}", path(), summary.name, summary.unsupported);
    if (inPack(index))
        return Level{unpackMaze(pack()->level(static_cast<std::uint32_t>(index)))};
    if (const auto* board = std::get_if<BoardContent>(&data_->content))
        return Level{board->saved.at(index)};
    if (grid(index)) {
        const Result<Level> maze = mazeOfGrid(*grid(index), data_->legend);
        return maze ? maze : failure(levels().size() > 1 ? path() + ": " + summary.name : path(), maze);
    }
    if (!wad())
        return std::get<Level>(data_->content);
    const Result<SectorLevel> level = storedMap(index);
    if (!level)
        return failure(path(), level);
    return Level{withGuess(*level, installedProfiles(), {summary.name, data_->game}), summary.name};
}

Result<SectorLevel> LevelFile::storedMap(std::size_t index) const {
    Data::LastMap& last = *data_->lastMap;
    if (const std::scoped_lock lock(last.mutex); last.index == index)
        return last.level;
    return readMap(*wad(), wad()->maps()[index]).map([&](const SectorLevel& level) {
        const std::scoped_lock lock(last.mutex);
        last.index = index;
        last.level = level;
        return level;
    });
}

std::size_t LevelFile::fingerprint() const {
    return data_->fingerprint;
}

std::optional<MapSource> LevelFile::sourceOf(std::size_t index) const {
    if (const auto* archive = std::get_if<ArchivedMaps>(&data_->content))
        return archive->sources[index];
    return wad() ? std::optional(MapSource{*this, index}) : std::nullopt;
}

std::shared_ptr<const Assets> LevelFile::assets() const {
    const auto stack = std::make_shared<LumpStack>();
    if (wad())
        stack->add(*this);
    if (format() == Format::Archive)
        stack->addGuess(path());
    return readAssets(stack);
}

} // namespace sw::formats
