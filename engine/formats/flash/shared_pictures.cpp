#include "formats/flash/shared_pictures.h"

#include "pack/kept_inks.h"

#include <cmath>

namespace sw::formats {
namespace {

using ReducedList = std::vector<std::shared_ptr<const ReducedPicture>>;

/// As in Doom's COLORMAP.
Rgb inShade(Rgb colour, std::uint32_t shade) {
    const auto dimmed = [&](std::uint32_t channel) {
        return static_cast<std::uint8_t>((channel * (pack::kShadeRows - shade) + pack::kShadeRows / 2) /
                                         pack::kShadeRows);
    };
    return {dimmed(colour.red), dimmed(colour.green), dimmed(colour.blue)};
}

/// The colours of all pictures. Shares are damped, so that a key keeps its colour among acres of brown.
std::vector<WeightedColour> coloursOfAll(std::span<const ChosenPicture> pictures, const ReducedList& reduced) {
    std::vector<WeightedColour> all;
    for (std::size_t index = 0; index < pictures.size(); ++index)
        for (const WeightedColour& one : reduced[index]->colours)
            if (one.weight > 0)
                all.push_back({one.colour, std::sqrt(std::sqrt(pictures[index].share) * one.weight)});
    return all;
}

/// Inks for the colours in every light, around those that the console keeps.
std::vector<Rgb> paletteFor(std::span<const WeightedColour> colours) {
    constexpr std::uint32_t kShadesApart = 2;
    std::vector<WeightedColour> lit;
    for (const WeightedColour& one : colours)
        for (std::uint32_t shade = 0; one.weight > 0 && shade < pack::kShadeRows; shade += kShadesApart)
            lit.push_back({inShade(one.colour, shade), std::sqrt(one.weight)});
    std::vector<Rgb> kept;
    kept.reserve(pack::kKeptInks.size());
    for (const pack::KeptInk ink : pack::kKeptInks)
        kept.push_back(ink.colour);
    std::vector<Rgb> palette = clusterColours(lit, pack::kInks - kept.size(), kept);
    palette.resize(pack::kInks - kept.size());
    for (const pack::KeptInk ink : pack::kKeptInks)
        palette.insert(palette.begin() + ink.place, ink.colour);
    return palette;
}

} // namespace

void addPictures(std::span<const ChosenPicture> pictures, Sections& shared) {
    if (pictures.empty())
        return;
    ReducedList reduced;
    for (const ChosenPicture& picture : pictures)
        reduced.push_back(reduce(*picture.source, picture.reduction));
    const std::vector<WeightedColour> all = coloursOfAll(pictures, reduced);
    // The columns of the table of shades. The first is black, which is what a hole shows on a solid wall.
    std::vector<Rgb> bases = clusterColours(all, pack::kInks - 1);
    bases.insert(bases.begin(), Rgb());
    bases.resize(pack::kInks);
    std::vector<WeightedColour> weighted;
    weighted.reserve(bases.size());
    for (const Rgb base : bases)
        weighted.push_back({base});
    for (const WeightedColour& one : all)
        weighted[nearestColour(bases, one.colour)].weight += one.weight;

    const std::vector<Rgb> palette = paletteFor(weighted);
    for (const Rgb ink : palette)
        shared.add(pack::PaletteEntry{ink.red, ink.green, ink.blue});
    for (std::uint32_t shade = 0; shade < pack::kShadeRows; ++shade)
        for (const Rgb base : bases)
            shared.add(pack::ShadeEntry{static_cast<std::uint8_t>(nearestColour(palette, inShade(base, shade)))});

    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const ReducedPicture& picture = *reduced[index];
        const pack::Picture shape = pictures[index].source->shape(pictures[index].reduction);
        pack::PictureEntry entry{static_cast<std::uint32_t>(shared.count(pack::SectionId::Texels)),
                                 shape.width,
                                 shape.height,
                                 shape.left,
                                 shape.top,
                                 shape.shiftX,
                                 shape.shiftY,
                                 static_cast<std::uint8_t>(picture.hasHoles)};
        for (std::size_t value = 0; value < picture.colours.size(); ++value)
            entry.colours.at(value) = static_cast<std::uint8_t>(nearestColour(bases, picture.colours[value].colour));
        shared.add(entry);
        shared.append(pack::SectionId::Texels, sizeof(pack::TexelPair), picture.texels);
    }
}

std::size_t pictureTableBytes() {
    constexpr std::size_t kSections = 4;
    return kSections * sizeof(pack::SectionEntry) + pack::kInks * (sizeof(pack::PaletteEntry) + pack::kShadeRows);
}

} // namespace sw::formats
