#include "level/resources.h"
#include "level/letters.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sw {
namespace {

std::uint8_t nearestInPalette(const Palette& palette, Rgb wanted) {
    const auto distance = [&](Rgb each) {
        return std::hypot(each.red - wanted.red, each.green - wanted.green, each.blue - wanted.blue);
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

/// Brightened along a square-root curve, hue kept: Doom's pictures are dark, and the flat look shades them further.
Rgb meanOf(const Picture& picture, const Palette& palette) {
    std::array<std::uint64_t, 3> sums{};
    double count = 0;
    for (std::size_t at = 0; at < picture.texels.size() + picture.colours.size(); ++at) {
        if (!picture.opaque.empty() && !picture.opaque[at])
            continue;
        const Rgb colour = picture.isTrueColour() ? Rgb::of(picture.colours[at]) : palette[picture.texels[at]];
        sums = {sums[0] + colour.red, sums[1] + colour.green, sums[2] + colour.blue};
        ++count;
    }
    if (count == 0)
        return {};
    const double lift = std::sqrt(255 * count / std::max(count, static_cast<double>(std::ranges::max(sums))));
    const auto of = [&](int channel) {
        return static_cast<std::uint8_t>(std::lround(lift * static_cast<double>(sums[channel]) / count));
    };
    return {of(0), of(1), of(2)};
}

DoomName spriteFrame(std::string_view name, char frame) {
    DoomName joined = doomName(name.substr(0, 4));
    joined[4] = frame;
    return joined;
}

} // namespace

Resources::Resources(const Palette& palette, std::string_view colourMaps) : palette_(palette) {
    const bool mapped = colourMaps.size() >= kShades * palette.size();
    for (int shade = 0; shade < kShades; ++shade) {
        const auto dimmed = [&](int channel) {
            return static_cast<std::uint8_t>(channel * (kShades - shade) / kShades);
        };
        for (const Rgb plain : palette) {
            const Rgb colour = mapped ? palette[static_cast<std::uint8_t>(colourMaps[shades_.size()])]
                                      : Rgb{dimmed(plain.red), dimmed(plain.green), dimmed(plain.blue)};
            shades_.push_back(0xFF00'0000 | colour.packed());
        }
    }
    const std::array checks{nearestInPalette(palette, Rgb::of(0xD000D0)), nearestInPalette(palette, Rgb::of(0x303030))};
    placeholder_.width = placeholder_.height = kFlatSize;
    for (int at = 0; at < kFlatSize * kFlatSize; ++at)
        placeholder_.texels.push_back(checks[(at / 8 + at / kFlatSize / 8) % 2]);
    placeholder_.mean = meanOf(placeholder_, palette);
}

void Resources::add(Surfaces surfaces, const PictureInfo& info, Decoder decoder) {
    Slot& slot = slots_.emplace_back();
    slot.decoder = std::move(decoder);
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        if (!(surface == Surface::Wall ? surfaces.walls : surfaces.flats))
            continue;
        Shelf& onto = shelves_[static_cast<std::size_t>(surface)];
        const auto [entry, fresh] = onto.slots.try_emplace(info.name, nullptr, onto.list.size());
        entry->second.first = &slot;
        if (fresh)
            onto.list.emplace_back();
        onto.list[entry->second.second] = info;
    }
}

void Resources::addSprite(const DoomName& lump, Decoder decoder) {
    Slot& slot = slots_.emplace_back();
    slot.decoder = std::move(decoder);
    const DoomName name = normalised(lump);
    for (const int at : {4, 6}) {
        const int digit = name[at + 1] - '0';
        if (digit < 0 || digit > kRotations)
            continue;
        Rotations& rotations = sprites_[key(spriteFrame({name.data(), 4}, name[at]))];
        for (int rotation = 0; rotation < kRotations; ++rotation)
            if (digit == 0 || digit == rotation + 1 || !rotations[rotation].first)
                rotations[rotation] = {&slot, at == 6};
    }
}

const Picture& Resources::decoded(Slot& slot) const {
    std::call_once(slot.once, [&] {
        slot.picture = slot.decoder(Keeping::Kept);
        slot.picture.mean = meanOf(slot.picture, palette_);
    });
    return slot.picture;
}

const PictureInfo* Resources::listed(const PictureName& name, Surface surface) const {
    const auto found = shelf(surface).slots.find(name);
    return found == shelf(surface).slots.end() ? nullptr : &shelf(surface).list[found->second.second];
}

Resources::Slot* Resources::slotOf(const PictureName& name, Surface surface) const {
    if (const auto found = shelf(surface).slots.find(name); found != shelf(surface).slots.end())
        return found->second.first;
    if (!finder_ || listed(name, surface == Surface::Wall ? Surface::Flat : Surface::Wall))
        return nullptr;
    const auto ifFound = [](Slot& slot) { return slot.decoder ? &slot : nullptr; };
    {
        const std::shared_lock lock(foundMutex_);
        if (const auto known = found_.find(name); known != found_.end())
            return ifFound(known->second);
    }
    const std::scoped_lock lock(foundMutex_);
    const auto [entry, fresh] = found_.try_emplace(name);
    if (fresh)
        entry->second.decoder = finder_(name);
    return ifFound(entry->second);
}

const Picture* Resources::picture(const PictureName& name, Surface surface) const {
    Slot* slot = slotOf(name, surface);
    return slot ? &decoded(*slot) : nullptr;
}

Picture Resources::decodeAnew(const PictureName& name, Surface surface) const {
    const Slot* slot = slotOf(name, surface);
    return slot ? slot->decoder(Keeping::Passing) : placeholder_;
}

SpriteView Resources::sprite(std::string_view name, char frame, int rotation) const {
    const auto found = sprites_.find(key(spriteFrame(name, frame)));
    if (found == sprites_.end())
        return {};
    const auto [slot, mirrored] = found->second[static_cast<unsigned>(rotation) % kRotations];
    return {&decoded(*slot), mirrored};
}

bool isEpisodeMap(std::string_view map) {
    const DoomName name = normalised(doomName(map.substr(0, DoomName{}.size())));
    return name[0] == 'E' && isDigit(name[1]) && name[2] == 'M' && isDigit(name[3]);
}

DoomName skyOf(std::string_view map) {
    int sky = 1;
    if (isEpisodeMap(map)) {
        sky = map[1] >= '1' && map[1] <= '4' ? map[1] - '0' : 1;
    } else if (normalised(doomName(map.substr(0, 3))) == doomName("MAP")) {
        int number = 1;
        std::from_chars(map.data() + 3, map.data() + map.size(), number);
        sky = number < 12 ? 1 : number < 21 ? 2 : 3;
    }
    return doomName("SKY" + std::to_string(sky));
}

} // namespace sw
