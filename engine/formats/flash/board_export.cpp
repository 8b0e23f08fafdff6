#include "formats/flash/board_export.h"

#include "formats/files.h"
#include "formats/flash/pack_layout.h"
#include "formats/flash/pack_reader.h"
#include "formats/flash/pack_text.h"
#include "pack/needs.h"

#include <algorithm>

namespace sw::formats {
namespace {

std::string misfitOf(pack::LevelView level, pack::Misfit misfit) {
    if (misfit == pack::Misfit::MazeTooLarge) {
        const pack::MazeSize size = level.section<pack::MazeSize>()[0];
        return fmt::format("the maze is {0}x{1}, and the board plays up to {2}x{2}; make it smaller", size.width,
                           size.height, pack::kMaxMazeSide);
    }
    if (misfit == pack::Misfit::TooManySectors)
        return "it has more sectors, things and specials than the board's RAM can keep track of; join or remove some";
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

BoardLevel measured(PackedLevel packed, Warnings losses) {
    const Bytes bytes = packed.baked->sections.layOut();
    const pack::Needs needs = pack::needsOf(viewOfLevel(bytes));
    std::vector<BoardLack> lacks = packed.baked->lacks;
    return {std::move(packed), needs.ram,        misfitOf(viewOfLevel(bytes), needs.misfit),
            std::move(losses), std::move(lacks), needs.added,
            needs.mostAdded};
}

} // namespace

BoardLevel prepareForBoard(const OutputLevel& output, std::size_t index, SeekBars seekBars) {
    Warnings losses;
    Result<PackedLevel> packed = packLevel(output, index, losses, seekBars);
    if (!packed)
        return {.packed = {output.shownTitle(index)}, .misfit = packed.error().message};
    return measured(std::move(*packed), std::move(losses));
}

PackPlan planForBoard(std::span<const BoardLevel> levels) {
    return planPack(packedOf(levels));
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

std::vector<std::string> describeForBoard(std::span<const BoardLevel> levels) {
    const PackPlan plan = PackLayout::of(packedOf(levels)).plan();
    std::vector<std::string> lines{
        fmt::format("flash: {} of {} bytes, or {} with the coarsest pictures", plan.total, pack::kMaxSize, plan.least),
        fmt::format("by kind: geometry {}, play {}, textures {}, flats {}, sprites {}, tables {}", plan.geometry,
                    plan.play, plan.textures, plan.flats, plan.sprites, plan.tables)};
    if (!plan.pictures.empty())
        lines.push_back(describeDetail(plan));
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const PlannedLevel& bytes = plan.levels[index];
        lines.push_back(fmt::format("{}: geometry {}, play {}, pictures {}; it adds {} of {} bytes of RAM",
                                    levels[index].packed.title, bytes.geometry, bytes.play, bytes.pictures,
                                    levels[index].addedRam, levels[index].mostAddedRam));
    }
    return lines;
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

Result<BoardReport> writeForBoard(std::span<const OutputLevel> levels, const std::string& path, ByteView firmware,
                                  const std::stop_token& stop, PackKind kind) {
    std::vector<BoardLevel> prepared;
    for (const OutputLevel& level : levels)
        prepared.push_back(prepareForBoard(level, prepared.size()));
    Warnings warnings;
    const Result<FlashImage> image = boardImage(prepared, firmware, warnings, kind);
    if (!image)
        return failure(path, image);
    return writeImage(*image, path, stop).map([&] { return BoardReport{warnings, describeForBoard(prepared)}; });
}

} // namespace sw::formats
