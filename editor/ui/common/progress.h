// Runs slow work off the window's thread. If it lasts, a dialog shows its progress and offers to cancel.
#pragma once

#include "document/edit.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

class QWidget;

namespace sw::ui {

enum class OnCancel {
    Abandon, ///< The step under way is not waited for, so it must own all that it uses.
    Await    ///< For a write, whose outcome must be known. `formats::writeFile` then leaves the old file in place.
};

/// The token tells it that the user has cancelled.
using ProgressStep = std::function<void(std::size_t index, const std::stop_token&)>;

/// Runs the steps from 0 to before `count`. False if the user cancelled.
bool runWithProgress(QWidget* parent, const QString& text, std::size_t count, OnCancel onCancel, ProgressStep step);

/// What each step returned, or none if the user cancelled. `step` owns all that it uses.
template <class Step>
auto readWithProgress(QWidget* parent, const QString& text, std::size_t count, const Step& step) {
    using Results = std::vector<std::invoke_result_t<Step, std::size_t>>;
    const auto results = std::make_shared<Results>();
    const auto keep = [results, step](std::size_t index, const std::stop_token&) { results->push_back(step(index)); };
    return runWithProgress(parent, text, count, OnCancel::Abandon, keep) ? std::move(*results) : Results();
}

/// What `read` returned, or nothing if the user cancelled. `read` owns all that it uses, and may take a token.
template <class Read>
auto readWithProgress(QWidget* parent, const QString& text, const Read& read) {
    using Outcome = std::optional<decltype(editor::runStoppable(read, {}))>;
    const auto result = std::make_shared<Outcome>();
    const auto keep = [result, read](std::size_t, const std::stop_token& stop) {
        result->emplace(editor::runStoppable(read, stop));
    };
    return runWithProgress(parent, text, 1, OnCancel::Abandon, keep) ? std::move(*result) : Outcome();
}

editor::EditRunner editsWithProgress(QWidget* parent);

/// What `write` returned, or nothing if it failed because the user cancelled. `write` takes a token.
template <class Write>
auto writeWithProgress(QWidget* parent, const QString& text, const Write& write) {
    std::optional<std::invoke_result_t<Write, std::stop_token>> result;
    const auto keep = [&](std::size_t, const std::stop_token& stop) { result = write(stop); };
    const bool cancelled = !runWithProgress(parent, text, 1, OnCancel::Await, keep);
    if (cancelled && result && !*result)
        result.reset();
    return result;
}

} // namespace sw::ui
