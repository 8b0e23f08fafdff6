#include "formats/output.h"
#include "shell.h"
#include "support/busy_hall.h"

#include <QImage>

using namespace sw;
using namespace sw::test;

namespace {

void writeBusyHall(const Shell& shell) {
    const std::array levels{formats::OutputLevel{{busyHall(10)}}};
    must(formats::writeLevels(levels, shell / "hall.level"));
}

} // namespace

TEST_CASE("limits counts a view on a WAD's own nodes") {
    const Shell shell;
    const QJsonDocument counts =
        jsonOf(shell.expect(0, "limits " + freedoomPath(1) + " --map E2M9 --at=320,4000,0 --json"));
    CHECK(counts["nodes"] == "file");
    CHECK(counts["visplanes"].toInt() == 128); // As Chocolate Doom has them.
    CHECK(counts["drawsegs"].toInt() == 125);
    CHECK(counts["openings"].toInt() == 745);
    CHECK(counts["sprites"].toInt() > 0);
}

TEST_CASE("limits lists worst views that --at repeats, in the level and in its export, and draws them") {
    const Shell shell;
    writeBusyHall(shell);
    const QJsonDocument report = jsonOf(shell.expect(0, "limits hall.level --json -o heat.png"));
    CHECK(report["nodes"] == "export");
    CHECK(report["visplanes"]["over"].toInt() > 0);
    const QJsonValue worst = report["visplanes"]["worst"][0];
    CHECK(worst["count"].toInt() > 128);
    const std::string at =
        fmt::format(" --json --at={},{},{}", worst["x"].toInt(), worst["y"].toInt(), worst["degrees"].toInt());
    shell.expect(0, "export hall.level -o hall.wad");
    for (const std::string file : {"hall.level", "hall.wad"})
        CHECK(jsonOf(shell.expect(0, fmt::format("limits {}{}", file, at)))["visplanes"].toInt() ==
              worst["count"].toInt());

    const QImage heat(QString::fromStdString(shell / "heat.png"));
    int magenta = 0;
    for (int x = 0; x < heat.width(); ++x) {
        const QColor colour = heat.pixelColor(x, heat.height() * 5 / 6);
        magenta += colour.red() > 200 && colour.blue() > 200 && colour.green() < 100 ? 1 : 0;
    }
    CHECK(magenta > 20);
}

TEST_CASE("an overflow stops an export only for a told vanilla, and never one for the board") {
    const Shell shell;
    writeBusyHall(shell);
    CHECK_THAT(shell.expect(0, "check hall.level").out, Catch::Contains("[visplane-overflow]"));
    CHECK_THAT(shell.expect(1, "export hall.level --game doom2 --port vanilla -o hall.wad").err,
               Catch::Contains("visplanes"));
    shell.expect(0, "export hall.level --game doom2 --port vanilla -o hall.bin");
    shell.expect(0, "export hall.level --game doom2 --port boom -o hall.wad");
}

TEST_CASE("limits refuses what it cannot count or write") {
    const Shell shell;
    shell.expect(2, "limits rooms.level --at=1,2");
    shell.expect(2, "limits rooms.level -o heat.jpg");
    shell.expect(2, "limits rooms.level -o heat.png --heat walls");
    const std::array empty{formats::OutputLevel{{SectorLevel()}}};
    must(formats::writeLevels(empty, shell / "empty.level"));
    CHECK_THAT(shell.expect(1, "limits empty.level").err, Catch::Contains("no walls"));
}
