// Saving a run as a Doom demo, and watching one.
#include "formats/files.h"
#include "play_rig.h"
#include "support/scratch_folder.h"
#include "window_parts.h"

#include <QMessageBox>

using namespace sw;
using namespace sw::test;

TEST_CASE("Demos: a stopped run is saved, and when dropped on another map of its WAD it plays in its own") {
    PlayRig rig;
    const ScratchFolder folder;
    const std::string wad = folder.save("two.wad", {{Level{doorAndExit()}}, {Level{doorLevel()}}});
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.window().start({QString::fromStdString(wad)});
    rig.frame();
    CHECK_FALSE(rig.window().registry()["play.save-demo"].isEnabled());
    rig.keys("F9");
    rig.playToExit();
    const int length = rig.run().length();
    const Vec2 end = rig.player().position;
    rig.keys("F9");
    rig.onFileDialog(rig.path("run"));
    rig.trigger("play.save-demo");
    CHECK_THAT(rig.notice(), mentions("Saved run.lmp."));

    rig.onDialog([&](QDialog&) {
        rig.keys("Down");
        rig.keys("Return");
    });
    rig.keys("Ctrl+M");
    rig.workspace().close(*rig.workspace().documents().front());
    REQUIRE(rig.document().committed().name == "MAP02");
    REQUIRE(drop(rig, QUrl::fromLocalFile(rig.path("run.lmp"))));
    Rig::waitFor([&] { return rig.play().watching(); });
    CHECK(rig.document().committed().name == "MAP01");
    CHECK(rig.view().hasFocus());
    CHECK_FALSE(rig.hasMouse());
    rig.stepUntil([&] { return !rig.play().undecided(); });
    CHECK(rig.run().tic() == length);
    CHECK(rig.player().position == end);

    rig.keys("Shift+F9");
    CHECK(rig.play().pace() == PlayRig::Pace::Replaying);
    rig.keys("S");
    Rig::waitFor([&] { return !rig.play().watching(); });
    CHECK(rig.hasMouse());
}

TEST_CASE("Demos: a damaged one is refused by name, and so is saving a run from the camera") {
    PlayRig rig(doorLevel());
    must(formats::writeFile(rig.path("bad.lmp").toStdString(), "no demo"));
    rig.onFileDialog(rig.path("bad.lmp"));
    rig.onMessageBox(QMessageBox::Ok);
    rig.trigger("play.watch-demo");
    CHECK_THAT(rig.lastMessage, mentions("bad.lmp: "));
    CHECK_FALSE(rig.play().run());

    rig.keys("F10");
    rig.keys(".");
    rig.onMessageBox(QMessageBox::Ok);
    rig.trigger("play.save-demo");
    CHECK_THAT(rig.lastMessage, mentions("cannot be saved as a demo"));
}
