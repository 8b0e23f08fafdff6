// Rotates or scales the selection about its centre, by dragging.
#pragma once

#include "document/tools/tool.h"

namespace sw::editor {

class TransformTool : public Tool {
public:
    enum class Effect { Rotate, Scale };

    TransformTool(Workspace& workspace, Effect effect);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return grip_.has_value(); }

protected:
    void reset() override { grip_.reset(); }

private:
    /// With a caption that gives its measure.
    std::pair<operations::Operation, std::string> transformFor(const Pointer& pointer) const;

    Effect effect_;
    bool shownWithAlt_ = false;
    Point pivot_;
    std::optional<Point> grip_; ///< From the pivot to where the drag began.
};

} // namespace sw::editor
