// SECTORWRIGHT_MONKEY_SEEDS sets how many seeds are run, and SECTORWRIGHT_MONKEY_FIRST the first of them.
#include "document/sector_play.h"
#include "rig.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QTest>
#include <QWindow>

#include <random>
#include <set>

using namespace sw;
using namespace sw::test;

namespace {

constexpr int kMonkeySteps = 1500;
constexpr int kStepsPerPaint = 25;

class WindowMonkey : public QObject {
public:
    WindowMonkey(Rig& rig, unsigned seed) : rig_(rig), random_(seed) {
        for (const ui::Actions::Entry& entry : rig.window().registry().entries()) {
            // These would start a program, end the test, or outlast it.
            const QString& id = entry.spec.id;
            if (id.startsWith("play.doom") || id == "file.read-board" || id == "file.quit" || id.startsWith("theme."))
                disconnect(entry.action, &QAction::triggered, nullptr, nullptr);
            else
                actions_.push_back(entry.action);
        }
        const ScratchFolder maps;
        QFile::copy(QString::fromStdString(maps.save("a.wad", {{Level{doorLevel()}}, {Level{doorLevel()}}})),
                    rig.path("a.wad"));
        QFile::copy(QString::fromStdString(maps.save("a.level", {{Level{doorLevel()}}})), rig.path("a.level"));
        qApp->installEventFilter(this);
    }

    void step(int number) {
        if (number % 150 == 0)
            openSomething(number / 150);
        // Without a graphics card, putting the window on the screen costs far more than any event.
        rig_.window().setUpdatesEnabled(number % kStepsPerPaint == 0);
        const int kind = below(100);
        if (kind < 3)
            playSomehow();
        else if (kind < 9)
            dragWithAnyTool();
        else if (kind < 40)
            mouse(rig_.window().plan());
        else if (kind < 45)
            editInView();
        else if (kind < 52)
            mouse(rig_.window().view());
        else if (kind < 62)
            mouse(anyWidget());
        else if (kind < 78)
            key();
        else if (kind < 83)
            chooseTool();
        else if (kind < 86)
            undoOrRedo();
        else if (kind < 96)
            triggerAny();
        else if (kind < 99)
            rig_.window().registry()["window.next"].trigger();
        else
            rig_.window().registry()["file.close"].trigger();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        furthest_ = std::max(furthest_, rig_.document().history().position());
        editsMade_.insert(rig_.document().history().current().label);
    }

    void letGo() {
        if (held_ != Qt::NoButton)
            QTest::mouseRelease(rig_.window().windowHandle(), std::exchange(held_, Qt::NoButton), {}, {1, 1});
    }

    /// The most undo steps that a document had.
    std::size_t furthest() const { return furthest_; }
    /// The names of their undo steps.
    const std::set<std::string>& editsMade() const { return editsMade_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show || !watched->isWidgetType())
            return false;
        if (auto* dialog = qobject_cast<QDialog*>(watched)) {
            dialog->setProperty("answered", true);
            QTimer::singleShot(0, dialog, [this, dialog] { dismiss(*dialog); });
        } else if (auto* widget = qobject_cast<QWidget*>(watched); widget->windowType() == Qt::Popup) {
            QTimer::singleShot(0, widget, &QWidget::close);
        }
        return false;
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    template <class List>
    const typename List::value_type& pick(const List& list) {
        return list[below(list.size())];
    }
    Qt::KeyboardModifiers modifiers() {
        constexpr std::array kHeld{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        return below(4) == 0 ? pick(kHeld) : Qt::NoModifier;
    }

    /// No file is ever chosen, so only the files of the rig's folder are written.
    void dismiss(QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
            pick(box->buttons())->click();
        else if (qobject_cast<QFileDialog*>(&dialog) || below(3) == 0)
            dialog.reject();
        else
            dialog.accept();
    }

    void openSomething(int turn) {
        if (turn % 4 < 2)
            rig_.window().start({rig_.path(turn % 4 == 0 ? "a.level" : "a.wad")});
        else
            rig_.window().registry()[turn % 4 == 2 ? "sample.maze" : "sample.five-rooms"].trigger();
    }

    QWidget& anyWidget() {
        QList<QWidget*> widgets = rig_.window().findChildren<QWidget*>();
        widgets.removeIf(
            [this](const QWidget* each) { return !each->isVisible() || each->window() != &rig_.window(); });
        return *pick(widgets);
    }

    /// A button may stay down across any other event.
    void mouse(const QWidget& over) {
        if (!over.isVisible() || over.window() != &rig_.window())
            return;
        QWindow* window = rig_.window().windowHandle();
        const QPoint at = over.mapTo(&rig_.window(), QPoint{below(over.width() + 1), below(over.height() + 1)});
        const Qt::KeyboardModifiers keys = modifiers();
        const int kind = below(10);
        const Qt::MouseButton button = below(6) > 0    ? Qt::LeftButton
                                       : below(2) == 0 ? Qt::RightButton
                                                       : Qt::MiddleButton;
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, keys, at);
        if (held_ != Qt::NoButton) {
            if (kind < 7)
                QTest::mouseRelease(window, std::exchange(held_, Qt::NoButton), keys, at);
        } else if (kind < 4) {
            QTest::mousePress(window, held_ = button, keys, at);
        } else if (kind < 8) {
            QTest::mouseClick(window, button, keys, at);
        } else if (kind < 9) {
            QTest::mouseDClick(window, button, keys, at);
        } else {
            QWheelEvent turn(at, window->mapToGlobal(at), {}, {0, below(2) == 0 ? 120 : -120}, Qt::NoButton, keys,
                             Qt::NoScrollPhase, false);
            QApplication::sendEvent(window, &turn);
        }
    }

