// Facts about keys that several widgets need.
#pragma once

#include <Qt>

namespace sw::ui {

inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// In a field, these give the keys back to the plan.
inline bool endsTyping(int key) {
    return isEnter(key) || key == Qt::Key_Escape;
}

inline bool isModifier(int key) {
    return key == Qt::Key_Shift || key == Qt::Key_Alt || key == Qt::Key_Control || key == Qt::Key_Meta;
}

} // namespace sw::ui
