#include "playtest/run.h"

namespace sw::playtest {
namespace {

constexpr int kTicsBetweenKeyframes = 1024;
/// Beyond this, every second one is dropped.
constexpr std::size_t kMostKeyframes = 96;

Footprint footprintOf(const Game& game) {
    const world::Body* player = game.state().playerBody();
    if (!player)
        return {};
    return {world::toFloat(player->place), player->teleportedAt == game.tic()};
}

} // namespace

Run::Run(const Game& start, std::vector<world::Command> recorded)
    : game_(start), before_(start), commands_(std::move(recorded)), keyframes_{{start}}, trail_{footprintOf(start)} {}

bool Run::hasExited() const {
    return game_.state().summary.exit != world::Exit::None;
}

void Run::forgetKeyframesFrom(int tic) {
    std::erase_if(keyframes_, [&](const Keyframe& keyframe) { return keyframe.game.tic() >= tic; });
}

void Run::addKeyframe(bool followsEdit) {
    if (keyframes_.size() >= kMostKeyframes) {
        for (std::size_t place = 1; 2 * place < keyframes_.size(); ++place)
            keyframes_[place] = std::move(keyframes_[2 * place]);
        keyframes_.erase(keyframes_.begin() + kMostKeyframes / 2, keyframes_.end());
    }
    keyframes_.push_back({game_, edition_, followsEdit});
}

void Run::branch() {
    if (!std::exchange(wasCarried_, false))
        return;
    forgetKeyframesFrom(tic());
    // A drag edits the level in every tic. One keyframe for each second of it is enough.
    if (keyframes_.size() > 1 && keyframes_.back().followsEdit &&
        keyframes_[keyframes_.size() - 2].game.tic() > tic() - world::kTicsPerSecond)
        keyframes_.pop_back();
    addKeyframe(true);
}

void Run::playNext() {
    game_.advance(commands_[tic()]);
    const auto now = static_cast<std::size_t>(tic());
    trail_.resize(std::max(trail_.size(), now + 1));
    trail_[now] = footprintOf(game_);
    if (hasExited())
        commands_.resize(now);
    if (tic() >= keyframes_.back().game.tic() + kTicsBetweenKeyframes)
        addKeyframe(false);
}

void Run::advance(const world::Command& command) {
    if (hasExited())
        return;
    commands_.resize(tic());
    commands_.push_back(command);
    forgetKeyframesFrom(tic() + 1);
    replay();
}

bool Run::replay() {
    if (tic() >= length() || hasExited())
        return false;
    branch();
    before_ = game_;
    playNext();
    return true;
}

void Run::seek(int wanted) {
    wanted = std::clamp(wanted, 0, length());
    if (wanted == tic())
        return;
    if (wanted > tic())
        branch();
    const bsp::LiveScene scene = game_.scene();
    const int edition = edition_;
    const auto later =
        std::ranges::upper_bound(keyframes_, wanted, {}, [](const Keyframe& each) { return each.game.tic(); });
    if (const Keyframe& keyframe = *std::prev(later); wanted < tic() || keyframe.game.tic() > tic()) {
        game_ = keyframe.game;
        edition_ = keyframe.edition;
    }
    while (tic() < std::min(wanted, length()) && !hasExited())
        playNext();
    wasCarried_ = std::exchange(edition_, edition) != edition;
    if (wasCarried_)
        game_ = game_.carriedInto(scene);
    before_ = game_;
}

void Run::follow(const bsp::LiveScene& edited) {
    const bool isEdit = edited.level() != game_.scene().level();
    wasEdited_ = wasEdited_ || (isEdit && length() > 0);
    wasCarried_ = wasCarried_ || isEdit;
    ++edition_;
    before_ = before_.carriedInto(edited);
    game_ = game_.carriedInto(edited);
    // Before the first tic there is nothing to carry, and the player belongs on the start.
    if (length() == 0 && game_.setup().scope == Scope::Everything)
        before_ = game_ = Game::start(edited, game_.setup()).value_or(game_);
    trail_[tic()] = footprintOf(game_);
}

std::span<const Footprint> Run::trail() const {
    return std::span(trail_).first(tic() + 1);
}

} // namespace sw::playtest
