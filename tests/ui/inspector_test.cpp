// The Inspector, the pickers, Find and the plan's marks, with the profiles of other ports and map formats.
#include "field_rig.h"
#include "formats/profile_files.h"
#include "level/actions.h"
#include "level/target.h"
#include "support/doom_engines.h"
#include "ui/common/theme.h"
#include "window_parts.h"

#include <QComboBox>
#include <QScrollArea>
#include <QTest>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

namespace {

/// Two rooms that meet at 256, with a start and an imp. Line 0 is the west wall.
Records roomsInFormat(MapFormat format) {
    Sketch sketch;
    sketch.sector({rectangle(0, 0, 256, 256)}).sector({rectangle(256, 0, 512, 256)});
    Records records = sketch.thing(64, 32).thing(320, 32, 0, 3001).records();
    records.dialect = std::make_shared<Dialect>(Dialect{format, format == MapFormat::Udmf ? "zdoom" : ""});
    return records;
}

struct Inspecting : Rig {
    void open(const Records& records, const std::string& port = "zdoom") {
        load(must(withTold(SectorLevel(records), formats::installedProfiles(), "doom2", port)));
    }
    void choose(const QString& mode, At at, Qt::KeyboardModifiers modifiers = {}) {
        window().plan().setFocus();
        if (!modifiers)
            keys(mode);
        click(at, modifiers);
    }
    /// Scrolls to a field of the Inspector.
    QString reach(const QString& name) {
        QWidget& field = widget(name);
        QCoreApplication::processEvents();
        dock(window(), "inspector").findChild<QScrollArea*>()->ensureWidgetVisible(&field);
        return name;
    }
    void set(const QString& name, const QString& text) {
        clickOn(widget(reach(name)), {widget(name).width() / 2, 8});
        keys("Ctrl+A");
        type(text);
        keys("Return");
    }
    void push(const QString& name) { clickOn(widget(reach(name)), {8, 8}); }
    bool shows(const QString& name) {
        return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    std::string labelOf(const QString& name) { return widget(name).accessibleName().toStdString(); }
    void seek(const QString& kind, const QString& what) {
        keys("Ctrl+F");
        dynamic_cast<QComboBox&>(widget("find.kind")).setCurrentText(kind);
        enter("find.what", what);
    }
    void replaceWith(const QString& text) {
        enter("find.with", text);
        clickOn(widget("find.replace"));
    }
    const Linedef& west() { return level().lines()[{0}]; }
};

std::string extraOf(const Extras& extras, std::string_view key) {
    return extras.find(key) ? *extras.find(key) : "absent";
}

} // namespace

TEST_CASE_METHOD(Inspecting, "Inspector: every field of every profile has a control") {
    const auto format = GENERATE(MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf);
    open(roomsInFormat(format), format == MapFormat::Doom ? "mbf21" : "zdoom");
    using Kind = profile::RecordKind;
    for (const auto& [kind, chosen] : {std::pair(Kind::Vertex, editor::Selection(VertexId{0})),
                                       std::pair(Kind::Linedef, editor::Selection(LineId{0})),
                                       std::pair(Kind::Sidedef, editor::Selection(LineId{0})),
                                       std::pair(Kind::Sector, editor::Selection(SectorId{0})),
                                       std::pair(Kind::Thing, editor::Selection(ThingId{0}))}) {
        workspace().selectInItsMode(chosen);
        QStringList labels;
        for (const QWidget* control : dock(window(), "inspector").findChildren<QWidget*>()) {
            labels << control->accessibleName();
            for (const QAction* action : control->actions())
                labels << action->text();
        }
        for (const profile::Field& field : level().profile().fieldsOf(kind)) {
            INFO(field.key);
            const bool formatHasIt = format != MapFormat::Hexen || kind != Kind::Linedef || field.key != "id";
            CHECK(labels.contains(QString::fromStdString(field.label)) == formatHasIt);
        }
    }
}

TEST_CASE_METHOD(Inspecting, "Inspector: a user's profile adds fields, and one of the wrong type is refused") {
    static const profile::Library library({{"mine", "mine.profile",
                                            "kind = port\ntitle = Mine\nbuilds on = zdoom\n[sector fields]\n"
                                            "user_depth | Planes | Depth | number\n"
                                            "heightfloor | Planes | Floor height | text\n"
                                            "texturefloor | Planes | Floor | number\n"}});
    load(must(withTold(SectorLevel(roomsInFormat(MapFormat::Udmf)), library, "doom2", "mine")));
    choose("S", {128, 128});
    push("sector.group.planes");
    set("sector.user_depth", "12");
    CHECK(extraOf(sector({128, 128}).extras, "user_depth") == "12");
    set("sector.floor", "low");
    CHECK_THAT(notice(), mentions("cannot have"));
}

TEST_CASE_METHOD(Inspecting, "Inspector: a picked special brings its arguments, their starting values and a trigger") {
    open(roomsInFormat(GENERATE(MapFormat::Hexen, MapFormat::Udmf)));
    choose("L", {0, 128});
    CHECK_FALSE(shows("line.arg0"));
    pickFrom(*this, "line.special.pick", "door_raise");
    CHECK(west().special == 12);
    CHECK(west().arguments == profile::Arguments{0, 16, 150});
    CHECK(actionOf(level(), west()).byPlayer == rules::Triggers{.use = true});
    CHECK(actionOf(level(), west()).repeats);
    CHECK(labelOf("line.arg1") == "Speed");
    CHECK_FALSE(shows("line.arg4"));
    CHECK(document().history().position() == 1);

    push("line.arg0.free");
    set("line.arg1", "++8");
    CHECK(west().arguments == profile::Arguments{1, 24, 150});
    pickFrom(*this, reach("line.special.pick"), "Door_LockedRaise");
    CHECK(west().arguments == profile::Arguments{1, 16, 150, 1});
    const profile::LockType& lock = level().profile().locks.at(1);
    chooseIn(*this, reach("line.arg3.pick"), QString::fromStdString(lock.title));
    CHECK(actionOf(level(), west()).lock == lock.needs);

    pickFrom(*this, reach("line.special.pick"), "Sector_Set3DFloor");
    chooseIn(*this, reach("line.arg2.pick"), "fog");
    chooseIn(*this, reach("line.arg2.pick"), "no light");
    CHECK(west().arguments[2] == 5);

    choose("L", {256, 128});
    pickFrom(*this, reach("line.special.pick"), "teleport");
    CHECK(actionOf(level(), lineThrough(*this, {256, 128})).byPlayer == rules::Triggers{.cross = true});
    choose("L", {0, 128}, Qt::ControlModifier);
    CHECK(labelOf("line.arg0") == "Argument 1");
}

TEST_CASE_METHOD(Inspecting, "Inspector: a thing shows the arguments of its type") {
    open(roomsInFormat(MapFormat::Hexen));
    const auto types = level().profile().things.all();
    const auto type = std::ranges::find_if(types, [](const profile::ThingType& each) {
        return !each.arguments.empty() && each.arguments[0].type != profile::Argument::Type::Unused;
    });
    REQUIRE(type != types.end());
    choose("T", {320, 32});
    pickFrom(*this, "thing.type.pick", QString::number(type->number));
    CHECK(labelOf("thing.arg0") == type->arguments[0].label);
    set("thing.arg0", "7");
    CHECK(level().things()[{1}].arguments[0] == 7);
    set("thing.arg0", "256");
    CHECK_THAT(notice(), mentions("from 0 to 255"));
}

TEST_CASE_METHOD(Inspecting, "Inspector: UDMF's groups fold unless they hold a value, and take all kinds of value") {
    Records records = roomsInFormat(MapFormat::Udmf);
    records.sectors.modify({1}).extras = Extras().with("gravity", "0.5");
    open(records);
    choose("S", {128, 128});
    CHECK(shows("sector.floor"));
    CHECK_FALSE(shows("sector.gravity"));
    choose("S", {400, 128});
    CHECK(textOf(*this, "sector.gravity") == "0.5");
    set("sector.gravity", "++0.25");
    CHECK(extraOf(sector({400, 128}).extras, "gravity") == "0.75");
    set("sector.gravity", "1");
    CHECK(sector({400, 128}).extras.empty());
    CHECK(shows("sector.gravity"));

    push("sector.group.looks");
    set("sector.lightcolor", "#ff8000");
    CHECK(extraOf(sector({400, 128}).extras, "lightcolor") == "16744448");
    set("sector.lightcolor", "orange");
    CHECK_THAT(notice(), mentions("#FF8000"));
    choose("S", {128, 128});
    CHECK(textOf(*this, "sector.lightcolor") == "#FFFFFF");

    push("sector.group.notes");
    push("sector.comment");
    type("say \"hi\"");
    trigger("edit.find");
    CHECK(extraOf(sector({128, 128}).extras, "comment") == R"("say \"hi\"")");
}

TEST_CASE_METHOD(Inspecting, "Inspector: unknown UDMF keys are read, changed, added and removed") {
    Records records = roomsInFormat(MapFormat::Udmf);
    records.things.modify({1}).extras = Extras().with("user_count", "3");
    open(records);
    const auto extras = [&] { return level().things()[{1}].extras; };
    choose("T", {320, 32});
    CHECK(textOf(*this, "thing.user_count") == "3");
    set("thing.user_count", "4.5");
    CHECK(extraOf(extras(), "user_count") == "4.5");
    set("thing.add-key", "User_Name = big one");
    CHECK(extraOf(extras(), "user_name") == "\"big one\"");
    set("thing.add-key", "2 x = 1");
    CHECK_THAT(notice(), mentions("no UDMF key"));
    push("thing.user_count.remove");
    CHECK(extraOf(extras(), "user_count") == "absent");
    choose("T", {64, 32}, Qt::ControlModifier);
    CHECK(textOf(*this, "thing.user_name").empty());

    choose("L", {0, 128});
    push("front.group.other");
    set("front.add-key", "user_lit = true");
    CHECK(extraOf(level().sides()[west().front].extras, "user_lit") == "true");
}

TEST_CASE_METHOD(Inspecting, "Inspector: a generalised special is found by its code, and composed from its parts") {
    open(roomsInFormat(MapFormat::Doom), "boom");
    choose("L", {0, 128});
    clickOn(widget("line.special.pick"));
    type("SR lift");
    auto& list = *widget("catalogue").findChild<QTreeWidget*>();
    const auto rows = [&](const QString& text, int column) {
        return list.findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive, column);
    };
    CHECK(rows("62", 2).size() == 1);
    CHECK(rows("88", 2).empty());
    REQUIRE(rows("SR Lift, generalised", 0).size() == 1);
    list.scrollToItem(rows("SR Lift, generalised", 0)[0]);
    clickOn(*list.viewport(), list.visualItemRect(rows("SR Lift, generalised", 0)[0]).center());
    QTest::keyClick(&widget("composer.speed"), Qt::Key_Down);
    QTest::keyClick(&widget("composer.monsters"), Qt::Key_Down);
    clickOn(widget("composer.set"));
    CHECK(west().special == 0x3400 + 3 + 0x10 + 0x20 + 0x40);

