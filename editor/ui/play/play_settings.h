// What Play in Doom tells the engine: the project's settings for its levels, and for others the user's own.
#pragma once

#include "document/workspace.h"
#include "project/project.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QWidget;

namespace sw::ui {

class PlayForm {
public:
    /// Adds its rows to the form.
    PlayForm(QFormLayout& form, const project::TestSettings& settings);

    project::TestSettings value() const;

private:
    project::TestSettings shown_;
    QComboBox* skill_;
    QCheckBox* peaceful_;
    QLineEdit* arguments_;
};

/// For the active level. A project may come from a stranger, so arguments that this user has not seen are shown first.
/// Empty if the user then cancels.
std::optional<project::TestSettings> agreedPlaySettings(QWidget& window, const editor::Workspace& workspace);
/// The user has seen these as the open project's.
void trustArguments(const editor::Workspace& workspace, const project::TestSettings& settings);

void editPlaySettings(QWidget& window, editor::Workspace& workspace);

} // namespace sw::ui
