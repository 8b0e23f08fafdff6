// Levels for the board: what each takes of it, what is lost on the way, and the image to flash.
#pragma once

#include "formats/flash/flash_image.h"
#include "formats/flash/pack_writer.h"

#include <stop_token>

namespace sw::formats {

struct BoardLevel {
    PackedLevel packed;  ///< Only the title, if no pack can hold it.
    std::size_t ram = 0; ///< In bytes, of `pack::kLevelRam`.
    std::string misfit;  ///< Why it is too much for the board, with the figures. Empty if it fits.
    Warnings losses;     ///< What the level has and the board does not show or play.
};

/// Whether the level has errors is for the caller to ask of the `check` module.
BoardLevel prepareForBoard(const OutputLevel& output, std::size_t index);

PackSizes measureForBoard(std::span<const BoardLevel> levels);

/// `firmware` may be empty. Refuses what does not fit.
Result<FlashImage> boardImage(std::span<const BoardLevel> levels, ByteView firmware, Warnings& warnings);

/// As `.bin`, `.hex` or, for a pack alone, `.h`.
Result<void> writeImage(const FlashImage& image, const std::string& path, const std::stop_token& stop = {});

/// All of the above, in one step.
Result<Warnings> writeForBoard(std::span<const OutputLevel> levels, const std::string& path, ByteView firmware = {},
                               const std::stop_token& stop = {});

} // namespace sw::formats
