// Slow work, and cancelling it.
#include "check/check.h"
#include "document/perform.h"
#include "document/saving.h"
#include "document/tools/shape_tool.h"
#include "formats/files.h"
#include "rig.h"
#include "ui/common/progress.h"
#include "window_parts.h"

#include <QApplication>
#include <QDialog>
#include <QMouseEvent>

#include <future>
#include <semaphore>

using namespace sw;
using namespace sw::test;

namespace {

/// Cancels the progress dialog once it shows, and then lets the work go on.
struct Canceller {
    Canceller() {
        QObject::connect(&watch, &QTimer::timeout, [this] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                watch.stop();
                dialog->reject();
                cancelled->release();
            }
        });
        watch.start(5);
    }

    QTimer watch;
    std::shared_ptr<std::binary_semaphore> cancelled = std::make_shared<std::binary_semaphore>(0);
};

void awaitAbandonedWork() {
    Rig::waitFor([] { return qApp->findChildren<QObject*>("abandonedWork").empty(); });
}

/// Draws rectangles, but none is ready until the gate has been opened.
class GatedTool : public editor::RectangleTool {
public:
    using RectangleTool::RectangleTool;

    std::promise<void> gate;

protected:
    /// A fix is the one operation that can be made to wait.
    operations::Operation make(const operations::Corners& corners) const override {
        const auto draw = [opened = opened_, corners](const SectorLevel& level) {
            opened.wait();
            return operations::Rectangle{corners}(level);
        };
        return {operations::Fix{.found = check::Fix{.apply = draw}}, "Rectangle"};
    }

private:
    std::shared_future<void> opened_ = gate.get_future();
};

struct SlowGesture : Rig {
    SlowGesture() { workspace().setTool(tool); }
    ~SlowGesture() { workspace().setTool(workspace().tool("sector")); }

    Box shownBounds() { return document().shown().sectorLevel()->bounds(); }

    GatedTool tool{workspace()};
};

} // namespace

TEST_CASE("a write that is cancelled leaves the old file whole") {
    Rig rig;
    const std::string path = rig.path("kept.wad").toStdString();
    REQUIRE(formats::writeFile(path, "old"));
    const Canceller canceller;
    CHECK_FALSE(ui::writeWithProgress(&rig.window(), "Saving", [&](const std::stop_token& stop) {
                    canceller.cancelled->acquire();
                    return formats::writeFile(path, "new", stop);
                }).has_value());
    CHECK(formats::readFile(path).value() == "old");
}

TEST_CASE("a save or an export that is told to stop writes nothing, in any format") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    const editor::WriteRunner stopped = [](const editor::Write& write) {
        std::stop_source source;
        source.request_stop();
        return write(source.get_token());
    };
    const QString name = GENERATE("a.level", "a.wad", "a.bin", "a.hex", "a.h", "a.lay");
    if (name != "a.level")
        rig.workspace().create(Maze::walled());
    const QString path = rig.path(name);
    const auto written = name == "a.level" ? editor::save(rig.workspace(), rig.document(), path, stopped)
                                           : editor::exportLevel(rig.workspace(), rig.document(), path, {}, stopped);
    REQUIRE_FALSE(written);
    CHECK(written.error().message.ends_with("writing was cancelled"));
    CHECK_FALSE(formats::readFile(path.toStdString()));
}

TEST_CASE("the checks give up once they are told to stop") {
    const Level level{SectorLevel()};
    std::stop_source source;
    CHECK_FALSE(check::findProblems(level, {}, check::Scope::All, source.get_token()).empty());
    source.request_stop();
    CHECK(check::findProblems(level, {}, check::Scope::All, source.get_token()).empty());
}

TEST_CASE("reading gives the result of each step, or none if it is cancelled") {
    Rig rig;
    CHECK(ui::readWithProgress(&rig.window(), "Opening", 3, [](std::size_t step) { return 2 * step; }) ==
          std::vector<std::size_t>{0, 2, 4});
    const Canceller canceller;
    CHECK(ui::readWithProgress(&rig.window(), "Opening", 3, [cancelled = canceller.cancelled](std::size_t step) {
              cancelled->acquire();
              return step;
          }).empty());
    awaitAbandonedWork();
}

TEST_CASE("a slow command can be cancelled, and then changes nothing") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    const Canceller canceller;
    CHECK_FALSE(rig.document().run("Clear", [cancelled = canceller.cancelled] {
        cancelled->acquire();
        return SectorLevel();
    }));
    awaitAbandonedWork();
    CHECK_FALSE(rig.document().modified());
}

TEST_CASE("Paste Properties and Make Exit can be cancelled too") {
    const Rig rig;
    std::vector<std::string> cancelled;
    editor::Workspace workspace([&](const std::string& label, const editor::Edit&) {
        cancelled.push_back(label);
        return std::nullopt;
    });
    editor::Document& document = workspace.create(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    document.select(std::vector{LineId{0}, LineId{1}});
    perform(document, operations::PasteProperties{.model = LineId{2}, .records = document.selection()});
    perform(document, operations::MakeExit{document.selection()});
    CHECK(cancelled == std::vector<std::string>{"Paste Properties", "Make Exit"});
    CHECK_FALSE(document.modified());
}

TEST_CASE_METHOD(SlowGesture, "a slow preview says so, and catches up with the pointer") {
    press({0, 0});
    hover({128, 128});
    hover({256, 256});
    CHECK(workspace().previewer().behind());
    CHECK(tool.guides().cursor->at == Point::units(256, 256));
    CHECK_FALSE(document().previewing());

    tool.gate.set_value();
    waitFor([&] { return !workspace().previewer().behind(); });
    CHECK(shownBounds().high == Point::units(256, 256));
    release({256, 256});
    CHECK(level().sectors().size() == 1);
}

TEST_CASE_METHOD(SlowGesture, "a preview that is ready only after Esc is never shown") {
    press({0, 0});
    hover({256, 256});
    keys("Esc");
    release({256, 256});
    CHECK_FALSE(workspace().previewer().behind());

    bool shown = false;
    const auto watch = QObject::connect(&document(), &editor::Document::changed,
                                        [&] { shown |= shownBounds().contains(Point::units(200, 200)); });
    tool.gate.set_value();
    // The worker takes its jobs in turn, so this one ends after the one that was cancelled.
    drag({0, 0}, {64, 64});
    frame();
    QObject::disconnect(watch);
    CHECK(level().bounds().high == Point::units(64, 64));
    CHECK_FALSE(shown);
}

TEST_CASE_METHOD(SlowGesture, "the end of a slow gesture can be cancelled, and then changes nothing") {
    press({0, 0});
    hover({256, 256});
    const Canceller canceller;
    release({256, 256});
    tool.gate.set_value();
    awaitAbandonedWork();
    CHECK_FALSE(tool.busy());
    CHECK_FALSE(document().previewing());
    CHECK_FALSE(document().modified());
}

TEST_CASE("the plan takes the next press after a dialog has swallowed a release") {
    Rig rig;
    rig.keys("Ctrl+Shift+D");
    rig.press({0, 0});
    rig.keys("Esc");
    const Canceller canceller;
    CHECK_FALSE(ui::readWithProgress(&rig.window(), "Working", [cancelled = canceller.cancelled] {
        cancelled->acquire();
        return 0;
    }));
    awaitAbandonedWork();
    QMouseEvent press(QEvent::MouseButtonPress, rig.pixel({64, 64}), QPointF(), Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&rig.window().plan(), &press);
    CHECK(rig.workspace().tool().busy());
    rig.release({64, 64});
}
