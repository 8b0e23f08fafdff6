// Bakes what a sector level's numbers mean in play into a flash pack's records.
#pragma once

#include "formats/flash/art_baker.h"
#include "formats/flash/played_level.h"

namespace sw::formats {

/// Returns the type of each sector, in their order.
std::vector<std::uint16_t> addSectorTypes(const PlayedLevel& played, Sections& out);
/// With their types, gifts and looks, and the player start.
void addThings(const PlayedLevel& played, ArtBaker& art, BakedLevel& out);
/// The facts, the triggers and the forces.
void addSpecials(const PlayedLevel& played, Sections& out);
/// What lies in each block, belongs to a sector or has a tag.
void addLists(const PlayedLevel& played, Sections& out);

} // namespace sw::formats
