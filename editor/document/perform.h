// Runs the table's operations on a document. Every tool and command edits through these, and so is repeated
// in the document's mirrors.
#pragma once

#include "document/document.h"
#include "operations/table.h"

namespace sw::editor {

/// On the committed level, which is a sector level.
Edit editOf(const Document& document, const operations::Operation& operation);

/// Makes one undo step, or announces why it was refused, and returns whether it was accepted. The user can cancel it
/// if it is slow. For `merge`, see `History::push`.
bool perform(Document& document, const operations::Operation& operation, bool merge = false);
/// As `perform`, which is spared the work if its result was `shown`.
bool performAsShown(Document& document, const operations::Operation& operation,
                    const std::optional<Result<SectorLevel>>& shown);
/// Shows what one for a maze would give, or else the committed level.
void previewAtOnce(Document& document, const operations::Operation& operation);

/// As `performAsShown`, and then selects what it added: its sectors, or else its things.
bool performAndSelect(Document& document, const operations::Operation& operation,
                      const std::optional<Result<SectorLevel>>& shown = std::nullopt);

} // namespace sw::editor
