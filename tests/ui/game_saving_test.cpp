// A game's IWAD is never written to: its maps are saved into a PWAD.
#include "rig.h"
#include "wad_rig.h"

using namespace sw;
using namespace sw::test;

namespace {

/// With MAP01 open of a game that may be written to, and that has three of Freedoom's maps.
struct GameRig : Rig {
    GameRig() {
        const formats::Wad& whole = *freedoomFile(2).wad();
        std::vector lumps(whole.lumps().begin(), whole.lumps().begin() + static_cast<int>(whole.maps()[2].end));
        lumps.push_back(*whole.find("PLAYPAL"));
        game = must(formats::encodeWad(lumps, true));
        must(formats::writeFile(path("game.wad").toStdString(), game));
        onDialog([this](QDialog&) { keys("Return"); });
        window().start({path("game.wad")});
    }
    void openMap(int steps) {
        onDialog([this, steps](QDialog&) {
            for (int step = 0; step < steps; ++step)
                keys("Down");
            keys("Return");
        });
        keys("Ctrl+M");
    }
    void setLight(int light) {
        document().apply("Light", edit::changeSectors(level(), std::array{SectorId{0}}, {.light = light}));
    }
    formats::LevelFile onDisk(const char* name) const {
        return must(formats::LevelFile::open(path(name).toStdString()));
    }
    /// Each map's name and the light of its first sector.
    std::string mapsIn(const char* name) const {
        const formats::LevelFile file = onDisk(name);
        std::string maps;
        for (std::size_t index = 0; index < file.levels().size(); ++index)
            maps += fmt::format("{}:{} ", file.levels()[index].name,
                                must(file.load(index)).asSectors().sectors()[{0}].light);
        return maps;
    }

    std::string game;
};

} // namespace

TEST_CASE("Game: Save and Save As write a PWAD of the edited maps, which later saves go to") {
    GameRig rig;
    editor::Document& first = rig.document();
    rig.setLight(11);
    rig.openMap(1);
    editor::Document& unedited = rig.document();
    rig.openMap(2);
    rig.setLight(33);
    rig.onFileDialog(rig.path("mine.wad"));
    rig.keys(GENERATE("Ctrl+S", "Ctrl+Shift+S"));
    CHECK(rig.mapsIn("mine.wad") == "MAP01:11 MAP03:33 ");
    CHECK_FALSE(first.modified());
    const formats::LevelFile mine = rig.onDisk("mine.wad");
    CHECK_FALSE(mine.wad()->isIwad());
    CHECK(mine.wad()->lumpsBesideMaps().empty());
    for (const std::size_t built : {5, 7, 9, 10})
        CHECK((mine.wad()->lumps()[built].data == freedoomFile(2).wad()->lumps()[built].data));

    rig.setLight(34);
    rig.keys("Ctrl+S");
    CHECK(rig.mapsIn("mine.wad") == "MAP01:11 MAP03:34 ");

    rig.workspace().activate(unedited);
    rig.setLight(22);
    rig.onFileDialog(rig.path("mine.wad"));
    rig.onMessageBox(QMessageBox::Yes);
    rig.keys("Ctrl+S");
    CHECK(rig.mapsIn("mine.wad") == "MAP01:11 MAP03:34 MAP02:22 ");
    CHECK(unedited.origin().wad == first.origin().wad);
    CHECK((contentOf(rig.path("game.wad").toStdString()) == rig.game));
}

TEST_CASE("Game: the game's own file is refused as the place to save") {
    GameRig rig;
    rig.setLight(11);
    rig.onFileDialog(rig.path("game.wad"));
    rig.onMessageBox(QMessageBox::Yes);
    rig.onMessageBox(QMessageBox::Ok);
    rig.keys("Ctrl+S");
    CHECK_THAT(rig.lastMessage, mentions("never replaced"));
    CHECK(rig.document().modified());
    CHECK((contentOf(rig.path("game.wad").toStdString()) == rig.game));
}
