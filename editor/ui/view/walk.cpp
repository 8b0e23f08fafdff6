#include "ui/view/walk.h"

namespace sw::ui {
namespace {

using editor::Change;

/// Whether the door would open just as it did.
bool stillFits(const SectorLevel& level, const world::Door& door) {
    const SectorId id{door.sector};
    const Sector* sector = level.sectors().find(id);
    if (!sector || sector->ceiling != door.shut)
        return false;
    int lowest = std::numeric_limits<int>::max();
    for (const HalfEdge edge : level.edgesOf(id))
        if (const SectorId other = level.sectorOf(edge.twin()); other && other != id)
            lowest = std::min<int>(lowest, level.sectors()[other].ceiling);
    return lowest - rules::kDoorLip == door.top;
}

} // namespace

world::Play<bsp::LiveScene> Walk::play() {
    stack_.resize(document().built().scene.depth());
    return {document().built().scene, progress_, stack_};
}

void Walk::startTime() {
    if (!sinceStart_.isValid())
        sinceStart_.start();
}

void Walk::forgetTime() {
    sinceStart_.invalidate();
    secondsTaken_.reset();
    progress_.exited = false;
}

void Walk::use() {
    startTime();
    play().use(document().camera());
}

bool Walk::advance(const world::Input& input, float seconds) {
    if (input != world::Input{})
        startTime();
    const world::Doors before = progress_.doors;
    const world::Walker camera = play().advance(document().camera(), input, seconds);
    if (progress_.exited && !secondsTaken_) {
        startTime();
        secondsTaken_ = static_cast<double>(sinceStart_.elapsed()) / 1000;
    }
    position_ = camera.position;
    document().setCamera(camera);
    return !std::ranges::equal(before.all(), progress_.doors.all(), {}, &world::Door::ceiling, &world::Door::ceiling);
}

bool Walk::atRest() {
    return play().atRest(document().camera());
}

void Walk::restart() {
    progress_ = {};
    forgetTime();
    document().resetCamera();
}

void Walk::follow(editor::Changes what) {
    if (what & Change::Document)
        progress_ = {};
    if (what & Change::Scene)
        progress_.doors.forgetIf(
            [&](const world::Door& door) { return !stillFits(document().built().scene.level(), door); });
    const Vec2 position = document().camera().position;
    if (std::exchange(position_, position) != position || (what & Change::Document))
        forgetTime();
}

} // namespace sw::ui
