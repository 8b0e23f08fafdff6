// The things that a level's resources define, and the profiles that have them.
#pragma once

#include "level/thing_definitions.h"

#include <mutex>

namespace sw {

/// Safe to use from any thread.
class ModThings {
public:
    ModThings(DehackedPatch patch, ActorClasses actors) : patch_(std::move(patch)), actors_(std::move(actors)) {}

    /// Whether any port could make a difference to these things. Many a patch changes only texts and weapons.
    bool mayChange(const profile::Profile& plain) const { return hasActors() || patches(plain); }
    /// The library's own, if the port reads none of the definitions. Any other lasts as long as this does.
    const profile::Profile& profileFor(const profile::Library& library, const profile::Choice& choice) const;

private:
    bool hasActors() const { return !actors_.classes.empty() || !actors_.numbers.empty(); }
    bool patches(const profile::Profile& plain) const;

    DehackedPatch patch_;
    ActorClasses actors_;
    mutable std::mutex mutex_;
    mutable std::map<const profile::Profile*, profile::Profile> profiles_; ///< By the one that each extends.
};

} // namespace sw
