#include "tour.h"

#include "document/recovery.h"
#include "project/project_file.h"
#include "support/door_level.h"
#include "support/freedoom.h"
#include "support/mods.h"
#include "ui/common/progress.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QMenu>
#include <QTabWidget>
#include <QTest>

#include <atomic>

namespace sw::test {
namespace {

class Tour {
public:
    Tour(Rig& rig, const Visit& visit) : rig_(rig), visit_(visit) {}

    void sectorLevel() {
        rig_.window().start({});
        window("first-start");
        for (const char* id : {"vertex", "line", "sector", "thing", "ellipse", "stairs", "place"}) {
            rig_.trigger(QString("tool.") + id);
            rig_.trigger("edit.select-all");
            window(QString("tool-") + id);
        }
        rig_.trigger("tool.sector");
        rig_.trigger("edit.select-all");
        dialog("save-prefab", [&] { rig_.trigger("edit.save-prefab"); });
        dialog("colour", [&] { rig_.clickOn(rig_.widget("materials.add")); });
        popup("materials-menu", "sector.floor-material");
        dialog("flats", [&] { rig_.widget("sector.floor-material").findChild<QMenu*>()->actions().back()->trigger(); });
        popup("sector-types", "sector.special.pick");
        rig_.trigger("tool.line");
        rig_.trigger("edit.select-all");
        popup("specials", "line.special.pick");
        rig_.trigger("tool.thing");
        rig_.trigger("edit.select-all");
        popup("things", "thing.type.pick");
        menus("sectors");
        for (const char* id : {"commands.palette", "commands.shortcuts", "help.keys", "help.about", "file.open",
                               "file.export", "play.settings"})
            dialog(id, [&] { rig_.trigger(id); });

        rig_.trigger("edit.delete");
        for (const QString id : {"problems", "route", "history", "find", "prefabs", "board"}) {
            rig_.trigger("dock." + id);
            if (id == "problems") {
                Rig::waitFor([&] { return rig_.window().registry()["problems.next"].isEnabled(); });
                rig_.trigger("problems.next");
            }
            window("dock-" + id);
        }
        dialog("export-errors", [&] { rig_.trigger("file.export"); });
        dialog("save-changes", [&] { rig_.trigger("file.close"); });
        rig_.trigger("window.reset");
    }

    void planAids() {
        const auto switchAids = [&] {
            for (const char* id : {"things.skill-3", "overlay.sound", "dock.statistics"})
                rig_.trigger(id);
        };
        switchAids();
        window("plan-aids");
        switchAids();
        const auto switchLimits = [&] {
            for (const char* id : {"limits.counts", "limits.heat"})
                rig_.trigger(id);
        };
        switchLimits();
        Rig::waitFor([&] { return rig_.window().registry()["limits.worst"].isEnabled(); });
        window("plan-limits");
        switchLimits();
        rig_.onFileDialog(SECTORWRIGHT_SOURCE_DIR "/docs/images/first-level.png");
        rig_.trigger("tracing.lay");
        window("plan-tracing");
        rig_.trigger("tracing.remove");
        rig_.trigger("window.reset");
    }

    void play() {
        rig_.load(doorLevel());
        rig_.trigger("play.maze");
        look("play", rig_.window());
        rig_.trigger("play.next-tic");
        window("play-paused");
        rig_.trigger("view.fill");
        window("play-filling");
        rig_.trigger("view.fill");
        rig_.trigger("play.maze");
        for (const char* id : {"play.watch-demo", "play.save-demo"})
            dialog(id, [&] { rig_.trigger(id); });
    }

    void maze() {
        rig_.trigger("sample.maze");
        rig_.trigger("tool.cell-rectangle");
        window("maze");
        menus("maze");
        rig_.trigger("maze.wave-on");
        window("maze-wave");
        rig_.trigger("maze.wave");
        rig_.onFileDialog(rig_.path("tour.csv"));
        rig_.trigger("file.export");
        rig_.window().start({rig_.path("tour.csv")});
        dialog("cell-meanings", [&] { rig_.trigger("file.cell-meanings"); });
        dialog("generate", [&] { rig_.trigger("maze.generate"); });
        rig_.trigger("dock.board");
        rig_.trigger("play.maze");
        window("maze-play");
        rig_.trigger("play.maze");
        rig_.trigger("dock.board");

        // With no flashing tool to find.
        const auto restore = qScopeGuard([programs = qgetenv("PATH")] { qputenv("PATH", programs); });
        qputenv("PATH", rig_.path("no-programs").toUtf8());
        dialog(
            "board-export", [&] { rig_.trigger("file.export-board"); },
            [&] {
                Rig::waitFor([&] { return rig_.widget("export.flash").isEnabled(); });
                dynamic_cast<QTabWidget&>(rig_.widget("export.tabs")).setCurrentIndex(1);
                dialog(
                    "flash", [&] { rig_.clickOn(rig_.widget("export.flash")); },
                    [&] { rig_.clickOn(rig_.widget("flash.show-log")); });
            });
    }

