#include "level/thing_filter.h"

#include "level/field_values.h"

namespace sw {

ThingPresence::ThingPresence(const SectorLevel& level) : level_(level) {
    const auto field = [&](std::string_view key) { return level.profile().field(profile::RecordKind::Thing, key); };
    // A binary map has one flag for the two easiest skills, and one for the two hardest.
    const auto either = [&](std::string_view key, std::string_view otherwise) {
        return field(key) ? field(key) : field(otherwise);
    };
    skills_ = {either("skill1", "skill2"), field("skill2"), field("skill3"), field("skill4"),
               either("skill5", "skill4")};
    modes_ = {field("single"), field("coop"), field("dm")};
}

const profile::ThingType* ThingPresence::asStart(const Thing& thing) const {
    const profile::ThingType* type = level_.profile().things.find(thing.type);
    return type && type->isStart ? type : nullptr;
}

bool ThingPresence::has(const Thing& thing, const profile::Field* flag) const {
    return !flag || numberOf(thing, *flag, level_.dialect()) != 0;
}

bool ThingPresence::onSkill(const Thing& thing, int skill) const {
    return asStart(thing) || has(thing, skills_[skill - 1]);
}

bool ThingPresence::inMode(const Thing& thing, GameMode mode) const {
    const profile::ThingType* start = asStart(thing);
    if (!start)
        return has(thing, modes_[static_cast<std::size_t>(mode)]);
    if (mode == GameMode::SinglePlayer)
        return thing.type == doom::kPlayerStart;
    return start->deathmatchOnly == (mode == GameMode::Deathmatch);
}

bool ShownThings::operator()(const Thing& thing) const {
    if (filter_.skill && !presence_.onSkill(thing, *filter_.skill))
        return false;
    if (filter_.mode && !presence_.inMode(thing, *filter_.mode))
        return false;
    if (filter_.hiddenKinds.empty())
        return true;
    const profile::ThingType* type = level_.profile().things.find(thing.type);
    return type ? !filter_.hiddenKinds.contains(type->category) : !filter_.hiddenKinds.contains({});
}

std::vector<ThingId> ShownThings::among(std::vector<ThingId> things) const {
    std::erase_if(things, [&](ThingId id) { return !(*this)(level_.things()[id]); });
    return things;
}

} // namespace sw
