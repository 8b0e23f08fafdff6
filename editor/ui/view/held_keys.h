// The keys that move the camera or the player for as long as they are held.
#pragma once

#include "document/editing_camera.h"

#include <set>

namespace sw::ui {

/// Keys are `Qt::Key`s. A tap counts once, even if it fell between two looks at them.
class HeldKeys {
public:
    static bool moves(int key);

    void press(int key);
    void release(int key) { held_.erase(key); }
    void clear();

    /// Whether the key is held, or was tapped since `forgetTaps`.
    bool isDown(int key) const { return held_.contains(key) || tapped_.contains(key); }
    editor::Movement movement() const;
    void forgetTaps() { tapped_.clear(); }
    bool any() const;

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace sw::ui
