// How the 3-D view looks at the level, and what it sees at each of its pixels.
#pragma once

#include "ui/view/lens.h"
#include "ui/view/picture.h"

#include <QWidget>

namespace sw::ui {

class Sight {
public:
    /// A place on the map, with the height of the floor there, or of the ceiling that it is on.
    struct Spot {
        Vec2 place;
        float z = 0;
        Vec2 fromWall; ///< Of length 1 at a wall, and otherwise 0.
    };

    Sight(const editor::Workspace& workspace, ViewPicture& picture, const QWidget& widget)
        : workspace_(workspace), picture_(picture), widget_(widget) {}

    float pitch = 0;
    bool roomy = false; ///< The view has the middle of the window, or more.

    ViewPicture& picture() const { return picture_; }
    QPoint middle() const { return widget_.rect().center(); }
    ViewPicture::Shot shot() const;
    Lens lens() const { return {picture_.camera(shot()), shot().size, widget_.size()}; }

    /// In the frame, which may be of a level from an edit or two ago. `at` is in the widget's pixels.
    Aim aimAt(QPoint at) const;
    /// It looks through sprites. On a wall, the place is just before its foot.
    std::optional<Spot> spotAt(QPoint at) const;

private:
    QPoint inFrame(QPoint at) const;

    const editor::Workspace& workspace_;
    ViewPicture& picture_;
    const QWidget& widget_;
};

} // namespace sw::ui
