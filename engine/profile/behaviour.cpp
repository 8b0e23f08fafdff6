#include "profile/behaviour.h"

#include "profile/profile_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace sw::profile {
namespace {

using rules::Action;
using rules::Effect;
using rules::Manner;
using Vocabulary = std::span<const std::string_view>;

// Each list of words is in the order of its enumeration.
constexpr auto kEffects = std::to_array<std::string_view>(
    {"none",        "door-cycle", "door-open",   "door-close",   "door-reopen",    "lift",          "perpetual-lift",
     "toggle-lift", "floor",      "ceiling",     "elevator",     "crusher",        "stairs",        "donut",
     "pillar",      "mover",      "stop-lift",   "stop-crusher", "teleport",       "line-teleport", "exit",
     "light",       "strobe",     "scroll-wall", "scroll-floor", "scroll-ceiling", "carry",         "friction",
     "wind",        "current",    "pusher",      "translucent",  "floor-light",    "ceiling-light", "heights",
     "sky",         "slope",      "3d-floor",    "portal",       "line-id",        "polyobject",    "other",
     "script"});
static_assert(kEffects.size() == static_cast<std::size_t>(Effect::Unknown));
constexpr auto kDestinations = std::to_array<std::string_view>(
    {"none", "lowest-floor", "highest-floor", "next-higher-floor", "next-lower-floor", "lowest-ceiling",
     "highest-ceiling", "next-higher-ceiling", "next-lower-ceiling", "own-floor", "own-ceiling", "trigger-floor",
     "shortest-lower", "shortest-upper", "relative", "absolute", "brightest", "darkest"});
constexpr auto kDirections = std::to_array<std::string_view>({"none", "up", "down"});
constexpr auto kChanges = std::to_array<std::string_view>({"none", "flat", "flat-and-type", "flat-and-no-type"});
constexpr auto kModels = std::to_array<std::string_view>({"trigger", "neighbour"});
constexpr auto kBusies = std::to_array<std::string_view>({"nothing", "turns-round", "starts-anyway"});
constexpr auto kSpreads = std::to_array<std::string_view>({"no", "both", "ceiling-or-floor"});
constexpr auto kFacings = std::to_array<std::string_view>({"destination", "kept", "turned", "turned-back"});
constexpr auto kAlongs = std::to_array<std::string_view>({"line", "offsets", "given"});
constexpr auto kDrivens = std::to_array<std::string_view>({"no", "displacement", "acceleration"});
constexpr auto kLightings = std::to_array<std::string_view>(
    {"none", "flicker", "fast-blink", "slow-blink", "fast-sync", "slow-sync", "glow", "fire", "other"});
constexpr auto kTimedDoors = std::to_array<std::string_view>({"none", "closes", "opens"});

/// What a tag names, where that may depend on whether it is 0.
enum class On : std::uint8_t { Usual, Nothing, Sectors, SectorsOrBehind, Behind, Lines, LinesOrOwn, Things };
constexpr auto kOns = std::to_array<std::string_view>(
    {"usual", "nothing", "sectors", "sectors-or-behind", "behind", "lines", "lines-or-own", "things"});

/// An action, and the details from which its remaining parts follow.
struct Draft : Action {
    On on = On::Usual;
    int lockNumber = 0;
    int distance = 0;
    bool idIsHighByte = false;
    bool monsters = false;
    bool onlyMonsters = false;
};

template <class Target>
struct Detail {
    std::string_view word;
    void (*set)(Target&, int);
    Vocabulary words; ///< Empty where it takes a number.
};

template <class Target, auto kMember>
void assign(Target& target, int value) {
    target.*kMember = static_cast<std::remove_reference_t<decltype(target.*kMember)>>(value);
}

int saturated(std::int64_t value) {
    constexpr int kLargest = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp<std::int64_t>(value, -kLargest, kLargest));
}

template <auto kMember>
void add(Draft& draft, int value) {
    draft.*kMember = saturated(std::int64_t{draft.*kMember} + value);
}

template <auto kMember>
void assignManner(Draft& draft, int value) {
    assign<Manner, kMember>(draft.manner, value);
}

template <auto kMember>
void addToManner(Draft& draft, int value) {
    draft.manner.*kMember = saturated(std::int64_t{draft.manner.*kMember} + value);
}

