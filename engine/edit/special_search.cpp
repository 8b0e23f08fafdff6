#include "edit/special_search.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sw::edit {
namespace {

using profile::Argument;
using profile::Profile;
using profile::Special;
using rules::Action;
using rules::Aim;
using rules::Effect;

/// Stands for a line's tag, so that one search serves all the lines with a special. No other argument is as large.
constexpr int kAnyTag = 1'000'000;
/// What Doom's crushers deal.
constexpr int kCrushDamage = 10;
/// Some specials count time in eighths of a second, so they cannot come closer than this many tics.
constexpr int kWaitTolerance = 4;
/// Options and modes are among the numbers below this.
constexpr int kOptionValues = 32;
/// Some specials take a height with this added.
constexpr int kHeightBias = 128;

// How far apart two actions are. Each difference weighs more than those that a player would mind less.
constexpr int kAsGoodAsSame = 1;
constexpr int kSlight = 100;
constexpr int kPlain = 400;
constexpr int kGrave = 3000;
constexpr int kUnlike = 100'000;

/// Without the differences that are only in the wording, and the fine points that no conversion seeks to keep.
Action essenceOf(Action action) {
    action.manner = {};
    if (action.effect == Effect::Teleport && action.aim == Aim::Things && action.tag == 0) {
        action.aim = Aim::Sectors;
        action.tag = std::exchange(action.within, 0);
    }
    if (action.effect == Effect::DoorOpen || action.effect == Effect::DoorClose)
        action.wait = 0;
    if (action.effect == Effect::PerpetualLift) {
        action.destination = rules::Destination::None;
        action.direction = rules::Direction::None;
    }
    if (action.change == rules::Change::None)
        action.model = rules::Model::Trigger;
    if (action.aim == Aim::OwnLine)
        action.aim = Aim::Lines;
    return action;
}

int weighed(bool differs, int weight) {
    return differs ? weight : 0;
}

/// From 0 for the same to about `weight` for values that are far apart.
int proportional(std::int64_t one, std::int64_t other, int weight) {
    if (one == other)
        return 0;
    return static_cast<int>(kAsGoodAsSame + 1 + weight * std::abs(one - other) / (std::abs(one) + std::abs(other)));
}

/// Of essences, whatever their triggers and tags.
int distanceBetween(const Action& one, const Action& other) {
    const auto differ = [&](auto member, int weight) { return weighed(one.*member != other.*member, weight); };
    const auto speedOf = [](const Action& action) { return action.speed == 0 ? kLargestByte : action.speed; };
    const bool waitsAlike = std::abs(std::int64_t{one.wait} - other.wait) <= kWaitTolerance;
    return differ(&Action::effect, kUnlike) + differ(&Action::aim, kUnlike) + differ(&Action::destination, kUnlike) +
           differ(&Action::direction, kUnlike) + differ(&Action::lock, kGrave) + differ(&Action::secret, kGrave) +
           differ(&Action::reversed, kGrave) + differ(&Action::change, kPlain) + differ(&Action::model, kSlight) +
           differ(&Action::crushes, kPlain) + differ(&Action::anyFlat, kPlain) + differ(&Action::silent, kSlight) +
           differ(&Action::additive, kSlight) + proportional(one.amount, other.amount, kGrave) +
           proportional(speedOf(one), speedOf(other), kPlain) +
           (waitsAlike ? differ(&Action::wait, kAsGoodAsSame) : proportional(one.wait, other.wait, kPlain));
}

/// From a line's triggers to those that a special with a tag comes with.
int triggerDistance(const Action& line, const Action& row) {
    if (!row.byPlayer.any() && !row.byMonster.any())
        return 0;
    const auto overlap = [](rules::Triggers one, rules::Triggers other) {
        return ((one.use || one.bump) && other.use) || (one.cross && other.cross) || (one.shot && other.shot);
    };
    const bool akin = line.byPlayer.any() ? overlap(line.byPlayer, row.byPlayer)
                                          : !row.byPlayer.any() && overlap(line.byMonster, row.byMonster);
    return weighed(!akin, kUnlike) + weighed(line.repeats != row.repeats, line.repeats ? kGrave : kPlain) +
           weighed(line.byPlayer != row.byPlayer, kSlight) + weighed(line.byMonster != row.byMonster, kSlight);
}

Likeness likenessAt(int distance) {
    if (distance <= kAsGoodAsSame)
        return Likeness::Same;
    return distance < kUnlike ? Likeness::Near : Likeness::None;
}

Call equivalentOf(const Special& row, int number, int tag) {
    Call call{row.equivalent.front().of(number, {tag})};
    for (std::size_t index = 1; index < row.equivalent.size(); ++index)
        call.arguments[index - 1] = row.equivalent[index].of(number, {tag});
    return call;
}

bool isUntold(const Profile& profile, const Call& call, std::size_t index) {
    const Action action = essenceOf(profile.action(call.special, call.arguments));
    const auto sameWith = [&](int value) {
        profile::Arguments changed = call.arguments;
        changed[index] = value;
        return essenceOf(profile.action(call.special, changed)) == action;
    };
    const int value = call.arguments[index];
    if (value == 0 || (action.crushes && value == kCrushDamage))
        return false;
    return sameWith(0) || (action.crushes && value > kCrushDamage && sameWith(kCrushDamage));
}

/// Those that might make the argument say what is wanted. Of two that do, the earlier is taken.
std::vector<int> valuesToTry(const Profile& profile, const Argument& argument, const Action& wanted) {
    if (isTag(argument))
        return {0, wanted.tag, wanted.within};
    std::vector<int> values;
    if (argument.type == Argument::Type::Choice) {
        values.resize(argument.choices.size());
        std::iota(values.begin(), values.end(), 0);
    } else if (argument.type == Argument::Type::Lock) {
        values.push_back(0);
        for (const profile::LockType& lock : profile.locks)
            values.push_back(lock.number);
    } else if (argument.type != Argument::Type::Unused) {
        const int height = std::min(std::abs(wanted.amount), kAnyTag - 1 - kHeightBias);
        const auto eighths = static_cast<int>(std::int64_t{wanted.wait} * 8 / 35);
        values = {0,      kCrushDamage, wanted.speed,         wanted.wait,          eighths,     eighths + 1,
                  height, height / 8,   kHeightBias + height, kHeightBias - height, kLargestByte};
        for (int option = 1; option < kOptionValues; ++option)
            values.push_back(option);
    }
    if (!profile.choice.inUdmf && !isTag(argument))
        std::erase_if(values, [](int value) { return !fitsByte(value); });
    return values;
}

/// An effect may be picked by an argument.
bool mayHaveEffect(const Profile& profile, const Special& row, Effect effect) {
    constexpr int kMostEffects = 5;
    for (int value = 0; value < kMostEffects; ++value)
        if (profile.action(row.number, {value, value, value, value, value}).effect == effect)
            return true;
    return false;
}

/// Sets one argument after another to its best value, until none gets better. Returns the distance that is left.
int bindArguments(const Profile& profile, const Special& row, const Action& wanted, Call& call) {
    const auto distanceWith = [&](const profile::Arguments& arguments) {
        const Action action = essenceOf(profile.action(row.number, arguments));
        return distanceBetween(wanted, action) + weighed(action.tag != wanted.tag, kUnlike) +
               weighed(action.within != wanted.within, kUnlike);
    };
    call = {row.number};
    for (std::size_t index = 0; index < row.arguments.size(); ++index)
        call.arguments[index] = row.arguments[index].initial;
    int least = distanceWith(call.arguments);
    for (int before = least + 1; least > 0 && least < before;) {
        before = least;
        for (std::size_t index = 0; index < row.arguments.size(); ++index) {
            profile::Arguments tried = call.arguments;
            for (const int value : valuesToTry(profile, row.arguments[index], wanted)) {
                tried[index] = value;
                if (const int distance = distanceWith(tried); distance < least) {
                    least = distance;
                    call.arguments = tried;
                }
            }
        }
    }
    return least;
}

/// The number that a special with a tag would need. One that aims at nothing may still name a sector to light.
int tagNeededBy(const Profile& profile, const Call& call, const Action& essence, int lineId) {
    if (essence.aim != Aim::Nothing && essence.aim != Aim::Behind)
        return essence.tag != 0 || isToldByAction(essence.effect) ? essence.tag : lineId;
    if (const Special* row = profile.special(call.special))
        for (std::size_t index = 0; index < row->arguments.size(); ++index)
            if (row->arguments[index].type == Argument::Type::SectorTag && call.arguments[index] != 0)
                return call.arguments[index];
    return lineId;
}

} // namespace

