// Editing from inside the level: what the pointer is on, and what clicks, drags and the wheel do to it.
#pragma once

#include "document/workspace.h"
#include "edit/facets.h"
#include "ui/view/aim.h"

#include <QPoint>

namespace sw::ui {

class Sight;

/// Places are in the view's pixels. It leaves mazes alone, and waits while a tool is busy.
class FacetEditor {
public:
    FacetEditor(editor::Workspace& workspace, const Sight& sight);
    ~FacetEditor();

    const Aim& pointed() const { return pointed_; }
    /// What commands act on. While the pointer is elsewhere, that is what was selected here, or else what is under the
    /// crosshair.
    Aim subject() const;
    /// That of the crosshair while the pointer is elsewhere.
    QPoint pointer() const;
    bool held() const { return drag_ != nullptr; }
    /// Why the drag would be refused if it ended now. Mostly empty.
    const std::string& refusal() const { return refusal_; }

    void move(QPoint at, Qt::KeyboardModifiers modifiers);
    void leave();
    void press(QPoint at, Qt::KeyboardModifiers modifiers);
    void release(Qt::KeyboardModifiers modifiers);
    /// Comes in place of the second press.
    void doubleClick(QPoint at, Qt::KeyboardModifiers modifiers);
    /// `turn` is in eighths of a degree, as Qt gives it.
    void wheel(QPoint at, int turn, Qt::KeyboardModifiers modifiers);
    /// Returns whether there was a drag to cancel.
    bool cancel();

    /// Keeps to what is pointed at, as the wheel does, though it is about to move.
    void hold();
    void selectConnected(const scene::Facet& start, edit::InCommon inCommon, bool adds);

    /// To be told of every change, once the sight knows of it.
    void follow(editor::Changes what);

private:
    struct Drag;
    /// The wheel keeps to its surface, which may move from under the pointer, until the pointer or the camera moves.
    struct Hold {
        QPoint at;
        Vec2 position;
        float angle = 0;
    };

    editor::Document& document() const { return workspace_.document(); }
    bool editable() const { return !document().isMaze() && !workspace_.tool().busy(); }
    bool exists(const Aim& aim) const;
    Aim aimAt(QPoint at) const;

    void look();
    void dragTo(QPoint at, Qt::KeyboardModifiers modifiers);
    void click(bool adds);

    editor::Workspace& workspace_;
    const Sight& sight_;
    std::optional<QPoint> pointer_;
    Aim pointed_;
    std::unique_ptr<Drag> drag_;
    std::string refusal_;
    std::optional<Hold> hold_;
    int spareTurn_ = 0; ///< Less than a notch.
};

} // namespace sw::ui
