// The walk that the 3-D view shows: its doors, its time, and its end at an exit.
#pragma once

#include "document/workspace.h"
#include "world/play.h"

#include <QElapsedTimer>

namespace sw::ui {

/// It moves the active document's camera, and never changes its level.
class Walk {
public:
    explicit Walk(editor::Workspace& workspace) : workspace_(workspace) {}

    /// The level with its doors as they stand. Do not keep it.
    world::WithDoors<bsp::LiveScene> scene() const { return {document().built().scene, progress_.doors}; }
    /// From the first move to the exit, once that is reached.
    std::optional<double> secondsTaken() const { return secondsTaken_; }

    void use();
    /// Returns whether a door has moved.
    bool advance(const world::Input& input, float seconds);
    bool atRest();
    /// From the player start, with every door shut.
    void restart();

    /// To be told of every change. An edit shuts the doors that it concerns, and a camera that is put elsewhere
    /// starts the time anew.
    void follow(editor::Changes what);

private:
    editor::Document& document() const { return workspace_.document(); }
    world::Play<bsp::LiveScene> play();
    void startTime();
    void forgetTime();

    editor::Workspace& workspace_;
    world::Progress progress_;
    std::vector<scene::Child> stack_;
    Vec2 position_; ///< Where the walk left the camera.
    QElapsedTimer sinceStart_;
    std::optional<double> secondsTaken_;
};

} // namespace sw::ui
