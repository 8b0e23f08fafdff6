// What a gesture or a command in the 3-D view acts on: what is pointed at, and all that is selected along with it.
#pragma once

#include "document/document.h"
#include "operations/table.h"
#include "ui/view/aim.h"

namespace sw::ui {

/// The sector of a floor or a ceiling, the line of a wall, or the thing.
editor::Selection recordOf(const Aim& aim);

/// `pointed` comes first. A selection from the plan gives the same part of each of its sectors or lines.
std::vector<scene::Facet> withSelected(const editor::Document& document, const scene::Facet& pointed);
/// Of those, only the walls if it is a wall, and otherwise only the floors and ceilings.
std::vector<scene::Facet> withSelectedOfItsKind(const editor::Document& document, const scene::Facet& pointed);
editor::Selection withSelected(const editor::Document& document, ThingId pointed);

/// The labels name the sector, so that turns of the wheel over different ones stay different undo steps. Empty for a
/// middle wall, which has no height of its own.
std::optional<operations::Operation> raising(const editor::Document& document, const scene::Facet& pointed, int rise);
operations::Operation lighting(const editor::Document& document, const scene::Facet& pointed, int change);

} // namespace sw::ui
