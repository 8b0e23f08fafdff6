// Levels for the board: what each takes of it, what is lost on the way, and the image to flash.
#pragma once

#include "formats/flash/flash_image.h"
#include "formats/flash/pack_writer.h"
#include "pack/pack.h"

#include <stop_token>

namespace sw::formats {

struct BoardLevel {
    PackedLevel packed;  ///< Only the title, if no pack can hold it.
    std::size_t ram = 0; ///< In bytes, of `pack::kLevelRam`.
    std::string misfit;  ///< Why it is too much for the board, with the figures. Empty if it fits.
    Warnings losses;     ///< What the level has and the board does not show or play, `lacks` included.
    std::vector<BoardLack> lacks;
    /// What the level itself adds to the RAM that the console always takes, and the most that one of its kind may add.
    std::size_t addedRam = 0;
    std::size_t mostAddedRam = 0;

    bool canBeFinished() const { return std::ranges::none_of(lacks, &BoardLack::barsExit); }
};

/// Whether the level has errors is for the caller to ask of the `check` module.
BoardLevel prepareForBoard(const OutputLevel& output, std::size_t index, SeekBars seekBars = SeekBars::Yes);

/// What a pack of these levels would be, whether or not it fits. It chooses the pictures' detail, so ask on a worker.
PackPlan planForBoard(std::span<const BoardLevel> levels);

/// `firmware` may be empty. Refuses what does not fit.
Result<FlashImage> boardImage(std::span<const BoardLevel> levels, ByteView firmware, Warnings& warnings,
                              PackKind kind = PackKind::Collection);

/// Some lines of text on where the bytes go, the pictures' detail, and the RAM that each level adds.
std::vector<std::string> describeForBoard(std::span<const BoardLevel> levels);

/// As `.bin`, `.hex` or, for a pack alone, `.h`.
Result<void> writeImage(const FlashImage& image, const std::string& path, const std::stop_token& stop = {});

struct BoardReport {
    Warnings warnings;
    std::vector<std::string> description; ///< See `describeForBoard`.
};

/// All of the above, in one step.
Result<BoardReport> writeForBoard(std::span<const OutputLevel> levels, const std::string& path, ByteView firmware = {},
                                  const std::stop_token& stop = {}, PackKind kind = PackKind::Collection);

} // namespace sw::formats
