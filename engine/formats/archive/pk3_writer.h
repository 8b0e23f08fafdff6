// A new PK3 of levels and all their resources.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"

#include <span>
#include <stop_token>

namespace sw::formats {

/// Each map is a WAD in `maps`, named as `markerNames` says. A `umapinfo` takes the place of the resources' own.
/// `levelFiles` are kept out of the resources.
Result<Bytes> newPk3(std::span<const OutputLevel> levels, Warnings& warnings, std::string_view umapinfo = {},
                     const std::vector<std::string>& levelFiles = {}, const std::stop_token& stop = {});

} // namespace sw::formats
