#include "formats/flash/board_export.h"

#include "formats/files.h"
#include "formats/flash/pack_text.h"
#include "level/actions.h"
#include "pack/needs.h"

#include <algorithm>

namespace sw::formats {
namespace {

template <class Record>
std::size_t countWhere(const Table<Record>& table, auto matches) {
    std::size_t count = 0;
    for (const auto& [id, record] : table)
        count += matches(record) ? 1 : 0;
    return count;
}

bool anyTexture(std::initializer_list<Material> materials) {
    return std::ranges::any_of(materials, [](const Material& one) { return one.kind() == Material::Kind::Texture; });
}

void addLosses(const SectorLevel& level, Warnings& losses) {
    const auto add = [&](std::string_view loss, std::size_t count, std::string_view unit) {
        if (count > 0)
            losses.push_back(fmt::format("{} ({} {}{})", loss, count, unit, count == 1 ? "" : "s"));
    };
    const auto texturedSide = [](const Sidedef& side) { return anyTexture({side.upper, side.middle, side.lower}); };
    const auto texturedSector = [](const Sector& one) { return anyTexture({one.floorMaterial, one.ceilingMaterial}); };
    const auto masked = [&](const Linedef& line) {
        return line.front && line.back && (level.sides()[line.front].middle || level.sides()[line.back].middle);
    };
    const auto inert = [&](const Linedef& line) {
        const rules::Action action = actionOf(level, line);
        return line.special != 0 && !action.isDoor() && action.effect != rules::Effect::Exit;
    };
    add("things other than the player start do not appear", level.things().size() - (level.playerStart() ? 1 : 0),
        "thing");
    add("wall textures become plain colours", countWhere(level.sides(), texturedSide), "side");
    add("floor and ceiling textures become plain colours", countWhere(level.sectors(), texturedSector), "sector");
    add("middle textures of two-sided lines are not drawn", countWhere(level.lines(), masked), "line");
    add("line specials other than doors and exits do nothing", countWhere(level.lines(), inert), "line");
    add("sector specials do nothing", countWhere(level.sectors(), [](const Sector& one) { return one.special != 0; }),
        "sector");
}

std::string misfitOf(pack::LevelView level, pack::Misfit misfit) {
    if (misfit == pack::Misfit::MazeTooLarge) {
        const pack::MazeSize size = level.section<pack::MazeSize>()[0];
        return fmt::format("the maze is {0}x{1}, and the board plays up to {2}x{2}; make it smaller", size.width,
                           size.height, pack::kMaxMazeSide);
    }
    if (misfit == pack::Misfit::TooManySectors)
        return "it has more sectors and specials than the board's RAM can keep track of; join or remove some";
    if (misfit == pack::Misfit::TreeTooDeep)
        return fmt::format("its BSP is {} nodes deep, and the board's RAM holds {}; give round shapes fewer lines",
                           level.section<pack::Tree>()[0].depth, pack::kMaxTreeDepth);
    return {};
}

std::vector<PackedLevel> packedOf(std::span<const BoardLevel> levels) {
    std::vector<PackedLevel> packed;
    for (const BoardLevel& level : levels)
        packed.push_back(level.packed);
    return packed;
}

} // namespace

BoardLevel prepareForBoard(const OutputLevel& output, std::size_t index) {
    BoardLevel level{{output.shownTitle(index)}};
    if (const SectorLevel* sectors = output.level.sectorLevel())
        addLosses(*sectors, level.losses);
    Result<PackedLevel> packed = packLevel(output, index, level.losses);
    if (!packed) {
        level.misfit = packed.error().message;
        return level;
    }
    level.packed = std::move(*packed);
    const pack::LevelView view(reinterpret_cast<const std::byte*>(level.packed.lean.data()));
    const pack::Needs needs = pack::needsOf(view);
    level.ram = needs.ram;
    level.misfit = misfitOf(view, needs.misfit);
    return level;
}

PackSizes measureForBoard(std::span<const BoardLevel> levels) {
    return measurePack(packedOf(levels));
}

Result<FlashImage> boardImage(std::span<const BoardLevel> levels, ByteView firmware, Warnings& warnings,
                              PackKind kind) {
    if (levels.empty())
        return badInput("there is no level to write");
    for (const BoardLevel& level : levels) {
        if (!level.misfit.empty())
            return refused("{}: {}", level.packed.title, level.misfit);
        addWarnings(warnings, level.packed.title, level.losses);
    }
    return joinPack(packedOf(levels), warnings, kind).map([&](const Bytes& bytes) { return imageOf(bytes, firmware); });
}

Result<void> writeImage(const FlashImage& image, const std::string& path, const std::stop_token& stop) {
    const std::string ending = endingOf(path);
    if (ending == ".bin")
        return writeFile(path, image.bytes, stop);
    if (ending == ".hex")
        return writeFile(path, intelHex(image.bytes, image.address), stop);
    if (image.address == kFlashStart)
        return badInput("{}: an image with the firmware is written as .bin or .hex", path);
    if (ending == ".h")
        return writeFile(path, cArray(image.bytes, stemOf(path)), stop);
    return badInput("{}: a flash pack is written as .bin, .hex or .h", path);
}

Result<Warnings> writeForBoard(std::span<const OutputLevel> levels, const std::string& path, ByteView firmware,
                               const std::stop_token& stop, PackKind kind) {
    std::vector<BoardLevel> prepared;
    for (const OutputLevel& level : levels)
        prepared.push_back(prepareForBoard(level, prepared.size()));
    Warnings warnings;
    const Result<FlashImage> image = boardImage(prepared, firmware, warnings, kind);
    if (!image)
        return failure(path, image);
    return writeImage(*image, path, stop).map([&] { return warnings; });
}

} // namespace sw::formats
