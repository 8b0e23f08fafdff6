#include "gestures.h"

#include "bench.h"
#include "edit/maze_generator.h"
#include "formats/assets/resource_stack.h"
#include "measure/measure.h"
#include "png_project.h"
#include "support/scratch_folder.h"
#include "ui/common/theme.h"
#include "ui/fields/texture_browser.h"
#include "ui/files/opening.h"
#include "ui/plan/plan_canvas.h"
#include "ui/shell/main_window.h"
#include "ui/view/picture.h"
#include "ui/view/view_panel.h"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QSettings>
#include <QTest>

#include <thread>

namespace sw::bench {
namespace {

constexpr int kMovesInDrag = 15;
constexpr int kDragsTimed = 10;

/// Tells the widgets' painting from Qt's presenting of the result.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (event->type() != QEvent::Paint)
            return QApplication::notify(receiver, event);
        bool handled = false;
        paintMs += measure::onceMs([&] { handled = QApplication::notify(receiver, event); });
        return handled;
    }

    double paintMs = 0;
};

/// It is never destroyed: Qt does not survive being torn down after `main`.
TimedApplication& timedApplication() {
    static int argc = 1;
    static std::string name = "bench";
    static char* argv = name.data();
    static auto* const application = new TimedApplication(argc, &argv);
    return *application;
}

class Desk {
public:
    Desk() {
        window_.resize(1600, 900);
        window_.show();
        if (!QTest::qWaitForWindowExposed(&window_))
            throw std::runtime_error("the window does not show");
    }

    explicit Desk(const Level& level) : Desk() {
        window_.workspace().open(level,
                                 {.title = "Bench", .assets = test::must(formats::resourcesFor(nullptr, "doom2"))});
        window_.workspace().setTool(window_.workspace().tool(level.maze() ? "brush" : "vertex"));
        settle();
    }

    /// With Shift, so that the grid swallows no move. Zoomed in, the last drag is kept, and its end is timed.
    std::pair<GestureTimes, GestureTimes> dragVertices(bool zoomedIn) {
        GestureTimes moves;
        GestureTimes releases;
        std::mt19937 random(static_cast<std::uint32_t>(level().lines().size()));
        for (int drag = 0; drag < kDragsTimed; ++drag) {
            const std::vector<LineId> lines = level().linesIn(level().bounds());
            const LineId line = lines[random() % lines.size()];
            const Point vertex = level().segment(line).from;
            plan().fit(zoomedIn ? Box::around(vertex) : level().bounds(), 1);
            const QPoint from = plan().viewport().toScreen(vertex).toPoint();
            mouse(QTest::MouseMove, Qt::NoButton, from);
            mouse(QTest::MousePress, Qt::LeftButton, from);
            settle();
            for (int move = 0; move < kMovesInDrag; ++move)
                time(moves, [&] { mouse(QTest::MouseMove, Qt::NoButton, from + QPoint(5 + move % 5, move / 5)); });
            const auto release = [&] { mouse(QTest::MouseRelease, Qt::LeftButton, from + QPoint(9, 2)); };
            // Each edit sets off the checks, which the next drag would have to wait for.
            if (zoomedIn && drag == kDragsTimed - 1) {
                time(releases, release);
            } else {
                window_.workspace().tool().cancel();
                release();
            }
        }
        return {moves, releases};
    }

    /// With each helper and shape in turn, from the player start.
    GestureTimes dragEachTool() {
        GestureTimes times;
        const Point start = level().things()[level().playerStart()].at;
        plan().fit(Box::around(start), 1);
        const QPoint from = plan().viewport().toScreen(start).toPoint();
        for (const auto& tool : window_.workspace().tools()) {
            if (tool->info().group == editor::ToolGroup::None)
                continue;
            window_.workspace().setTool(*tool);
            mouse(QTest::MouseMove, Qt::NoButton, from);
            mouse(QTest::MousePress, Qt::LeftButton, from);
            settle();
            for (int move = 1; move <= kMovesInDrag; ++move)
                time(times, [&] { mouse(QTest::MouseMove, Qt::NoButton, from + QPoint(9, -5) * move); });
            tool->cancel();
            mouse(QTest::MouseRelease, Qt::LeftButton, from);
        }
        window_.workspace().setTool(window_.workspace().tool("vertex"));
        return times;
    }

