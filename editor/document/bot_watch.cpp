#include "document/bot_watch.h"

namespace sw::editor {
namespace {

/// The edit itself, its tree and its first frame come first.
constexpr std::chrono::milliseconds kPauseBeforeBot{120};
/// The window gets the games so far this often.
constexpr std::chrono::milliseconds kBotInstalment{150};

} // namespace

BotWatch::BotWatch(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &BotWatch::playOn);
    connect(&workspace, &Workspace::changed, this, &BotWatch::follow);
    follow(Change::Document);
}

void BotWatch::follow(Changes what) {
    if (!what.testAnyFlags(Change::Document | Change::Level | Change::History))
        return;
    work_.cancel();
    pause_.stop();
    const Document& document = workspace_.document();
    if (what & Change::Document) {
        maze_.reset();
        survey_.reset();
        refusal_.clear();
    }
    if (!document.isMaze() || document.previewing())
        return;
    if (maze_ != document.maze()) {
        maze_ = document.maze();
        stale_ = true;
        Q_EMIT changed();
    }
    if (stale_ || (survey_ && !survey_->complete()))
        pause_.start(kPauseBeforeBot);
}

void BotWatch::playOn() {
    const auto job = [maze = *maze_, begun = stale_ ? std::nullopt : survey_](const std::stop_token& stop) {
        const auto deadline = std::chrono::steady_clock::now() + kBotInstalment;
        Result<check::BotSurvey> survey = begun ? *begun : check::BotSurvey::of(maze);
        while (survey && !survey->complete() && !stop.stop_requested()) {
            survey->playGame(stop);
            if (std::chrono::steady_clock::now() >= deadline)
                break;
        }
        return survey;
    };
    work_.request(job, [this](const Result<check::BotSurvey>& survey) { receive(survey); });
}

void BotWatch::receive(const Result<check::BotSurvey>& survey) {
    stale_ = false;
    survey_ = survey ? std::optional(*survey) : std::nullopt;
    refusal_ = survey ? std::string() : survey.error().message;
    if (survey && !survey->complete())
        playOn();
    Q_EMIT changed();
}

} // namespace sw::editor
