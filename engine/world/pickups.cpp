#include "world/pickups.h"

#include "world/triggers.h"

namespace sw::world {
namespace {

constexpr Fixed kReachDown = units(8);

// Each of these returns whether the player gained anything.

bool topUp(auto& held, int amount, int limit) {
    if (amount <= 0 || held >= limit)
        return false;
    held = static_cast<std::remove_reference_t<decltype(held)>>(std::min<int>(held + amount, limit));
    return true;
}

bool giveAmmunition(State& state, const rules::Gift& gift) {
    Player& player = state.player;
    player.hasBackpack = player.hasBackpack || gift.backpack;
    const bool isGenerous = state.summary.skill == 0 || state.summary.skill == rules::kSkills - 1;
    bool gained = false;
    for (std::size_t kind = 0; kind < gift.ammunition.size(); ++kind)
        gained |= topUp(player.ammunition[kind], gift.ammunition[kind] * (isGenerous ? 2 : 1),
                        state.map.facts().ammunitionLimits[kind] * (player.hasBackpack ? 2 : 1));
    return gained;
}

bool giveWeapon(Player& player, const rules::Gift& gift) {
    const std::uint16_t before = player.weapons;
    if (gift.weapon != 0)
        player.weapons |= 1U << gift.weapon;
    return player.weapons != before;
}

bool giveArmour(Player& player, const rules::Gift& gift) {
    if (!topUp(player.armour, gift.armour, gift.armourLimit))
        return false;
    player.armourClass = gift.armourClass != 0 ? gift.armourClass : std::max<std::uint8_t>(player.armourClass, 1);
    return true;
}

bool giveHealth(State& state, const rules::Gift& gift) {
    if (!topUp(state.player.health, gift.health, gift.healthLimit))
        return false;
    state.playerBody()->health = state.player.health;
    return true;
}

} // namespace

void touchPickup(State& state, Body& toucher, const Occupant& pickup) {
    const Fixed above = bodyOf(state, pickup).z - toucher.z;
    if (toucher.dead || above > toucher.height || above < -kReachDown)
        return;
    Player& player = state.player;
    const rules::Gift gift = state.map.gift(pickup.thing);
    bool gained = giveHealth(state, gift);
    gained |= giveArmour(player, gift);
    gained |= giveAmmunition(state, gift);
    gained |= giveWeapon(player, gift);
    if (!gained && gift.mayBeLeft())
        return;

    player.keys |= gift.key;
    player.suitTics = std::max<std::int32_t>(player.suitTics, gift.suitTics);
    player.shieldTics = std::max<std::int32_t>(player.shieldTics, gift.shieldTics);
    ++player.pickups;
    player.pickedUp = pickup.thing;
    player.pickedUpAt = state.now();
    removeThing(state, pickup);
    if (const Index trigger = state.map.thing(pickup.thing).trigger; trigger != kNone)
        setOff(state, trigger, &toucher);
}

} // namespace sw::world
