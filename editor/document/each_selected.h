// Applies an edit to each selected element in turn.
#pragma once

#include "document/document.h"

namespace sw::editor {

/// It stops at the first refusal.
template <class Record, class Edit>
Result<SectorLevel> eachSelected(const Document& document, const Edit& edit) {
    Result<SectorLevel> result = document.sectors();
    for (const Id<Record> id : document.selection().ids<Record>())
        if (result)
            result = edit(*result, id);
    return result;
}

} // namespace sw::editor
