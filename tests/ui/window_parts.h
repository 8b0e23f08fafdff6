// Finds and works the parts of a window by their names.
#pragma once

#include "rig.h"

#include <QDialog>
#include <QDockWidget>
#include <QLabel>

namespace sw::test {

inline QDockWidget& dock(QWidget& window, const QString& id) {
    return *window.findChild<QDockWidget*>("dock." + id);
}

inline std::string tip(ui::MainWindow& window, const QString& id) {
    return window.registry()[id].toolTip().toStdString();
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
