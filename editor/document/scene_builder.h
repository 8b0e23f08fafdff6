// Keeps a level's BSP up to date, off the thread that edits it. A change patches the tree, and the next pause
// replaces a patched tree with a fresh one.
#pragma once

#include "bsp/live_scene.h"
#include "document/latest_result.h"
#include "level/level.h"

#include <QBasicTimer>
#include <QObject>

namespace sw::editor {

struct BuiltScene {
    bsp::LiveScene scene{SectorLevel()};
    Level source;
    double buildMs = 0; ///< Of the last change that needed a new tree.
};

class SceneBuilder : public QObject {
    Q_OBJECT

public:
    void request(const Level& level, const std::shared_ptr<const Assets>& assets);

    const BuiltScene& latest() const { return latest_; }
    /// Whether `latest` is of the level that was last requested.
    bool upToDate() const { return builds_.upToDate(); }

Q_SIGNALS:
    void built();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void receive(const BuiltScene& scene);

    BuiltScene latest_;
    // Only jobs touch these. The former outlives the window's copy, so that it is the worker that frees a large scene.
    BuiltScene workersLatest_;
    BuiltScene workersFormer_;
    std::shared_ptr<const Assets> assets_;
    QBasicTimer idle_;
    LatestResult<BuiltScene> builds_;
};

} // namespace sw::editor
