// The keys that move the camera for as long as they are held.
#pragma once

#include "world/walker.h"

#include <set>

namespace sw::ui {

class HeldKeys {
public:
    /// Takes a `Qt::Key`.
    static bool moves(int key);

    void press(int key);
    void release(int key) { held_.erase(key); }
    void clear();

    /// A tap counts once, even if it fell between two calls.
    world::Input take();
    bool any() const;

private:
    std::set<int> held_;
    std::set<int> tapped_;
};

} // namespace sw::ui
