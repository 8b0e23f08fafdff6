// For what the user's settings keep about single files.
#pragma once

#include "project/paths.h"

#include <QStringList>
#include <QUrl>

#include <vector>

namespace sw::editor {

/// It is the same by whatever link the file is reached.
inline QString keyOfFile(const QString& group, const QString& path) {
    const QString real = QString::fromStdString(project::realPath(path.toStdString()));
    return group + '/' + QString::fromLatin1(QUrl::toPercentEncoding(real));
}

inline QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << QString::fromStdString(text);
    return list;
}

inline std::vector<std::string> toStdStrings(const QStringList& list) {
    std::vector<std::string> texts;
    for (const QString& text : list)
        texts.push_back(text.toStdString());
    return texts;
}

} // namespace sw::editor
