#include "edit/sector_type_search.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::edit {
namespace {

using rules::SectorTraits;

/// Traits do not say which way a floor flows, or how slippery it is.
bool areVague(const SectorTraits& traits) {
    return traits.scrolls || traits.wind || traits.friction || traits.lighting == rules::Lighting::Other;
}

/// The plain type that the profile with tags names for this one, or the reverse.
std::optional<int> namedSectorType(const profile::Profile& to, const profile::Profile& from, int plain) {
    const bool fromTags = !from.choice.withArguments;
    const std::vector<std::string_view> pairs = (fromTags ? from : to).settings.words("sector equivalents");
    if (pairs.empty())
        return std::nullopt;
    for (const profile::SectorType& row : to.sectorTypes.all())
        if (std::ranges::count(pairs,
                               fmt::format("{}={}", fromTags ? plain : row.number, fromTags ? row.number : plain)) > 0)
            return row.number;
    return std::nullopt;
}

/// The lowest number that is made of one of `plains` and any parts, and suits.
std::optional<int> composeSectorType(const profile::Profile& profile, std::span<const int> plains,
                                     const std::function<bool(int plain, int type)>& suits) {
    unsigned partBits = 0;
    for (const profile::SectorTypePart& part : profile.sectorTypeParts)
        partBits |= part.bits;
    // Counts through the subsets of the bits, upwards.
    for (unsigned parts = 0;; parts = (parts - partBits) & partBits) {
        for (const int plain : plains)
            if (suits(plain, plain | static_cast<int>(parts)))
                return plain | static_cast<int>(parts);
        if (parts == partBits)
            return std::nullopt;
    }
}

/// Those whose traits tell all, in order.
std::vector<int> toldSectorTypes(const profile::Profile& profile) {
    std::vector<int> plains{0};
    for (const profile::SectorType& row : profile.sectorTypes.all())
        if (const SectorTraits traits = profile.sectorTraits(row.number); !areVague(traits) && traits != SectorTraits())
            plains.push_back(row.number);
    std::ranges::sort(plains);
    return plains;
}

} // namespace

SectorTypeCounterpart sectorTypeIn(const profile::Profile& to, const profile::Profile& from, int type) {
    const int plain = from.plainSectorType(type);
    const auto ofParts = [](const profile::Profile& profile, int parts) {
        SectorTraits traits;
        for (const profile::SectorTypePart& part : profile.sectorTypeParts)
            if (profile::bitsOf(parts, part.bits) != 0)
                part.behaviour.addTo(traits, parts);
        return traits;
    };
    const bool partsTold = std::ranges::all_of(from.sectorTypeParts, [&](const profile::SectorTypePart& part) {
        const int bits = (type - plain) & static_cast<int>(part.bits);
        return bits == 0 || ofParts(from, bits) != SectorTraits();
    });
    const auto sameParts = [&](int base, int made) { return ofParts(to, made - base) == ofParts(from, type - plain); };
    if (const std::optional<int> named = namedSectorType(to, from, plain)) {
        const std::optional<int> made = composeSectorType(to, std::array{*named}, sameParts);
        return {made.value_or(*named), made && partsTold};
    }

    const std::vector<int> told = toldSectorTypes(from);
    // Where several types have the same traits, the first is the usual one and the others differ in something untold.
    const auto usual =
        std::ranges::find_if(told, [&](int number) { return from.sectorTraits(number) == from.sectorTraits(plain); });
    const bool doesNothing = !from.choice.withArguments && from.knowsSectorType(type) && usual == told.begin();
    if (usual != told.end()) {
        const auto sameTraits = [&](int /*base*/, int made) {
            return to.sectorTraits(made) == from.sectorTraits(type);
        };
        if (const std::optional<int> made = composeSectorType(to, toldSectorTypes(to), sameTraits))
            return {*made, partsTold && (*usual == plain || doesNothing)};
    }
    const auto withoutPlain = [&](int /*base*/, int made) {
        return to.sectorTraits(made) == ofParts(from, type - plain);
    };
    return {composeSectorType(to, toldSectorTypes(to), withoutPlain).value_or(0), false};
}

std::optional<int> sectorTypeWithSecret(const profile::Profile& profile, int type, bool secret) {
    SectorTraits wanted = profile.sectorTraits(type);
    if (wanted.secret == secret)
        return type;
    if (!profile.knowsSectorType(type))
        return std::nullopt;
    wanted.secret = secret;
    std::vector<int> plains = toldSectorTypes(profile);
    plains.insert(plains.begin(), profile.plainSectorType(type));
    return composeSectorType(profile, plains, [&](int plain, int made) {
        // Boom heeds only the light of a plain type that has parts added.
        const SectorTraits own = profile.sectorTraits(plain);
        const bool combines =
            made == plain || profile.choice.withArguments || own == SectorTraits{.lighting = own.lighting};
        return combines && profile.sectorTraits(made) == wanted;
    });
}

} // namespace sw::edit
