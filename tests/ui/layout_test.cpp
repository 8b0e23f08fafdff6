// Every dock and dialog can be read, and worked from the keyboard.
#include "support/catch.h"
#include "tour.h"

#include <QAbstractButton>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTest>
#include <QToolBar>

using namespace sw;
using namespace sw::test;

namespace {

/// A part of another control, or a button whose work a menu does too.
bool isAuxiliary(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    return qobject_cast<const QHeaderView*>(&widget) || qobject_cast<const QScrollBar*>(&widget) ||
           std::ranges::any_of(
               std::array{"QToolBar", "QTabBar", "QMenuBar", "QLineEdit", "QComboBox", "QAbstractSpinBox"},
               [&](const char* type) { return parent->inherits(type); }) ||
           widget.inherits("QDockWidgetTitleButton");
}

bool isControl(const QWidget& widget) {
    return std::ranges::any_of(std::array{"QAbstractButton", "QAbstractItemView", "QAbstractSpinBox", "QComboBox",
                                          "QLineEdit", "QPlainTextEdit"},
                               [&](const char* type) { return widget.inherits(type); });
}

bool cutsItsText(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    if (label)
        return label->fontMetrics().size(label->buddy() ? Qt::TextShowMnemonic : 0, label->text()).width() >
               label->contentsRect().width();
    const bool worded = widget.inherits("QCheckBox") || widget.inherits("QPushButton");
    return worded && widget.fontMetrics().size(Qt::TextShowMnemonic, widget.property("text").toString()).width() + 12 >
                         widget.width();
}

} // namespace

TEST_CASE("every action has a tool tip with its key") {
    Rig rig;
    for (const ui::Actions::Entry& entry : rig.window().registry().entries()) {
        INFO(entry.spec.id.toStdString());
        CHECK(entry.action->toolTip().contains(entry.name()));
        CHECK(entry.action->toolTip().contains(entry.action->shortcut().toString(QKeySequence::NativeText)));
    }
}

TEST_CASE("in every dock and dialog no text is cut off, and each control has a name and a place in the tab order") {
    Rig rig;
    // The second is a screen of 1920x1080 at scale factor 2.
    const QSize size = GENERATE(QSize(1366, 768), QSize(960, 540));
    rig.window().resize(size);
    tourWindow(rig, [&](const QString&, QWidget& top) {
        CHECK(rig.window().width() == size.width());
        CHECK(rig.window().height() == size.height());
        if (size.width() == 1366)
            CHECK(rig.widget("toolbar").sizeHint().width() <= size.width());
        if (top.inherits("QFileDialog") || top.inherits("QColorDialog"))
            return;
        for (const QWidget* widget : top.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &top)
                continue;
            INFO(widget->metaObject()->className() << " " << widget->objectName().toStdString() << " "
                                                   << widget->property("text").toString().toStdString());
            CHECK_FALSE(cutsItsText(*widget));
            if (!isControl(*widget) || isAuxiliary(*widget))
                continue;
            // The arrow keys in a search field work the list below it.
            const bool searched = widget->inherits("QTreeView") && qobject_cast<QLineEdit*>(top.focusWidget());
            CHECK(((widget->focusPolicy() & Qt::TabFocus) != 0 || searched));
            CHECK((!widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty()));
        }
    });
}

// The window fills the screen. QT_SCALE_FACTOR sets the scale.
TEST_CASE("screenshots of every dock and dialog, in both themes", "[.screenshots]") {
    const QString theme = GENERATE("dark", "light");
    Rig rig;
    QScreen& screen = *rig.window().screen();
    const QDir folder(QString("screenshots/%1x%2-at-%3-%4")
                          .arg(screen.size().width())
                          .arg(screen.size().height())
                          .arg(screen.devicePixelRatio())
                          .arg(theme));
    REQUIRE(folder.mkpath("."));
    rig.trigger("theme." + theme);
    QTest::qWait(200);
    rig.window().setGeometry(screen.geometry());
    QTest::qWait(200);
    rig.trigger("window.reset");
    tourWindow(rig, [&](const QString& name, QWidget&) {
        QTest::qWait(300);

        CHECK(rig.window().size() == screen.size());
        CHECK(screen.grabWindow().save(folder.filePath(name + ".png")));
    });
}
