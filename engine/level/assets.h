// The resources, if any, that a level is shown with, and the colours that they give its textures in the flat look.
#pragma once

#include "level/material.h"

#include <memory>

namespace sw {

class Resources;
struct Definitions;

class Assets {
public:
    explicit Assets(std::shared_ptr<const Resources> resources = {},
                    std::shared_ptr<const Definitions> definitions = {})
        : resources_(std::move(resources)), definitions_(std::move(definitions)) {}

    /// Null where no WAD has given a palette.
    const Resources* resources() const { return resources_.get(); }
    /// The things, titles and skies that its files define. See level/definitions.h.
    const Definitions& definitions() const;
    /// A texture's mean colour where it is known and sound, and otherwise the material's own.
    Rgb of(const Material& material, Surface surface) const;

private:
    std::shared_ptr<const Resources> resources_;
    std::shared_ptr<const Definitions> definitions_;
};

} // namespace sw
