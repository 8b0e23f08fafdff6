#include "check/bot_survey.h"
#include "formats/text/json.h"
#include "inputs.h"
#include "messages.h"
#include "projects.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

constexpr std::size_t kDeadliestListed = 5;

std::string surveyAsText(const check::BotSurvey& survey, const std::string& name) {
    std::string text = fmt::format("{}: the bot wins {}% of {} games\n{}", withoutControls(name), survey.winPercent(),
                                   survey.games(), survey.details());
    std::vector<check::BotDeaths> deadliest = survey.deaths();
    deadliest.resize(std::min(deadliest.size(), kDeadliestListed));
    for (const check::BotDeaths& deaths : deadliest)
        text += fmt::format("\n  deaths in column {}, row {}: {}", deaths.cell.column + 1, deaths.cell.row + 1,
                            deaths.count);
    return text;
}

std::string surveyAsJson(const check::BotSurvey& survey, const std::string& file, const std::string& name) {
    std::vector<std::string> cells;
    for (const check::BotDeaths& deaths : survey.deaths())
        cells.push_back(fmt::format("\n    "
                                    R"({{"column": {}, "row": {}, "count": {}}})",
                                    deaths.cell.column + 1, deaths.cell.row + 1, deaths.count));
    const std::optional<int> seconds = survey.secondsToWin();
    return fmt::format(R"({{"file": {}, "name": {}, "games": {}, "wins": {}, "stalls": {},
  "seconds_to_win": {}, "lives_lost": {}, "mean_score": {},
  "deaths": [{}]}})",
                       formats::jsonString(file), formats::jsonString(name), survey.games(), survey.wins(),
                       survey.stalls(), seconds ? std::to_string(*seconds) : "null", survey.livesLost(),
                       survey.meanScore(), fmt::join(cells, ","));
}

Result<void> surveyLevel(const Level& level, const std::string& name, const InfoOptions& options) {
    if (!level.maze())
        return refused("{}: {} is no maze; `solve` plays a sector level", options.file, name);
    Result<check::BotSurvey> survey = check::BotSurvey::of(*level.maze());
    if (!survey)
        return failure(options.file, survey);
    while (!survey->complete())
        survey->playGame();
    return printResult(options.json ? surveyAsJson(*survey, options.file, name) : surveyAsText(*survey, name));
}

} // namespace

Result<void> runBot(const InfoOptions& options) {
    const Result<Input> input = openInput(options.file, options);
    if (!input)
        return failure(input);
    const InputLevel& chosen = input->levels.front();
    if (input->levels.size() > 1)
        sayTakingFirst(options.file, input->levels.size(), chosen.title());
    return chosen.place
        .and_then([&](const LevelPlace& place) { return loadLevel(place.file, place.index, input->options); })
        .and_then([&](const Level& level) { return surveyLevel(level, chosen.name, options); });
}

} // namespace sw::cli
