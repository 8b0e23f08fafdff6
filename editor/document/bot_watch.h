// Has the bot play the active document's maze, off the thread that edits it.
#pragma once

#include "check/bot_survey.h"
#include "document/latest_result.h"
#include "document/workspace.h"

#include <QTimer>

namespace sw::editor {

/// It follows the committed maze, and rests during a gesture and once its survey is complete.
class BotWatch : public QObject {
    Q_OBJECT

public:
    BotWatch(Workspace& workspace, QObject* parent);

    /// It has at least one game. Null until there is one for this document, and for a maze that cannot be won.
    const check::BotSurvey* survey() const { return survey_ ? &*survey_ : nullptr; }
    /// Why the bot cannot play the maze, if so.
    const std::string& refusal() const { return refusal_; }
    /// Whether those two are still of an earlier maze of the document.
    bool stale() const { return stale_; }
    bool busy() const { return pause_.isActive() || !work_.upToDate(); }

Q_SIGNALS:
    void changed();

private:
    void follow(Changes what);
    void playOn();
    void receive(const Result<check::BotSurvey>& survey);

    Workspace& workspace_;
    std::optional<Maze> maze_;
    std::optional<check::BotSurvey> survey_;
    std::string refusal_;
    bool stale_ = false;
    QTimer pause_;
    LatestResult<Result<check::BotSurvey>> work_;
};

} // namespace sw::editor
