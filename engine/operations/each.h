// Runs an edit of one record on all that a selector names.
#pragma once

#include "operations/parameters.h"
#include "operations/selector.h"

namespace sw::operations {

/// Applies an edit to each record in turn. It stops at a refusal, and when the user cancels.
template <class Record, class Step>
Result<SectorLevel> onEach(const SectorLevel& level, const Selector& records, const Context& context,
                           const Step& step) {
    return records.idsIn<Record>(level).and_then([&](const std::vector<Id<Record>>& ids) {
        Result<SectorLevel> result = level;
        for (const Id<Record> id : ids)
            if (result && !context.stop.stop_requested())
                result = step(*result, id);
        return result;
    });
}

} // namespace sw::operations
