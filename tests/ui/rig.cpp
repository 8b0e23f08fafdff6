#include "rig.h"

#include "sound_recording.h"
#include "ui/common/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

namespace sw::test {
namespace {

/// It is never destroyed: Qt does not survive being torn down after `main`.
void startApplication() {
    if (QCoreApplication::instance())
        return;
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    sendSoundToFile();
    static int argc = 1;
    static std::string name = "test_ui";
    static char* argv = name.data();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("sectorwright");
    new QApplication(argc, &argv);
    ui::applyTheme();
    // The real pointer would enter and leave the window as dialogs come and go.
    QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
}

QPoint inWindow(QWidget& widget, QPoint at) {
    return widget.mapTo(widget.window(), at.isNull() ? widget.rect().center() : at);
}

/// Keys go to a dialog or a menu while one is open. Without a window manager, nothing gives the focus back after.
QWindow* keyTarget(QWidget& main) {
    QWidget* target = QApplication::activePopupWidget();
    if (!target) {
        target = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &main;
        Rig::waitFor([&] {
            // Qt may not have heard yet that a dialog took the focus and left, so ask even if all seems well.
            target->activateWindow();
            QGuiApplication::sync();
            // A dialog counts as active as soon as its parent is, so wait for the focus itself.
            return QApplication::activeWindow() == target && QApplication::focusWindow() == target->windowHandle();
        });
    }
    return target->windowHandle();
}

} // namespace

Rig::Rig() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, path("home").toUtf8());
    // QSettings reads the variable only once.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("home"));
    startApplication();
    showWindow();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
}

Rig::~Rig() {
    CHECK(answers_.empty());
}

void Rig::restart() {
    REQUIRE(window_->close());
    window_.reset();
    showWindow();
}

void Rig::showWindow() {
    window_ = std::make_unique<ui::MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    REQUIRE(QTest::qWaitForWindowExposed(window_.get()));
    keyTarget(*window_);
    showArea();
}

void Rig::showArea() {
    window_->plan().fit({Point::units(-64, -64), Point::units(640, 640)}, 1);
}

void Rig::load(const Level::Content& content) {
    workspace().create(content);
    showArea();
    frame();
}

const Sector& Rig::sector(At at) {
    REQUIRE(sectorAt(at));
    return level().sectors()[sectorAt(at)];
}

void Rig::keys(const QString& sequence) {
    ++actionCount;
    const QKeyCombination key = QKeySequence(sequence)[0];
    QTest::keyClick(keyTarget(*window_), key.key(), key.keyboardModifiers());
}

void Rig::holdKey(int key, const std::function<bool()>& until) {
    ++actionCount;
    QTest::keyPress(keyTarget(*window_), static_cast<Qt::Key>(key));
    waitFor(until);
    QTest::keyRelease(keyTarget(*window_), static_cast<Qt::Key>(key));
}

void Rig::type(const QString& text) {
    ++actionCount;
    keyTarget(*window_);
    QTest::keyClicks(QApplication::focusWidget(), text);
}

QPoint Rig::pixel(At at) {
    return window_->plan().viewport().toScreen(at.x, at.y).toPoint();
}

void Rig::hover(At at, Qt::KeyboardModifiers modifiers) {
    const QPoint place = inWindow(window_->plan(), pixel(at));
    QTest::mouseEvent(QTest::MouseMove, window_->windowHandle(), Qt::NoButton, modifiers, place);
}

void Rig::press(At at, Qt::KeyboardModifiers modifiers) {
    ++actionCount;
    hover(at, modifiers);
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, modifiers, inWindow(window_->plan(), pixel(at)));
}

void Rig::release(At at, Qt::KeyboardModifiers modifiers) {
    hover(at, modifiers);
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, modifiers, inWindow(window_->plan(), pixel(at)));
}

void Rig::click(At at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    ++actionCount;
    hover(at, modifiers);
    QTest::mouseClick(window_->windowHandle(), button, modifiers, inWindow(window_->plan(), pixel(at)));
}

