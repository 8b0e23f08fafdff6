// Works the Inspector's pickers and menus.
#pragma once

#include "rig.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QTest>

namespace sw::test {

inline void pickFrom(Rig& rig, const QString& button, const QString& words) {
    rig.clickOn(rig.widget(button));
    Rig::waitFor([] { return QApplication::activePopupWidget() != nullptr; });
    rig.type(words);
    rig.keys("Return");
}

inline const Linedef& lineThrough(Rig& rig, At at) {
    return rig.level().lines()[rig.level().linesIn(Box::around(Point::nearest(at.x, at.y))).at(0)];
}

/// Clicks a button, and then the entry of its menu that starts with `text`.
inline void chooseIn(Rig& rig, const QString& button, const QString& text) {
    bool found = false;
    // The click does not return while the menu is open.
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        watch.stop();
        const QList<QAction*> actions = menu->actions();
        const auto entry = std::ranges::find_if(actions, [&](QAction* each) { return each->text().startsWith(text); });
        found = entry != actions.end();
        menu->setActiveAction(found ? *entry : nullptr);
        rig.keys(found ? "Return" : "Esc");
    });
    watch.start(5);
    rig.clickOn(rig.widget(button));
    INFO(text.toStdString());
    REQUIRE(found);
}

inline std::string textOf(Rig& rig, const QString& widget) {
    return rig.widget(widget).property("text").toString().toStdString();
}

} // namespace sw::test
