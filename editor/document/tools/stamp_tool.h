// Stamps the chosen prefab. Its outline follows the pointer, and the level shows it while the button is down.
#pragma once

#include "document/tools/tool.h"
#include "edit/prefab.h"

namespace sw::editor {

class StampTool : public Tool {
public:
    explicit StampTool(Workspace& workspace);

    /// `title` names the undo step.
    void choose(const SectorLevel& prefab, std::string title);

    std::vector<ToolOption> options() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return converted_.has_value(); }

protected:
    void reset() override { converted_.reset(); }

private:
    edit::Placement placementAt(const Pointer& pointer) const;
    Guides outlineAt(const edit::Placement& placement) const;
    operations::Operation stamped(const edit::Placement& placement) const;

    std::optional<SectorLevel> prefab_;
    std::optional<SectorLevel> converted_; ///< In the document's format, while the button is down.
    std::vector<std::string> losses_;      ///< Of that conversion.
    std::optional<edit::Placement> previewed_;
    std::string title_;
    int degrees_ = 0;
    int mirrored_ = 0;
};

} // namespace sw::editor
