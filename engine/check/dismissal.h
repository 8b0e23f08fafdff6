// The warnings that a mapper has seen and wants to hear no more of.
#pragma once

#include "check/problem.h"

#include <set>

namespace sw::check {

/// Names a warning by what it is about, and never by the number of a record, which other edits change.
struct Dismissal {
    std::string kind;
    std::string subject;
    Box area; ///< Empty where there is a subject.

    static Dismissal of(const Problem& warning);

    bool operator<(const Dismissal& other) const;
    bool operator==(const Dismissal& other) const { return !(*this < other) && !(other < *this); }
};

using Dismissals = std::set<Dismissal>;

/// Takes the dismissed warnings out of `problems`, and returns them. Errors always stay, and both keep their order.
Problems takeDismissed(Problems& problems, const Dismissals& dismissals);

} // namespace sw::check
