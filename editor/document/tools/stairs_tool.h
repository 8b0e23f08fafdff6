// Draws stairs from one end to the other. They curve as the pointer did on its way.
#pragma once

#include "document/tools/tool.h"
#include "edit/staircase.h"

namespace sw::editor {

class StairsTool : public Tool {
public:
    explicit StairsTool(Workspace& workspace);

    std::vector<ToolOption> options() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return !trail_.empty(); }

protected:
    void reset() override { trail_.clear(); }

private:
    void extendTrail(const Pointer& pointer);
    /// In steps of 15. A trail that only wavers gives 0.
    double degreesTo(Point end, Coord reach) const;
    edit::Stairway wayTo(const Pointer& pointer) const;

    edit::Stairway way_;       ///< The options, and what was last shown.
    std::vector<Point> trail_; ///< The start, and then where the pointer has been.
};

} // namespace sw::editor
