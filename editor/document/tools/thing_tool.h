// Places the player start or another thing.
#pragma once

#include "document/tools/tool.h"

namespace sw::editor {

class ThingTool : public Tool {
public:
    enum class Places { Start, AnyType };

    ThingTool(Workspace& workspace, Places places);

    std::vector<ToolOption> options() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return at_.has_value(); }

protected:
    void reset() override { at_.reset(); }

private:
    Snap aim(const Pointer& pointer) const;
    operations::Operation placed(const Pointer& pointer) const;

    Places places_;
    int type_;
    std::optional<Point> at_;
    Point pressed_;
};

} // namespace sw::editor
