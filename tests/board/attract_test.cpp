// The attract mode, in the real firmware.
#include "budgets.h"
#include "support/catch.h"

#include <QImage>

using namespace sw;
using namespace sw::console;
using namespace sw::test;

TEST_CASE("attract: the idle menu gives way to the bot, and a touch only brings it back") {
    Twins twins(samplePack());
    const emulator::Saves before = twins.saves;
    awaitDemo(twins);
    twins.idle(50);
    CHECK(std::get<AttractGame>(twins.state().game).game().state().score >= 100);
    twins.finger.tap(rowAt(0));
    CHECK(twins.shown() == Screen::Menu);
    CHECK(twins.saves == before);
}

TEST_CASE("a picture of the attract mode", "[.picture]") {
    Twins twins(samplePack());
    awaitDemo(twins);
    twins.idle(130);
    const QImage image(reinterpret_cast<const uchar*>(twins.board->screen().data()), kScreenWidth, kScreenHeight,
                       QImage::Format_RGB32);
    CHECK(image.save(SECTORWRIGHT_SOURCE_DIR "/docs/images/board-demo.png"));
}
