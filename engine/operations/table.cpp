#include "operations/table.h"

namespace sw::operations {

Result<Level::Content> Operation::refuseKind(const Level& level) {
    if (level.maze())
        return refused("it is for sector levels, and this is a maze");
    return refused("it is for mazes, and this is a sector level");
}

} // namespace sw::operations
