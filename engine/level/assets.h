// The resources, if any, that a level is shown with, and the colours that they give its textures in the flat look.
#pragma once

#include "level/material.h"

#include <memory>

namespace sw {

class Resources;
struct Definitions;
namespace formats {
class LumpStack;
}

class Assets {
public:
    explicit Assets(std::shared_ptr<const Resources> resources = {},
                    std::shared_ptr<const Definitions> definitions = {},
                    std::shared_ptr<const formats::LumpStack> lumps = {})
        : resources_(std::move(resources)), definitions_(std::move(definitions)), lumps_(std::move(lumps)) {}

    /// Null where no WAD has given a palette.
    const Resources* resources() const { return resources_.get(); }
    /// The things, titles and skies that its files define. See level/definitions.h.
    const Definitions& definitions() const;
    /// What all this was read from, for exports to copy. Null where it was not read from files.
    const formats::LumpStack* lumps() const { return lumps_.get(); }
    /// A texture's mean colour where it is known and sound, and otherwise the material's own.
    Rgb of(const Material& material, Surface surface) const;

private:
    std::shared_ptr<const Resources> resources_;
    std::shared_ptr<const Definitions> definitions_;
    std::shared_ptr<const formats::LumpStack> lumps_;
};

} // namespace sw
