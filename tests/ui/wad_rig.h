// The window with a small WAD open.
#pragma once

#include "edit/facets.h"
#include "edit/offsets.h"
#include "edit/properties.h"
#include "formats/wad/wad.h"
#include "level/resources.h"
#include "rig.h"
#include "support/doom_engines.h"
#include "support/door_level.h"
#include "support/scratch_folder.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace sw::test {

inline Material doomTexture(const char* name) {
    return Material::texture(doomName(name));
}

/// The start looks east at a wall that is in two parts, under ceilings of two heights.
inline SectorLevel texturedHall() {
    const SectorLevel plain = Sketch()
                                  .sector({rectangle(0, 0, 256, 100)}, 0, 128)
                                  .sector({rectangle(0, 100, 256, 256)}, 8, 104)
                                  .thing(64, 50)
                                  .level();
    return must(edit::changeSectors(plain, std::array{SectorId{0}, SectorId{1}},
                                    {.floorMaterial = doomTexture("FLOOR4_8"),
                                     .ceilingMaterial = doomTexture("FLAT1"),
                                     .wallMaterial = doomTexture("STARTAN3")}));
}

/// With MAP01 of a WAD open, which also has a MAP02 and a lump of notes.
struct WadRig : Rig {
    WadRig() {
        const std::string maps = contentOf(folder.save("mine.wad", {{Level{texturedHall()}}, {Level{doorLevel()}}}));
        const formats::Wad wad = must(formats::Wad::parse(maps));
        std::vector lumps(wad.lumps().begin(), wad.lumps().end());
        lumps.push_back({doomName("NOTES"), "keep me"});
        folder.write("mine.wad", must(formats::encodeWad(lumps)));
        onDialog([this](QDialog&) { keys("Return"); });
        window().start({file});
    }

    void switchToSecond() {
        onDialog([this](QDialog&) {
            keys("Down");
            keys("Return");
        });
        keys("Ctrl+M");
    }
    void setLight(int light) {
        document().apply("Light", edit::changeSectors(level(), std::array{SectorId{0}}, {.light = light}));
    }
    formats::LevelFile onDisk(const char* name = "mine.wad") const {
        return must(formats::LevelFile::open(folder / name));
    }
    int lightOnDisk(std::size_t map, const char* name = "mine.wad") const {
        return must(onDisk(name).load(map)).asSectors().sectors()[{0}].light;
    }
    void chooseFrom(const char* menuName, const QString& text) {
        auto* menu = window().findChild<QMenu*>(menuName);
        menu->popup({200, 200});
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(actions, [&](QAction* each) { return each->text().startsWith(text); });
        REQUIRE(found != actions.end());
        menu->setActiveAction(*found);
        keys("Return");
    }
    void useEngine(const std::string& script) {
        const QString program = QString::fromStdString(folder.write("an engine; $x", "#!/bin/sh\n" + script));
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        onFileDialog(program);
        chooseFrom("engines", "Choose");
    }
    QAbstractItemView& thumbnails() { return dynamic_cast<QAbstractItemView&>(widget("textures")); }

    ScratchFolder folder;
    QString file = QString::fromStdString(folder / "mine.wad");
};

} // namespace sw::test