constexpr auto kLineDetails = std::to_array<Detail<Draft>>({
    {"on", assign<Draft, &Draft::on>, kOns},
    {"tag", assign<Draft, &Action::tag>},
    {"within", assign<Draft, &Action::within>},
    {"id", add<&Action::lineId>},
    {"id-is-high-byte", assign<Draft, &Draft::idIsHighByte>},
    {"to", assign<Draft, &Action::destination>, kDestinations},
    {"amount", add<&Action::amount>},
    {"distance", assign<Draft, &Draft::distance>},
    {"direction", assign<Draft, &Action::direction>, kDirections},
    {"speed", assign<Draft, &Action::speed>},
    {"wait", assign<Draft, &Action::wait>},
    {"lock", assign<Draft, &Draft::lockNumber>},
    {"change", assign<Draft, &Action::change>, kChanges},
    {"model", assign<Draft, &Action::model>, kModels},
    {"planes", [](Draft& draft, int planes) { draft.planes |= planes; }},
    {"crush", assign<Draft, &Action::crushes>},
    {"silent", assign<Draft, &Action::silent>},
    {"secret", assign<Draft, &Action::secret>},
    {"reversed", assign<Draft, &Action::reversed>},
    {"any-flat", assign<Draft, &Action::anyFlat>},
    {"additive", assign<Draft, &Action::additive>},
    {"monsters", assign<Draft, &Draft::monsters>},
    {"only-monsters", assign<Draft, &Draft::onlyMonsters>},
    {"plays-as", assignManner<&Manner::playsAs>, kEffects},
    {"when-busy", assignManner<&Manner::whenBusy>, kBusies},
    {"spreads", assignManner<&Manner::spreads>, kSpreads},
    {"facing", assignManner<&Manner::facing>, kFacings},
    {"along", assignManner<&Manner::along>, kAlongs},
    {"driven", assignManner<&Manner::driven>, kDrivens},
    {"platform", assignManner<&Manner::isPlatform>},
    {"changes-first", assignManner<&Manner::changesFirst>},
    {"under-own-ceiling", assignManner<&Manner::underOwnCeiling>},
    {"stays-if-level", assignManner<&Manner::staysIfLevel>},
    {"below-zero", assignManner<&Manner::belowZero>},
    {"instant", assignManner<&Manner::instant>},
    {"slows", assignManner<&Manner::slows>},
    {"alternates", assignManner<&Manner::alternates>},
    {"keeps-height", assignManner<&Manner::keepsHeight>},
    {"keeps-speed", assignManner<&Manner::keepsSpeed>},
    {"with-flat", assignManner<&Manner::withFlat>},
    {"crossed-since-mbf21", assignManner<&Manner::crossedSinceMbf21>},
    {"delay", assignManner<&Manner::delay>},
    {"lit", assignManner<&Manner::litTag>},
    {"second-speed", assignManner<&Manner::secondSpeed>},
    {"x", addToManner<&Manner::x>},
    {"y", addToManner<&Manner::y>},
});

using rules::SectorTraits;
constexpr auto kSectorDetails = std::to_array<Detail<SectorTraits>>({
    {"damage", assign<SectorTraits, &SectorTraits::damage>},
    {"kills", assign<SectorTraits, &SectorTraits::kills>},
    {"ends-level", assign<SectorTraits, &SectorTraits::endsLevel>},
    {"secret", assign<SectorTraits, &SectorTraits::secret>},
    {"friction", assign<SectorTraits, &SectorTraits::friction>},
    {"wind", assign<SectorTraits, &SectorTraits::wind>},
    {"scrolls", assign<SectorTraits, &SectorTraits::scrolls>},
    {"light", assign<SectorTraits, &SectorTraits::lighting>, kLightings},
    {"door", assign<SectorTraits, &SectorTraits::door>, kTimedDoors},
});

Formula wordFormula(std::string_view text, Vocabulary words, std::string_view what) {
    Formula formula = Formula::parse(text, [&](std::string_view word) {
        const auto found = std::ranges::find(words, word);
        if (found == words.end())
            throw Fault(R"("{}" is no {}; those are {})", word, what,
                        fmt::join(words.subspan(words[0].empty() ? 1 : 0), ", "));
        return static_cast<int>(found - words.begin());
    });
    if (formula.source != Formula::kConstant && formula.choices.empty())
        throw Fault(R"("{}" needs choices in braces)", text);
    return formula;
}

/// `meaning` reads the values of the details that take no word of a fixed list.
template <class Target>
std::pair<std::size_t, Formula> readDetail(std::string_view text, std::span<const Detail<Target>> details,
                                           const std::function<int(std::string_view)>& meaning) {
    const std::size_t equals = text.find('=');
    const std::string_view word = text.substr(0, equals);
    const std::string_view value = equals == std::string_view::npos ? "1" : text.substr(equals + 1);
    const auto detail = std::ranges::find(details, word, &Detail<Target>::word);
    if (detail == details.end()) {
        Words known;
        for (const Detail<Target>& each : details)
            known.push_back(each.word);
        throw Fault(R"("{}" is no detail; those are {})", word, fmt::join(known, ", "));
    }
    return {detail - details.begin(), detail->words.empty()
                                          ? Formula::parse(value, meaning)
                                          : wordFormula(value, detail->words, fmt::format("value for {}", word))};
}

