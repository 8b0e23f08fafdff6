// Draws an arc: its two ends, and then a point that it passes through.
#pragma once

#include "document/tools/tool.h"
#include "operations/drawing.h"

namespace sw::editor {

class ArcTool : public Tool {
public:
    explicit ArcTool(Workspace& workspace);

    std::vector<ToolOption> options() override {
        return {{"Lines", &lines_, operations::Arc::kMinLines, operations::Arc::kMaxLines}};
    }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return !ends_.empty(); }

protected:
    void reset() override { ends_.clear(); }

private:
    std::vector<Point> ends_;
    int lines_ = operations::Arc().lines;
};

} // namespace sw::editor
