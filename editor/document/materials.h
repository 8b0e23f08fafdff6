// What a document's materials are called, and which of them the user chose last.
#pragma once

#include "level/material.h"

#include <QString>

namespace sw::edit {
struct ChosenMaterials;
}

namespace sw::editor {

class Document;
class Workspace;

/// Whether it is made for a Doom engine: it has a slot such as MAP01, or is shown with a game's textures.
bool isDoomMap(const Document& document);

/// In a Doom map, a built-in material or a colour becomes the game's picture that a WAD gets for it.
Material asShipped(const Material& material, Surface surface, const Document& document);
/// Such as "STARTAN3", "Brick" or "None".
QString nameOf(const Material& material);
/// The name to show for a material on a surface of the document: that of `asShipped`.
QString shippedName(const Material& material, Surface surface, const Document& document);

enum class RoomPart { Floor, Ceiling, Walls };

inline Surface surfaceOf(RoomPart part) {
    return part == RoomPart::Walls ? Surface::Wall : Surface::Flat;
}
Material& materialOf(edit::ChosenMaterials& chosen, RoomPart part);

/// For wherever the user chooses, picks or pastes a material. It becomes the one that is pasted next, and the one that
/// this part of new rooms gets. No room gets what cannot be there, a switch, or a texture with holes.
void noteChosenMaterial(Workspace& workspace, const Material& material, RoomPart part);

} // namespace sw::editor
