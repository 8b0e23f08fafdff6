// What makes a campaign of a project's levels in a WAD or a PK3: their slots, and the UMAPINFO that joins them.
#pragma once

#include "formats/output_level.h"
#include "formats/warnings.h"
#include "project/project.h"

#include <span>

namespace sw::project {

enum class Container : bool { Wad, Pk3 };

/// `levels` are the project's, with their assets. Each is renamed to its slot. Returns the text of UMAPINFO, which is
/// empty where a PK3 needs only what its resources have.
std::string makeCampaign(const Project& project, std::span<formats::OutputLevel> levels, Container container,
                         formats::Warnings& warnings);

} // namespace sw::project
