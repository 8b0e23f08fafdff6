// Tells the keys as they are bound now, in lists and in hints.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// All of them, for display.
QString keysOf(const Actions::Entry& entry);

/// Puts an action's key in place of "{its.id}", and those of a family in place of "{prefix*}". A hint is made of
/// clauses with " · " between them, and one that is left without a key is dropped.
QString withKeys(const Actions& actions, const QString& hint);

} // namespace sw::ui