    // The picker leads back to the parts as they are.
    pickFrom(*this, "line.special.pick", "");
    CHECK(widget("composer.speed").property("currentText") == "fast");
    keys("Esc");
    CHECK(document().history().position() == 1);

    pickFrom(*this, "line.special.pick", "13443");
    const std::string name = textOf(*this, "line.special.pick");
    CHECK_THAT(name, mentions("SR Lift, generalised (Speed: slow"));
    pickFrom(*this, "line.special.pick", "lift walk once");
    CHECK(west().special == 10);
    pickFrom(*this, "line.special.pick", QString::fromStdString(name));
    CHECK(west().special == 13443);

    choose("S", {128, 128});
    pickFrom(*this, "sector.special.pick", "several");
    QTest::keyClick(&widget("composer.effect"), Qt::Key_Down);
    QTest::keyClick(&widget("composer.damage"), Qt::Key_Down);
    clickOn(widget("composer.secret"), {6, widget("composer.secret").height() / 2});
    keys("Return");
    CHECK(sector({128, 128}).special == level().profile().sectorTypes.all()[1].number + 0x20 + 0x80);
}

TEST_CASE_METHOD(Inspecting, "Inspector: a typed special of a later port moves the guess, and the page follows") {
    load(SectorLevel(roomsInFormat(MapFormat::Doom)));
    choose("L", {0, 128});
    set("line.special", "13443");
    CHECK_THAT(textOf(*this, "target"), mentions("Boom (guessed)"));
    push("line.passuse");
    CHECK((west().flags & 0x200) != 0);
    push("line.twosided");
    CHECK_THAT(notice(), mentions("follows the sides"));
}

