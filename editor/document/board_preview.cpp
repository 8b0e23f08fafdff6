#include "document/board_preview.h"

#include "console/console.h"
#include "console/screens.h"
#include "document/open_project.h"
#include "document/saves_in_memory.h"
#include "formats/flash/flash_image.h"

namespace sw::editor {
namespace {

/// Longer than a door stays open.
constexpr int kBoardRestMs = 6000;
/// In the gyroscope's counts times milliseconds.
constexpr int kOneDegree = static_cast<int>(1e9 / console::kGyroMicrodegrees);
constexpr int kKeyTilt = 20 * kOneDegree;
constexpr int kRunningKeyTilt = 35 * kOneDegree;
constexpr int kKeyTiltRate = 16'000;

/// The rate that takes `angle` towards `wanted`.
std::int16_t tipTowards(int& angle, int wanted, int milliseconds) {
    const int rate = std::clamp((wanted - angle) / milliseconds, -kKeyTiltRate, kKeyTiltRate);
    angle += rate * milliseconds;
    return static_cast<std::int16_t>(rate);
}

/// Nothing where the screen does not have it.
std::optional<console::Rect> buttonOf(BoardPreview::Control control, const console::State& state) {
    using enum BoardPreview::Control;
    if (control == Pause && state.screen == console::Screen::Paused)
        return console::kResumeButton;
    const bool isInSectors = std::holds_alternative<console::SectorGame>(state.game);
    if (state.screen != console::Screen::Playing || (control != Pause && !isInSectors))
        return std::nullopt;
    switch (control) {
    case Pause: return console::kPauseButton;
    case Map: return console::kMapButton;
    case Fire: return console::kFireButton;
    case Use: return console::kUseButton;
    case StepLeft: return console::kStepLeftButton;
    case StepRight: return console::kStepRightButton;
    }
    return std::nullopt;
}

} // namespace

struct BoardPreview::Board {
    std::span<const std::byte> packBytes() const { return std::as_bytes(std::span(pack)); }

    SavesInMemory saves;
    formats::Bytes pack;
    std::uint32_t level = 0; ///< The active document's.
    std::optional<console::Console> console;
    console::Frame frame{};
    std::uint32_t clock = 0;
    int stillMs = 0;
    QPoint angle;
    bool steeredByKeys = false;
};

BoardPreview::BoardPreview(Workspace& workspace) : workspace_(workspace), board_(std::make_unique<Board>()) {
    connect(&workspace, &Workspace::changed, this, [this](Changes what) {
        if (what & Change::Document)
            forgetPack();
        // Other resources bring other pictures to the same level.
        if (what.testFlags(Change::Level | Change::Settings)) {
            level_.reset();
            baker_.reset();
        }
        if (what & Change::Level)
            request();
    });
    connect(&workspace.project(), &OpenProject::changed, this, [this] {
        forgetPack();
        request();
    });
}

BoardPreview::~BoardPreview() = default;

void BoardPreview::forgetPack() {
    level_.reset();
    baker_.reset();
    baked_.cancel();
    holdsDocument_ = false;
}

void BoardPreview::setShown(bool shown) {
    shown_ = shown;
    request();
}

void BoardPreview::request() {
    if (!isActive() || level_ == workspace_.document().shown())
        return;
    level_ = workspace_.document().shown();
    if (!baker_)
        baker_.emplace(workspace_);
    baked_.request(baker_->job(), [this](const BakedPack& baked) { deliver(baked); });
}

void BoardPreview::deliver(const BakedPack& baked) {
    const bool goesOn =
        holdsDocument_ && obstacle_.empty() && baked.obstacle.empty() && whyAlone_.empty() == baked.whyAlone.empty();
    holdsDocument_ = true;
    obstacle_ = baked.obstacle;
    whyAlone_ = baked.whyAlone;
    // The console lets go of the old pack only when it has the new one.
    [[maybe_unused]] const formats::Bytes old = std::exchange(board_->pack, baked.bytes);
    board_->level = baked.level;
    if (board_->console)
        board_->console->swapPack(board_->packBytes());
    else
        reset();
    if (goesOn || hasUnsavedDraft())
        stir();
    else
        startLevel();
}

bool BoardPreview::playsMazes() const {
    const std::optional<pack::Pack> pack = state() ? state()->pack : std::nullopt;
    for (std::uint32_t index = 0; pack && index < pack->levelCount(); ++index)
        if (pack->level(index).kind() == pack::LevelKind::Maze)
            return true;
    return false;
}

void BoardPreview::play(bool firstPerson) {
    firstPerson_ = firstPerson;
    // Files may have changed while it stood still.
    if (!running_)
        forgetPack();
    resume();
    startLevel();
}

void BoardPreview::startLevel() {
    board_->angle = {}; // However it is held now counts as level.
    if (board_->console && !board_->pack.empty())
        board_->console->play(board_->level, firstPerson_ ? console::MazeView::FirstPerson : console::MazeView::Above);
    noteMazes();
    stir();
}

void BoardPreview::stop() {
    running_ = false;
    if (!upToDate())
        forgetPack();
    Q_EMIT runningChanged();
}

void BoardPreview::resume() {
    running_ = true;
    request();
    Q_EMIT runningChanged();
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
    if (!board.console || !holdsDocument_)
        return false;
    // The board obeys one kind of control at a time. Here it is the one that was used last.
    const bool keys = !hands.tilt.isNull() || hands.control || (board.steeredByKeys && !hands.finger);
    if (std::exchange(board.steeredByKeys, keys) != keys)
        board.console->setControl(keys ? console::Control::Tilt : console::Control::Touch);

    const QPoint wanted(hands.tilt.x() * kKeyTilt,
                        hands.tilt.y() * (hands.runs && hands.tilt.y() < 0 ? kRunningKeyTilt : kKeyTilt));
    console::Inputs inputs{.milliseconds = board.clock += milliseconds,
                           .gyro = console::RawGyro{tipTowards(board.angle.ry(), wanted.y(), milliseconds),
                                                    tipTowards(board.angle.rx(), wanted.x(), milliseconds)},
                           .button = hands.button};
    const std::optional<console::Rect> control =
        hands.control ? buttonOf(*hands.control, board.console->state()) : std::nullopt;
    // From one button to another, the finger has to lift.
    const console::TouchFilter& touch = board.console->state().touch;
    if (hands.finger)
        inputs.touch = console::rawTouchAt(hands.finger->x(), hands.finger->y());
    else if (control && (!touch.down() || control->contains(touch.start())))
        inputs.touch = console::rawTouchAt(control->middle().x, control->middle().y);
    const console::Frame before = board.frame;
    const console::Screen screen = board.console->state().screen;
    board.console->step(inputs, board.frame);
    if (screen != console::Screen::Playing)
        noteMazes();
    // A new screen takes the board to be level, so a key that is still down has to tip it again.
    if (screen != board.console->state().screen)
        board.angle = {};

    const bool changed = board.frame != before;
    const bool busy = changed || hands.finger || hands.button || hands.control || !hands.tilt.isNull();
    board.stillMs = busy ? 0 : std::min(board.stillMs + milliseconds, kBoardRestMs);
    return changed;
}

const console::Frame& BoardPreview::frame() const {
    return board_->frame;
}

const console::State* BoardPreview::state() const {
    return board_->console ? &board_->console->state() : nullptr;
}

bool BoardPreview::atRest() const {
    return board_->stillMs == kBoardRestMs;
}

} // namespace sw::editor
