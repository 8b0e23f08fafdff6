#include "operations/motions.h"

#include "operations/selection_parts.h"

namespace sw::operations {
namespace {

bool isAttached(const SectorLevel& level, const Selection& selection) {
    const std::vector<VertexId> vertices = verticesOf(level, selection);
    const std::vector<LineId> lines = linesOf(level, selection);
    return !std::ranges::all_of(vertices, [&](VertexId vertex) {
        return std::ranges::all_of(level.linesAt(vertex),
                                   [&](LineId line) { return std::ranges::binary_search(lines, line); });
    });
}

/// Gives `how` the subject's centre.
Result<Motion> aboutPivot(const SectorLevel& level, const Pivoted& subject, edit::Transform how) {
    return subject.records.partsIn(level).map([&](const Selection& selection) {
        how.centre = subject.about ? *subject.about : boundsOf(level, selection).centre();
        return Motion{selection, how};
    });
}

Result<Motion> withoutTwisting(const SectorLevel& level, const Pivoted& subject, const edit::Transform& how) {
    return aboutPivot(level, subject, how).map([&](Motion motion) {
        motion.liftsSectors = motion.selection.kind() == Element::Sector && isAttached(level, motion.selection);
        return motion;
    });
}

} // namespace

Result<Motion> motionOf(const Move& move, const SectorLevel& level) {
    return move.records.partsIn(level).map(
        [&](const Selection& selection) { return Motion{selection, edit::Transform::shiftBy(move.by)}; });
}

Result<Motion> motionOf(const Rotate& rotate, const SectorLevel& level) {
    return aboutPivot(level, rotate.subject, edit::Transform::rotation({}, rotate.degrees));
}

Result<Motion> motionOf(const Scale& scale, const SectorLevel& level) {
    return aboutPivot(level, scale.subject, edit::Transform::scaling({}, scale.x, scale.y));
}

Result<Motion> motionOf(const Turn& turn, const SectorLevel& level) {
    return withoutTwisting(level, turn.subject, edit::Transform::rotation({}, turn.way == Turn::Way::Left ? 90 : -90));
}

Result<Motion> motionOf(const Mirror& mirror, const SectorLevel& level) {
    const double x = mirror.way == Mirror::Way::EastWest ? -1 : 1;
    return withoutTwisting(level, mirror.subject, edit::Transform::scaling({}, x, -x));
}

} // namespace sw::operations
