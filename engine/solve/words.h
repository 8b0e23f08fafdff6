// What the solver has shown, in a mapper's words. Each phrase starts with a small letter and has no full stop.
#pragma once

#include "level/sector_level.h"
#include "solve/solver.h"

#include <span>
#include <string>

namespace sw::solve {

/// "finished", "blocked" or "unknown". Scripts may rely on these, as on the names of steps.
std::string_view nameOf(Verdict verdict);
/// Such as "use" or "pick-up".
std::string_view nameOf(Step::Kind kind);
/// Such as "boss-death". Empty for none.
std::string_view nameOf(Doubt doubt);

/// "1:07".
std::string clockTime(int tics);
/// "skill 3", or "skills 1, 2 and 3". There is at least one.
std::string describeSkills(std::span<const int> skills);
/// Whether its title names a single key, and so takes an article.
bool needsOneKey(const rules::Lock& lock);
/// To the nearest whole unit.
Point pointOf(Vec2 place);

class Words {
public:
    /// Those that were solved.
    Words(SectorLevel level, Options options) : level_(std::move(level)), options_(std::move(options)) {}

    /// "can be finished on skill 3 in 1:07", "cannot be finished on skill 3", or that no finish was proved.
    std::string verdict(const Solution& solution) const;
    /// Why it is blocked or unknown. Empty where it is finished.
    std::string cause(const Solution& solution) const;

    /// "the exit, line 12 at (64, 0), cannot be reached: ..."
    std::string block(const Block& block) const;
    /// Only what follows that colon.
    std::string obstacles(const Block& block) const;
    std::string softLock(const SoftLock& lock) const;

    /// "use line 12 at (64, 0): DR Door opens, waits and closes".
    std::string step(const Step& step) const;
    std::vector<std::string> steps(const Route& route) const;
    /// "blue keycard". It is the name of its type.
    std::string thingName(ThingId thing) const;
    /// "blue keycard and red skull key", or "none".
    std::string keys(const Route& route) const;
    /// "2 of 5 (sectors 7 and 12)".
    std::string secrets(const Route& route) const;

private:
    std::string doubt(const Solution& solution) const;
    std::string obstacle(const Obstacle& obstacle) const;
    std::string gap(Point place) const;
    std::string lockOf(LineId line) const;
    /// With what it does.
    std::string special(LineId line) const;
    /// "the cyberdemon", or "every mancubus and every arachnotron".
    std::string bosses() const;
    Point middleOf(const SoftLock& trap) const;

    SectorLevel level_;
    Options options_;
};

} // namespace sw::solve