On usualAim(Effect effect, std::string_view code) {
    if (code.starts_with('D'))
        return On::Behind;
    switch (effect) {
    case Effect::LineTeleport: return On::Lines;
    case Effect::Translucent: return On::LinesOrOwn;
    case Effect::None:
    case Effect::Exit:
    case Effect::ScrollWall:
    case Effect::Slope:
    case Effect::Portal:
    case Effect::LineId:
    case Effect::Polyobject:
    case Effect::Other:
    case Effect::Script: return On::Nothing;
    default: return On::Sectors;
    }
}

rules::Aim aimOf(On on, int tag) {
    using enum rules::Aim;
    switch (on) {
    case On::Sectors: return Sectors;
    case On::SectorsOrBehind: return tag == 0 ? Behind : Sectors;
    case On::Behind: return Behind;
    case On::Lines: return Lines;
    case On::LinesOrOwn: return tag == 0 ? OwnLine : Lines;
    case On::Things: return Things;
    default: return Nothing;
    }
}

/// For the specials in which one argument gives the direction and another the destination.
void followDirection(Draft& draft) {
    using enum rules::Destination;
    const bool down = draft.direction == rules::Direction::Down;
    if (draft.destination == Relative && draft.distance != 0)
        draft.amount = down ? -draft.distance : draft.distance;
    if (down && draft.destination == NextHigherFloor)
        draft.destination = NextLowerFloor;
    if (down && draft.destination == NextHigherCeiling)
        draft.destination = NextLowerCeiling;
}

} // namespace

LineBehaviour LineBehaviour::parse(std::string_view text, std::string_view code, std::span<const LockType> locks) {
    const Words words = wordsOf(text);
    if (words.empty())
        throw Fault("a special needs a behaviour, such as \"door-open speed=16\" or \"other\"");
    const auto lockNumber = [&](std::string_view word) {
        if (const auto lock = std::ranges::find(locks, word, &LockType::name); lock != locks.end())
            return lock->number;
        if (word != "none" && !asNumber(word))
            throw Fault(R"(no lock is named "{}")", word);
        return asNumber(word).value_or(0);
    };
    LineBehaviour behaviour;
    behaviour.effect_ = wordFormula(words[0], kEffects, "effect");
    behaviour.code_ = wordFormula(code, kTriggerCodes, "trigger");
    for (const std::string_view word : std::span(words).subspan(1))
        behaviour.details_.push_back(word.starts_with("lock=") ? readDetail<Draft>(word, kLineDetails, lockNumber)
                                                               : readDetail<Draft>(word, kLineDetails, numberIn));
    return behaviour;
}

Action LineBehaviour::resolve(int number, const Arguments& arguments, std::span<const LockType> locks) const {
    Draft draft;
    draft.effect = static_cast<Effect>(effect_.of(number, arguments));
    draft.tag = arguments[0];
    for (const auto& [detail, value] : details_)
        kLineDetails[detail].set(draft, value.of(number, arguments));

    const std::string_view trigger = code(number);
    const rules::Triggers triggers{.use = trigger.starts_with('D') || trigger.starts_with('S'),
                                   .cross = trigger.starts_with('W'),
                                   .shot = trigger.starts_with('G')};
    draft.byPlayer = draft.onlyMonsters ? rules::Triggers() : triggers;
    draft.byMonster = draft.monsters || draft.onlyMonsters ? triggers : rules::Triggers();
    if (draft.effect == Effect::Stairs && draft.direction == rules::Direction::Down)
        draft.amount = -std::abs(draft.amount);
    followDirection(draft);
    if (draft.idIsHighByte)
        draft.tag = saturated(draft.tag + std::int64_t{std::exchange(draft.lineId, 0)} * 256);
    draft.repeats = trigger.ends_with('R');
    draft.manner.isPushed = trigger.starts_with('D');
    if (draft.manner.isPushed && draft.isDoor())
        draft.manner.litTag = arguments[0];
    draft.aim = aimOf(draft.on == On::Usual ? usualAim(draft.effect, trigger) : draft.on, draft.tag);
    if (draft.aim == rules::Aim::Nothing || draft.aim == rules::Aim::Behind)
        draft.tag = 0;
    if (const auto lock = std::ranges::find(locks, draft.lockNumber, &LockType::number); lock != locks.end())
        draft.lock = lock->needs;
    return draft;
}

SectorBehaviour SectorBehaviour::parse(std::string_view text) {
    SectorBehaviour behaviour;
    for (const std::string_view word : wordsOf(text))
        if (word != "none")
            behaviour.details_.push_back(readDetail<SectorTraits>(word, kSectorDetails, numberIn));
    return behaviour;
}

void SectorBehaviour::addTo(SectorTraits& traits, int number) const {
    for (const auto& [detail, value] : details_)
        kSectorDetails[detail].set(traits, value.of(number, {}));
}

} // namespace sw::profile
