// The 3-D view: the level through the camera, which the keys and the mouse steer and edit.
#pragma once

#include "raster/renderer.h"
#include "ui/view/held_keys.h"
#include "ui/view/hud.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sw::ui {

class FacetEditor;
class Sight;
class ViewPicture;

/// It draws only when something has changed, and its clock runs only while something moves.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewPanel(editor::Workspace& workspace);
    ~ViewPanel() override;

    QString hint() const;

    /// The last one drawn.
    const raster::Frame& frame() const;
    bool frameIsCurrent() const { return !stale_; }
    std::size_t framesDrawn() const { return framesDrawn_; }
    bool clockRuns() const { return clock_.isActive(); }
    const Hud& hud() const { return *hud_; }
    /// Of a child, which then lies between the frame and the minimap.
    void putUnderHud(QWidget& layer) { layer.stackUnder(hud_); }
    /// The subsectors of the document's tree that the current frame visits, in order, even if the view is hidden.
    const std::vector<std::uint32_t>& visited();
    /// Likewise, the current frame's rays.
    const RayFan& rayFan();
    /// The game that the view shows in place of the document's camera, while there is one.
    editor::MazePlay& play() const;
    ViewPicture& picture() const;
    FacetEditor& facetEditor() const;
    const Sight& sight() const;
    /// It has the middle of the window, or more.
    void setRoomy(bool roomy);
    bool mouseLooks() const;
    /// It stays off while a level plays, which has the mouse for itself.
    void setMouseLook(bool on);
    bool slow() const { return slow_.on(); }
    void toggleSlow();

    QSize sizeHint() const override { return {560, 420}; }

Q_SIGNALS:
    void focusChanged(bool focused);
    /// The hint is another.
    void modeChanged();
    /// On what the editor points at.
    void rightClicked();
    /// The user wants the keys to go to the plan again.
    void left();
    /// The next frame will differ.
    void invalidated();

protected:
    bool event(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Parts;

    editor::Document& document() const { return workspace_.document(); }

    void follow(editor::Changes what);
    void followPlay();
    void followSectorPlay();
    void followTool(bool chosen);
    void escape();
    const raster::Frame& frameToShow();
    const raster::Frame& currentFrame();
    void invalidate();
    void showPointed();
    void wake();
    void tick();

    editor::Workspace& workspace_;
    std::unique_ptr<Parts> parts_;
    QWidget* display_;
    Hud* hud_;
    std::size_t framesDrawn_ = 0;
    bool stale_ = true;
    bool wasMoving_ = false; ///< A run or a trial was on at the last news of them.

    HeldKeys keys_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    SlowRender slow_;
};

} // namespace sw::ui
