// Carries a clip at the pointer until a click lays it down.
#pragma once

#include "document/tools/tool.h"

namespace sw::editor {

class PasteTool : public Tool {
public:
    explicit PasteTool(Workspace& workspace);

    /// Becomes the active tool, with the clip's middle at `at`, and afterwards hands back to the one before.
    void carry(const SectorLevel& clip, const Pointer& at);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void key(ToolKey key) override;
    bool busy() const override { return clip_.has_value(); }

protected:
    void reset() override;

private:
    operations::Operation pasted() const;

    std::optional<SectorLevel> clip_;
    Tool* previous_ = nullptr;
    Point middle_;
    Point anchor_; ///< The corner of the clip that snaps.
    Point target_;
};

/// Tells the user what a clip lost in being converted to the document's format, if anything.
void announceLosses(Document& document, const std::vector<std::string>& losses);

} // namespace sw::editor
