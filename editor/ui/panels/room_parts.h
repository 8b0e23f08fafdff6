// The floor, the ceiling and the walls: which of them the Materials dock paints, and what new rooms get for each.
#pragma once

#include "document/materials.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace sw::ui {

class ElidedLabel;

class RoomParts : public QWidget {
public:
    /// `switched` is called when the user takes another part.
    RoomParts(editor::Workspace& workspace, const std::function<void()>& switched);

    /// The walls while lines are selected.
    editor::RoomPart part() const;
    /// Such as "floor".
    QString partName() const;
    /// Shows what the active document has chosen.
    void showChosen();
    void followSelection();
    /// Takes the part of a floor or a ceiling that has just been selected in the 3-D view.
    void followSurfaces();

private:
    struct Row {
        editor::RoomPart part;
        QLabel* picture;
        ElidedLabel* name;
        QToolButton* forget;
    };

    void addRow(editor::RoomPart part, const QString& id, const QString& text);
    bool linesAreSelected() const;

    editor::Workspace& workspace_;
    QButtonGroup* buttons_;
    std::vector<Row> rows_;
};

} // namespace sw::ui
