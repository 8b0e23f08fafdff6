// Levels as readable C99 tables, for firmware other than ours. See docs/own-firmware.md.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"

#include <span>
#include <stop_token>

namespace sw::formats {

/// The file's name gives the include guard and the names of the lists of levels. None of the board's limits apply.
Result<Warnings> writePlainHeader(std::span<const OutputLevel> levels, const std::string& path,
                                  const std::stop_token& stop = {});

/// Whether an export wrote this text.
bool isPlainHeader(std::string_view text);

} // namespace sw::formats
