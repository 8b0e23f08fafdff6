// Places the axes of the mirrors in which edits are repeated.
#pragma once

#include "document/tools/tool.h"
#include "edit/mirrors.h"

namespace sw::editor {

class AxisTool : public Tool {
public:
    explicit AxisTool(Workspace& workspace);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return held_; }

protected:
    void reset() override { held_ = false; }

private:
    /// The mirrors at the pointer. If neither is on, the one between left and right is.
    edit::Mirrors mirrorsAt(const Pointer& pointer) const;

    bool held_ = false;
};

/// The lines of the mirrors that are on, from edge to edge of the map.
std::vector<Segment> axesOf(const edit::Mirrors& mirrors);

} // namespace sw::editor
