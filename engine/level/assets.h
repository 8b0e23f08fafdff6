// The resources, if any, that a level is shown with, and the colours that they give its textures in the flat look.
#pragma once

#include "level/material.h"

#include <memory>

namespace sw {

class Resources;

class Assets {
public:
    explicit Assets(std::shared_ptr<const Resources> resources = {}) : resources_(std::move(resources)) {}

    /// Null where no WAD has given a palette.
    const Resources* resources() const { return resources_.get(); }
    /// A texture's mean colour where it is known and sound, and otherwise the material's own.
    Rgb of(const Material& material, Surface surface) const;

private:
    std::shared_ptr<const Resources> resources_;
};

} // namespace sw
