#include "pack/meanings.h"

#include "pack/choices.h"
#include "pack/fields.h"

namespace sw::pack {
namespace {

constexpr std::uint8_t kEverySkill = (1U << rules::kSkills) - 1;
constexpr int kLastWeapon = 15;
constexpr int kBestArmour = 2;

bool hasPackedSkill(std::uint8_t skills) {
    return (skills >> kPackedSkill & 1) != 0;
}

// Each of these names the fields of a record once, for a `FieldReader`, a `FieldWriter` and a `FieldChecker` alike.

void pairFacts(auto&& field, auto& stored, auto& facts) {
    field.choice(stored.engine, facts.engine, kEngines);
    field.flags(stored.flags, facts.hexenSpecials, facts.hasPushes);
    field.number(stored.gridLeft, facts.grid.left);
    field.number(stored.gridBottom, facts.grid.bottom);
    field.number(stored.gridColumns, facts.grid.columns);
    field.number(stored.gridRows, facts.grid.rows);
    field.number(stored.ammunitionLimits, facts.ammunitionLimits);
    field.number(stored.changedSectors, facts.capacity.changedSectors);
    field.number(stored.movers, facts.capacity.movers);
    field.number(stored.lights, facts.capacity.lights);
    field.number(stored.bodies, facts.capacity.bodies);
    field.number(stored.drives, facts.capacity.drives);
}

void pairSectorType(auto&& field, auto& stored, auto& traits) {
    field.number(stored.damage, traits.damage);
    field.choice(stored.lighting, traits.lighting, kLightings);
    field.choice(stored.door, traits.door, kTimedDoors);
    field.flags(stored.flags, traits.kills, traits.endsLevel, traits.secret, traits.friction, traits.wind,
                traits.scrolls);
}

void pairThingType(auto&& field, auto& stored, auto& thing, auto& isThere) {
    field.number(stored.tag, thing.tag);
    field.length(stored.lift, thing.lift);
    field.length(stored.radius, thing.radius);
    field.length(stored.height, thing.height);
    field.number(stored.health, thing.frailty.health);
    field.number(stored.fuse, thing.frailty.fuse);
    field.number(stored.blast, thing.frailty.blast);
    field.index(stored.trigger, thing.trigger);
    field.choice(stored.role, thing.role, kRoles);
    field.flags(stored.flags, isThere, thing.solid, thing.hangs, thing.animated, thing.frailty.endsLevel);
}

void pairGift(auto&& field, auto& stored, auto& gift) {
    field.number(stored.health, gift.health);
    field.number(stored.healthLimit, gift.healthLimit);
    field.number(stored.armour, gift.armour);
    field.number(stored.armourLimit, gift.armourLimit);
    field.number(stored.ammunition, gift.ammunition);
    field.number(stored.suitTics, gift.suitTics);
    field.number(stored.shieldTics, gift.shieldTics);
    field.number(stored.key, gift.key);
    field.number(stored.armourClass, gift.armourClass);
    field.number(stored.weapon, gift.weapon);
    field.flags(stored.flags, gift.backpack, gift.alwaysTaken);
}

void pairAction(auto&& field, auto& stored, auto& action) {
    auto& manner = action.manner;
    field.flags(stored.flags, action.byPlayer.use, action.byPlayer.cross, action.byPlayer.shot, action.byPlayer.bump,
                action.byMonster.use, action.byMonster.cross, action.byMonster.shot, action.byMonster.bump,
                action.repeats, action.crushes, action.silent, action.secret, action.reversed, action.anyFlat,
                action.additive, manner.isPushed, manner.isPlatform, manner.changesFirst, manner.underOwnCeiling,
                manner.staysIfLevel, manner.belowZero, manner.instant, manner.slows, manner.alternates,
                manner.keepsHeight, manner.keepsSpeed, manner.withFlat, manner.crossedSinceMbf21);
    field.choice(stored.effect, action.effect, kEffects);
    field.choice(stored.playsAs, manner.playsAs, kEffects);
    field.choice(stored.aim, action.aim, kAims);
    field.choice(stored.destination, action.destination, kDestinations);
    field.choice(stored.direction, action.direction, kDirections);
    field.choice(stored.change, action.change, kChanges);
    field.choice(stored.model, action.model, kModels);
    field.number(stored.planes, action.planes);
    field.choice(stored.whenBusy, manner.whenBusy, kBusyWays);
    field.choice(stored.spreads, manner.spreads, kSpreads);
    field.choice(stored.facing, manner.facing, kFacings);
    field.choice(stored.along, manner.along, kAlongs);
    field.choice(stored.driven, manner.driven, kDrivens);
    field.number(stored.allKeys, action.lock.all);
    field.number(stored.oneOfKeys, action.lock.oneOf);
    field.number(stored.within, action.within);
    field.number(stored.lineId, action.lineId);
    field.number(stored.amount, action.amount);
    field.number(stored.speed, action.speed);
    field.number(stored.wait, action.wait);
    field.number(stored.delay, manner.delay);
    field.number(stored.litTag, manner.litTag);
    field.number(stored.secondSpeed, manner.secondSpeed);
    field.number(stored.x, manner.x);
    field.number(stored.y, manner.y);
}

void pairForce(auto&& field, auto& stored, auto& force) {
    field.number(stored.rateX, force.rate.x);
    field.number(stored.rateY, force.rate.y);
    field.number(stored.centreX, force.centre.x);
    field.number(stored.centreY, force.centre.y);
    field.index(stored.target, force.target);
    field.index(stored.control, force.control);
    field.choice(stored.kind, force.kind, kForceKinds);
    field.flags(stored.accelerates, force.accelerates);
}

} // namespace

bool isKnown(const Facts& facts) {
    return facts.engine < kEngines.size();
}

bool isKnown(const SectorType& type) {
    return type.lighting < kLightings.size() && type.door < kTimedDoors.size();
}

bool isKnown(const ThingType& type) {
    return type.role < kRoles.size();
}

bool isKnown(const Gift& gift) {
    return gift.weapon <= kLastWeapon && gift.armourClass <= kBestArmour;
}

bool isKnown(const Action& action) {
    FieldChecker checker;
    rules::Action unused;
    pairAction(checker, action, unused);
    return checker.allKnown;
}

bool isKnown(const Force& force) {
    return force.kind < kForceKinds.size();
}

world::Facts factsOf(LevelView level) {
    const Facts stored = level.section<Facts>()[0];
    world::Facts facts;
    pairFacts(FieldReader(), stored, facts);
    facts.firstLine = level.section<Line>().size() == 0 ? world::kNone : 0;
    facts.forces = level.section<Force>().size();
    facts.capacity.sectors = level.section<Sector>().size() + 1;
    facts.capacity.things = level.section<Thing>().size();
    facts.capacity.triggers = level.section<Trigger>().size();
    return facts;
}

rules::SectorTraits meaningOf(const SectorType& type) {
    rules::SectorTraits traits;
    pairSectorType(FieldReader(), type, traits);
    return traits;
}

world::Thing meaningOf(const ThingType& type) {
    world::Thing thing;
    bool isThere = false;
    pairThingType(FieldReader(), type, thing, isThere);
    thing.skills = isThere ? kEverySkill : 0;
    return thing;
}

rules::Gift meaningOf(const Gift& gift) {
    rules::Gift meant;
    pairGift(FieldReader(), gift, meant);
    return meant;
}

world::Trigger meaningOf(const Action& action) {
    world::Trigger trigger;
    pairAction(FieldReader(), action, trigger.action);
    trigger.deathSkills = action.byDeath != 0 ? kEverySkill : 0;
    return trigger;
}

world::Force meaningOf(const Force& force) {
    world::Force meant;
    pairForce(FieldReader(), force, meant);
    return meant;
}

Facts recordOf(const world::Facts& facts) {
    Facts stored{};
    pairFacts(FieldWriter(), stored, facts);
    return stored;
}

SectorType recordOf(const rules::SectorTraits& traits) {
    SectorType stored{};
    pairSectorType(FieldWriter(), stored, traits);
    return stored;
}

ThingType recordOf(const world::Thing& thing) {
    ThingType stored{};
    const bool isThere = hasPackedSkill(thing.skills);
    pairThingType(FieldWriter(), stored, thing, isThere);
    stored.radius = std::clamp<std::int16_t>(stored.radius, 0, ThingType::kLargest);
    stored.height = std::clamp<std::int16_t>(stored.height, 0, ThingType::kLargest);
    return stored;
}

Gift recordOf(const rules::Gift& gift) {
    Gift stored{};
    pairGift(FieldWriter(), stored, gift);
    return stored;
}

Action recordOf(const world::Trigger& trigger) {
    Action stored{};
    pairAction(FieldWriter(), stored, trigger.action);
    stored.byDeath = hasPackedSkill(trigger.deathSkills) ? 1 : 0;
    return stored;
}

Force recordOf(const world::Force& force) {
    Force stored{};
    pairForce(FieldWriter(), stored, force);
    return stored;
}

} // namespace sw::pack