    void wad() {
        const QString path = QString::fromStdString(freedoomPath(2));
        dialog("maps", [&] { rig_.window().start({path}); });
        rig_.onDialog(&QDialog::accept);
        rig_.window().start({path});
        rig_.trigger("tool.line");
        rig_.document().select(LineId{0});
        window("wad");
        dialog("textures", [&] { rig_.trigger("materials.browse"); });
        dialog("go-to", [&] { rig_.trigger("edit.go-to"); }, [&] { rig_.type("12"); });
        dialog("add-map", [&] { rig_.trigger("file.add-map"); });
        dialog("cannot-open", [&] { rig_.window().start({rig_.path("missing.level")}); });
    }

    void mod() {
        ModFiles files = smallMod();
        files["maps/map03.wad"] = "PWAD";
        const QString path = QString::fromStdString(writeMod(rig_.path("mod.pk3").toStdString(), files));
        dialog("pk3-maps", [&] { rig_.window().start({path}); });
        rig_.window().start({path + "/maps/map01.wad"});
        for (const char* id : {"file.new-map", "file.rename-map", "file.remove-map"})
            dialog(id, [&] { rig_.trigger(id); });
        rig_.load(doorLevel());
        rig_.onFileDialog(path);
        dialog("save-as-map", [&] { rig_.trigger("file.save-as"); });
    }

    void project() {
        dialog("resources", [&] { rig_.trigger("project.resources"); });
        rig_.trigger("dock.project");
        window("project-none");
        const std::string path = rig_.path("tour.swproject").toStdString();
        const std::string maps = SECTORWRIGHT_SOURCE_DIR "/maps/";
        must(project::writeProject(
            {.path = path,
             .resources = {maps, maps + "gone.pk3"},
             .levels = {{maps + "showcase.level"}, {maps + "maze.level"}, {maps + "gone.level"}}}));
        rig_.window().start({QString::fromStdString(path)});
        window("project");
        dialog("project-slot", [&] { rig_.trigger("project.slot"); });
        for (int page = 0; page < 3; ++page)
            dialog(
                QString("project-settings-%1").arg(page), [&] { rig_.trigger("project.settings"); },
                [&] { QApplication::activeModalWidget()->findChild<QTabWidget*>()->setCurrentIndex(page); });
        rig_.trigger("project.close");
    }

    void recovery() {
        const auto file = must(editor::RecoveryFile::create());
        const QString path = file->path() + ".recovery";
        must(editor::RecoveryFile(path).write({Level{doorLevel()}, {"Untitled"}}));
        dialog("recovery", [&] { rig_.window().start({}); });
    }

    void progress() {
        const auto seen = std::make_shared<std::atomic<bool>>(false);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (QWidget* shown = QApplication::activeModalWidget()) {
                watch.stop();
                look("progress", *shown);
                *seen = true;
                seen->notify_one();
            }
        });
        watch.start(5);
        ui::readWithProgress(&rig_.window(), "Reading a.wad…", [seen] {
            seen->wait(false);
            return true;
        });
    }

private:
    void look(const QString& name, QWidget& top) {
        INFO(name.toStdString());
        QTest::qWait(20);
        visit_(name, top);
    }

    void window(const QString& name) {
        rig_.frame();
        look(name, rig_.window());
    }

    void dialog(const QString& name, const std::function<void()>& open, const std::function<void()>& first = [] {}) {
        rig_.onDialog([&](QDialog& shown) {
            first();
            look(name, shown);
            shown.close();
        });
        open();
    }

    void popup(const QString& name, const QString& button) {
        // A menu runs a loop of its own inside the click.
        bool seen = false;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (QWidget* shown = QApplication::activePopupWidget()) {
                watch.stop();
                look(name, *shown);
                shown->close();
                seen = true;
            }
        });
        watch.start(5);
        dynamic_cast<QAbstractButton&>(rig_.widget(button)).click();
        Rig::waitFor([&] { return seen; });
    }

    void menus(const QString& kind) {
        for (const ui::Menu which :
             {ui::Menu::File, ui::Menu::Edit, ui::Menu::Tools, ui::Menu::View, ui::Menu::Play, ui::Menu::Project}) {
            QMenu& menu = rig_.window().registry().menu(which);
            menu.popup(rig_.window().mapToGlobal(QPoint(0, 24)));
            look(QString("menu-%1-%2").arg(menu.title().remove('&').toLower(), kind), menu);
            menu.close();
        }
    }

    Rig& rig_;
    const Visit& visit_;
};

} // namespace

void tourWindow(Rig& rig, const Visit& visit) {
    Tour tour(rig, visit);
    tour.sectorLevel();
    tour.planAids();
    tour.play();
    tour.maze();
    tour.wad();
    tour.mod();
    tour.project();
    tour.recovery();
    tour.progress();
}

} // namespace sw::test
