// Textures or flats as tiles: a thumbnail, a name, a size, and a star for a favourite.
#pragma once

#include "ui/fields/texture_list.h"

#include <QListView>

#include <functional>

namespace sw::ui {

class TextureView : public QListView {
public:
    using Handler = std::function<void(const PictureName&)>;

    /// A click calls `chosen`. A click on the star, a right click and Space call `starred`.
    TextureView(TextureList& list, QSize tile, Handler chosen, Handler starred);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// False if the press is not one that does so.
    bool toggleStar(const QMouseEvent& press);
    PictureName nameAt(const QModelIndex& index) const { return list_.names()[index.row()]; }

    TextureList& list_;
    Handler starred_;
    bool pressWasForStar_ = false;
};

} // namespace sw::ui
