#include "check/checks.h"

namespace sw::check {
namespace {

/// The records are sound already, so the map only has to be written again.
SectorLevel withoutFlaws(const SectorLevel& level) {
    Records records = level.records();
    records.spelling = std::make_shared<const Spelling>(Spelling{records.spelling->textmap});
    return level.with(std::move(records));
}

} // namespace

void checkFlaws(const SectorLevel& level, Problems& problems) {
    for (const std::string& flaw : level.records().spelling->flaws)
        problems.push_back(
            {.kind = "malformed-map", .message = flaw, .fix = Fix{"Mend on saving", withoutFlaws}, .subject = flaw});
}

} // namespace sw::check
