#include "ui/sound/maze_sound.h"

#include "ui/common/actions.h"
#include "ui/common/text.h"
#include "ui/sound/speaker.h"

#include <QTimer>

namespace sw::ui {
namespace {

/// Holds the device only while a game runs, and until its last sound has ended, so an idle editor does not mix silence.
class MazeSound : public QObject {
public:
    MazeSound(const editor::Workspace& workspace, editor::MazePlay& play)
        : QObject(&play), workspace_(workspace), play_(play) {
        connect(&play, &editor::MazePlay::switched, this, &MazeSound::holdDevice);
        connect(&play, &editor::MazePlay::advanced, this, &MazeSound::listen);
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what.testFlag(editor::Change::Settings))
                holdDevice();
        });
        ringingOut_.setInterval(100);
        connect(&ringingOut_, &QTimer::timeout, this, [this] {
            if (!speaker_->sounding())
                release();
        });
    }

private:
    void holdDevice() {
        if (!play_.game() || workspace_.settings().muted)
            return release();
        ringingOut_.stop();
        if (play_.running() && !speaker_)
            speaker_ = Speaker::open();
        if (!play_.running() && speaker_)
            ringingOut_.start();
    }

    void release() {
        ringingOut_.stop();
        speaker_.reset();
    }

    void listen() {
        const pacman::Pacman* game = play_.game();
        if (game && speaker_) {
            const pacman::PacmanState& state = game->state();
            const bool begins = !heard_ || state.ticks < heard_->ticks;
            for (const Cue cue : begins ? std::vector{Cue::Start} : cuesBetween(*heard_, state))
                speaker_->play(cue);
            const bool frightened = state.phase == pacman::Phase::Playing && state.frightTicks > 0;
            speaker_->setLooping(Cue::Fright, frightened && play_.running());
        }
        heard_ = game ? std::optional(game->state()) : std::nullopt;
    }

    const editor::Workspace& workspace_;
    const editor::MazePlay& play_;
    std::unique_ptr<Speaker> speaker_;
    std::optional<pacman::PacmanState> heard_;
    QTimer ringingOut_; ///< Runs only while there is a speaker.
};

} // namespace

void addMazeSound(Actions& actions, editor::Workspace& workspace, editor::MazePlay& play) {
    new MazeSound(workspace, play);
    const auto toggle = [&workspace] {
        workspace.changeSettings([](editor::Settings& settings) { settings.muted = !settings.muted; });
    };
    actions.add(Menu::Play, {.id = "play.mute",
                             .text = tr("Mute"),
                             .keys = "Ctrl+Shift+M",
                             .run = toggle,
                             .checked = [&workspace] { return workspace.settings().muted; },
                             .icon = "mute",
                             .levels = Levels::Mazes});
}

} // namespace sw::ui
