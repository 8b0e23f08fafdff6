#include "wad_rig.h"

#include <QFileDialog>

namespace sw::test {

TEST_CASE("Convert: a blank level changes its format at once, in one step") {
    Rig rig;
    rig.trigger("file.convert-hexen");
    CHECK(rig.level().dialect().format == MapFormat::Hexen);
    rig.trigger("file.convert-udmf");
    CHECK(rig.level().dialect().udmfNamespace == "zdoom");
    rig.keys("Ctrl+Z");
    CHECK(rig.level().dialect().format == MapFormat::Hexen);
}

TEST_CASE("Convert: losses are listed first, and the user may decline") {
    Rig rig;
    constexpr std::uint16_t kCrushingStairs = 100;
    const SectorLevel level = withSpecial(doorLevel(), 128, kCrushingStairs, kDoorTag);
    rig.load(level);
    rig.onMessageBox(QMessageBox::Cancel);
    rig.trigger("file.convert-hexen");
    CHECK_THAT(rig.lastMessage, mentions("became the nearest one: 100 to"));
    CHECK(rig.level() == level);
    rig.onMessageBox(QMessageBox::Yes);
    rig.trigger("file.convert-hexen");
    CHECK(rig.level().hasHexenSpecials());
}

TEST_CASE("Convert: a WAD is saved with its map in each new format, and keeps the rest") {
    WadRig rig;
    for (const auto& [id, format] : {std::pair{"file.convert-hexen", MapFormat::Hexen},
                                     {"file.convert-udmf", MapFormat::Udmf},
                                     {"file.convert-doom", MapFormat::Doom}}) {
        rig.trigger(id);
        rig.keys("Ctrl+S");
        const formats::LevelFile saved = rig.onDisk();
        CHECK(must(saved.load(0)).asSectors().dialect().format == format);
        CHECK(must(saved.load(0)).asSectors().lines() == rig.level().lines());
        CHECK(must(saved.load(1)).asSectors().dialect().format == MapFormat::Doom);
        CHECK(saved.wad()->find("NOTES"));
        CHECK_FALSE(rig.document().modified());
    }
}

TEST_CASE("Convert: Export writes the format of its file type, and leaves the map as it is") {
    WadRig rig;
    rig.onDialog([&](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).selectNameFilter("Doom WAD in the Hexen format (*.wad)");
        dialog.findChild<QWidget*>("fileNameEdit")->setFocus();
        rig.keys("Ctrl+A");
        rig.type(QString::fromStdString(rig.folder / "hexen.wad"));
        rig.keys("Return");
    });
    rig.keys("Ctrl+E");
    CHECK(must(rig.onDisk("hexen.wad").load(0)).asSectors().dialect().format == MapFormat::Hexen);
    CHECK(rig.level().dialect().format == MapFormat::Doom);
}

} // namespace sw::test
