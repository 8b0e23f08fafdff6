// The commands that act on a document's selection. Each is one undo step, or announces why it was refused.
#pragma once

#include "document/document.h"
#include "edit/move.h"
#include "edit/properties.h"

namespace sw::editor {

/// Selects what an edit added to `before`: its sectors, or else its things.
void selectAdded(Document& document, const SectorLevel& before);

/// The centre to turn or scale the selection about.
Point pivotOf(const Document& document);
Edit transformed(const Document& document, const edit::Transform& how);

void nudgeSelection(Document& document, Point by);
/// Sectors that are joined to others are lifted out and laid down again, so that no wall is twisted.
void turnSelection(Document& document, const std::string& label, const edit::Transform& how);

void deleteSelection(Document& document);
void dissolveSelection(Document& document);
/// Makes a level of the selection alone, to be pasted. Refuses one that holds no whole line and no thing.
Edit clipOfSelection(const Document& document);
/// As `deleteSelection`, but a platform leaves the floor around it, not a pillar.
void cutSelection(Document& document);

/// The lines in two.
void splitSelection(Document& document);
/// The sector under the pointer, or else the oldest, gives its properties to the others.
void joinSelection(Document& document, bool keepLines);
void makeDoors(Document& document);
/// By a switch on a wall, or by walking over a two-sided line.
void makeExits(Document& document);

} // namespace sw::editor