void Rig::drag(At from, At to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    hover({(from.x + to.x) / 2, (from.y + to.y) / 2}, modifiers);
    release(to, modifiers);
}

void Rig::hoverOn(QWidget& widget, QPoint at) {
    QTest::mouseMove(widget.window()->windowHandle(), inWindow(widget, at));
}

void Rig::clickOn(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers) {
    ++actionCount;
    hoverOn(widget, at);
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers, inWindow(widget, at));
}

void Rig::dragOn(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    ++actionCount;
    hoverOn(widget, from);
    QTest::mousePress(widget.window()->windowHandle(), button, {}, inWindow(widget, from));
    hoverOn(widget, (from + to) / 2);
    hoverOn(widget, to);
    QTest::mouseRelease(widget.window()->windowHandle(), button, {}, inWindow(widget, to));
}

void Rig::wheelOn(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    hoverOn(widget, at);
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        ++actionCount;
        QWheelEvent turn(at, widget.mapToGlobal(at), {}, {0, notches > 0 ? 120 : -120}, Qt::NoButton, modifiers,
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &turn);
    }
}

QWidget& Rig::widget(const QString& name) {
    QCoreApplication::processEvents();
    const QList<QWidget*> named = window_->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    INFO(name.toStdString());
    REQUIRE(found != named.end());
    return **found;
}

void Rig::enter(const QString& field, const QString& text) {
    clickOn(widget(field), {8, 8});
    keys("Ctrl+A");
    type(text);
    keys("Return");
}

void Rig::clickSwatch(const QString& name) {
    auto& list = dynamic_cast<QAbstractItemView&>(widget("swatches"));
    const QModelIndexList found = list.model()->match(list.model()->index(0, 0), Qt::AccessibleTextRole, name);
    REQUIRE(found.size() == 1);
    clickOn(*list.viewport(), list.visualRect(found[0]).center());
}

void Rig::photograph(const QString& name, QWidget* part) {
    frame();
    QTest::qWait(200);
    REQUIRE((part ? part : window_.get())->grab().save(SECTORWRIGHT_SOURCE_DIR "/docs/images/" + name + ".png"));
}

void Rig::trigger(const QString& id) {
    actionCount += 2;
    QAction& action = window_->registry()[id];
    INFO(id.toStdString());
    REQUIRE(action.isEnabled());
    action.trigger();
}

void Rig::onDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void Rig::onFileDialog(const QString& file) {
    onDialog([this, file](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        REQUIRE(name);
        actionCount += 2;
        // The suggested name is selected in the list once the folder has been read, and would win over the typed one.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Rig::onMessageBox(int button) {
    onDialog([this, button](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text().toStdString();
        ++actionCount;
        box.button(static_cast<QMessageBox::StandardButton>(button))->click();
    });
}

void Rig::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // Whether progress shows depends on the speed of the machine.
    if (!dialog || dialog->property("answered").toBool() || dialog->objectName() == "progress")
        return;
    dialog->setProperty("answered", true);
    if (answers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        FAIL_CHECK("unexpected dialog: " << (box ? box->text() : dialog->windowTitle()).toStdString());
        return dialog->reject();
    }
    // From a timer of its own, since an answer may open the next dialog.
    QTimer::singleShot(0, dialog, [dialog, answer = answers_.front()] { answer(*dialog); });
    answers_.erase(answers_.begin());
}

void Rig::waitFor(const std::function<bool()>& condition) {
    REQUIRE(QTest::qWaitFor(condition, 30'000));
}

raster::Frame Rig::frame() {
    waitFor([&] { return document().sceneUpToDate() && window_->view().frameIsCurrent(); });
    return window_->view().frame();
}

std::string Rig::notice() {
    const auto* label = window_->findChild<QLabel*>("notice");
    return label->isVisible() ? label->text().toStdString() : "";
}

} // namespace sw::test