    /// Of what is at some places of the view: walls, planes and things, and then their textures.
    GestureTimes dragInView() {
        GestureTimes times;
        ui::ViewPanel& view = window_.view();
        const auto send = [&](QTest::MouseAction action, Qt::MouseButton button, QPoint at, Qt::KeyboardModifier key) {
            QTest::mouseEvent(action, window_.windowHandle(), button, key, view.mapTo(&window_, at));
        };
        for (const Qt::KeyboardModifier key : {Qt::NoModifier, Qt::ControlModifier}) {
            for (int place = 1; place < kDragsTimed; ++place) {
                const QPoint from = view.rect().bottomRight() * place / kDragsTimed;
                send(QTest::MouseMove, Qt::NoButton, from, key);
                send(QTest::MousePress, Qt::LeftButton, from, key);
                settle();
                for (int move = 1; move <= kMovesInDrag; ++move)
                    time(times, [&] { send(QTest::MouseMove, Qt::NoButton, from + QPoint(1, -4) * move, key); });
                QTest::keyClick(&view, Qt::Key_Escape);
                send(QTest::MouseRelease, Qt::LeftButton, from, key);
            }
        }
        return times;
    }

    /// From the whole level inwards, and out again.
    GestureTimes panAndZoom() {
        GestureTimes times;
        plan().fit();
        const QPoint middle = plan().rect().center();
        for (int notch = 0; notch < 20; ++notch) {
            mouse(QTest::MousePress, Qt::MiddleButton, middle);
            for (const QPoint shift : {QPoint(9, 4), QPoint(3, 11), QPoint(-7, 2), QPoint()})
                time(times, [&] { mouse(QTest::MouseMove, Qt::NoButton, middle + shift); });
            mouse(QTest::MouseRelease, Qt::MiddleButton, middle);
            QWheelEvent turn(middle, plan().mapToGlobal(middle), {}, {0, notch < 10 ? 120 : -120}, Qt::NoButton, {},
                             Qt::NoScrollPhase, false);
            time(times, [&] { QApplication::sendEvent(&plan(), &turn); });
        }
        return times;
    }

    GestureTimes nudgeAll() {
        command("tool.vertex");
        command("edit.select-all");
        plan().setFocus();
        GestureTimes times;
        settle();
        const Box before = level().bounds();
        time(times, [&] { window_.registry()["edit.nudge-right"].trigger(); });
        if (level().bounds() == before)
            throw std::runtime_error("the level was not nudged");
        return times;
    }

    GestureTimes command(const QString& id) {
        GestureTimes times;
        settle();
        time(times, [&] { window_.registry()[id].trigger(); });
        return times;
    }

    GestureTimes open(const std::string& path) {
        GestureTimes times;
        settle();
        time(times, [&] { ui::openFile(window_, window_.workspace(), QString::fromStdString(path)); });
        if (!window_.view().picture().textured() || window_.workspace().document().origin().sourcePath.isEmpty())
            throw std::runtime_error("the first frame has no textures");
        settle();
        return times;
    }

    /// Through all of them in the large browser, a page at a time, while their thumbnails are being made.
    GestureTimes scrollTextures() {
        ui::TextureBrowser browser(window_.workspace(), Surface::Wall, ui::TextureBrowser::Shape::Page, {});
        browser.resize(820, 600);
        browser.show();
        settle();
        GestureTimes times;
        for (QScrollBar& bar = *browser.findChild<QListView*>()->verticalScrollBar(); bar.value() < bar.maximum();) {
            time(times, [&] {
                bar.triggerAction(QScrollBar::SliderPageStepAdd);
                QApplication::processEvents();
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(16));
        }
        return times;
    }

    GestureTimes paintMaze() {
        GestureTimes times;
        plan().fit();
        const QPoint from = plan().rect().center() - QPoint(150, 50);
        mouse(QTest::MousePress, Qt::LeftButton, from, {});
        for (int move = 1; move <= 100; ++move)
            time(times, [&] { mouse(QTest::MouseMove, Qt::NoButton, from + QPoint(3, 1) * move, {}); });
        mouse(QTest::MouseRelease, Qt::LeftButton, from, {});
        return times;
    }

private:
    ui::PlanCanvas& plan() const { return window_.plan(); }
    const SectorLevel& level() { return window_.workspace().document().sectors(); }

    void mouse(QTest::MouseAction action, Qt::MouseButton button, QPoint at,
               Qt::KeyboardModifiers modifiers = Qt::ShiftModifier) {
        QTest::mouseEvent(action, window_.windowHandle(), button, modifiers, plan().mapTo(&window_, at));
    }

    /// Until the workers rest too: after an edit, the checks take a processor for a while.
    void settle() {
        for (bool busy = true; busy;) {
            const std::clock_t before = std::clock();
            QTest::qWait(20);
            busy = !window_.workspace().document().sceneUpToDate() || std::clock() - before > CLOCKS_PER_SEC / 500;
        }
    }

    void time(GestureTimes& times, const std::function<void()>& event) {
        // Sending an event runs the event loop once. Painting has to wait, or the old frame would be presented first.
        HeldPaints held(window_);
        const double eventMs = measure::onceMs(event);
        const double buildMs = measure::onceMs([&] {
            // The view of a maze does not wait for the tree.
            while (!window_.workspace().document().sceneUpToDate() && !window_.workspace().document().isMaze()) {
                std::this_thread::yield();
                QApplication::sendPostedEvents(nullptr, QEvent::User);
            }
        });
        application_.paintMs = 0;
        const double shownMs = measure::onceMs([&] { held.release(); });
        if (!window_.view().frameIsCurrent())
            throw std::runtime_error("the 3-D view was not drawn");
        times.event.push_back(eventMs);
        times.build.push_back(buildMs);
        times.paint.push_back(application_.paintMs);
        times.total.push_back(eventMs + buildMs + application_.paintMs);
        times.present.push_back(shownMs - application_.paintMs);
    }

    class HeldPaints : public QObject {
    public:
        explicit HeldPaints(QWidget& window) : window_(window) { window.installEventFilter(this); }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            return event->type() == QEvent::UpdateRequest;
        }

        void release() {
            window_.removeEventFilter(this);
            QEvent request(QEvent::UpdateRequest);
            QApplication::sendEvent(&window_, &request);
        }

    private:
        QWidget& window_;
    };

