#include "ui/maze/wave_bar.h"

#include "plan_art/maze_plan.h"
#include "ui/art/tag.h"
#include "ui/common/jumping_slider.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"

#include <QMenu>
#include <QPainter>

namespace sw::ui {
namespace {

// In milliseconds. The many steps of a large maze go by faster, so that all take about as long.
constexpr int kSlowestWaveStep = 140;
constexpr int kFastestWaveFrame = 30;
constexpr int kWaveAnimation = 12'000;

/// `game` has the `route` of `pacman::Pacman`.
WavePicture::Routes routesIn(auto& game, const Maze& maze, int ghosts) {
    WavePicture::Routes routes;
    std::vector<CellPos> room(static_cast<std::size_t>(maze.width() * maze.height()));
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        const std::span<CellPos> route = game.route(ghost, room);
        routes.emplace_back(route.begin(), route.end());
    }
    return routes;
}

} // namespace

WaveBar::WaveBar(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, editor::MazePlay& play)
    : actions_(actions), workspace_(workspace), plan_(plan), play_(play), slider_(new JumpingSlider),
      caption_(plainLabel()) {
    setObjectName("wave-bar");
    setIconSize({16, 16});
    addWaveActions();
    for (const char* id : {"maze.wave-back", "maze.wave-animate", "maze.wave-on"})
        addAction(&actions[id]);
    slider_->setObjectName("wave.slider");
    slider_->setAccessibleName(tr("Step of the Lee wave"));
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setFixedWidth(140);
    addWidget(slider_);
    caption_->setObjectName("wave.caption");
    caption_->setContentsMargins(8, 0, 6, 0);
    addWidget(caption_);

    connect(slider_, &QSlider::valueChanged, this, [this](int place) {
        animation_.stop();
        goTo(place);
    });
    connect(&animation_, &QTimer::timeout, this, &WaveBar::animate);
    connect(&play, &editor::MazePlay::switched, this, &WaveBar::refresh);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::Document) {
            step_.reset();
            animation_.stop();
        }
        if (showsWave_ && what & editor::Change::Level)
            refresh();
    });
    plan.addOverlay([this](QPainter& painter, const Viewport& view) { draw(painter, view); });
    plan.addBar(this);
    hide();
}

void WaveBar::addWaveActions() {
    const auto toggle = [this] {
        showsWave_ = !showsWave_;
        step_.reset();
        refresh();
    };
    actions_.add(Menu::View, {.id = "maze.wave",
                              .text = tr("Lee Wave"),
                              .keys = "O",
                              .run = toggle,
                              .checked = [this] { return showsWave_; },
                              .icon = "wave",
                              .levels = Levels::Mazes});
    QMenu& menu = *actions_.menu(Menu::View).addMenu(tr("Steps of the Wave"));
    const auto add = [&](ActionSpec spec) {
        spec.levels = Levels::Mazes;
        spec.enabled = [this] { return !play_.game(); };
        actions_.add(menu, std::move(spec));
    };
    add({.id = "maze.wave-on",
         .text = tr("Step the Wave On"),
         .keys = "]",
         .run = [this] { stepBy(1); },
         .icon = "step"});
    add({.id = "maze.wave-back",
         .text = tr("Step the Wave Back"),
         .keys = "[",
         .run = [this] { stepBy(-1); },
         .icon = "step-back"});
    add({.id = "maze.wave-animate",
         .text = tr("Animate the Wave"),
         .keys = "Shift+O",
         .run = [this] { toggleAnimation(); },
         .checked = [this] { return animation_.isActive(); },
         .icon = "play"});
}

const WavePicture* WaveBar::picture() {
    const Maze* maze = workspace_.document().shown().maze();
    if (!maze)
        return nullptr;
    if (!picture_ || picture_->maze() != *maze) {
        const std::vector<CellPos> starts = maze->find(Cell::Player);
        if (starts.empty())
            return nullptr;
        std::vector<std::uint16_t> scratch(pacman::Pacman::scratchSize(maze->width(), maze->height()));
        pacman::Pacman game(*maze, maze->rules(), 0, scratch);
        picture_.emplace(*maze, starts.front(), routesIn(game, *maze, game.state().ghostCount));
    }
    return &*picture_;
}

void WaveBar::goTo(int place) {
    showsWave_ = true;
    const WavePicture* wave = picture();
    step_ = wave && place >= 0 && place <= wave->lastStep() ? std::optional(place) : std::nullopt;
    refresh();
    actions_.refresh();
}

void WaveBar::stepBy(int steps) {
    animation_.stop();
    const WavePicture* wave = picture();
    const int fromWhole = steps > 0 || !wave ? 0 : wave->lastStep();
    goTo(step_ ? std::max(*step_ + steps, 0) : fromWhole);
}

void WaveBar::toggleAnimation() {
    const WavePicture* wave = picture();
    if (animation_.isActive())
        return animation_.stop();
    if (wave)
        animation_.start(std::clamp(kWaveAnimation / (wave->lastStep() + 1), kFastestWaveFrame, kSlowestWaveStep));
    goTo(wave && step_ && *step_ < wave->lastStep() ? *step_ : 0);
}

void WaveBar::animate() {
    const int last = picture()->lastStep();
    const int next = std::min(step_.value_or(0) + 1 + last * kFastestWaveFrame / kWaveAnimation, last);
    if (next == last)
        animation_.stop();
    goTo(next);
}

QString WaveBar::caption(const WavePicture& wave) const {
    if (!step_)
        return tr("Whole wave");
    if (*step_ <= wave.lastRing())
        return tr("Ring %1 of %2").arg(*step_).arg(wave.lastRing());
    return tr("Way back, %1 of %2").arg(*step_ - wave.lastRing()).arg(wave.lastStep() - wave.lastRing());
}

void WaveBar::refresh() {
    const WavePicture* wave = showsWave_ && !play_.game() ? picture() : nullptr;
    setVisible(wave != nullptr);
    plan_.update();
    if (!wave) {
        if (animation_.isActive()) {
            animation_.stop();
            actions_.refresh();
        }
        return;
    }
    if (step_ > wave->lastStep())
        step_ = wave->lastStep();
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, wave->lastStep() + 1);
    slider_->setValue(step_.value_or(slider_->maximum()));
    // Of one width all along, so that the bar keeps still.
    const QString widest = tr("Way back, %1 of %1").arg(wave->lastStep());
    caption_->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 16);
    caption_->setText(caption(*wave));
}

void WaveBar::draw(QPainter& painter, const Viewport& view) {
    const Maze* maze = workspace_.document().shown().maze();
    if (!maze || !showsWave_)
        return;
    if (play_.game()) {
        const pacman::PacmanState& state = play_.game()->state();
        return WavePicture(*maze, state.player.cell, routesIn(play_, *maze, state.ghostCount)).drawWhole(painter, view);
    }
    const WavePicture* wave = picture();
    if (!wave)
        return drawTag(painter, {view.size.width() / 2, 24}, tr("The Lee wave needs a player start"), theme().muted);
    if (step_)
        wave->drawStep(painter, view, *step_);
    else
        wave->drawWhole(painter, view);
    drawCharacters(painter, view, *maze);
}

} // namespace sw::ui
