// What to say to st-flash, OpenOCD and STM32CubeProgrammer, and how to understand them.
#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace sw::editor {

/// The file that a tool writes from or reads into, in its working folder.
inline constexpr auto kFlashImageName = "image.bin";

struct FlashTool {
    QString program;
    QStringList identify; ///< Makes it name the chip, and changes no flash.
    QStringList write;
    QStringList read; ///< The first bank.
};

/// In the order of preference. They write at `address`.
std::array<FlashTool, 3> flashTools(std::uint32_t address);

struct AttachedChip {
    QString description; ///< Such as "F4xx with 1024 KiB of flash".
    bool isTheBoards = false;
};

/// From what any of the tools printed.
std::optional<AttachedChip> chipIn(const QString& output);

/// The cause and the cure of a failure. Empty unless the tool's words are known.
QString adviceOn(const QString& output);

} // namespace sw::editor
