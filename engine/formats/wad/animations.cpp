#include "formats/wad/animations.h"

#include <map>

namespace sw::formats {
namespace {

constexpr std::size_t kAnimatedSize = 23;
constexpr std::size_t kSwitchSize = 20;
/// Of each lump. Past it, the rest is passed over.
constexpr std::size_t kMostEntries = 4096;
/// Both lumps end each name with a zero.
constexpr std::size_t kNameSize = 9;

DoomName nameAt(ByteView entry, std::size_t offset) {
    return normalised(ByteReader(entry, offset).name());
}

/// The other face of one of the games' own switches: SW1 and SW2, or in Heretic OFF and ON.
std::optional<DoomName> twinOf(const DoomName& name) {
    std::string text = toString(name);
    if (!text.starts_with("SW1") && !text.starts_with("SW2"))
        return std::nullopt;
    if (text.substr(3) == "ON" || text.substr(3) == "OFF")
        return doomName(text.substr(0, 3) + (text.ends_with("ON") ? "OFF" : "ON"));
    text[2] = text[2] == '1' ? '2' : '1';
    return doomName(text);
}

} // namespace

Animations::Animations(const Wad& wad, const profile::Profile& profile) {
    for (const auto& [first, last] : profile.animations)
        cycles_.emplace(normalised(doomName(first)), normalised(doomName(last)));
    const auto forEachEntry = [&](std::string_view name, std::size_t size, const auto& visit) {
        const Lump* lump = wad.find(name);
        for (std::size_t index = 0; lump && index < std::min(lump->data.size() / size, kMostEntries); ++index)
            visit(lump->data.substr(index * size, size));
    };
    forEachEntry("ANIMATED", kAnimatedSize,
                 [&](ByteView entry) { cycles_.emplace(nameAt(entry, 1 + kNameSize), nameAt(entry, 1)); });
    forEachEntry("SWITCHES", kSwitchSize,
                 [&](ByteView entry) { switches_.emplace(nameAt(entry, 0), nameAt(entry, kNameSize)); });
}

std::set<DoomName> Animations::alternatesOf(const std::set<DoomName>& shown, std::span<const DoomName> pictures) const {
    std::map<DoomName, std::size_t> places;
    for (std::size_t place = 0; place < pictures.size(); ++place)
        places.try_emplace(pictures[place], place);
    const auto isShown = [&](const DoomName& name) { return shown.contains(name); };

    std::set<DoomName> found;
    for (const auto& [first, last] : cycles_) {
        if (places.contains(first) && places.contains(last) && places[first] <= places[last]) {
            const auto frames = pictures.subspan(places[first], places[last] - places[first] + 1);
            if (std::ranges::any_of(frames, isShown))
                found.insert(frames.begin(), frames.end());
        } else if (first <= last && shown.lower_bound(first) != shown.upper_bound(last)) {
            // Only some frames are replaced. The game has the others, in the order of their names.
            for (auto frame = places.lower_bound(first); frame != places.upper_bound(last); ++frame)
                found.insert(frame->first);
        }
    }
    for (const auto& [off, on] : switches_)
        if (isShown(off) || isShown(on))
            found.insert({off, on});
    for (const DoomName& name : shown)
        if (const std::optional<DoomName> twin = twinOf(name))
            found.insert(*twin);
    std::erase_if(found, [&](const DoomName& name) { return !places.contains(name); });
    return found;
}

std::set<DoomName> Animations::allIn(std::span<const DoomName> pictures) const {
    return alternatesOf({pictures.begin(), pictures.end()}, pictures);
}

} // namespace sw::formats
