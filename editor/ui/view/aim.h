// What the pointer is on in the 3-D view.
#pragma once

#include "common/facet.h"
#include "level/records.h"

#include <optional>

namespace sw::ui {

/// A surface, a thing, or neither.
struct Aim {
    std::optional<scene::Facet> facet;
    ThingId thing;

    explicit operator bool() const { return facet || thing; }
    bool operator==(const Aim&) const = default;
};

} // namespace sw::ui