bool isTag(const Argument& argument) {
    using enum Argument::Type;
    return argument.type == SectorTag || argument.type == LineTag || argument.type == ThingTag;
}

bool isToldByAction(Effect effect) {
    if (effect == Effect::Mover || effect == Effect::Pillar)
        return false;
    return (effect >= Effect::DoorCycle && effect <= Effect::Strobe) || effect == Effect::Translucent;
}

int untoldArguments(const Profile& profile, const Call& call) {
    int untold = 0;
    for (std::size_t index = 0; index < call.arguments.size(); ++index)
        untold += isUntold(profile, call, index) ? 1 : 0;
    return untold;
}

SpecialSearch::SpecialSearch(const Profile& withTags, const Profile& withArguments)
    : tags_(withTags), arguments_(withArguments) {
    for (const Special& row : tags_.specials.all())
        if (!row.equivalent.empty())
            equivalents_.insert(equivalentOf(row, row.number, 0).special);
}

bool SpecialSearch::fits(const Call& call) const {
    const auto fitsFormat = [&](int value) { return arguments_.choice.inUdmf || value == kAnyTag || fitsByte(value); };
    return arguments_.special(call.special) && std::ranges::all_of(call.arguments, fitsFormat);
}

Counterpart SpecialSearch::bind(const Action& wanted) const {
    if (!isToldByAction(wanted.effect))
        return {};
    const Action essence = essenceOf(wanted);
    // Among equals, it is the one with the fewest surprises, then one that is known to play as Doom's do, then the
    // plainest.
    std::tuple<int, int, bool, std::size_t> least{kUnlike, 0, false, 0};
    Call best;
    for (const Special& row : arguments_.specials.all()) {
        if (!mayHaveEffect(arguments_, row, essence.effect))
            continue;
        Call call;
        const int distance = bindArguments(arguments_, row, essence, call);
        if (const std::tuple rank{distance, untoldArguments(arguments_, call), !equivalents_.contains(row.number),
                                  row.arguments.size()};
            rank < least) {
            least = rank;
            best = call;
        }
    }
    return {best, likenessAt(std::get<0>(least))};
}

