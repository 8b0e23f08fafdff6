#include "level/assets.h"

#include "level/definitions.h"
#include "level/resources.h"

namespace sw {

const Definitions& Assets::definitions() const {
    static const Definitions none;
    return definitions_ ? *definitions_ : none;
}

Rgb Assets::of(const Material& material, Surface surface) const {
    if (material.kind() != Material::Kind::Texture || !resources_)
        return material.colour();
    const Picture* picture = resources_->picture(material.pictureName(surface), surface);
    return picture && picture->damage.empty() ? picture->mean : material.colour();
}

} // namespace sw
