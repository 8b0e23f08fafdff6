// The rows for the keys of UDMF records that the profile does not know.
#pragma once

#include "ui/inspector/subject.h"

namespace sw::ui {

/// A group, in which each such key can be read, changed and removed, and others added.
template <class Object>
void addExtraKeys(Form& form, editor::Workspace& workspace, const Subject<Object>& subject, const QString& title);

} // namespace sw::ui
