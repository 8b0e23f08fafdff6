#include "check/dismissal.h"

#include <tuple>

namespace sw::check {

Dismissal Dismissal::of(const Problem& warning) {
    const bool goesByPlace = warning.subject.empty() && !warning.area.empty();
    return {std::string(warning.kind), warning.subject, goesByPlace ? warning.area : Box()};
}

bool Dismissal::operator<(const Dismissal& other) const {
    return std::tie(kind, subject, area.low, area.high) <
           std::tie(other.kind, other.subject, other.area.low, other.area.high);
}

Problems takeDismissed(Problems& problems, const Dismissals& dismissals) {
    if (dismissals.empty())
        return {};
    Problems kept;
    Problems dismissed;
    for (Problem& problem : problems) {
        const bool isDismissed = problem.severity == Severity::Warning && dismissals.contains(Dismissal::of(problem));
        (isDismissed ? dismissed : kept).push_back(std::move(problem));
    }
    problems = std::move(kept);
    return dismissed;
}

} // namespace sw::check
