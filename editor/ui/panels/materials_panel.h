// The Materials dock: swatches or Doom's textures, a click on which paints the selection and the rooms drawn next.
#pragma once

#include "ui/common/actions.h"

#include <QWidget>

class QToolButton;

namespace sw::ui {

class ElidedLabel;
class RoomParts;
class SwatchList;
class TextureBrowser;

class MaterialsPanel : public QWidget {
public:
    MaterialsPanel(editor::Workspace& workspace, Actions& actions);

private:
    QLayout* makeHeader(const Actions& actions);
    void addActions(Actions& actions);
    void choose(const Material& material);
    void apply(const Material& material);
    void addColour();
    void browse();

    /// What the browser lists.
    Surface surface() const;
    void follow(editor::Changes what);
    void showState();

    editor::Workspace& workspace_;

    RoomParts* parts_;
    ElidedLabel* caption_;
    SwatchList* list_;
    TextureBrowser* browser_;
    QToolButton* textures_ = nullptr;
    QToolButton* add_ = nullptr;
    QToolButton* remove_ = nullptr;
    bool texturesFirst_ = false; ///< The document is a Doom map, and has its pictures.
};

} // namespace sw::ui
