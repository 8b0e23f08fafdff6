#include "edit/helpers/fittings.h"

#include "level/resources.h"
#include "level/stand_ins.h"
#include "level/switches.h"

namespace sw::edit {
namespace {

/// The original engine repeats a texture upwards without flaws only at this height.
constexpr int kTilingHeight = 128;
constexpr int kWorstMisfit = 100'000;

int repeatsOn(double length, int width) {
    return std::max(1, static_cast<int>(std::lround(length / width)));
}

int misfitInHeight(const Fitted& picture, int height) {
    if (picture.height >= height)
        return picture.height - height;
    return picture.height == kTilingHeight ? height - picture.height : kWorstMisfit - picture.height;
}

bool isSuited(const profile::Fitting& fitting, std::string_view context) {
    return std::ranges::any_of(fitting.suits, [&](std::string_view pattern) {
        return pattern.ends_with('*') ? context.starts_with(pattern.substr(0, pattern.size() - 1)) : context == pattern;
    });
}

bool isOnFloorOrCeiling(Fittings::Role role) {
    using enum Fittings::Role;
    return role == DoorFlat || role == LiftFlat || role == TeleporterFlat;
}

} // namespace

int Fitted::offsetToCentre(double length) const {
    return static_cast<int>(std::lround((repeatsOn(length, width) * width - length) / 2));
}

Fittings::Fittings(const SectorLevel& level, const Styling& styling)
    : profile_(level.profile()), styling_(styling),
      textured_(styling.face.kind() == Material::Kind::Texture || usesTextures(level)) {}

Fitted Fittings::measured(const Material& material) const {
    if (!textured_ && material.kind() != Material::Kind::Texture)
        return {material};
    const PictureName name = withStandIn(material, Surface::Wall, profile_).pictureName(Surface::Wall);
    if (const Picture* picture = styling_.resources ? styling_.resources->picture(name, Surface::Wall) : nullptr) {
        const auto inUnits = [](int texels, float scale) {
            return static_cast<int>(std::clamp<long>(std::lround(static_cast<float>(texels) / scale), 1, INT16_MAX));
        };
        return {material, inUnits(picture->width, picture->scaleX), inUnits(picture->height, picture->scaleY)};
    }
    for (const profile::Fitting& fitting : profile_.fittings)
        if (PictureName(fitting.name) == name)
            return {material, fitting.width, fitting.height};
    return {material};
}

std::optional<Fitted> Fittings::best(Role role, std::string_view context, const Misfit& misfit) const {
    const Surface surface = isOnFloorOrCeiling(role) ? Surface::Flat : Surface::Wall;
    const Material& chosen = styling_.chosen.wall;
    std::vector<Fitted> suited;
    std::vector<Fitted> general;
    for (const profile::Fitting& fitting : profile_.fittings) {
        if (fitting.role != role)
            continue;
        const PictureName name(fitting.name);
        const bool isChosen = chosen.kind() == Material::Kind::Texture && chosen.pictureName(surface) == name;
        // A trim says which key is needed, so it is never a matter of taste.
        if (isChosen && surface == Surface::Wall && role != Role::Trim)
            return measured(chosen);
        if (!textured_ || (styling_.resources && !styling_.resources->has(name, surface)))
            continue;
        if (isSuited(fitting, context))
            suited.push_back(measured(Material::textureNamed(fitting.name)));
        else if (fitting.suits.empty())
            general.push_back(measured(Material::textureNamed(fitting.name)));
    }
    const std::vector<Fitted>& candidates = suited.empty() ? general : suited;
    if (candidates.empty())
        return std::nullopt;
    return misfit ? std::ranges::min(candidates, {}, misfit) : candidates.front();
}

Fitted Fittings::door(int width, int height, const profile::LockType* lock) const {
    if (styling_.face)
        return measured(styling_.face);
    const auto misfit = [&](const Fitted& picture) {
        const int repeats = repeatsOn(width, picture.width);
        const int ofRepeating = (repeats - 1) * kTilingHeight;
        return std::abs(width - repeats * picture.width) + ofRepeating + misfitInHeight(picture, height);
    };
    return best(Role::Door, lock ? lock->name : "", misfit).value_or(measured(Material::builtIn("door")));
}

Fitted Fittings::bars(int height) const {
    if (styling_.face)
        return measured(styling_.face);
    const auto misfit = [&](const Fitted& picture) { return misfitInHeight(picture, height); };
    return best(Role::Bars, "", misfit).value_or(Fitted{usualBars(profile_)});
}

Fitted Fittings::switchOn(const Material& wall) const {
    const Material& chosen = styling_.chosen.wall;
    if (styling_.face)
        return measured(styling_.face);
    if (chosen.kind() == Material::Kind::Texture && twinOf(chosen.nameInWad(Surface::Wall), profile_))
        return measured(chosen);
    const DoomName name = normalised(withStandIn(wall, Surface::Wall, profile_).nameInWad(Surface::Wall));
    return best(Role::Switch, toString(name)).value_or(measured(Material::builtIn("switch")));
}

Material Fittings::trim(const profile::LockType& lock) const {
    if (textured_)
        return best(Role::Trim, lock.name).value_or(Fitted()).material;
    std::optional<std::uint32_t> colour;
    for (std::size_t key = 0; key < profile_.keys.size(); ++key) {
        if ((lock.needs.keys() & (1U << key)) == 0)
            continue;
        if (colour && colour != profile_.keys[key].colour)
            return {};
        colour = profile_.keys[key].colour;
    }
    return colour ? Material::custom(Rgb::of(*colour)) : Material();
}

Material Fittings::plain(Role role) const {
    if (const std::optional<Fitted> found = best(role, ""))
        return found->material;
    if (role == Role::DoorFlat)
        return Material::builtIn("door");
    return Material::builtIn(role == Role::TeleporterFlat ? "marble" : "steel");
}

} // namespace sw::edit
