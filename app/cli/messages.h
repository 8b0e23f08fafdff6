// Results go to standard output, and messages for people to standard error, one a line.
#pragma once

#include "level/error.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <set>
#include <string>

namespace sw::cli {

/// Names come from files, and must not steer the terminal.
inline std::string withoutControls(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return text;
}

/// `kind` is "error", "warning" or "note".
inline void say(const char* kind, const std::string& message) {
    std::fprintf(stderr, "%s: %s\n", kind, withoutControls(message).c_str());
}

/// For what several levels or files may share.
inline void sayOnce(const char* kind, const std::string& message) {
    static std::set<std::string> said;
    if (said.insert(message).second)
        say(kind, message);
}

inline void warnOnce(const std::string& message) {
    sayOnce("warning", message);
}

/// Writes the text and a line end to standard output.
inline Result<void> printResult(const std::string& text) {
    if (std::puts(text.c_str()) < 0 || std::fflush(stdout) != 0)
        return badInput("standard output cannot be written: {}", std::strerror(errno));
    return {};
}

} // namespace sw::cli
