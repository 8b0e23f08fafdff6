// Which Doom pictures a level names. Doom keeps those of walls and of flats apart, and stops at one of the wrong kind.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <set>

namespace sw {
class Resources;
}

namespace sw::edit {

/// The stand-ins of other materials do not count.
std::set<PictureName> texturesOn(const SectorLevel& level, Surface surface);

/// The messages of the resources' problems, and of the damaged pictures that the level shows. It decodes them all.
/// It passes over the records that are as in `known`.
std::set<std::string> damageIn(const SectorLevel& level, const Resources& resources, const SectorLevel& known = {});

/// Refuses a change that brings a flat to the level's walls, or a texture to its floors and ceilings. A name's kind is
/// known from `resources`, which may be null, and from where `before` uses it.
Result<void> checkSurfaces(const SectorLevel& before, const SectorLevel& after, const Resources* resources);

} // namespace sw::edit
