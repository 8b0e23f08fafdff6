// The Inspector: the properties of the selection, or of a maze, or else a summary of the level.
#pragma once

#include "document/workspace.h"

#include <QScrollArea>

#include <map>

class QLabel;

namespace sw::ui {

class Form;

class Inspector : public QScrollArea {
public:
    /// Takes `botSection`, and shows it for mazes.
    Inspector(editor::Workspace& workspace, QWidget* botSection);

    QSize sizeHint() const override { return {420, 240}; }

private:
    void refresh();
    Form* pageFor(editor::Element kind);

    editor::Workspace& workspace_;
    QLabel* heading_;
    QLabel* summary_;
    /// Made when they are first needed, and kept: an edit on one page may bring up another.
    std::map<std::pair<const profile::Profile*, editor::Element>, Form*> pages_;
    QWidget* botSection_;
    Form* mazePage_;
};

} // namespace sw::ui
