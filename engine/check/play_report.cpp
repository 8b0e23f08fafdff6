#include "check/play.h"

namespace sw::check {

std::string PlayReport::verdict() const {
    if (!solution)
        return "no finish was proved";
    std::string own = words().verdict(*solution);
    if (blockedSkills.empty())
        return own;
    if (std::ssize(blockedSkills) == rules::kSkills)
        return "cannot be finished on any skill";
    const std::string skills = solve::describeSkills(blockedSkills);
    switch (solution->verdict) {
    case solve::Verdict::Finished: return fmt::format("{}, but not on {}", own, skills);
    case solve::Verdict::Blocked: return "cannot be finished on " + skills;
    case solve::Verdict::Unknown: break;
    }
    return fmt::format("cannot be finished on {}, and {}", skills, own);
}

std::string PlayReport::cause() const {
    return solution ? words().cause(*solution) : solution.error().message;
}

std::string PlayReport::verdictWithCause() const {
    return isFinished() ? verdict() : fmt::format("{}: {}", verdict(), cause());
}

Result<playtest::Run> PlayReport::runOf(const solve::Route& route) const {
    if (!scene)
        return failure(solution);
    return playtest::Game::start(*scene, {.map = options.map, .skill = options.skill})
        .map([&](const playtest::Game& game) { return playtest::Run(game, route.commands); });
}

Result<playtest::SavedDemo> PlayReport::demoOf(const solve::Route& route) const {
    return runOf(route).and_then([](playtest::Run run) {
        run.seek(run.length()); // What it has picked up by then decides the warnings.
        return playtest::saveDemo(run);
    });
}

} // namespace sw::check
