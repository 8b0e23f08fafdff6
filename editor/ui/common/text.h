// Text for the window.
#pragma once

#include <QObject>
#include <QStringList>

#include <string_view>

namespace sw::ui {

inline QString tr(const char* text) {
    return QObject::tr(text);
}

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A line each, and past `most` a count of the rest.
inline QString shortList(QStringList lines, qsizetype most) {
    if (lines.size() > most)
        lines = lines.first(most) << tr("and %1 more").arg(lines.size() - most);
    return lines.join('\n');
}

} // namespace sw::ui
