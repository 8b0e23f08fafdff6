// The plan: it pans and zooms, lets the camera be dragged, and passes all else to the active tool.
#pragma once

#include "document/workspace.h"
#include "plan_art/maze_plan.h"
#include "ui/plan/camera_marker.h"
#include "ui/plan/sector_picture.h"

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace sw::ui {

class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PlanCanvas(editor::Workspace& workspace);

    Viewport viewport() const;
    /// The whole level, and again when the plan changes size, until it is panned or zoomed.
    void fit();
    void fit(const Box& area, double maxScale);
    void zoom(double factor, QPointF about);
    /// Pans as little as shows all of `area`.
    void keepInSight(const Box& area);
    /// Centres on a place that nears the edge, unless the user is working in the plan. It pans by leaps, since each
    /// pan draws the plan anew.
    void follow(Vec2 place);
    /// On the map, while the pointer is over the plan.
    std::optional<Point> pointerPlace() const;
    /// As a tool would get it, and in the middle while it is elsewhere.
    editor::Pointer currentPointer() const { return pointer(pointer_.value_or(rect().center()), {}); }

    /// Draws over the level, and under the camera and the tool's guides.
    using Overlay = std::function<void(QPainter&, const Viewport&)>;
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }
    /// Draws the maze anew as a game has it, without the camera and the tool's guides. Empty goes back to editing.
    void showGame(std::optional<MazeShow> game);
    /// See `PlanLook::absent`.
    void showAbsent(editor::Selection things);
    /// See `PlanLook::sound`.
    void showSound(std::shared_ptr<const SoundReach> sound);
    void showTracing(const TracingPicture& picture);
    /// What a sector level is drawn with.
    PlanLook look() const;

    /// False while an earlier picture stands in, during a pan or a zoom.
    bool pictureIsExact() const { return sectorPicture_.isExact(); }

    /// Takes the widget, and keeps it in the top left corner, under any others.
    void addBar(QWidget* bar);
    /// Also while Space is held for it.
    bool isPanning() const { return drag_ == Drag::Pan || spaceHeld_; }

Q_SIGNALS:
    void pointerMoved();
    /// A right click that ended no gesture.
    void menuRequested(QPoint global);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Drag { None, Pan, Camera, Tool };

    editor::Document& document() const { return workspace_.document(); }
    editor::Pointer pointer(QPointF pixel, Qt::KeyboardModifiers modifiers,
                            Qt::MouseButton button = Qt::NoButton) const;
    void track(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void dragCamera(QPointF pixel);
    void moveTo(const editor::PlanPlace& place);
    const QImage& mazePicture(const Maze& maze);
    bool showsCamera() const;
    void updateCursor();

    editor::Workspace& workspace_;
    std::vector<Overlay> overlays_;
    std::optional<MazeShow> game_;
    editor::Selection absent_;
    std::shared_ptr<const SoundReach> sound_;
    TracingPicture tracing_;
    QVBoxLayout* bars_;
    QImage mazePicture_;
    std::optional<Maze> pictured_; ///< Empty once all of that picture is stale.
    std::optional<QPointF> pointer_;
    QPointF pressed_;
    Drag drag_ = Drag::None;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    CameraHandle handle_ = CameraHandle::None;
    bool cameraMoved_ = false;
    bool spaceHeld_ = false;
    SectorPicture sectorPicture_{[this] { update(); }};
};

} // namespace sw::ui
