// Stand-ins for the flashing tools. While they exist, the PATH holds nothing else.
#pragma once

#include "support/scratch_folder.h"

#include <QtGlobal>

namespace sw::test {

inline constexpr auto kTheBoardAnswers =
    "echo 'INFO common.c: F42x/F43x: 256 KiB SRAM, 2048 KiB flash in at least 16 KiB pages.' >&2";

struct MockFlashTools {
    MockFlashTools() { qputenv("PATH", tools.path().c_str()); }
    ~MockFlashTools() { qputenv("PATH", realPath); }

    /// Asked which chip is attached, it runs `identify`. Asked anything else, it notes its arguments and runs `body`.
    void install(const std::string& tool, const std::string& body,
                 const std::string& identify = kTheBoardAnswers) const {
        const std::string script = tools.write(tool, fmt::format(R"(#!/bin/sh
PATH=/usr/bin:/bin
home='{}'
case "$*" in 'read word.bin 0x08000000 4' | *'-c init; flash probe 0; shutdown' | '-c port=SWD -rst')
{}
exit
esac
printf '%s|' "$@" > "$home/arguments"
{}
)",
                                                                 tools.path(), identify, body));
        std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    }

    ScratchFolder tools;
    QByteArray realPath = qgetenv("PATH");
};

} // namespace sw::test