Counterpart SpecialSearch::withArguments(int special, int tag) {
    const Special* row = tags_.special(special);
    if (special == 0 || !row)
        return {{}, special == 0 ? Likeness::Same : Likeness::None};
    const auto [known, isNew] = bound_.try_emplace(special);
    if (isNew && !row->equivalent.empty() && fits(equivalentOf(*row, special, kAnyTag)))
        known->second = {equivalentOf(*row, special, kAnyTag), Likeness::Same};
    else if (isNew)
        known->second = bind(tags_.action(special, {kAnyTag}));
    Counterpart found = known->second;
    std::ranges::replace(found.call.arguments, kAnyTag, tag);
    return found;
}

const std::vector<SpecialSearch::Numbered>& SpecialSearch::numbers(bool generalised) {
    std::vector<Numbered>& list = numbers_[generalised ? 1 : 0];
    if (!list.empty())
        return list;
    for (const Special& row : tags_.specials.all())
        if (row.isGeneralised() == generalised)
            for (int number = row.number; number <= std::max(row.number, row.last); ++number)
                list.push_back({number, essenceOf(tags_.action(number, {kAnyTag}))});
    // The original game's come first.
    std::ranges::sort(list, {}, &Numbered::number);
    return list;
}

/// Whether the way back from `special` gives all that the call says beyond its action.
bool SpecialSearch::keepsArguments(const Call& call, int special, int tag) {
    const Call back = withArguments(special, tag).call;
    const bool sameSpecial = back.special == call.special;
    if (!sameSpecial && !tags_.special(special)->equivalent.empty())
        return false;
    for (std::size_t index = 0; index < call.arguments.size(); ++index)
        if (isUntold(arguments_, call, index) && (!sameSpecial || back.arguments[index] != call.arguments[index]))
            return false;
    return true;
}

Counterpart SpecialSearch::withTag(const Call& call, const Action& action, int lineId) {
    const Action wanted = essenceOf(action);
    const int tag = tagNeededBy(arguments_, call, wanted, lineId);
    if (tag < 0 || tag > std::numeric_limits<std::uint16_t>::max())
        return {};
    int least = kUnlike;
    int best = 0;
    for (const bool generalised : {false, true}) {
        if (generalised && (least <= kAsGoodAsSame || !isToldByAction(wanted.effect)))
            break;
        for (const auto& [number, offered] : numbers(generalised)) {
            const Special* row = generalised ? nullptr : tags_.special(number);
            const bool named = row && !row->equivalent.empty() && equivalentOf(*row, number, tag) == call;
            if (!named && (offered.effect != wanted.effect || !isToldByAction(wanted.effect)))
                continue;
            int distance = triggerDistance(wanted, offered) +
                           (named ? weighed(wanted.lock != offered.lock, kGrave) : distanceBetween(wanted, offered));
            if (!named && distance <= kAsGoodAsSame && distance < least && !keepsArguments(call, number, tag))
                distance = kAsGoodAsSame + 1;
            if (distance < least) {
                least = distance;
                best = number;
            }
        }
    }
    return {{best, {tag}}, likenessAt(least)};
}

} // namespace sw::edit
