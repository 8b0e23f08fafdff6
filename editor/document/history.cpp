#include "document/history.h"

namespace sw::editor {

void History::push(Step step, bool merge) {
    const bool continues =
        merge && mergeable_ && current().label == step.label && current().selection == step.selection;
    position_ += continues ? 0 : 1;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(position_), steps_.end());
    steps_.push_back(std::move(step));
    mergeable_ = merge;
}

void History::goTo(std::size_t position) {
    assert(position < steps_.size());
    position_ = position;
    seal();
}

void History::rename(const std::string& name) {
    for (Step& step : steps_)
        step.level.name = name;
}

} // namespace sw::editor
