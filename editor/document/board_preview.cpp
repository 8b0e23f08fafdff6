#include "document/board_preview.h"

#include "check/check.h"
#include "console/console.h"
#include "document/saving.h"
#include "document/saves_in_memory.h"
#include "formats/flash/board_export.h"
#include "formats/flash/flash_image.h"

namespace sw::editor {
namespace {

/// Longer than a door stays open.
constexpr int kBoardRestMs = 6000;
/// A key tips the board by 20 degrees, in the gyroscope's counts times milliseconds.
constexpr int kKeyTilt = static_cast<int>(20e9 / console::kGyroMicrodegrees);
constexpr int kKeyTiltRate = 16'000;

/// The rate that takes `angle` towards where the key would have it.
std::int16_t tipTowards(int& angle, int key, int milliseconds) {
    const int rate = std::clamp((key * kKeyTilt - angle) / milliseconds, -kKeyTiltRate, kKeyTiltRate);
    angle += rate * milliseconds;
    return static_cast<std::int16_t>(rate);
}

/// A pack of that level alone, or none if it cannot be made; and why it cannot be played, if so.
std::pair<formats::Bytes, std::string> packAlone(const formats::OutputLevel& output) {
    const formats::BoardLevel level = formats::prepareForBoard(output, 0);
    if (!level.packed.baked)
        return {{}, level.misfit};
    formats::Warnings ignored;
    const Result<formats::Bytes> pack = formats::joinPack({&level.packed, 1}, ignored);
    if (!pack || !level.misfit.empty())
        return {pack.value_or(""), pack ? level.misfit : pack.error().message};
    // The full checks of a large sector level would hold up a drag, and only a missing start stops the console.
    if (const SectorLevel* sectors = output.level.sectorLevel())
        return {*pack, sectors->playerStart() ? "" : "it has no player start"};
    const check::Problems problems = check::findProblems(output.level);
    return {*pack, check::hasErrors(problems) ? problems.front().message : ""};
}

} // namespace

struct BoardPreview::Board {
    std::span<const std::byte> packBytes() const { return std::as_bytes(std::span(pack)); }

