// Turns the engine's phrases, which have no capital and no full stop, into text for the window.
#pragma once

#include "ui/common/text.h"

namespace sw::ui {

inline QString capitalised(std::string_view phrase) {
    const QString text = toQString(phrase);
    return text.left(1).toUpper() + text.mid(1);
}

inline QString asSentence(std::string_view phrase) {
    return capitalised(phrase) + '.';
}

} // namespace sw::ui
