// `check` and the file of dismissed warnings.
#include "shell.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Both maps have no exit, a thing in the void and one of an unknown type.
struct DismissingShell : Shell {
    DismissingShell() {
        Records records = Sketch()
                              .sector({rectangle(0, 0, 256, 256)})
                              .thing(64, 64)
                              .thing(-300, 100, 0, doom::kSoulSphere)
                              .thing(200, 200, 0, 31000)
                              .records();
        const Level level{SectorLevel(records)};
        save("two.wad", {{level}, {level}});
        write("two.wad.dismissed", contentOf(fixture("warnings-v1.dismissed")));
    }
};

} // namespace

TEST_CASE("check leaves out each map's dismissed warnings, and says how many") {
    const DismissingShell shell;
    const Run first = shell.expect(0, "check two.wad --map MAP01");
    CHECK_THAT(first.out, mentions("[unknown-thing]") && !mentions("[no-exit]") && !mentions("[thing-outside]"));
    CHECK_THAT(first.err, mentions("MAP01: left out 2 dismissed warnings"));

    const QJsonArray levels = jsonOf(shell.expect(0, "check two.wad --json"))["levels"].toArray();
    CHECK(levels.at(1)["dismissed"].toInt() == 1);
    CHECK(levels.at(1)["problems"].toArray().size() == 2);

    const Run all = shell.expect(0, "check two.wad --map MAP01 --all");
    CHECK_THAT(all.out, mentions("[no-exit]") && mentions("[thing-outside]"));
    CHECK_THAT(all.err, !mentions("left out"));
}

TEST_CASE("a list of dismissed warnings cannot hide an error") {
    const Shell shell;
    shell.save("empty.level", {{Level{Sketch().sector({rectangle(0, 0, 256, 256)}).level()}}});
    shell.write("empty.level.dismissed", R"({"format": "sectorwright-dismissed", "version": 1,
                                             "warnings": [{"kind": "no-start"}, {"kind": "no-exit"}]})");
    CHECK_THAT(shell.expect(1, "check empty.level").out, mentions("[no-start]") && !mentions("[no-exit]"));
}

TEST_CASE("a damaged or newer list of dismissed warnings is named, and hides nothing") {
    const DismissingShell shell;
    const auto complaint = [&](const std::string& rest) {
        shell.write("two.wad.dismissed", R"({"format": "sectorwright-dismissed", )" + rest);
        const Run run = shell.expect(0, "check two.wad --map MAP01");
        CHECK_THAT(run.out, mentions("[no-exit]"));
        return run.err;
    };
    CHECK_THAT(complaint(R"("version": 2, "warnings": []})"), mentions("two.wad.dismissed: it is of version 2"));
    CHECK_THAT(complaint("\"version\": 1, \"warnings\": [\n{\"map\": \"MAP01\", \"kind\": \"no-exit\"},\n{}]}"),
               mentions("two.wad.dismissed: line 3") && mentions("kind"));
}
