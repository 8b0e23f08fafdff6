// Whole WADs: a new one from levels, or an old one with some maps replaced.
#pragma once

#include "formats/output_level.h"
#include "formats/wad/wad.h"
#include "formats/warnings.h"

#include <stop_token>

namespace sw::formats {

/// In capitals. Empty where the text cannot name a map.
std::string asMarkerName(std::string_view text);

/// Whether a name in capitals is like MAP07 or E2M3.
bool isMapSlot(std::string shape);

/// A level whose name is missing, taken or no lump name gets the first free one of MAP01, MAP02, ...
std::vector<std::string> markerNames(std::span<const OutputLevel> levels, Warnings& warnings);
/// That of a level which is written alone.
std::string markerNameOf(const Level& level);

/// A PWAD of the levels, of the pictures that they bring along, and of a campaign's `umapinfo`.
Result<Bytes> newWad(std::span<const OutputLevel> levels, Warnings& warnings, std::string_view umapinfo = {},
                     const std::stop_token& stop = {});
/// A PWAD of one map and nothing else.
Result<Bytes> wadOfMap(const OutputLevel& level, const std::string& name, Warnings& warnings,
                       const std::stop_token& stop);

/// The first of MAP01, MAP02, ... that is not `taken`; or of E1M1, E1M2, ... where the first of those is so named.
std::string nextMapName(std::span<const std::string> taken);

/// As `writeWadWith` describes it.
Result<Bytes> wadWith(const LevelFile& file, std::span<const ReplacedMap> maps, Warnings& warnings,
                      const std::stop_token& stop = {});

/// Every other lump keeps its bytes and its place. The map's GL nodes follow it.
Result<Bytes> wadWithMapRenamed(const Wad& source, std::size_t index, const std::string& name, Warnings& warnings);
Result<Bytes> wadWithoutMap(const Wad& source, std::size_t index);

} // namespace sw::formats
