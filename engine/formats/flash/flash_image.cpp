#include "formats/flash/flash_image.h"

#include "formats/files.h"
#include "formats/flash/pack_reader.h"
#include "pack/save_dump.h"
#include "pack/save_flash.h"

#include <filesystem>

namespace sw::formats {
namespace {

constexpr std::size_t kPackOffset = pack::kFlashAddress - kFlashStart;
constexpr std::size_t kSavesOffset = pack::kSaveAddress - kFlashStart;
constexpr std::size_t kSavesSize = std::size_t{pack::kSaveSectors} * pack::kSaveSectorSize;
static_assert(kPackOffset + pack::kMaxSize == kSavesOffset && kSavesOffset + kSavesSize == kFlashBankSize);

ByteView partOf(ByteView bytes, std::size_t offset, std::size_t size) {
    return bytes.substr(std::min(offset, bytes.size()), size);
}

pack::DumpKind kindOfSaves(ByteView saves) {
    return pack::kindOfDump(std::as_bytes(std::span(saves)));
}

/// A vector table: a stack in CCM or SRAM, then a Thumb address before the pack.
bool startsLikeFirmware(ByteView bytes) {
    if (!holds(bytes, 0, 8))
        return false;
    ByteReader table(bytes);
    const std::uint32_t memory = table.u32() >> 20;
    const std::uint32_t reset = table.u32();
    return (memory == 0x100 || memory == 0x200) && reset % 2 == 1 && reset - kFlashStart < kPackOffset;
}

} // namespace

Result<Bytes> installedFirmware() {
    std::error_code ignored;
    const std::filesystem::path programs = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    const std::string path = programs.parent_path() / "share/sectorwright/firmware.bin";
    if (!std::filesystem::exists(path, ignored))
        return badInput("the firmware has not been built: run ./dev firmware in the source folder");
    return readFile(path, kFlashBankSize).and_then([&](const Bytes& firmware) -> Result<Bytes> {
        if (!startsLikeFirmware(firmware))
            return badInput("{}: this is not firmware for the board; build it again with ./dev firmware", path);
        if (firmware.size() > kPackOffset)
            return refused("{}: the firmware takes {} bytes, and there are {} before the pack", path, firmware.size(),
                           kPackOffset);
        return firmware;
    });
}

FlashImage imageOf(ByteView packBytes, ByteView firmware) {
    assert(firmware.size() <= kPackOffset && packBytes.size() <= pack::kMaxSize);
    if (firmware.empty())
        return {pack::kFlashAddress, Bytes(packBytes)};
    FlashImage image{kFlashStart, Bytes(firmware)};
    image.bytes.resize(kPackOffset, kErasedByte);
    image.bytes += packBytes;
    return image;
}

FlashParts splitFlash(ByteView flash) {
    return {partOf(flash, kPackOffset, pack::kMaxSize), partOf(flash, kSavesOffset, kSavesSize)};
}

std::optional<FlashParts> recogniseFlash(ByteView bytes) {
    if (hasPackSignature(bytes))
        return FlashParts{partOf(bytes, 0, pack::kMaxSize), partOf(bytes, pack::kMaxSize, kSavesSize)};
    if (bytes.size() <= kSavesSize && kindOfSaves(bytes) != pack::DumpKind::NoLog)
        return FlashParts{.saves = bytes};
    const FlashParts parts = splitFlash(bytes);
    if (startsLikeFirmware(bytes) || bytes.starts_with(Bytes(8, kErasedByte)) || hasPackSignature(parts.pack) ||
        kindOfSaves(parts.saves) != pack::DumpKind::NoLog)
        return parts;
    return std::nullopt;
}

Result<std::vector<BoardMaze>> mazesInSaves(ByteView saves) {
    if (kindOfSaves(saves) == pack::DumpKind::TooNew)
        return badInput("the save sectors were written by newer firmware; open them with a newer Sectorwright");
    std::vector<BoardMaze> mazes;
    pack::SavedMaze saved;
    for (int slot = 0; slot < pack::kMazeSlots; ++slot)
        if (pack::readSavedMaze(std::as_bytes(std::span(saves)), slot, saved))
            mazes.push_back({fmt::format("My maze {}", slot + 1), unpackMaze(saved)});
    return mazes;
}

Maze unpackMaze(const pack::SavedMaze& saved) {
    const auto cells = std::span(saved.cells).first(static_cast<std::size_t>(saved.columns) * saved.rows);
    return Maze(saved.columns, saved.rows, cells).withRules(saved.rules);
}

} // namespace sw::formats