    /// From press to release, which single events rarely get to with one tool.
    void drag(const QWidget& over, Qt::KeyboardModifiers keys) {
        if (!over.isVisible() || over.window() != &rig_.window())
            return;
        letGo();
        const auto nearMiddle = [&] {
            const QPoint offset{below(over.width() / 2 + 1), below(over.height() / 2 + 1)};
            return over.mapTo(&rig_.window(), over.rect().center() / 2 + offset);
        };
        QWindow* window = rig_.window().windowHandle();
        const QPoint from = nearMiddle();
        const QPoint to = nearMiddle();
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, keys, from);
        QTest::mousePress(window, Qt::LeftButton, keys, from);
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, keys, to);
        QTest::mouseRelease(window, Qt::LeftButton, keys, to);
    }

    void dragWithAnyTool() {
        rig_.window().plan().setFocus();
        rig_.window().plan().fit();
        chooseTool();
        drag(rig_.window().plan(), modifiers());
    }

    /// With the keys in the view, so that a tool chosen now draws there. Then one of its commands, or the mouse again.
    void editInView() {
        ui::ViewPanel& view = rig_.window().view();
        view.setFocus();
        if (below(4) == 0)
            chooseTool();
        mouse(view);
        if (below(3) == 0)
            return drag(view, below(2) == 0 ? Qt::ControlModifier : Qt::NoModifier);
        pick(view.actions())->trigger();
    }

    void key() {
        constexpr std::array kNamed{Qt::Key_Escape, Qt::Key_Return,      Qt::Key_Delete,       Qt::Key_Backspace,
                                    Qt::Key_Tab,    Qt::Key_Space,       Qt::Key_Left,         Qt::Key_Right,
                                    Qt::Key_Up,     Qt::Key_Down,        Qt::Key_PageUp,       Qt::Key_PageDown,
                                    Qt::Key_Minus,  Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_Period,
                                    Qt::Key_Comma};
        const int kind = below(5);
        const int key = kind < 2 ? int{pick(kNamed)} : kind < 4 ? 'A' + below(26) : '0' + below(10);
        rig_.window().activateWindow();
        QTest::keyClick(rig_.window().windowHandle(), static_cast<Qt::Key>(key), modifiers());
    }

    void chooseTool() {
        if (editor::Tool& tool = *pick(rig_.workspace().tools()); tool.info().forMaze == rig_.document().isMaze())
            rig_.workspace().setTool(tool);
    }

    void undoOrRedo() {
        if (below(3) == 0)
            rig_.workspace().redo();
        else
            rig_.workspace().undo();
    }

    /// A run is mostly left to go on with the mouse free, so that edits meet it.
    void playSomehow() {
        constexpr std::array kIds{"play.maze",     "play.here",         "play.pause-run", "play.pause-run",
                                  "play.next-tic", "play.previous-tic", "play.rewind",    "play.try-line"};
        ui::Actions& actions = rig_.window().registry();
        actions[pick(kIds)].trigger();
        if (editor::SectorPlay& play = rig_.workspace().sectorPlay(); play.controlled() && below(4) > 0)
            play.setPaused(false);
    }

    void triggerAny() {
        std::vector<QAction*> possible = actions_;
        std::erase_if(possible, [](const QAction* action) { return !action->isEnabled(); });
        pick(possible)->trigger();
    }

    Rig& rig_;
    std::mt19937 random_;
    std::vector<QAction*> actions_;
    Qt::MouseButton held_ = Qt::NoButton;
    std::size_t furthest_ = 0;
    std::set<std::string> editsMade_;
};

void checkStillSound(const editor::Workspace& workspace) {
    for (const auto& document : workspace.documents()) {
        const auto& steps = document->history().steps();
        if (document->isMaze() || steps.size() == 1 || !defects(*steps.front().level.sectorLevel()).empty())
            continue;
        std::string labels;
        for (const editor::History::Step& step : steps)
            labels += step.label + "; ";
        INFO(labels);
        REQUIRE(defects(document->sectors()) == kNoDefects);
    }
}

} // namespace

TEST_CASE("Monkey: thousands of random events leave the window standing and every level sound") {
    const QByteArray programs = qgetenv("PATH");
    const auto restore = qScopeGuard([&] { qputenv("PATH", programs); });
    const int first = qEnvironmentVariableIntValue("SECTORWRIGHT_MONKEY_FIRST");
    const int count = std::max(qEnvironmentVariableIntValue("SECTORWRIGHT_MONKEY_SEEDS"), 2);
    for (int seed = first; seed < first + count; ++seed) {
        Rig rig;
        qputenv("PATH", rig.path("no-programs").toUtf8());
        WindowMonkey monkey(rig, seed);
        for (int step = 0; step < kMonkeySteps; ++step) {
            CAPTURE(seed, step);
            monkey.step(step);
            if (step % 50 == 49)
                checkStillSound(rig.workspace());
        }
        monkey.letGo();
        CAPTURE(monkey.editsMade());
        CHECK(monkey.furthest() > 2);
    }
}