    TimedApplication& application_ = timedApplication();
    ui::MainWindow window_;
};

/// So that no settings are read or left behind.
void startApplicationIn(const test::ScratchFolder& home) {
    qputenv("XDG_DATA_HOME", home.path().c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QString::fromStdString(home.path()));
    timedApplication();
    ui::applyTheme();
}

std::vector<GestureTimes> timeGestures(const StressMaps& maps) {
    const test::ScratchFolder home;
    startApplicationIn(home);

    std::vector<GestureTimes> all;
    const auto add = [&](GestureTimes times, std::string name) {
        times.name = std::move(name);
        all.push_back(std::move(times));
    };
    for (const auto& [level, name] : {std::pair(maps.largest, "MAP12"), std::pair(maps.tenfold, "tenfold")}) {
        Desk desk({level});
        const auto [moves, releases] = desk.dragVertices(true);
        add(moves, fmt::format("Vertex drag, zoomed in, {}", name));
        add(desk.dragVertices(false).first, fmt::format("Vertex drag, zoomed out, {}", name));
        add(releases, fmt::format("End of a drag, {}", name));
        add(desk.panAndZoom(), fmt::format("Pan and zoom, {}", name));
        add(desk.dragEachTool(), fmt::format("Drag of a helper or a shape, {}", name));
        add(desk.dragInView(), fmt::format("Drag in the 3-D view, {}", name));
    }
    {
        Desk desk({maps.tenfold});
        for (const QString overlay : {"automap", "sound", "secrets"})
            add(desk.command("overlay." + overlay), fmt::format("Show the {} overlay, tenfold", overlay.toStdString()));
    }
    add(Desk({maps.tenfold}).nudgeAll(), "Nudge all, tenfold");
    {
        Desk desk({maps.largest});
        desk.command("tool.sector");
        add(desk.command("edit.select-all"), "Select all sectors, MAP12");
        add(desk.command("edit.turn-left"), "Turn them, MAP12");
    }
    {
        Desk desk;
        add(desk.open(pngProject()), "Open a mod of 5,000 PNGs");
        add(desk.scrollTextures(), "Scroll its textures");
    }
    add(Desk({edit::generateMaze(Maze::kMaxSize, Maze::kMaxSize, 1)}).paintMaze(), "Brush stroke, 255x255 maze");
    return all;
}

} // namespace

double openingMs(const std::string& path) {
    const test::ScratchFolder home;
    startApplicationIn(home);
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run)
        least = std::min(least, Desk().open(path).total.front());
    return least;
}

void gestures() {
    fmt::print(
        "| Gesture, ms | Event | Tree | Painting | Total | Total, p99 | Presenting |\n|---|--:|--:|--:|--:|--:|--:|\n");
    const auto median = [](const std::vector<double>& times) { return measure::percentile(times, 0.5); };
    for (const GestureTimes& times : timeGestures(StressMaps()))
        fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.1f} |\n", times.name, median(times.event),
                   median(times.build), median(times.paint), median(times.total),
                   measure::percentile(times.total, 0.99), median(times.present));
}

} // namespace sw::bench
