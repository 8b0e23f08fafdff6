// Thumbnails of the active document's textures or flats, with a search. Only those in sight are decoded.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListView;

namespace sw::ui {

class TextureList;

class TextureBrowser : public QWidget {
public:
    using Chosen = std::function<void(const Material&)>;

    /// A click chooses, and so does Enter.
    TextureBrowser(editor::Workspace& workspace, Surface surface, int thumbnailSize, Chosen chosen);

    void setSurface(Surface surface);
    void mark(const Material& current);
    /// Whether keys are typed into its search.
    bool searching() const;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    /// Whether the search is the whole name of a texture, which is then the first.
    bool hasExactMatch() const;

    editor::Workspace& workspace_;
    Surface surface_;
    Chosen chosen_;
    QLineEdit* search_;
    QCheckBox* used_;
    QLabel* count_;
    QListView* view_;
    TextureList* list_;
};

/// The browser as a modal dialog, which starts at `current`. Pass the answer to `editor::noteChosenMaterial`.
std::optional<Material> chooseTexture(editor::Workspace& workspace, Surface surface, QWidget* parent,
                                      const Material& current = {});

} // namespace sw::ui
