// The board's flash as a whole: the firmware, the pack and the save sectors.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"
#include "level/maze.h"

namespace sw::pack {
struct SavedMaze;
}

namespace sw::formats {

inline constexpr std::uint32_t kFlashStart = 0x0800'0000;
/// The first bank, which is all that the firmware uses.
inline constexpr std::uint32_t kFlashBankSize = 1024 * 1024;
inline constexpr char kErasedByte = '\xFF';

/// Bytes, and where on the board they belong.
struct FlashImage {
    std::uint32_t address = 0;
    Bytes bytes;
};

/// Reads `../share/sectorwright/firmware.bin`, from the running program's folder. The error says how to get it.
Result<Bytes> installedFirmware();

/// Without firmware, the pack alone. Either way it ends before the save sectors.
FlashImage imageOf(ByteView packBytes, ByteView firmware);

/// Views of a file's bytes. A part that the file does not reach is empty.
struct FlashParts {
    ByteView pack;
    ByteView saves;
};

/// `flash` was read from the flash's start.
FlashParts splitFlash(ByteView flash);
/// Tells by their content a pack, the save sectors, and what starts where the flash does. Nothing for other files.
std::optional<FlashParts> recogniseFlash(ByteView bytes);

struct BoardMaze {
    std::string title; ///< As in the board's menu.
    Maze maze;
};
/// The mazes that were edited on the board.
Result<std::vector<BoardMaze>> mazesInSaves(ByteView saves);
Maze unpackMaze(const pack::SavedMaze& saved);

} // namespace sw::formats
