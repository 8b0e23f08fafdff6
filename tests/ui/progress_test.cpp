// Slow work, and cancelling it.
#include "formats/files.h"
#include "rig.h"
#include "ui/progress.h"
#include "window_parts.h"

#include <QApplication>
#include <QDialog>
#include <QThread>

#include <semaphore>
#include <set>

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

} // namespace

TEST_CASE("a write that is cancelled leaves the old file whole") {
    Rig rig;
    const std::string path = rig.path("kept.wad").toStdString();
    REQUIRE(formats::writeFile(path, "old"));
    const Canceller canceller;
    CHECK_FALSE(ui::writeWithProgress(&rig.window(), "Saving", [&] {
                    canceller.cancelled->acquire();
                    return formats::writeFile(path, "new");
                }).has_value());
    CHECK(formats::readFile(path).value() == "old");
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
    Rig::waitFor([] { return std::ranges::all_of(qApp->findChildren<QThread*>(), &QThread::isFinished); });
}

TEST_CASE("a slow command on the selection can be cancelled, and then changes nothing") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).level());
    const Canceller canceller;
    CHECK_FALSE(rig.document().applyToSelection(
        "Clear", [cancelled = canceller.cancelled](const SectorLevel&, const editor::Selection&) {
            cancelled->acquire();
            return SectorLevel();
        }));
    Rig::waitFor([] { return std::ranges::all_of(qApp->findChildren<QThread*>(), &QThread::isFinished); });
    CHECK_FALSE(rig.document().modified());
}
