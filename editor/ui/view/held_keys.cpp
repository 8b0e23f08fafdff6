#include "ui/view/held_keys.h"

#include <Qt>

#include <algorithm>
#include <array>

namespace sw::ui {
namespace {

struct Binding {
    int key;
    float world::Input::* axis;
    float sign;
};

constexpr std::array kBindings = std::to_array<Binding>({
    {Qt::Key_W, &world::Input::forward, 1},
    {Qt::Key_Up, &world::Input::forward, 1},
    {Qt::Key_S, &world::Input::forward, -1},
    {Qt::Key_Down, &world::Input::forward, -1},
    {Qt::Key_D, &world::Input::strafe, 1},
    {Qt::Key_A, &world::Input::strafe, -1},
    {Qt::Key_Left, &world::Input::turn, 1},
    {Qt::Key_Right, &world::Input::turn, -1},
    {Qt::Key_PageUp, &world::Input::rise, 1},
    {Qt::Key_PageDown, &world::Input::rise, -1},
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

world::Input HeldKeys::take() {
    tapped_.insert(held_.begin(), held_.end());
    const float speed = held_.contains(Qt::Key_Shift) ? 2 : 1;
    world::Input input;
    for (const Binding& binding : kBindings)
        if (tapped_.contains(binding.key))
            input.*binding.axis = std::clamp(input.*binding.axis + binding.sign * speed, -speed, speed);
    tapped_.clear();
    return input;
}

bool HeldKeys::any() const {
    return std::ranges::any_of(held_, [](int key) { return key != Qt::Key_Shift; });
}

} // namespace sw::ui
