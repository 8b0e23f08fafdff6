#include "document/board_frame.h"

#include "console/console.h"
#include "document/saves_in_memory.h"

#include <memory>

namespace sw::editor {

console::Frame firstFrameOf(const formats::Bytes& pack, std::uint32_t level) {
    SavesInMemory saves;
    const auto board = std::make_unique<console::Console>(saves, std::as_bytes(std::span(pack)));
    board->assumeCalibrated();
    board->play(level);
    console::Frame frame{};
    board->step({}, frame);
    return frame;
}

} // namespace sw::editor
