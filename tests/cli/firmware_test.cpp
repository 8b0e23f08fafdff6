#include "pack/pack.h"
#include "support/catch.h"
#include "support/process.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("--with-firmware puts the pack behind the firmware that is installed beside the program") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder / "bin");
    std::filesystem::create_directories(folder / "share/sectorwright");
    std::filesystem::copy_file(SECTORWRIGHT_CLI, folder / "bin/cli");
    const auto exportTo = [&](const std::string& output) {
        return runIn(folder, folder / "bin/cli", {"export", fixture("maze-v1.level"), "--with-firmware", "-o", output});
    };
    CHECK_THAT(exportTo("a.bin").err, mentions("./dev firmware"));
    folder.write("share/sectorwright/firmware.bin", "something else");
    CHECK(exportTo("a.bin").status == 2);

    formats::Bytes firmware;
    formats::put32(firmware, 0x1001'0000);
    formats::put32(firmware, 0x0800'0009);
    folder.write("share/sectorwright/firmware.bin", firmware + formats::Bytes(0x40000, 'x'));
    CHECK(exportTo("a.bin").status == 1);
    folder.write("share/sectorwright/firmware.bin", firmware);
    CHECK(exportTo("a.h").status == 2);
    CHECK_FALSE(folder.has("a.bin"));

    REQUIRE(exportTo("a.bin").status == 0);
    REQUIRE(exportTo("a.hex").status == 0);
    REQUIRE(runIn(folder, SECTORWRIGHT_CLI, {"export", "a.hex", "-o", "pack.bin"}).status == 0);
    firmware.resize(0x40000, '\xFF');
    CHECK((contentOf(folder / "a.bin") == firmware + contentOf(folder / "pack.bin")));
    runIn(folder, "srec_cat", {"a.hex", "-intel", "-offset", "-0x08000000", "-o", "b.bin", "-binary"});
    CHECK((contentOf(folder / "b.bin") == contentOf(folder / "a.bin")));
}

TEST_CASE("--force does not export a maze that is too large for the board") {
    const ScratchFolder folder;
    const Run run = runIn(folder, SECTORWRIGHT_CLI,
                          {"export", folder.save("a.level", {{{Maze::walled(9, 65)}}}), "--force", "-o", "a.bin"});
    CHECK(run.status == 1);
    CHECK_THAT(run.err, mentions("9x65"));
}

TEST_CASE("a pack's levels go into a new pack, which is a campaign if the old one was") {
    const ScratchFolder folder;
    const std::string showcase = SECTORWRIGHT_SOURCE_DIR "/maps/showcase.level";
    for (const auto& [old, isCampaign] : {std::pair{"pack-v1.bin", false}, std::pair{"pack-v2.bin", true}}) {
        const Run run = runIn(folder, SECTORWRIGHT_CLI, {"export", fixture(old), showcase, "-o", "a.bin", "--report"});
        INFO(run.err);
        REQUIRE(run.status == 0);
        CHECK_THAT(run.out, mentions(fmt::format("flash: {} of 524288 bytes", contentOf(folder / "a.bin").size())) &&
                                mentions("in full") && mentions("bytes of RAM"));
        const formats::LevelFile before = must(formats::LevelFile::open(fixture(old)));
        const formats::LevelFile after = must(formats::LevelFile::open(folder / "a.bin"));
        REQUIRE(after.levels().size() == before.levels().size() + 1);
        CHECK(after.levels()[0].name == before.levels()[0].name);
        CHECK(after.levels()[0].lines == before.levels()[0].lines);
        CHECK(after.pack()->isCampaign() == isCampaign);
    }
    CHECK_THAT(runIn(folder, SECTORWRIGHT_CLI, {"export", "a.bin", "-o", "a.wad"}).err, mentions("another pack"));
    CHECK(runIn(folder, SECTORWRIGHT_CLI, {"export", showcase, "-o", "a.wad", "--report"}).status == 2);
}
