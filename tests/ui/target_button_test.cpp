// The game and the port in the status bar.
#include "document/reloading.h"
#include "field_rig.h"
#include "formats/profile_files.h"
#include "ui/shell/target_button.h"
#include "wad_rig.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("Target: a guess is confirmed or changed with a click, undone, saved, and is the start of new levels") {
    Rig rig;
    rig.keys("Ctrl+N");
    CHECK(textOf(rig, "target") == "Doom II with Vanilla (guessed)");
    chooseIn(rig, "target", "Confirm");
    CHECK(textOf(rig, "target") == "Doom II with Vanilla");
    CHECK(rig.document().modified());
    chooseIn(rig, "target", "Boom");
    rig.keys("Ctrl+Z");
    CHECK(textOf(rig, "target") == "Doom II with Vanilla");
    rig.trigger("edit.redo");
    rig.onFileDialog(rig.path("told.level"));
    rig.keys("Ctrl+S");
    const Target saved = must(firstLevelOf(rig.path("told.level").toStdString())).asSectors().dialect().target;
    CHECK((saved.gameTold && saved.portTold && saved.port == "boom"));

    rig.keys("Ctrl+N");
    CHECK(textOf(rig, "target") == "Doom II with Boom");
    CHECK_FALSE(rig.document().modified());
    chooseIn(rig, "target", "Hexen");
    rig.keys("Ctrl+N");
    CHECK(rig.level().dialect().format == MapFormat::Hexen);
    rig.keys("Ctrl+Shift+N");
    CHECK(rig.window().findChild<QWidget*>("target")->isHidden());
}

TEST_CASE("Target: the choice for a WAD changes no map, and holds for all of them, over a reload and a new start") {
    WadRig rig;
    editor::Document& first = rig.document();
    chooseIn(rig, "target", "MBF21");
    CHECK_FALSE(first.modified());
    rig.switchToSecond();
    CHECK(textOf(rig, "target") == "Doom II (guessed) with MBF21");
    chooseIn(rig, "target", "Boom");
    CHECK(first.profile().choice.port == "boom");
    rig.keys("Ctrl+Z");
    CHECK(first.profile().choice.port == "mbf21");
    CHECK_FALSE(first.modified());

    REQUIRE(editor::reload(rig.workspace(), first, must(editor::rereading(rig.workspace(), first)())));
    CHECK(textOf(rig, "target") == "Doom II (guessed) with MBF21");
    rig.keys("Ctrl+W");
    rig.keys("Ctrl+W");
    rig.onDialog([&](QDialog&) { rig.keys("Return"); });
    rig.window().start({rig.file});
    CHECK(textOf(rig, "target") == "Doom II (guessed) with MBF21");
    CHECK(rig.workspace().documents().size() == 1);
}

TEST_CASE("Target: another game brings its own pictures") {
    WadRig rig;
    const auto picturesFrom = [&](std::string_view iwad) {
        Rig::waitFor([&] { return rig.document().resources() != nullptr; });
        return rig.document().resources()->files.front().ends_with(iwad);
    };
    CHECK(picturesFrom("freedoom2.wad"));
    chooseIn(rig, "target", "Doom");
    CHECK(picturesFrom("freedoom1.wad"));
    rig.keys("Ctrl+Z");
    CHECK(picturesFrom("freedoom2.wad"));
}

TEST_CASE("Target: a bad profile is announced with its file and line") {
    Rig rig;
    const ScratchFolder folder;
    folder.write("mine.profile", "kind = port\ntitle = Mine\n[no such section]\n");
    ui::announceProblems(rig.workspace(), profile::Library(formats::profileFilesIn({folder / ""})));
    CHECK_THAT(rig.notice(), mentions("mine.profile: line 3"));
}
