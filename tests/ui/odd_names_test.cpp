// A user's text stays text wherever the window shows it.
#include "rig.h"
#include "safety_rig.h"

#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTextDocument>
#include <QWindow>

#include <csignal>

using namespace sw;
using namespace sw::test;

TEST_CASE("Safety: an odd file name stays text in the title, tabs, menus, labels and questions") {
    SafetyRig rig;
    const QString name = "-<b>\"R&D\" %2 %1 {} [*] уровень 迷路";
    const auto checkLabels = [&](const QWidget& parent) {
        int showing = 0;
        for (const QLabel* label : parent.findChildren<QLabel*>())
            if (label->text().contains("уровень")) {
                CHECK(label->text().contains(name));
                CHECK(label->textFormat() == Qt::PlainText);
                ++showing;
            }
        CHECK(showing > 0);
    };
    rig.writeWad(name + ".wad", 2, "notes");
    rig.onDialog([&](QDialog& dialog) {
        checkLabels(dialog);
        dialog.accept();
    });
    rig.window().start({rig.path(name + ".wad")});
    CHECK(rig.window().windowHandle()->title().contains(name));
    const QString escaped = QString(name).replace('&', "&&");
    const auto* tabs = rig.window().centralWidget()->findChild<QTabBar*>();
    CHECK(tabs->tabText(0).contains(escaped));
    QTextDocument tip;
    tip.setHtml(tabs->tabToolTip(0));
    CHECK(tip.toPlainText() == rig.path(name + ".wad"));
    auto* recent = rig.window().findChild<QMenu*>("recent-files");
    Q_EMIT recent->aboutToShow();
    CHECK(recent->actions().front()->text().startsWith(escaped));

    rig.relight(77);
    rig.onDialog([&](QDialog& dialog) {
        checkLabels(dialog);
        dialog.reject();
    });
    rig.keys("Ctrl+W");
    rig.keys("Ctrl+S");
    checkLabels(rig.window());
    CHECK(rig.lightOnDisk(name + ".wad") == 77);
}
