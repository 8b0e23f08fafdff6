// A mod's things and titles in the window.
#include "document/doom_engines.h"
#include "field_rig.h"
#include "formats/assets/asset_reader.h"
#include "support/definitions.h"
#include "wad_rig.h"

#include <QHeaderView>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

TEST_CASE("Definitions: things follow the resources through every step, and that is no edit") {
    Rig rig;
    rig.load(Sketch().sector({rectangle(0, 0, 256, 256)}).thing(64, 64).level());
    const auto define = [&](const std::string& text) {
        const auto stack = std::make_shared<formats::LumpStack>();
        must(stack->add(freedoomPath(2)));
        must(stack->add("mod.wad", wadOfTexts({{"DECORATE", text}})));
        rig.document().setResources(formats::readAssets(stack));
    };
    rig.document().apply("Type", edit::changeThings(rig.level(), std::array{ThingId{0}}, {.type = 7000}));
    rig.document().markSaved(rig.document().origin());
    rig.workspace().selectInItsMode(editor::Selection(ThingId{0}));
    CHECK(textOf(rig, "thing.type.pick") == "Unknown (7000)");

    define("actor Owl 7000 {}\nactor Oak 7001 {\n//$Category Trees\n}");
    CHECK(textOf(rig, "thing.type.pick") == "Owl");
    CHECK(textOf(rig, "target") == "Doom II with ZDoom (guessed)");
    CHECK_FALSE(rig.document().modified());
    CHECK(rig.document().history().steps().size() == 2);
    pickFrom(rig, "thing.type.pick", "trees");
    CHECK(rig.level().things()[{0}].type == 7001);

    define("actor Raven 7000 {}");
    CHECK(textOf(rig, "thing.type.pick") == "Unknown (7001)");
    rig.keys("Ctrl+Z");
    CHECK(textOf(rig, "thing.type.pick") == "Raven");
    CHECK_FALSE(rig.document().modified());

    // A profile lasts no longer than its resources, unless an edit was made with it.
    define("actor Rook 7000 {}");
    const std::weak_ptr<const ModThings> things = rig.level().dialect().target.modThings;
    define("actor Crow 7000 {}");
    rig.frame();
    Rig::waitFor([&] { return things.expired(); });
}

TEST_CASE("Definitions: the list of a WAD's maps has their titles, and what was skipped is said") {
    Rig rig;
    const ScratchFolder folder;
    const std::string maps = contentOf(folder.save("mine.wad", {{Level{texturedHall()}}, {Level{doorLevel()}}}));
    const formats::Wad wad = must(formats::Wad::parse(maps));
    std::vector lumps(wad.lumps().begin(), wad.lumps().end());
    lumps.push_back({doomName("UMAPINFO"), "map MAP02 { levelname = \"<b>Yard\" }\ngadget"});
    QString title;
    rig.onDialog([&](QDialog& chooser) {
        const auto* list = chooser.findChild<QTreeWidget*>();
        title = list->topLevelItem(1)->text(list->header()->logicalIndex(1));
        rig.keys("Return");
    });
    rig.window().start({QString::fromStdString(folder.write("mine.wad", must(formats::encodeWad(lumps))))});
    CHECK(title == "<b>Yard");
    Rig::waitFor([&] { return !rig.notice().empty(); });
    CHECK_THAT(rig.notice(), mentions("UMAPINFO: line 2: \"gadget\" is not known"));
}

TEST_CASE("Definitions: an engine gets a DEHACKED file after -deh, and not among the WADs") {
    const editor::Launch launch{.engine = "chocolate-doom", .iwad = "i.wad", .files = {"a.wad", "b.DEH", "c.wad"}};
    CHECK_THAT(editor::argumentsOf(launch, {}).join(' ').toStdString(), mentions("-deh b.DEH -merge a.wad c.wad"));
}
