// Finds and works the parts of a window by their names.
#pragma once

#include "rig.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QWindow>

namespace sw::test {

inline QDockWidget& dock(QWidget& window, const QString& id) {
    return *window.findChild<QDockWidget*>("dock." + id);
}

inline std::string tip(ui::MainWindow& window, const QString& id) {
    return window.registry()[id].toolTip().toStdString();
}

/// Returns whether the window took it.
inline bool drop(Rig& rig, const QList<QUrl>& urls, QPoint at) {
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(rig.window().windowHandle(), &enter);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    if (enter.isAccepted())
        QCoreApplication::sendEvent(rig.window().windowHandle(), &release);
    QCoreApplication::processEvents();
    return enter.isAccepted();
}

inline bool drop(Rig& rig, const QUrl& url) {
    return drop(rig, {url}, {300, 300});
}

/// Finds a command in the shortcuts dialog, presses a key for it, and clicks buttons. Gives the message after the key.
inline std::string rebind(Rig& rig, const QString& command, const QString& key, const QStringList& buttons = {}) {
    std::string message;
    rig.onDialog([&](QDialog& dialog) {
        rig.type(command);
        rig.keys("Return");
        if (!key.isEmpty())
            rig.keys(key);
        message = dialog.findChild<QLabel*>("conflict")->text().toStdString();
        for (const QString& button : buttons)
            rig.clickOn(rig.widget(button));
        rig.keys("Esc");
    });
    rig.trigger("commands.shortcuts");
    return message;
}

} // namespace sw::test
