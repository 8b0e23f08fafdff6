#include "operations/table.h"

#include "operations/symmetry.h"

namespace sw::operations {

Operation Operation::mirroredIn(const edit::Mirrors& mirrors) const {
    Operation mirrored = *this;
    mirrored.mirrors_ = mirrors;
    return mirrored;
}

Result<Level::Content> Operation::operator()(const Level& level, const Context& context) const {
    if (mirrors_.any() && level.sectorLevel())
        return runMirrored(mirroredIn({}), level, mirrors_, context);
    return run_(entry_.get(), level, context);
}

Result<Level::Content> Operation::refuseKind(const Level& level) {
    if (level.maze())
        return refused("it is for sector levels, and this is a maze");
    return refused("it is for mazes, and this is a sector level");
}

} // namespace sw::operations
