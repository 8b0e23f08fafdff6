#include "level/thing_definitions.h"

#include "level/letters.h"

namespace sw {

void ThingChanges::set(bool rules::ThingTraits::* trait, bool value) {
    std::erase_if(traits, [&](const auto& said) { return said.first == trait; });
    traits.emplace_back(trait, value);
}

void ThingChanges::applyTo(profile::ThingType& type) const {
    type.radius = radius.value_or(type.radius);
    type.height = height.value_or(type.height);
    type.hitPoints = std::max(0, hitPoints.value_or(type.hitPoints));
    type.scaleX = scaleX.value_or(type.scaleX);
    type.scaleY = scaleY.value_or(type.scaleY);
    for (const auto& [trait, value] : traits)
        type.*trait = value;
}

void applyHints(const EditorHints& hints, profile::ThingType& type) {
    if (!hints.title.empty())
        type.name = hints.title;
    if (!hints.category.empty())
        type.category = hints.category;
    if (const std::string lump = toUpper(hints.sprite); lump.size() > 4) {
        type.sprite = lump.substr(0, 4);
        type.frame = lump[4];
        type.frames.clear();
    }
    for (std::size_t index = 0; index < hints.arguments.size(); ++index) {
        if (hints.arguments[index].label.empty())
            continue;
        type.arguments.resize(std::max(type.arguments.size(), index + 1));
        type.arguments[index] = hints.arguments[index];
    }
}

std::string categoryFor(const profile::ThingType& type) {
    if (type.isMonster)
        return "Monsters";
    return type.isPickup ? "Items of the mod" : "Things of the mod";
}

} // namespace sw