TEST_CASE_METHOD(Inspecting, "Inspector: Find takes names, tags in arguments and any field") {
    const auto format = GENERATE(MapFormat::Hexen, MapFormat::Udmf);
    Records records = roomsInFormat(format);
    records.lines.modify({0}).special = 12;
    records.lines.modify({0}).arguments = {16, 16, 150};
    records.lines.modify({1}).special = format == MapFormat::Hexen ? 121 : 0;
    records.lines.modify({1}).arguments[0] = format == MapFormat::Hexen ? 16 : 0;
    records.lines.modify({1}).tag = format == MapFormat::Hexen ? 0 : 16;
    records.sectors.modify({1}).tag = records.things.modify({1}).tag = 16;
    open(records);
    seek("Line special", "Door_Raise");
    CHECK(document().selection() == editor::Selection(LineId{0}));
    replaceWith("Door_LockedRaise");
    CHECK(west().special == 13);

    seek("Tag", "16");
    CHECK(textOf(*this, "find.status").ends_with("of 4"));
    replaceWith("9");
    CHECK(west().arguments == profile::Arguments{9, 16, 150});
    CHECK(tagOf(level(), level().lines()[{1}]) == 9);
    CHECK((level().sectors()[{1}].tag == 9 && level().things()[{1}].tag == 9));

    seek("Sector field", "192");
    dynamic_cast<QComboBox&>(widget("find.field")).setCurrentText("Light · Planes");
    CHECK(textOf(*this, "find.status") == "2 found");
    replaceWith("144");
    CHECK(level().sectors()[{0}].light == 144);

    seek("Thing field", "no");
    dynamic_cast<QComboBox&>(widget("find.field")).setCurrentText("Dormant · Flags");
    replaceWith("maybe");
    CHECK_THAT(notice(), mentions("no, yes"));
    replaceWith("yes");
    CHECK((level().things()[{1}].flags & 0x10) != 0);
}