    SavesInMemory saves;
    formats::Bytes pack;
    std::optional<console::Console> console;
    console::Frame frame{};
    std::uint32_t clock = 0;
    int stillMs = 0;
    QPoint angle;
    bool steeredByKeys = false;
};

BoardPreview::BoardPreview(Workspace& workspace) : workspace_(workspace), board_(std::make_unique<Board>()) {
    connect(&workspace, &Workspace::changed, this, [this](Changes what) {
        if (what & Change::Document) {
            level_.reset();
            baked_.cancel();
            holdsDocument_ = false;
        }
        if (what & Change::Level)
            request();
    });
}

BoardPreview::~BoardPreview() = default;

void BoardPreview::setActive(bool active) {
    active_ = active;
    request();
}

void BoardPreview::request() {
    if (!active_ || level_ == workspace_.document().shown())
        return;
    formats::OutputLevel output = outputOf(workspace_.document());
    level_ = output.level = workspace_.document().shown();
    baked_.request([output](const std::stop_token&) { return packAlone(output); },
                   [this](const auto& baked) { deliver(baked.first, QString::fromStdString(baked.second)); });
}

void BoardPreview::deliver(std::string pack, const QString& obstacle) {
    const bool goesOn = holdsDocument_ && obstacle_.isEmpty() && obstacle.isEmpty();
    holdsDocument_ = true;
    obstacle_ = obstacle;
    board_->pack.swap(pack);
    if (board_->console)
        board_->console->swapPack(board_->packBytes());
    else
        reset();
    if (goesOn || hasUnsavedDraft())
        stir();
    else
        play(firstPerson_);
}

void BoardPreview::play(bool firstPerson) {
    firstPerson_ = firstPerson;
    board_->angle = {}; // However it is held now counts as level.
    if (board_->console && !board_->pack.empty())
        board_->console->play(0, firstPerson ? console::MazeView::FirstPerson : console::MazeView::Above);
    noteMazes();
    stir();
}

void BoardPreview::reset() {
    board_->console.emplace(board_->saves, board_->packBytes()).assumeCalibrated();
    board_->steeredByKeys = false;
    board_->angle = {};
    stir();
}

bool BoardPreview::hasUnsavedDraft() const {
    if (!board_->console)
        return false;
    const console::State& state = board_->console->state();
    // One that the user has just let go stays until the menu is drawn.
    return state.draft && state.draft->unsaved && state.screen != console::Screen::Menu;
}

void BoardPreview::saveDraft() {
    if (board_->console)
        board_->console->saveDraft();
    stir();
}

void BoardPreview::noteMazes() {
    if (!board_->console)
        return;
    const console::State& state = board_->console->state();
    std::vector<UnsavedWork> found;
    const auto note = [&](const pack::SavedMaze& maze, int slot, const QString& remark) {
        const Level level{formats::unpackMaze(maze)};
        if (std::ranges::count(opened_, level) > 0 || std::ranges::count(found, level, &UnsavedWork::level) > 0)
            return;
        const std::string title(state.titleOf({console::Entry::Kind::Saved, slot}).view());
        found.push_back({level, {QString::fromStdString(title) + remark}});
    };
    pack::SavedMaze saved;
    for (int slot = 0; slot < pack::kMazeSlots; ++slot)
        if (state.saves.load(slot, saved))
            note(saved, slot, {});
    if (hasUnsavedDraft())
        note(state.maze, state.entry.index, state.saves.hasMaze(state.entry.index) ? tr(" (edited)") : QString());

    if (std::ranges::equal(found, mazes_, {}, &UnsavedWork::level, &UnsavedWork::level))
        return;
    mazes_ = std::move(found);
    Q_EMIT mazesChanged();
}

void BoardPreview::openMazes() {
    for (const UnsavedWork& maze : std::exchange(mazes_, {})) {
        opened_.push_back(maze.level);
        workspace_.open(maze.level, maze.origin).markUnsaved();
    }
    Q_EMIT mazesChanged();
}

void BoardPreview::stir() {
    board_->stillMs = 0;
    Q_EMIT stirred();
}

bool BoardPreview::step(const Hands& hands, int milliseconds) {
    assert(milliseconds > 0);
    Board& board = *board_;
    if (!board.console)
        return false;
    // The board obeys one kind of control at a time. Here it is the one that was used last.
    const bool keys = !hands.tilt.isNull() || (board.steeredByKeys && !hands.finger);
    if (std::exchange(board.steeredByKeys, keys) != keys)
        board.console->setControl(keys ? console::Control::Tilt : console::Control::Touch);

    console::Inputs inputs{.milliseconds = board.clock += milliseconds,
                           .gyro = console::RawGyro{tipTowards(board.angle.ry(), hands.tilt.y(), milliseconds),
                                                    tipTowards(board.angle.rx(), hands.tilt.x(), milliseconds)},
                           .button = hands.button};
    if (hands.finger)
        inputs.touch = console::rawTouchAt(hands.finger->x(), hands.finger->y());
    const console::Frame before = board.frame;
    const bool playing = board.console->state().screen == console::Screen::Playing;
    board.console->step(inputs, board.frame);
    if (!playing)
        noteMazes();

    const bool changed = board.frame != before;
    const bool busy = changed || hands.finger || hands.button || !hands.tilt.isNull();
    board.stillMs = busy ? 0 : std::min(board.stillMs + milliseconds, kBoardRestMs);
    return changed;
}

const console::Frame& BoardPreview::frame() const {
    return board_->frame;
}

bool BoardPreview::atRest() const {
    return board_->stillMs == kBoardRestMs;
}

} // namespace sw::editor
