// Carries one element's properties to others.
#pragma once

#include "document/selection.h"
#include "edit/properties.h"

namespace sw::editor {

class Document;

/// One element's properties, without its place.
struct Properties {
    Element kind = Element::Sector;
    edit::SectorChange sector;
    edit::LineChange line;
    std::array<edit::SideChange, 2> sides;
    edit::ThingChange thing;
    /// Of a line or a thing. It has a value for all that comes from a map with Hexen's specials.
    std::optional<edit::ActionChange> action;
};

/// Of the first element of a selection of lines, sectors or things.
Properties copyProperties(const Document& document);

void pasteProperties(Document& document, const Properties& properties);

} // namespace sw::editor
