// Thumbnails of the active document's textures or flats, in groups and with a search. Only those in sight are decoded.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace sw::ui {

class TextureGroups;
class TextureList;
class TextureView;

class TextureBrowser : public QWidget {
public:
    using Chosen = std::function<void(const Material&)>;
    /// A strip has small tiles, and its groups in a drop-down list. A page has large ones, and its groups beside them.
    enum class Shape { Strip, Page };

    /// A click chooses, and so does Enter.
    TextureBrowser(editor::Workspace& workspace, Surface surface, Shape shape, Chosen chosen);
    ~TextureBrowser() override;

    void setSurface(Surface surface);
    /// It scrolls to it, if it is another than before.
    void mark(const Material& current);
    /// Whether keys are typed into its search.
    bool searching() const;
    /// A strip's search and groups are not within it, so that its owner can put them in a row with its own controls.
    QWidget* filters() const { return filters_; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeGroupList();
    void follow();
    void listGroups();
    void filter();
    void showMark();
    /// Whether the search is the whole name of a texture, which is then the first.
    bool hasExactMatch() const;

    editor::Workspace& workspace_;
    Surface surface_;
    Chosen chosen_;
    Material marked_;
    QString shownGroup_;
    std::unique_ptr<TextureGroups> groups_;
    QWidget* filters_;
    QLineEdit* search_;
    QComboBox* group_; ///< A page shows its rows as a list.
    QLabel* count_;
    TextureList* list_;
    TextureView* view_ = nullptr;
};

/// The browser as a large modal dialog, which starts at `current`. Pass the answer to `editor::noteChosenMaterial`.
/// With `allowsNone` it has a button for no material.
std::optional<Material> chooseTexture(editor::Workspace& workspace, Surface surface, QWidget* parent,
                                      const Material& current = {}, bool allowsNone = false);

} // namespace sw::ui
