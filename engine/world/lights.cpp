#include "world/lights.h"

#include "world/destinations.h"
#include "world/movers.h"

namespace sw::world {
namespace {

using rules::Lighting;

// In tics.
constexpr int kFlash = 5;
constexpr int kShortDark = 15;
constexpr int kLongDark = 35;
constexpr int kFireStep = 4;

constexpr int kGlowStep = 8;
constexpr int kFireDip = 16;

/// Its own light counts too.
int darkestNear(const State& state, Index sector) {
    int darkest = state.sector(sector).light;
    forEachNeighbour(state, sector, [&](Index other) { darkest = std::min<int>(darkest, state.sector(other).light); });
    return darkest;
}

/// Its own does not.
int brightestNear(const State& state, Index sector) {
    int brightest = 0;
    forEachNeighbour(state, sector,
                     [&](Index other) { brightest = std::max<int>(brightest, state.sector(other).light); });
    return brightest;
}

void setLight(State& state, Index sector, int light) {
    if (ChangedSector* changed = state.changing(sector)) {
        changed->light = static_cast<std::int16_t>(light);
        changed->touchedBySpecial = true;
    }
}

/// A flickering light stays on for 1 tic or for 65, and off for 1 to 8.
std::int16_t flickerTics(Random& random, bool on) {
    return static_cast<std::int16_t>((random.next() & (on ? 64 : 7)) + 1);
}

/// Returns the new level of a light whose countdown has run out, and sets that anew.
int changeLight(Light& light, int level, Random& random) {
    switch (light.kind) {
    case Lighting::Flicker: {
        const bool on = level != light.brightest;
        light.countdown = flickerTics(random, on);
        return on ? light.brightest : light.darkest;
    }
    case Lighting::Fire: {
        const int dip = random.next() % 4 * kFireDip;
        light.countdown = kFireStep;
        return level - dip < light.darkest ? light.darkest : light.brightest - dip;
    }
    case Lighting::Glow: {
        const int next = level + (light.rising ? kGlowStep : -kGlowStep);
        const bool turns = light.rising ? next >= light.brightest : next <= light.darkest;
        light.rising = light.rising != turns;
        light.countdown = 1;
        return turns ? level : next;
    }
    default: {
        const bool on = level == light.darkest;
        const bool fast = light.kind == Lighting::FastBlink || light.kind == Lighting::FastSync;
        const int dark = fast ? kShortDark : kLongDark;
        light.countdown = static_cast<std::int16_t>(on ? kFlash : dark);
        return on ? light.brightest : light.darkest;
    }
    }
}

} // namespace

void startLight(State& state, Index sector, Lighting kind) {
    if (kind == Lighting::Steady || kind == Lighting::Other || state.lights.isFull())
        return;
    ChangedSector* changed = state.changing(sector);
    if (!changed)
        return;
    Light light{sector, static_cast<std::int16_t>(darkestNear(state, sector)), changed->light, 1, kind};
    Random& random = state.summary.random;
    if (kind == Lighting::Flicker) {
        light.countdown = flickerTics(random, true);
    } else if (kind == Lighting::Fire) {
        light.darkest += kFireDip;
        light.countdown = kFireStep;
    } else if (kind != Lighting::Glow && light.darkest == light.brightest) {
        light.darkest = 0;
    }
    if (kind == Lighting::FastBlink || kind == Lighting::SlowBlink)
        light.countdown = static_cast<std::int16_t>(random.next() % 8 + 1);
    state.lights.add(light);
}

void startStrobes(State& state, int tag) {
    forEachTagged(state, tag, [&](Index sector) {
        if (state.follows(Engine::Doom) && isBusy(state, sector, Plane::Floor))
            return;
        if (std::ranges::count(state.lights, sector, &Light::sector) >= kMostLightsInSector)
            return state.summary.random.skip(1);
        startLight(state, sector, Lighting::SlowBlink);
        setLight(state, sector, state.sector(sector).light);
    });
}

void setLights(State& state, const rules::Action& action) {
    int brightest = 0;
    forEachTagged(state, action.tag, [&](Index sector) {
        switch (action.destination) {
        case rules::Destination::Darkest: return setLight(state, sector, darkestNear(state, sector));
        case rules::Destination::Brightest:
            // Doom gives them all what it finds for the first.
            if (brightest == 0 || !state.follows(Engine::Doom))
                brightest = brightestNear(state, sector);
            return setLight(state, sector, brightest);
        case rules::Destination::Relative:
            return setLight(state, sector, std::clamp<int>(state.sector(sector).light + action.amount, 0, UINT8_MAX));
        case rules::Destination::Absolute: return setLight(state, sector, std::clamp<int>(action.amount, 0, UINT8_MAX));
        default: return;
        }
    });
}

void lightPartly(State& state, int tag, Fixed part) {
    part = std::clamp<Fixed>(part, 0, kOne);
    forEachTagged(state, tag, [&](Index sector) {
        setLight(state, sector,
                 wholeUnits(part * brightestNear(state, sector) + (kOne - part) * darkestNear(state, sector)));
    });
}

void runLights(State& state) {
    for (Light& light : state.lights) {
        if (--light.countdown > 0)
            continue;
        std::int16_t& level = state.changing(light.sector)->light;
        level = static_cast<std::int16_t>(changeLight(light, level, state.summary.random));
    }
}

} // namespace sw::world
