// Finds a number or a material all over a level, and replaces it.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

namespace sw::edit {

/// A tag is sought on sectors, lines, things and arguments alike, so that replacing it keeps their links.
enum class Sought { ThingType, LineSpecial, SectorType, Tag, Texture, Flat };

/// A material for textures and flats, and a number for the rest.
struct Term {
    int number = 0;
    Material material;
};

/// A Doom name needs no "doom:", unless it is also that of a built-in material and is not in capitals.
Result<Term> parseTerm(Sought sought, std::string_view text);

struct Matches {
    std::vector<LineId> lines;
    std::vector<SectorId> sectors;
    std::vector<ThingId> things;
    std::vector<VertexId> vertices;

    std::size_t size() const { return lines.size() + sectors.size() + things.size() + vertices.size(); }
};

/// Doom's names match in any letter case. One also matches the built-in materials and colours that it stands for in a
/// WAD, since that is the name which a Doom map shows for them.
bool isMatch(const Material& material, const Material& sought, Surface surface, const profile::Profile& profile);

Matches findAll(const SectorLevel& level, Sought sought, const Term& term);
Result<SectorLevel> replaceAll(const SectorLevel& level, Sought sought, const Term& old, const Term& with);

} // namespace sw::edit
