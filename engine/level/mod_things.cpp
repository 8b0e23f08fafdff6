#include "level/mod_things.h"

#include "profile/by_category.h"

namespace sw {
namespace {

/// A thing has the colour of the game's things in its category, unless it is a key.
void colourByCategory(std::vector<profile::ThingType>& things, const profile::Profile& game) {
    std::map<std::string_view, std::uint32_t> colours;
    for (const profile::ThingType& type : game.things.all())
        if (type.key == 0)
            colours.emplace(type.category, type.colour);
    for (profile::ThingType& type : things)
        if (const auto found = colours.find(type.category); type.key == 0 && found != colours.end())
            type.colour = found->second;
}

} // namespace

bool ModThings::patches(const profile::Profile& plain) const {
    return !patch_.things.empty() || !patch_.sprites.empty() ||
           std::ranges::any_of(plain.things.all(), [&](const profile::ThingType& type) {
               return patch_.frames.contains(type.dehackedFrame);
           });
}

const profile::Profile& ModThings::profileFor(const profile::Library& library, const profile::Choice& choice) const {
    const profile::Profile& plain = library.profile(choice);
    const bool readsPatch = plain.settings.has("things from", "dehacked") && patches(plain);
    const bool readsActors = plain.settings.has("things from", "decorate") && hasActors();
    if (!readsPatch && !readsActors)
        return plain;
    const std::scoped_lock lock(mutex_);
    if (const auto known = profiles_.find(&plain); known != profiles_.end())
        return known->second;

    std::vector<profile::ThingType> things(plain.things.all().begin(), plain.things.all().end());
    if (readsPatch)
        addThings(things, patch_, plain, library);
    if (readsActors)
        addThings(things, actors_, plain, library);
    colourByCategory(things, plain);
    profile::Profile made = plain;
    made.things = profile::byCategory(std::move(things));
    made.extended = &plain;
    return profiles_.emplace(&plain, std::move(made)).first->second;
}

} // namespace sw
