#include "level/art/built_in_pictures.h"

#include "level/art/cast.h"
#include "level/art/surfaces.h"
#include "level/switches.h"

#include <fmt/core.h>

#include <algorithm>

namespace sw::art {
namespace {

constexpr std::string_view kSwitch = "SWITCH";
constexpr std::string_view kPressedSwitch = "PRESSED";
constexpr int kLiquidTics = 7;
/// A colour's picture is named by one of these letters and the colour, as in W#A04030.
constexpr char kTintedWall = 'W';
constexpr char kTintedFlat = 'F';

struct Likeness {
    std::string_view part; ///< Of a texture's or a flat's name.
    std::string_view picture;
};

/// The first that fits counts.
constexpr std::array kLikenesses = std::to_array<Likeness>({
    {"SKY", "sky1"},     {"DOORTRAK", "slate"}, {"DOORSTOP", "slate"}, {"DOOR", "door"},    {"LAVA", "lava"},
    {"FIRE", "lava"},    {"BLOOD", "lava"},     {"WATER", "water"},    {"FALL", "water"},   {"NUKAGE", "water"},
    {"WOOD", "wood"},    {"CRAT", "wood"},      {"PANEL", "wood"},     {"BRI", "brick"},    {"RED", "brick"},
    {"MARB", "marble"},  {"GST", "marble"},     {"GRASS", "moss"},     {"VINE", "moss"},    {"ROCK", "earth"},
    {"ASH", "coal"},     {"BROWN", "earth"},    {"TAN", "sand"},       {"STON", "stone"},   {"GRAY", "concrete"},
    {"CEM", "concrete"}, {"METAL", "slate"},    {"COMP", "slate"},     {"TEK", "steel"},    {"SUPPORT", "steel"},
    {"SHAWN", "steel"},  {"SILVER", "steel"},   {"PLAT", "steel"},     {"LITE", "plaster"},
});

std::string_view likenessOf(const std::string& name) {
    for (const Likeness& likeness : kLikenesses)
        if (name.find(likeness.part) != std::string::npos)
            return likeness.picture;
    // So that neighbours mostly differ.
    constexpr std::array<std::string_view, 5> kPlain{"stone", "concrete", "slate", "sand", "steel"};
    std::size_t sum = 0;
    for (const unsigned char letter : name)
        sum += letter;
    return kPlain[sum % kPlain.size()];
}

void addDrawing(Resources& resources, Surface surface, const PictureName& name, std::function<Picture()> draw) {
    resources.add({surface == Surface::Wall, surface == Surface::Flat}, {name},
                  [draw = std::move(draw)](Resources::Keeping) { return draw(); });
}

void addMaterial(Resources& resources, Hue hue, Surface surface) {
    const std::string_view name = builtInMaterials()[static_cast<std::size_t>(hue)].name;
    const bool isLiquid = hue == Hue::Water || hue == Hue::Lava;
    PictureCycle cycle{surface, PictureName(name)};
    for (int frame = 0; frame < (isLiquid ? kLiquidFrames : 1); ++frame) {
        const PictureName frameName = frame == 0 ? cycle.base : PictureName(fmt::format("{}{}", name, frame + 1));
        addDrawing(resources, surface, frameName,
                   [=] { return surface == Surface::Wall ? wallPicture(hue, frame) : floorPicture(hue, frame); });
        cycle.frames.push_back({frameName, kLiquidTics, kLiquidTics});
    }
    if (isLiquid)
        resources.animations.cycles.push_back(cycle);
}

Resources::Decoder findTinted(const PictureName& name) {
    const std::string text = name.text();
    const std::optional<Material> colour = text.empty() ? std::nullopt : Material::parse(text.substr(1));
    if (!colour || colour->kind() != Material::Kind::Custom)
        return nullptr;
    const Surface surface = text.front() == kTintedWall ? Surface::Wall : Surface::Flat;
    return [rgb = colour->colour(), surface](Resources::Keeping) { return tintedPicture(rgb, surface); };
}

std::shared_ptr<const Resources> makeResources() {
    auto resources = std::make_shared<Resources>(palette(), "");
    resources->builtIn = true;
    for (int hue = 0; hue <= static_cast<int>(Hue::Door); ++hue)
        for (const Surface surface : {Surface::Wall, Surface::Flat})
            addMaterial(*resources, static_cast<Hue>(hue), surface);
    addDrawing(*resources, Surface::Flat, PictureName(kSwitch), [] { return floorPicture(Hue::Green, 0); });
    addDrawing(*resources, Surface::Wall, PictureName(kSwitch), [] { return switchPicture(false); });
    addDrawing(*resources, Surface::Wall, PictureName(kPressedSwitch), [] { return switchPicture(true); });
    resources->animations.switches.push_back({PictureName(kSwitch), {{PictureName(kPressedSwitch)}}});
    addDrawing(*resources, Surface::Wall, Material::exitSign().pictureName(Surface::Wall), exitSignPicture);
    addDrawing(*resources, Surface::Wall, grateName(), gratePicture);
    for (const char* map : {"E1M1", "E2M1", "E3M1", "E4M1"})
        addDrawing(*resources, Surface::Wall, skyOf(map), skyPicture);
    resources->setFinder(findTinted);
    addSprites(*resources);
    return resources;
}

} // namespace

const std::shared_ptr<const Assets>& builtInAssets() {
    static const auto assets = std::make_shared<const Assets>(makeResources());
    return assets;
}

PictureName builtInNameOf(const Material& material, Surface surface, const profile::Profile& profile) {
    if (material.kind() == Material::Kind::BuiltIn)
        return PictureName(material.text());
    if (material.kind() == Material::Kind::Custom)
        return PictureName((surface == Surface::Wall ? kTintedWall : kTintedFlat) + material.text());
    const PictureName name = material.pictureName(surface);
    const Resources& resources = *builtInAssets()->resources();
    if (resources.listed(name, surface))
        return name;
    if (surface == Surface::Wall && twinOf(name.cut(), profile))
        return PictureName(kSwitch);
    const PictureName likeness(likenessOf(toString(name.cut())));
    return resources.listed(likeness, surface) ? likeness : PictureName("slate");
}

PictureName grateName() {
    return PictureName("GRATE");
}

} // namespace sw::art
