#include "level/extras.h"
#include "level/letters.h"
#include "level/mod_things.h"

#include <algorithm>
#include <charconv>

namespace sw {

Extras::Extras(std::vector<Entry> list) {
    if (list.empty())
        return;
    std::ranges::reverse(list);
    std::ranges::stable_sort(list, {}, &Entry::key);
    list.erase(std::ranges::unique(list, {}, &Entry::key).begin(), list.end());
    entries_ = std::make_shared<const std::vector<Entry>>(std::move(list));
}

const std::string* Extras::find(std::string_view key) const {
    for (const Entry& entry : entries())
        if (entry.key == key)
            return &entry.value;
    return nullptr;
}

int Extras::number(std::string_view key) const {
    int value = 0;
    if (const std::string* text = find(key))
        std::from_chars(text->data() + (text->starts_with('+') ? 1 : 0), text->data() + text->size(), value);
    return value;
}

Extras Extras::with(std::string_view key, std::string value) const {
    std::vector<Entry> list(entries().begin(), entries().end());
    list.push_back({std::string(key), std::move(value)});
    return Extras(std::move(list));
}

Extras Extras::without(std::string_view key) const {
    std::vector<Entry> list(entries().begin(), entries().end());
    std::erase_if(list, [&](const Entry& entry) { return entry.key == key; });
    return Extras(std::move(list));
}

Extras Extras::withNumber(std::string_view key, int value) const {
    return value == 0 ? without(key) : with(key, std::to_string(value));
}

bool Extras::sameEntries(const Extras& other) const {
    return std::ranges::equal(entries(), other.entries());
}

std::string_view nameOf(MapFormat format) {
    return std::array{"Doom", "Hexen", "UDMF"}[static_cast<std::size_t>(format)];
}

const profile::Profile& Target::profileFor(const profile::Choice& choice) const {
    return modThings ? modThings->profileFor(*library, choice) : library->profile(choice);
}

bool Dialect::hasHexenSpecials() const {
    if (format != MapFormat::Udmf)
        return format == MapFormat::Hexen;
    constexpr std::array<std::string_view, 5> kWithTags{"", "doom", "heretic", "strife", "zdoomtranslated"};
    return std::ranges::count(kWithTags, toLower(udmfNamespace)) == 0;
}

const profile::Profile& Dialect::profile() const {
    const std::string_view usualPort = format == MapFormat::Doom ? kUsualPort : kFullestPort;
    return target.profileFor({std::string(target.game.empty() ? kUsualGame : target.game),
                              std::string(target.port.empty() ? usualPort : target.port), hasHexenSpecials(),
                              format == MapFormat::Udmf});
}

} // namespace sw
