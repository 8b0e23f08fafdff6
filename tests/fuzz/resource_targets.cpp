#include "resource_targets.h"

#include "../render/mod_files.h"
#include "exercise.h"

#include <stdexcept>

namespace sw::fuzz {
namespace {

constexpr std::size_t kMostPicturesTried = 8;

void requireWhole(const Picture& picture) {
    const std::size_t count = picture.offset(picture.width, 0);
    const bool isWhole = count > 0 && picture.texels.size() + picture.colours.size() == count &&
                         (picture.opaque.empty() || picture.opaque.size() == count) && picture.scaleX > 0 &&
                         picture.scaleY > 0;
    if (!isWhole)
        throw std::logic_error("a picture is not whole");
}

/// Returns whether it gives the texture A undamaged, or an animation.
bool exerciseZip(const formats::Bytes& zip) {
    static const formats::Bytes kGame =
        test::PictureWad().lump("PLAYPAL", formats::Bytes(768, 'x')).texture("WALL", 2, 2, test::allOf(1)).bytes();
    const auto stack = std::make_shared<formats::LumpStack>(std::vector<std::string>{"doom"});
    test::must(stack->add("game.wad", kGame));
    if (!stack->add("input.pk3", zip))
        return false;
    const std::shared_ptr<const Assets> assets = formats::readAssets(stack);
    const Resources* resources = assets->resources();
    if (!resources)
        return false;
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        const std::span<const PictureInfo> all = resources->list(surface);
        for (const PictureInfo& info : all.first(std::min(all.size(), kMostPicturesTried)))
            requireWhole(*resources->picture(info.name, surface));
    }
    if (const Picture* sprite = resources->sprite("TROO", 'A').picture)
        requireWhole(*sprite);
    const Picture* wanted = resources->picture(doomName("A"), Surface::Wall);
    return (wanted && wanted->damage.empty()) || !resources->animations.cycles.empty();
}

} // namespace

bool runZip(formats::ByteView input) {
    exerciseFile("input.pk3", formats::Bytes(input));
    return exerciseZip(formats::Bytes(input));
}

bool runPicture(formats::ByteView input) {
    const formats::Bytes bytes(input);
    return exerciseZip(
        test::zipOf({{"flats/f", bytes},
                     {"patches/p", bytes},
                     {"sprites/trooa0", bytes},
                     {"hires/wall", bytes},
                     {"textures", "Texture A, 5, 5 { Patch WALL, 0, 0 Patch P, 1, -1 { Rotate 90 UseOffsets } }"}}));
}

bool runTextures(formats::ByteView input) {
    static const formats::Bytes kGlass = test::imageOf(3, 2, 0x8012'3456);
    test::ModFiles files{{"textures/w1.png", kGlass}, {"textures/w2.png", kGlass}};
    for (const char* name : {"textures.txt", "animdefs", "animated", "switches", "textures/texture1.txt", "more"})
        files[name] = input;
    return exerciseZip(test::zipOf(files));
}

Seeds zipSeeds() {
    const formats::Bytes patch = test::patchOf(2, 2, test::allOf(3));
    return {test::zipOf({{"textures/a.lmp", patch}, {"maps/map01.wad", wadSeeds().front()}}),
            test::zipOf({{"mod/filter/doom/hires/a", patch},
                         {"mod/more.wad", test::PictureWad().sprite("TROOA0", patch).bytes()}})};
}

Seeds pictureSeeds() {
    return {test::patchOf(3, 3, test::allOf(3), 1, 2), formats::Bytes(64, 1),
            test::withOffsets(test::imageOf(3, 2, 0x8012'3456), 1, 1), test::imageOf(3, 2, 0xFF78'7878, "BMP"),
            test::imageOf(8, 8, 0xFF12'3456, "JPEG")};
}

Seeds textureSeeds() {
    return {"Texture A, 4, 4 { XScale 2 Offset 1, 1 Patch WALL, 0, 0 { FlipX Rotate 90 }\n"
            "Graphic \"textures/w1.png\", 1, 1 { Style Add Alpha 0.5 } }\nSprite TROOA0, 2, 2 { Patch A, 0, 0 }\n"
            "define W1 8 8\nremap WALL W2\n#include MORE\n",
            "texture W1 range W2 tics 8 oscillate\nflat W1 pic 1 tics 2 pic W2 rand 1 2\nwarp flat W1\n"
            "switch doom 1 W1 on sound x pic W2 tics 0 off pic W1 tics 0\ncameratexture C 8 8 fit 4 4\n",
            "A 4 4\n* WALL 0 0\n", formats::Bytes("\1W2\0\0\0\0\0\0\0W1\0\0\0\0\0\0\0\10\0\0\0\xFF", 24)};
}

} // namespace sw::fuzz
