// The line above a sidedef's fields: which side it is, its number, and its sector as a link.
#pragma once

#include "ui/inspector/subject.h"

class QToolButton;

namespace sw::ui {

class ElidedLabel;

class SideHeading : public QWidget {
public:
    SideHeading(editor::Workspace& workspace, Subject<HalfEdge> sides, const QString& title);

    void refresh();

private:
    editor::Selection sectors() const;

    editor::Workspace& workspace_;
    Subject<HalfEdge> sides_;
    ElidedLabel* number_;
    QToolButton* link_;
};

} // namespace sw::ui
