// Editing from inside the level: what the pointer is on, and what clicks, drags and the wheel do to it.
#pragma once

#include "common/facet.h"
#include "document/workspace.h"

#include <QPoint>
#include <QPointer>

#include <functional>

namespace sw::ui {

/// All the selected sectors, if it is one of them.
std::vector<SectorId> withSelected(const editor::Document& document, SectorId sector);

/// Places are in the view's pixels. It leaves mazes alone, and waits while a tool of the plan is busy.
class FacetEditor {

public:
    /// What the view shows at a place.
    using Picker = std::function<std::optional<scene::Facet>(QPoint)>;

    FacetEditor(editor::Workspace& workspace, Picker picker) : workspace_(workspace), picker_(std::move(picker)) {}

    const std::optional<scene::Facet>& pointed() const { return pointed_; }
    /// While the pointer is elsewhere, what is at `otherwise`.
    std::optional<scene::Facet> pointedOr(QPoint otherwise) const { return pointer_ ? pointed_ : facetAt(otherwise); }

    void move(QPoint at, Qt::KeyboardModifiers modifiers);
    void leave();
    void press(QPoint at);
    void release(Qt::KeyboardModifiers modifiers);
    /// `turn` is in eighths of a degree, as Qt gives it.
    void wheel(QPoint at, int turn, Qt::KeyboardModifiers modifiers);
    /// Returns whether there was a drag to cancel.
    bool cancel();

    /// To be told of every change, once the picker knows of it.
    void follow(editor::Changes what);

private:
    struct Drag {
        QPointer<editor::Document> document;
        QPoint from;
        std::optional<int> rise; ///< Empty while it may still be a click.
    };
    /// The wheel keeps to its surface, which may move from under the pointer, until the pointer or the camera moves.
    struct Hold {
        QPoint at;
        Vec2 position;
        float angle = 0;
    };

    editor::Document& document() const { return workspace_.document(); }
    bool editable() const { return !document().isMaze() && !workspace_.tool().busy(); }
    std::optional<scene::Facet> facetAt(QPoint at) const;

    void look();

    editor::Workspace& workspace_;
    Picker picker_;
    std::optional<QPoint> pointer_;
    std::optional<scene::Facet> pointed_;
    std::optional<Drag> drag_;
    std::optional<Hold> hold_;
    int spareTurn_ = 0; ///< Less than a notch.
};

} // namespace sw::ui
