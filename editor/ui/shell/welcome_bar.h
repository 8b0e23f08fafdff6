// The ways to begin, above the sample that shows when there is nothing else to open.
#pragma once

#include "ui/common/actions.h"

#include <QFrame>
#include <QPointer>

namespace sw::ui {

class WelcomeBar : public QFrame {
public:
    WelcomeBar(editor::Workspace& workspace, const Actions& actions);

    /// It shows while the document that is active now is, until it is closed or that document is saved.
    void greet();

private:
    void follow();

    editor::Workspace& workspace_;
    QPointer<editor::Document> sample_;
};

} // namespace sw::ui
