#include "ui/view/held_keys.h"

#include <Qt>

#include <algorithm>
#include <array>

namespace sw::ui {
namespace {

struct Binding {
    int key;
    int editor::Movement::* way;
    int sign;
};

constexpr std::array kBindings = std::to_array<Binding>({
    {Qt::Key_W, &editor::Movement::forward, 1},
    {Qt::Key_Up, &editor::Movement::forward, 1},
    {Qt::Key_S, &editor::Movement::forward, -1},
    {Qt::Key_Down, &editor::Movement::forward, -1},
    {Qt::Key_D, &editor::Movement::sideways, 1},
    {Qt::Key_A, &editor::Movement::sideways, -1},
    {Qt::Key_Left, &editor::Movement::turn, 1},
    {Qt::Key_Right, &editor::Movement::turn, -1},
    {Qt::Key_PageUp, &editor::Movement::rise, 1},
    {Qt::Key_PageDown, &editor::Movement::rise, -1},
});

} // namespace

bool HeldKeys::moves(int key) {
    return key == Qt::Key_Shift || std::ranges::find(kBindings, key, &Binding::key) != kBindings.end();
}

void HeldKeys::press(int key) {
    held_.insert(key);
    tapped_.insert(key);
}

void HeldKeys::clear() {
    held_.clear();
    tapped_.clear();
}

editor::Movement HeldKeys::movement() const {
    editor::Movement movement{.running = held_.contains(Qt::Key_Shift)};
    for (const Binding& binding : kBindings)
        if (isDown(binding.key))
            movement.*binding.way = std::clamp(movement.*binding.way + binding.sign, -1, 1);
    return movement;
}

bool HeldKeys::any() const {
    return std::ranges::any_of(held_, [](int key) { return key != Qt::Key_Shift; });
}

} // namespace sw::ui
