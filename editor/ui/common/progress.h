// Runs slow work off the window's thread. If it lasts, a dialog shows its progress and offers to cancel.
#pragma once

#include "document/edit.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QWidget;

namespace sw::ui {

enum class OnCancel {
    Abandon, ///< The step under way runs on unseen, so it must own all that it uses.
    Await    ///< For a write, whose outcome must be known. `formats::writeFile` then leaves the old file in place.
};

/// Runs the steps from 0 to before `count`. False if the user cancelled.
bool runWithProgress(QWidget* parent, const QString& text, std::size_t count, OnCancel onCancel,
                     std::function<void(std::size_t)> step);

/// What each step returned, or none if the user cancelled. `step` owns all that it uses.
template <class Step>
auto readWithProgress(QWidget* parent, const QString& text, std::size_t count, const Step& step) {
    using Results = std::vector<std::invoke_result_t<Step, std::size_t>>;
    const auto results = std::make_shared<Results>();
    const auto keep = [results, step](std::size_t index) { results->push_back(step(index)); };
    return runWithProgress(parent, text, count, OnCancel::Abandon, keep) ? std::move(*results) : Results();
}

/// What `read` returned, or nothing if the user cancelled. `read` owns all that it uses.
template <class Read>
auto readWithProgress(QWidget* parent, const QString& text, const Read& read) {
    auto results = readWithProgress(parent, text, 1, [read](std::size_t) { return read(); });
    return results.empty() ? std::nullopt : std::optional(std::move(results.front()));
}

editor::EditRunner editsWithProgress(QWidget* parent);

/// What `write` returned, or nothing if it failed because the user cancelled.
template <class Write>
auto writeWithProgress(QWidget* parent, const QString& text, const Write& write) {
    std::optional<std::invoke_result_t<Write>> result;
    if (!runWithProgress(parent, text, 1, OnCancel::Await, [&](std::size_t) { result = write(); }) && result &&
        !*result)
        result.reset();
    return result;
}

} // namespace sw::ui
