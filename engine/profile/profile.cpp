#include "profile/profile.h"

#include "profile/profile_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::profile {
namespace {

/// As "Speed: fast", or only the label of a bit that is set. Empty for one that is not.
std::string partName(const Argument& part, int number) {
    const auto value = static_cast<std::size_t>(bitsOf(number, part.bits));
    if (part.choices.empty())
        return value == 0 ? "" : part.label;
    return fmt::format("{}: {}", part.label, value < part.choices.size() ? part.choices[value] : std::to_string(value));
}

} // namespace

std::string_view Settings::text(std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string_view() : found->second;
}

std::vector<std::string_view> Settings::words(std::string_view key) const {
    return wordsOf(text(key));
}

bool Settings::has(std::string_view key, std::string_view word) const {
    return std::ranges::count(words(key), word) > 0;
}

const Special* Profile::special(int number) const {
    if (const Special* listed = specials.find(number))
        return listed;
    for (const int first : generalised)
        if (const Special* range = specials.find(first); number > first && number <= range->last)
            return range;
    return nullptr;
}

rules::Action Profile::action(int number, const Arguments& arguments) const {
    if (number == 0)
        return {};
    if (const Special* known = special(number))
        return known->behaviour.resolve(number, arguments, locks);
    return {.effect = rules::Effect::Unknown, .tag = arguments[0]};
}

std::optional<std::string> Profile::specialName(int number) const {
    const Special* known = special(number);
    if (!known)
        return std::nullopt;
    const std::string_view code = known->behaviour.code(number);
    std::vector<std::string> notes;
    if (known->isGeneralised()) {
        for (const Argument& part : known->arguments)
            if (std::ranges::count(part.choices, code) == 0 && !partName(part, number).empty())
                notes.push_back(partName(part, number));
    } else if (const rules::Action plain = action(number, {}); !choice.withArguments) {
        if (plain.lock != rules::Lock())
            notes.push_back(lockTitle(plain.lock));
    }
    return fmt::format("{}{}{}{}", code, code.empty() ? "" : " ", known->name,
                       notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, ", ")));
}

int Profile::plainSectorType(int number) const {
    if (sectorTypes.find(number))
        return number;
    for (const SectorTypePart& part : sectorTypeParts)
        number &= static_cast<int>(~part.bits);
    return number;
}

rules::SectorTraits Profile::sectorTraits(int number) const {
    rules::SectorTraits traits;
    const int plain = plainSectorType(number);
    if (const SectorType* type = sectorTypes.find(plain))
        type->behaviour.addTo(traits, number);
    for (const SectorTypePart& part : sectorTypeParts)
        if (bitsOf(number - plain, part.bits) != 0)
            part.behaviour.addTo(traits, number);
    return traits;
}

std::optional<std::string> Profile::sectorTypeName(int number) const {
    const SectorType* type = sectorTypes.find(plainSectorType(number));
    if (!type)
        return std::nullopt;
    std::vector<std::string> names;
    if (type->number != 0 || number == 0)
        names.push_back(type->name);
    for (const SectorTypePart& part : sectorTypeParts)
        if (bitsOf(number - type->number, part.bits) != 0)
            names.push_back(partName(part, number));
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string Profile::lockTitle(const rules::Lock& lock) const {
    const auto found = std::ranges::find(locks, lock, &LockType::needs);
    return found == locks.end() ? "key" : found->title;
}

const ThingType* Profile::teleportDestination() const {
    const auto found = std::ranges::find_if(things.all(), &ThingType::isDestination);
    return found == things.all().end() ? nullptr : &*found;
}

const Field* Profile::field(RecordKind kind, std::string_view key) const {
    const auto found = std::ranges::find(fieldsOf(kind), key, &Field::key);
    return found == fieldsOf(kind).end() ? nullptr : &*found;
}

} // namespace sw::profile
