// Undo and redo as a list of snapshots, which share all that they have in common.
#pragma once

#include "document/selection.h"
#include "level/level.h"

namespace sw::editor {

class History {
public:
    struct Step {
        std::string label; ///< What led here, such as "Draw".
        Level level;
        Selection selection;
    };

    explicit History(Level first) : steps_{{"Opened", std::move(first)}} {}

    const std::vector<Step>& steps() const { return steps_; }
    std::size_t position() const { return position_; }
    const Step& current() const { return steps_[position_]; }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < steps_.size(); }

    /// Drops what could be redone. With `merge`, a run of steps with one label and one selection, such as the
    /// notches of a wheel, makes one step.
    void push(Step step, bool merge);
    /// Ends such a run.
    void seal() { mergeable_ = false; }
    void goTo(std::size_t position);
    /// In every step, for a name is no part of an edit.
    void rename(const std::string& name);
    /// So that undoing the next step brings this selection back.
    void rememberSelection(const Selection& selection) { steps_[position_].selection = selection; }
    /// Changes a step in place, for what is no edit of the user's.
    void rewrite(std::size_t position, Level level) { steps_[position].level = std::move(level); }

private:
    std::vector<Step> steps_;
    std::size_t position_ = 0;
    bool mergeable_ = false;
};

} // namespace sw::editor
