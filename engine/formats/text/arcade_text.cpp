#include "formats/text/arcade_text.h"

#include <fmt/format.h>

#include <cmath>

namespace sw::formats {
namespace {

constexpr std::string_view kPeriodsKey = "period_seconds";

void readPeriods(JsonFields& top, MazeRules& rules) {
    if (!top.has(kPeriodsKey))
        return;
    const std::vector<JsonValue> periods = top.list(kPeriodsKey);
    if (periods.size() != rules.periodSeconds.size())
        return top.fail(fmt::format("\"{}\" takes {} numbers, for scatter and chase by turns, not {}", kPeriodsKey,
                                    kPeriods, periods.size()));
    for (std::size_t index = 0; index < periods.size(); ++index) {
        const double seconds = periods[index].number();
        const bool isWhole = periods[index].kind() == JsonKind::Number && seconds == std::floor(seconds);
        if (isWhole && seconds >= 0 && seconds <= kMaxPeriodSeconds)
            rules.periodSeconds[index] = static_cast<std::uint8_t>(seconds);
        else
            top.reject(kPeriodsKey, periods[index], fmt::format("whole numbers from 0 to {}", kMaxPeriodSeconds));
    }
}

} // namespace

void readArcadeSettings(JsonFields& top, MazeRules& rules) {
    rules.frightSeconds =
        static_cast<std::uint8_t>(top.integer("fright_seconds", 0, kMaxFrightSeconds).value_or(rules.frightSeconds));
    readPeriods(top, rules);
    rules.extraLifeScore = static_cast<std::uint16_t>(
        top.integer("extra_life_score", 0, kMaxExtraLifeScore).value_or(rules.extraLifeScore));
    rules.fruit = top.boolean("fruit").value_or(rules.fruit);
    rules.chaserSpeedsUp = top.boolean("chaser_speeds_up").value_or(rules.chaserSpeedsUp);
    rules.earlyTurns = top.boolean("early_turns").value_or(rules.earlyTurns);
    rules.risingDifficulty = top.boolean("rising_difficulty").value_or(rules.risingDifficulty);
}

std::string arcadeText(const MazeRules& rules) {
    std::string out;
    const auto putKey = [&](std::string_view key, const auto& value) {
        out += fmt::format(",\n  \"{}\": {}", key, value);
    };
    putKey("fright_seconds", rules.frightSeconds);
    putKey(kPeriodsKey, fmt::format("[{}]", fmt::join(rules.periodSeconds, ", ")));
    putKey("extra_life_score", rules.extraLifeScore);
    putKey("fruit", rules.fruit);
    putKey("chaser_speeds_up", rules.chaserSpeedsUp);
    putKey("early_turns", rules.earlyTurns);
    putKey("rising_difficulty", rules.risingDifficulty);
    return out;
}

} // namespace sw::formats
