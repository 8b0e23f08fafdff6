#include "console/marker_pictures.h"

#include <string_view>

namespace sw::console {
namespace {

constexpr int kMarkerColumns = 12;
constexpr int kMarkerRows = 18;
constexpr int kMarkerKinds = 4;

/// Side by side, in the order of `pack::Marker`. A digit is a brightness, of which 8 is the plain colour.
constexpr std::array<std::string_view, kMarkerRows> kMarkerDrawings{
    "....9998.... .....98..... ..99999999.. ....7876....", //
    "...998887... .....98..... 899999999987 ...789875...", //
    "..998..876.. ....9987.... 678887765443 ...789875...", //
    "..98....76.. ....9987.... 578987765432 ...111111...", //
    "..98....76.. ...999877... 578987765432 ...678764...", //
    "..987..776.. ...999877... 578987765432 ....5654....", //
    "...887776... ..99998776.. 578987765432 .6789877654.", //
    "....8876.... ..99998776.. 578987765432 678998776543", //
    ".....97..... .9999887766. 578987765432 67.898765.43", //
    ".....97..... .8877665544. 578987765432 67.898765.43", //
    ".....97..... ..87766554.. 578987765432 67.787654.43", //
    ".....97..... ..87766554.. 578987765432 56.444333.32", //
    ".....9887... ...776554... 578987765432 ...787654...", //
    ".....9776... ...776554... 578987765432 ...78..64...", //
    ".....97..... ....7654.... 578987765432 ...78..64...", //
    ".....98887.. ....7654.... 578987765432 ...78..64...", //
    ".....87766.. .....65..... 345554433221 ...67..53...", //
    "............ .....65..... 345554433221 ..455..432.."};
constexpr int kPlainBrightness = 8;

using MarkerTexels = std::array<std::uint8_t, kMarkerColumns * kMarkerRows / 2>;

constexpr std::array<MarkerTexels, kMarkerKinds> kMarkerTexels = [] {
    std::array<MarkerTexels, kMarkerKinds> all{};
    for (int kind = 0; kind < kMarkerKinds; ++kind) {
        for (int texel = 0; texel < kMarkerColumns * kMarkerRows; ++texel) {
            const char drawn = kMarkerDrawings[texel % kMarkerRows][kind * (kMarkerColumns + 1) + texel / kMarkerRows];
            all[kind][texel / 2] |= (drawn == '.' ? pack::kHole : drawn - '0') << texel % 2 * 4;
        }
    }
    return all;
}();

bool isToken(pack::Marker marker) {
    return marker == pack::Marker::Key || marker == pack::Marker::Gem;
}

} // namespace

render::SpriteShape markerShape(pack::Marker marker, int tic) {
    if (!isToken(marker))
        return {kMarkerColumns, kMarkerColumns / 2, kMarkerRows, false, {2.67F, 3}};
    constexpr std::array kHover{6, 7, 8, 8, 7, 6, 5, 5};
    constexpr int kTicsForEach = 6;
    const int hover = kHover[static_cast<unsigned>(tic / kTicsForEach) % kHover.size()];
    const float size = marker == pack::Marker::Key ? 1.4F : 1;
    return {kMarkerColumns, kMarkerColumns / 2, kMarkerRows + hover, false, {size, size}};
}

MarkerInks markerInks(const pack::ThingLook& look, std::uint8_t light, float depth) {
    const float brightness =
        isToken(look.marker) ? render::brightness(render::kFullLight, depth / 8) : render::brightness(light, depth / 2);
    const Ink plain = nearestInk(render::shaded({look.red, look.green, look.blue}, brightness));
    const int shade = plain % kShades;
    MarkerInks inks{};
    for (int digit = 0; digit <= 9; ++digit)
        inks[digit] = static_cast<Ink>(plain - shade + std::min(shade * digit / kPlainBrightness, kShades - 1));
    return inks;
}

PackTexture markerTexture(pack::Marker marker, const MarkerInks& inks) {
    const MarkerTexels& texels = kMarkerTexels[static_cast<int>(marker) - static_cast<int>(pack::Marker::Key)];
    return {.picture = {.texels = texels.data(),
                        .colours = inks.data(),
                        .width = kMarkerColumns,
                        .height = kMarkerRows,
                        .hasHoles = true},
            .light = render::kFullLight};
}

const std::uint8_t* markerShades() {
    static constexpr std::array<std::uint8_t, pack::kInks> kSame = [] {
        std::array<std::uint8_t, pack::kInks> inks{};
        for (std::size_t ink = 0; ink < inks.size(); ++ink)
            inks[ink] = static_cast<std::uint8_t>(ink);
        return inks;
    }();
    return kSame.data();
}

} // namespace sw::console
