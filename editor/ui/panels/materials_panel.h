// The Materials dock: swatches or Doom's textures, a click on which paints the selection.
#pragma once

#include "ui/common/actions.h"

#include <QWidget>

class QButtonGroup;

class QToolButton;

namespace sw::ui {

class ElidedLabel;
class SwatchList;
class TextureBrowser;

class MaterialsPanel : public QWidget {
public:
    MaterialsPanel(editor::Workspace& workspace, Actions& actions);

private:
    QLayout* makeHeader();
    void choose(const Material& material);
    void apply(const Material& material);
    void addColour();

    /// What the browser lists.
    Surface surface() const;
    void showState();

    editor::Workspace& workspace_;

    QButtonGroup* parts_;
    ElidedLabel* caption_;
    SwatchList* list_;
    TextureBrowser* browser_;
    QToolButton* browse_ = nullptr;
    QToolButton* remove_ = nullptr;
};

} // namespace sw::ui