TEST_CASE_METHOD(Inspecting, "Inspector: arrows follow arguments, and a slope is marked on the plan") {
    Records records = roomsInFormat(MapFormat::Hexen);
    records.lines.modify({0}).special = 12;
    records.lines.modify({0}).arguments = {3, 16, 150};
    records.sectors.modify({1}).tag = 3;
    open(records);
    const auto around = [&](At at, QPoint by = {}) {
        hover({600, 600});
        const QImage plan = window().plan().grab().toImage();
        return plan.copy(QRect((pixel(at) + by) * plan.devicePixelRatio() - QPoint(8, 8), QSize(17, 17)));
    };
    const auto showsArrow = [&] { return around({384, 128}, {-8, 0}).pixelColor(8, 8) == ui::theme().selected; };
    CHECK_FALSE(showsArrow());
    choose("L", {0, 128});
    CHECK(showsArrow());
    choose("S", {400, 200});
    CHECK(showsArrow());

    choose("L", {0, 128});
    pickFrom(*this, "line.special.pick", "none");
    const QImage plain = around({128, 128});
    pickFrom(*this, "line.special.pick", "Plane_Align");
    CHECK(around({128, 128}) != plain);
    workspace().undo();
    CHECK(around({128, 128}) == plain);
}

TEST_CASE_METHOD(Inspecting, "Inspector: a Hexen-format door and exit made in the window work in dsda-doom") {
    Records records =
        Sketch().sector({rectangle(0, 128, 256, 384)}).sector({rectangle(288, 128, 576, 384)}).thing(64, 256).records();
    records.dialect = std::make_shared<Dialect>(Dialect{MapFormat::Hexen});
    records.things.modify({0}).flags = kHexenThingFlags;
    const ScratchFolder folder;
    const std::string wad = folder.save("hexen.wad", {{Level{SectorLevel(records)}}});
    window().start({QString::fromStdString(wad)});
    REQUIRE(level().dialect().format == MapFormat::Hexen);
    window().plan().fit({Point::units(-64, -64), Point::units(640, 640)}, 1);

    keys("Shift+O");
    drag({256, 192}, {288, 320});
    keys("Ctrl+S");
    CHECK_FALSE(dsdaReachesExit(wad, true, Demo::Mbf21));
    choose("L", {576, 256});
    keys("X");
    keys("Ctrl+S");
    CHECK(dsdaReachesExit(wad, true, Demo::Mbf21));

    // The door is what lets the player through.
    choose("L", {256, 256});
    CHECK(textOf(*this, "line.special.pick") == "Door opens, waits and closes");
    pickFrom(*this, "line.special.pick", "none");
    keys("Ctrl+S");
    CHECK_FALSE(dsdaReachesExit(wad, true, Demo::Mbf21));
    pickFrom(*this, "line.special.pick", "Door_Open");
    keys("Ctrl+S");
    CHECK(dsdaReachesExit(wad, true, Demo::Mbf21));
}
