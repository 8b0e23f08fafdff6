#include "ui/plan/play_overlay.h"

#include "document/sector_play.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/play_marks.h"
#include "ui/plan/trail.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// It shows whole tics, so the plan is not painted at the display's rate.
class PlayOverlay : public QObject {
public:
    PlayOverlay(editor::Workspace& workspace, PlanCanvas& plan)
        : QObject(&plan), workspace_(workspace), play_(workspace.sectorPlay()), plan_(plan) {
        connect(&play_, &editor::SectorPlay::switched, this, [this] { followSwitch(); });
        connect(&play_, &editor::SectorPlay::advanced, this, [this] { followTic(); });
    }

    void draw(QPainter& painter, const Viewport& view) {
        const playtest::Game* game = this->game();
        if (!game)
            return;
        if (trial_)
            drawTrial(painter, view, *trial_, game->scene().level(), shapes_);
        tintMovedSectors(painter, view, *game, shapes_);
        if (const playtest::Run* run = play_.run()) {
            painter.setOpacity(kTrailOpacity);
            painter.drawImage(0, 0, trail_.draw(view, plan_.devicePixelRatio(), run->trail()));
            painter.setOpacity(1);
        }
        drawCarriedThings(painter, view, *game);
        const std::optional<playtest::PlayerLook> player = playtest::Moment(*game).player();
        drawSectorLabels(painter, view, trial_ ? labelsOf(*trial_) : labelsOf(*game), shapes_,
                         player ? std::optional(player->position) : std::nullopt);
        if (player)
            drawPlayer(painter, view, player->position, player->angle, theme().camera);
    }

private:
    /// Null unless a run or a trial is on.
    const playtest::Game* game() const { return play_.run() ? &play_.run()->game() : play_.trial(); }

    void followSwitch() {
        shownTic_.reset();
        trail_ = {};
        const std::string before = trial_ ? trial_->summary : std::string();
        trial_.reset();
        if (const std::optional<LineId> line = play_.triedLine())
            trial_ = playtest::tryOut(play_.trial()->scene(), *line);
        if (trial_ && trial_->summary != before)
            Q_EMIT workspace_.announced(toQString(trial_->summary), false);
        if (!game()) {
            followed_.reset();
            plan_.showAbsent({});
        }
    }

    void followTic() {
        const playtest::Game* game = this->game();
        if (!game || shownTic_ == game->tic())
            return;
        shownTic_ = game->tic();
        plan_.showAbsent(absentThings(*game));
        const std::optional<playtest::PlayerLook> player = playtest::Moment(*game).player();
        // One who stands still leaves the plan where the user has put it.
        if (player && player->position != followed_) {
            followed_ = player->position;
            plan_.follow(player->position);
        }
    }

    editor::Workspace& workspace_;
    const editor::SectorPlay& play_;
    PlanCanvas& plan_;
    std::optional<int> shownTic_;
    std::optional<Vec2> followed_;
    std::optional<playtest::Trial> trial_;
    SectorShapes shapes_;
    TrailPicture trail_;
};

} // namespace

void addPlayOverlay(editor::Workspace& workspace, PlanCanvas& plan) {
    auto* overlay = new PlayOverlay(workspace, plan);
    plan.addOverlay([overlay](QPainter& painter, const Viewport& view) { overlay->draw(painter, view); });
}

} // namespace sw::ui
