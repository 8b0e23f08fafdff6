// A message that lies over the plan for a while, and never takes the focus.
#pragma once

#include "document/workspace.h"

#include <QLabel>
#include <QTimer>

namespace sw::ui {

class Notice : public QLabel {
public:
    Notice(editor::Workspace& workspace, QWidget* plan);

protected:
    /// Follows the size of the plan.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void announce(const QString& message, bool problem);

    QTimer lifetime_;
};

} // namespace sw::ui
