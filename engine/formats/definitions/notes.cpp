#include "formats/definitions/notes.h"

#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {

void Notes::add(std::string_view file, int line, std::string_view message) {
    if (notes_.size() > kMaxNotes || !said_.insert(toLower(message)).second)
        return;
    if (notes_.size() == kMaxNotes)
        notes_.push_back(fmt::format("{}: there is more to note than these {}", file, kMaxNotes));
    else if (line == 0)
        notes_.push_back(fmt::format("{}: {}", file, message));
    else
        notes_.push_back(fmt::format("{}: line {}: {}", file, line, message));
}

void Notes::skipped(std::string_view file, int line, std::string_view keyword) {
    add(file, line, fmt::format(R"("{:.40}" is not known here, and is skipped)", keyword));
}

} // namespace sw::formats
