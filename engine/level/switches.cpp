#include "level/switches.h"

#include "level/resources.h"

#include <algorithm>

namespace sw {
namespace {

/// `name` as `to` spells it, if it fits `from`. A `*` at the end of both stands for the rest of the name.
std::optional<DoomName> respelled(std::string_view name, std::string_view from, std::string_view to) {
    std::string twin(to);
    if (from.ends_with('*') && to.ends_with('*')) {
        from.remove_suffix(1);
        if (!name.starts_with(from))
            return std::nullopt;
        twin.pop_back();
        twin += name.substr(from.size());
    } else if (name != from) {
        return std::nullopt;
    }
    if (twin.size() > DoomName().size())
        return std::nullopt;
    return normalised(doomName(twin));
}

} // namespace

std::optional<DoomName> twinOf(const DoomName& texture, const profile::Profile& profile) {
    const std::string name = toString(normalised(texture));
    for (const std::string_view pair : profile.settings.words("switches")) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string_view::npos)
            continue;
        const std::string_view off = pair.substr(0, sign);
        const std::string_view on = pair.substr(sign + 1);
        if (const std::optional<DoomName> twin = respelled(name, off, on))
            return twin;
        if (const std::optional<DoomName> twin = respelled(name, on, off))
            return twin;
    }
    return std::nullopt;
}

bool isSwitch(const PictureName& texture, const profile::Profile& profile, const Resources* resources) {
    if (twinOf(texture.cut(), profile))
        return true;
    return resources && std::ranges::any_of(resources->animations.switches, [&](const SwitchPictures& each) {
               return each.base == texture || (!each.on.empty() && each.on.back().name == texture);
           });
}

} // namespace sw
