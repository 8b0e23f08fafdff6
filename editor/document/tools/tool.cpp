#include "document/tools/tool.h"

#include "document/perform.h"
#include "document/workspace.h"

#include <iterator>

namespace sw::editor {

void addPath(Guides& guides, std::span<const Point> corners) {
    for (std::size_t corner = 1; corner < corners.size(); ++corner)
        guides.lines.push_back({corners[corner - 1], corners[corner]});
}

Document& Tool::document() const {
    return workspace_.document();
}

void Tool::cancel() {
    reset();
    document().endPreview();
    show({});
}

bool Tool::snapping(const Pointer& pointer) const {
    return workspace_.settings().grid.snap != pointer.shift;
}

Snap Tool::snapped(const Pointer& pointer) const {
    if (!snapping(pointer))
        return {pointer.at.rounded()};
    return snap(document().sectors(), workspace_.settings().grid, pointer.at, pointer.reach);
}

void Tool::show(Guides guides) {
    workspace_.previewer().drop();
    shown_.reset();
    guides_ = std::move(guides);
    Q_EMIT workspace_.changed(Change::Gesture);
}

void Tool::show(Guides guides, const operations::Operation& operation, std::vector<std::vector<Point>> strokes) {
    showResult(std::move(guides), editOf(document(), operation), std::move(strokes));
}

void Tool::showUnchanged(Guides guides) {
    showResult(std::move(guides), [level = document().sectors()] { return level; }, {});
}

void Tool::showResult(Guides guides, const Edit& edit, std::vector<std::vector<Point>> strokes) {
    guides.filled = std::move(guides_.filled); // It belongs to the level on show, until the next one arrives.
    guides_ = std::move(guides);
    const auto filled = std::make_shared<std::vector<edit::Loop>>();
    const auto surveyAndEdit = [edit, filled, level = document().sectors(),
                                strokes = std::move(strokes)](const std::stop_token& stop) {
        for (const std::vector<Point>& stroke : strokes)
            std::ranges::move(edit::voidFilledBeyond(level, stroke), std::back_inserter(*filled));
        return edit(stop);
    };
    workspace_.previewer().request(surveyAndEdit,
                                   [this, filled, before = document().sectors()](const Result<SectorLevel>& result) {
                                       shown_ = {before, result};
                                       guides_.filled = std::move(*filled);
                                       guides_.refusal = result ? "" : result.error().message;
                                       if (result)
                                           document().preview(*result);
                                       else
                                           document().endPreview();
                                       Q_EMIT workspace_.changed(Change::Gesture);
                                   });
    if (workspace_.previewer().behind())
        Q_EMIT workspace_.changed(Change::Gesture);
}

bool Tool::finish(const operations::Operation& operation) {
    reset();
    show({});
    return performAndSelect(document(), operation);
}

bool Tool::finishAsShown(const operations::Operation& operation) {
    const std::optional<Result<SectorLevel>> result = shownResult();
    reset();
    show({});
    return performAndSelect(document(), operation, result);
}

std::optional<Result<SectorLevel>> Tool::shownResult() const {
    if (!shown_ || workspace_.previewer().behind() || &shown_->before.records() != &document().sectors().records())
        return std::nullopt;
    return shown_->result;
}

} // namespace sw::editor
