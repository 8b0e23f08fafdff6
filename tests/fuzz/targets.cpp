#include "targets.h"

#include "../../app/cli/script.h"
#include "definition_targets.h"
#include "exercise.h"
#include "formats/files.h"
#include "formats/wad/wad.h"
#include "maze_targets.h"
#include "pack/checksum.h"
#include "pack/save_log.h"
#include "playtest/demo.h"
#include "project_target.h"
#include "resource_targets.h"
#include "seeds.h"
#include "support/defects.h"
#include "support/door_level.h"
#include "support/finger.h"
#include "support/freedoom.h"
#include "support/sample_campaign.h"
#include "support/strict_flash.h"
#include "support/trees.h"

#include <cstring>

namespace sw::fuzz {
namespace {

using formats::Bytes;
using formats::ByteView;

/// The judges of defects and of trees take time with the square of the lines.
constexpr std::size_t kMostLinesJudged = 300;

struct RunningConsole {
    RunningConsole(test::StrictFlash& flash, ByteView pack) : board(flash, std::as_bytes(std::span(pack))) {
        finger.wait();
        board.assumeCalibrated();
    }

    console::Console board;
    console::Frame frame{};
    test::Finger finger{[this](const console::Inputs& inputs) { board.step(inputs, frame); }};
};

bool runWad(ByteView input) {
    return exerciseFile("input.wad", Bytes(input));
}

bool runUdmf(ByteView input) {
    const std::array<formats::Lump, 3> lumps{{{doomName("MAP01")}, {doomName("TEXTMAP"), input}, {doomName("ENDMAP")}}};
    return runWad(test::must(formats::encodeWad(lumps)));
}

bool runLevel(ByteView input) {
    return exerciseFile("input.level", Bytes(input));
}

bool runLayout(ByteView input) {
    return exerciseFile("input.lay", Bytes(input));
}

bool runHex(ByteView input) {
    return exerciseFile("input.hex", Bytes(input));
}

bool runScript(ByteView input) {
    const auto noFile = [](const auto&...) -> Result<SectorLevel> { return badInput("no file is read here"); };
    const Result<std::vector<cli::Step>> steps = cli::parseScript(formats::decodeText(input), noFile);
    if (!steps)
        return false;
    std::vector<Level> history(1);
    SectorLevel shown;
    bsp::LiveScene scene(shown);
    for (const cli::Step& step : *steps) {
        if (step.isUndo())
            history.resize(std::max<std::size_t>(history.size() - 1, 1));
        else if (const Result<Level::Content> next = (*step.operation)(history.back()))
            history.push_back({*next});
        shown = history.back().asSectors();
        scene = scene.with(shown);
        exerciseUpdated(scene);
    }
    if (shown.lines().size() <= kMostLinesJudged) {
        if (const std::vector<std::string> found = test::defects(shown); !found.empty())
            throw std::logic_error("an edit added a defect: " + found.front());
        if (const std::string fault = test::faultOf(scene); fault != "none")
            throw std::logic_error("the updated tree is unsound: " + fault);
    }
    exercise({history.back()});
    return true;
}

/// Gives the pack the checksum that its content needs, as chance never would.
Bytes sealed(Bytes bytes) {
    if (bytes.size() < sizeof(pack::Header))
        return bytes;
    const std::size_t size = formats::ByteReader(bytes, offsetof(pack::Header, size)).u32();
    if (size < sizeof(pack::Header) || size > bytes.size())
        return bytes;
    pack::Checksum sum;
    for (const char byte : ByteView(bytes).substr(0, size - pack::kChecksumSize))
        sum.addByte(static_cast<std::uint8_t>(byte));
    const std::uint32_t value = sum.value();
    std::memcpy(&bytes[size - pack::kChecksumSize], &value, sizeof value);
    return bytes;
}

bool runPack(ByteView input) {
    const Bytes bytes = sealed(Bytes(input));
    test::StrictFlash flash;
    RunningConsole running(flash, bytes);
    const std::optional<pack::Pack> opened = running.board.state().pack;
    for (std::uint32_t level = 0; opened && level < std::min(opened->levelCount(), 2U); ++level) {
        running.board.play(level, input.size() % 2 == 0 ? console::MazeView::FirstPerson : console::MazeView::Above);
        running.finger.hold({console::kScreenWidth / 2, 50}, 5);
    }
    return exerciseFile("input.bin", bytes);
}

/// Makes sound every record that follows the sector's header, and returns where they end.
std::size_t mendRecords(std::span<std::uint32_t> words, std::size_t count) {
    std::size_t at = 4;
    while (at + (words[at] & pack::SaveLog::kMaxWords) + 2 <= count) {
        words[at] = (words[at] & 0xFFFF) | ~words[at] << 16;
        pack::Checksum sum;
        for (const std::size_t end = at + (words[at] & pack::SaveLog::kMaxWords); at <= end; ++at)
            sum.addWord(words[at]);
        words[at++] = sum.value();
    }
    return at;
}

/// Makes any record of progress that of a campaign, and chooses the first line of its menu.
void continueCampaign(test::StrictFlash& flash) {
    static const Bytes campaign = test::campaignOf({{test::twoPelletMaze()}, {test::twoPelletMaze()}});
    pack::SaveLog log(flash);
    std::vector<std::uint32_t> record(log.size(pack::kProgressId));
    if (log.read(pack::kProgressId, record).empty())
        return;
    std::memcpy(record.data(), &campaign[campaign.size() - pack::kChecksumSize], pack::kChecksumSize);
    log.write(pack::kProgressId, record);
    RunningConsole(flash, campaign).finger.tap(console::rowAt(0).middle(), 4);
}

/// The bytes past the last whole word choose the flash: 1 leaves it unmended, 2 uses both sectors, 3 leaves no room.
bool runSaves(ByteView input) {
    test::StrictFlash flash;
    const std::span first = std::span(flash.words).first(pack::kSaveSectorWords);
    const std::size_t count = std::min(input.size() / 4, first.size() / 2);
    formats::ByteReader in(input);
    std::ranges::generate(first.first(count), [&] { return in.u32(); });
    const std::size_t end = input.size() % 4 == 1 ? count : mendRecords(first, count);
    if (input.size() % 4 == 2) {
        const std::span second = std::span(flash.words).subspan(first.size());
        std::ranges::copy(first.first(end), second.begin());
        second[3] = ~++second[2];
    }
    const bool hasMazes = exerciseFile("input.bin", Bytes(reinterpret_cast<const char*>(first.data()), end * 4));
    const bool accepted = hasMazes || pack::SaveLog(flash).size(pack::kProgressId) > 0;
    if (input.size() % 4 == 3)
        std::ranges::fill(first.subspan(end), 0);

    // OK to the news of no pack, then the first saved maze in the menu, then Play on its page.
    RunningConsole running(flash, {});
    for (const int row : {5, 1, 3})
        running.finger.tap(console::rowAt(row).middle(), 4);
    continueCampaign(flash);
    pack::SaveLog log(flash);
    const std::array<std::uint32_t, 2> record{1, 2};
    if (log.write(0, record) && pack::SaveLog(flash).size(0) != record.size())
        throw std::logic_error("a record that was saved is lost");
    return accepted;
}

bool runDemo(ByteView input) {
    static const bsp::LiveScene scene(test::withSpecial(test::doorLevel(), 128, 87, test::kDoorTag));
    Result<playtest::DemoRun> demo = playtest::openDemo(input, scene, "");
    if (!demo)
        return false;
    demo->run.seek(demo->run.length());
    const playtest::DemoRun again =
        test::must(playtest::openDemo(test::must(playtest::saveDemo(demo->run)).bytes, scene, ""));
    if (!std::ranges::equal(again.run.commands(), demo->run.commands()))
        throw std::logic_error("the demo reads back as another run");
    return true;
}

constexpr std::array kTargets = std::to_array<Target>({
    {"wad", runWad, wadSeeds},
    {"udmf", runUdmf, udmfSeeds},
    {"level", runLevel, levelSeeds},
    {"lay", runLayout, layoutSeeds},
    {"tmx", runTmx, tmxSeeds},
    {"tmj", runTmj, tmjSeeds},
    {"csv", runTable, tableSeeds},
    {"carray", runCArray, cArraySeeds},
    {"mazepng", runMazePicture, mazePictureSeeds},
    {"script", runScript, scriptSeeds},
    {"pack", runPack, packSeeds},
    {"hex", runHex, hexSeeds},
    {"saves", runSaves, saveSeeds},
    {"demo", runDemo, demoSeeds},
    {"actors", runActors, actorSeeds},
    {"dehacked", runDehacked, dehackedSeeds},
    {"mapinfo", runMapinfo, mapinfoSeeds},
    {"project", runProject, projectSeeds},
    {"dismissed", runDismissed, dismissedSeeds},
    {"zip", runZip, zipSeeds},
    {"picture", runPicture, pictureSeeds},
    {"textures", runTextures, textureSeeds},
});

} // namespace

std::span<const Target> targets() {
    return kTargets;
}

} // namespace sw::fuzz
