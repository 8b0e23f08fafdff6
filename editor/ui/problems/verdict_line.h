// The solver's verdict in a line or two, with the button that stops the solver or starts it again.
#pragma once

#include "document/route_finder.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sw::ui {

/// It hides itself for a maze.
class VerdictLine : public QWidget {
public:
    enum class Cause : std::uint8_t { InToolTip, Shown };

    /// `name` is that of its label, and with ".button" that of its button.
    VerdictLine(editor::RouteFinder& finder, const QString& name, Cause cause);

private:
    void showState();

    editor::RouteFinder& finder_;
    Cause cause_;
    QLabel* icon_;
    QLabel* text_;
    QToolButton* button_;
};

} // namespace sw::ui
