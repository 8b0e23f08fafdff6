// A thumbnail and the count of problems for each level of the project. They are made off the window's thread, a level
// at a time, and again only when the level or its resources change.
#pragma once

#include "document/path_watch.h"
#include "document/workspace.h"
#include "project/project.h"

#include <QImage>

namespace sw::ui {

/// In logical pixels.
inline constexpr QSize kThumbnailSize{64, 48};

struct LevelCard {
    QImage thumbnail;
    bool maze = false;
    QString title; ///< What its resources call it, if anything.
    int errors = 0;
    int warnings = 0;
    QString fault; ///< Why it cannot be loaded, if so.
};

class LevelSurvey : public QObject {
    Q_OBJECT

public:
    LevelSurvey(editor::Workspace& workspace, QObject* parent);
    ~LevelSurvey() override;

    /// It does nothing until it is wanted.
    void setWanted(bool wanted);
    /// Null until there is one. It may be of an earlier state of the level.
    const LevelCard* cardOf(const project::ProjectLevel& level) const;

Q_SIGNALS:
    /// A card is new, or a file may have come or gone.
    void changed();

private:
    using Key = std::pair<std::string, std::string>;
    struct Cache;

    /// All that a card depends on.
    struct Inputs {
        std::uint64_t file = 0;
        std::uint64_t surroundings = 0;
        std::optional<Level> open; ///< The level with its unsaved edits, if it has any.

        bool operator==(const Inputs&) const = default;
    };

    void followProject();
    void stampSurroundings();
    void surveyNext();

    editor::Workspace& workspace_;
    bool wanted_ = false;
    std::map<Key, std::pair<Inputs, LevelCard>> cards_;
    std::optional<std::uint64_t> surroundings_; ///< Of the game, the port and the resources.
    std::shared_ptr<Cache> cache_;              ///< For the worker, while one level follows another.
    std::size_t next_ = 0;                      ///< The levels before it are up to date.
    QTimer pause_;
    QTimer stirred_;
    QTimer news_; ///< Tells of many cards at once.
    editor::PathWatch watch_;
    editor::LatestResult<std::uint64_t> stamped_;
    editor::LatestResult<LevelCard> made_;
};

} // namespace sw::ui
