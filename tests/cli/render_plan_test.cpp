#include "shell.h"

#include <QImage>
#include <QXmlStreamReader>

using namespace sw;
using namespace sw::test;

namespace {

QImage planIn(const Shell& shell, std::string_view name) {
    return QImage(QString::fromStdString(shell / name));
}

/// How many elements of each name it has. It is well formed.
std::map<QString, int> svgElementsIn(const Shell& shell, std::string_view name) {
    QXmlStreamReader reader(QByteArray::fromStdString(contentOf(shell / name)));
    std::map<QString, int> counts;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement)
            ++counts[reader.name().toString()];
    REQUIRE(!reader.hasError());
    return counts;
}

} // namespace

TEST_CASE("render --plan draws a level from above, in its own proportions or at a size, dark or light") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl -o a.level");
    shell.expect(0, "render a.level --plan --pictures -o a.png");
    const QImage plan = planIn(shell, "a.png");
    REQUIRE(plan.size() == QSize(1024, 490));
    const auto at = [&](int x, int y) { return plan.pixel((x + 48) * 1024 / 736, (304 - y) * 1024 / 736); };
    const QRgb paper = plan.pixel(0, 0);
    CHECK(at(200, 200) != paper);
    CHECK(at(400, 128) != at(200, 200));
    CHECK(at(128, 40) == paper);
    CHECK(at(400, 240) == paper);

    shell.expect(0, "render a.level --plan --pictures --light --size 200x300 -o b.png");
    CHECK(planIn(shell, "b.png").size() == QSize(200, 300));
    CHECK(qGray(planIn(shell, "b.png").pixel(0, 0)) > 240);
    shell.expect(0, "render a.level --plan --pictures --overlay automap -o c.png");
    CHECK(planIn(shell, "c.png").pixel(0, 0) == qRgb(0, 0, 0));
}

TEST_CASE("a plan as SVG has shapes, and each sprite once however many things show it") {
    const Shell shell;
    const std::string map = "render " + freedoomPath(1) + " --map E1M1 --plan";
    shell.expect(0, map + " -o all.svg");
    shell.expect(0, map + " --skill 1 -o easy.svg");
    std::map<QString, int> all = svgElementsIn(shell, "all.svg");
    CHECK(all["path"] > std::ssize(freedoomMap("E1M1").sectors()));
    CHECK(all["image"] > 10);
    CHECK(all["use"] > 3 * all["image"]);
    CHECK(svgElementsIn(shell, "easy.svg")["use"] < all["use"]);
}

TEST_CASE("render --plan draws a maze, also from its pack, and refuses what does not go with it") {
    const Shell shell;
    shell.expect(0, "export maze.level -o a.bin");
    shell.expect(0, "render maze.level --plan -o a.png");
    shell.expect(0, "render a.bin --plan -o b.png");
    CHECK(planIn(shell, "a.png") == planIn(shell, "b.png"));
    shell.expect(0, "render maze.level --plan -o a.svg");
    CHECK(svgElementsIn(shell, "a.svg")["path"] > 20);
    CHECK(svgElementsIn(shell, "a.svg")["image"] == 0);

    CHECK_THAT(shell.expect(2, "render maze.level --plan -o a.jpg").err, mentions(".png or .svg"));
    CHECK_THAT(shell.expect(2, "render maze.level --plan --skill 2 -o c.png").err, mentions("for sector levels"));
    CHECK_THAT(shell.expect(2, "render maze.level -o c.svg").err, mentions("--plan"));
    shell.expect(2, "render maze.level --plan --at=0,0,0 -o c.png");
}
