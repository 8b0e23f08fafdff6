#include "level/actions.h"

#include "level/field_values.h"
#include "level/udmf_values.h"

namespace sw {
namespace {

using rules::Action;
using rules::Triggers;

struct TriggerKey {
    std::string_view key;
    Triggers Action::* who;
    bool Triggers::* how;
};

/// A missile that crosses a line counts as a shot.
constexpr auto kTriggerKeys = std::to_array<TriggerKey>({{"playercross", &Action::byPlayer, &Triggers::cross},
                                                         {"playeruse", &Action::byPlayer, &Triggers::use},
                                                         {"monstercross", &Action::byMonster, &Triggers::cross},
                                                         {"impact", &Action::byPlayer, &Triggers::shot},
                                                         {"playerpush", &Action::byPlayer, &Triggers::bump},
                                                         {"missilecross", &Action::byPlayer, &Triggers::shot},
                                                         {"monsteruse", &Action::byMonster, &Triggers::use},
                                                         {"monsterpush", &Action::byMonster, &Triggers::bump}});
constexpr std::string_view kRepeatsKey = "repeatspecial";

// Hexen's format keeps one trigger as a number in the flags. ZDoom adds a bit by which monsters may do the same.
constexpr unsigned kActivationBits = 0x1C00;
constexpr unsigned kRepeatsBit = 0x200;
constexpr unsigned kMonstersBit = 0x2000;
/// Places in `kTriggerKeys`, by that number.
constexpr std::array<std::size_t, 8> kActivations{0, 1, 2, 3, 4, 5, 1, 3};
constexpr int kUseThrough = 6;

bool isTrue(const Extras& extras, std::string_view key) {
    const std::string* value = extras.find(key);
    return value && udmfBoolean(*value).value_or(false);
}

void readTriggers(const Linedef& line, MapFormat format, Action& action) {
    bool monstersToo = false;
    if (format == MapFormat::Udmf) {
        for (const auto& [key, who, how] : kTriggerKeys)
            action.*who.*how |= isTrue(line.extras, key);
        action.byPlayer.use |= isTrue(line.extras, "playeruseback");
        action.byPlayer.cross |= isTrue(line.extras, "anycross");
        action.repeats = isTrue(line.extras, kRepeatsKey);
        monstersToo = isTrue(line.extras, "monsteractivate") || isTrue(line.extras, "anycross");
    } else {
        const TriggerKey& trigger = kTriggerKeys[kActivations[profile::bitsOf(line.flags, kActivationBits)]];
        action.*trigger.who.*trigger.how = true;
        action.repeats = (line.flags & kRepeatsBit) != 0;
        monstersToo = (line.flags & kMonstersBit) != 0;
    }
    for (bool Triggers::* how : {&Triggers::use, &Triggers::cross, &Triggers::shot, &Triggers::bump})
        action.byMonster.*how |= monstersToo && action.byPlayer.*how;
}

bool setUdmfTriggers(Linedef& line, const Action& action) {
    const auto set = [&](std::string_view key, bool on) {
        line.extras = on ? line.extras.with(key, "true") : line.extras.without(key);
    };
    for (const auto& [key, who, how] : kTriggerKeys)
        set(key, action.*who.*how && key != "missilecross");
    set("monsteractivate", action.byMonster.shot && action.byPlayer.shot);
    set("anycross", false);
    set(kRepeatsKey, action.repeats);
    return !action.byMonster.shot || action.byPlayer.shot;
}

} // namespace

Action actionOf(const SectorLevel& level, const Linedef& line) {
    if (line.special == 0)
        return {};
    const profile::Profile& profile = level.profile();
    if (!profile.choice.withArguments)
        return profile.action(line.special, {line.tag});
    Action action = profile.action(line.special, line.arguments);
    readTriggers(line, level.dialect().format, action);
    if (const int number = line.extras.number("locknumber"); number != 0)
        if (const auto lock = std::ranges::find(profile.locks, number, &profile::LockType::number);
            lock != profile.locks.end())
            action.lock = lock->needs;
    return action;
}

Action actionOf(const SectorLevel& level, const Thing& thing) {
    return level.profile().action(thing.special, thing.arguments);
}

int tagOf(const SectorLevel& level, const Linedef& line) {
    return level.dialect().format == MapFormat::Hexen ? actionOf(level, line).lineId : line.tag;
}

bool passesUse(const SectorLevel& level, const Linedef& line) {
    if (level.dialect().format == MapFormat::Hexen)
        return profile::bitsOf(line.flags, kActivationBits) == kUseThrough;
    const profile::Field* flag = level.profile().field(profile::RecordKind::Linedef, "passuse");
    return flag && numberOf(line, *flag, level.dialect()) != 0;
}

bool setTriggers(Linedef& line, const Action& action, MapFormat format) {
    if (format == MapFormat::Udmf)
        return setUdmfTriggers(line, action);
    const auto* first = std::ranges::find_if(
        kActivations, [&](std::size_t place) { return action.*kTriggerKeys[place].who.*kTriggerKeys[place].how; });
    const int activation = first == kActivations.end() ? 0 : static_cast<int>(first - kActivations.begin());
    int flags = profile::withBits(line.flags, kActivationBits, activation);
    flags = profile::withBits(flags, kRepeatsBit, action.repeats ? 1 : 0);
    flags = profile::withBits(flags, kMonstersBit, action.byPlayer.any() && action.byMonster.any() ? 1 : 0);
    line.flags = static_cast<std::uint16_t>(flags);
    Action held;
    readTriggers(line, format, held);
    const bool automatic = !action.byPlayer.any() && !action.byMonster.any();
    return automatic || (held.byPlayer == action.byPlayer && held.byMonster == action.byMonster);
}

bool givePreset(const SectorLevel& level, Linedef& line, profile::PresetKind kind, int tag) {
    const auto found = level.profile().presets.find(kind);
    if (found == level.profile().presets.end())
        return false;
    const profile::Preset& preset = found->second;
    line.special = static_cast<std::uint16_t>(preset.special);
    if (!level.hasHexenSpecials()) {
        line.tag = static_cast<std::uint16_t>(tag);
        return true;
    }
    line.arguments = preset.arguments;
    if (tag != 0)
        line.arguments[0] = tag;
    Linedef flagged;
    for (const std::string& key : preset.flags)
        flagged.extras = flagged.extras.with(key, "true");
    Action triggers;
    readTriggers(flagged, MapFormat::Udmf, triggers);
    setTriggers(line, triggers, level.dialect().format);
    return true;
}

bool hasScripts(const SectorLevel& level) {
    // The compiled form of no script at all is shorter.
    constexpr std::size_t kShortestWithScript = 33;
    return std::ranges::any_of(level.dialect().lumps, [](const Dialect::Lump& lump) {
        return normalised(lump.name) == doomName("BEHAVIOR") && lump.data.size() >= kShortestWithScript;
    });
}

bool isInSinglePlayer(const SectorLevel& level, const Thing& thing) {
    const profile::Field* single = level.profile().field(profile::RecordKind::Thing, "single");
    return (thing.flags & doom::kAllSkills) != 0 && numberOf(thing, *single, level.dialect()) != 0;
}

} // namespace sw
