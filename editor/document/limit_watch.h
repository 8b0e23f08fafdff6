// Keeps the counts of the original renderer's limits up to date for the active document, off the thread that edits it.
#pragma once

#include "document/latest_result.h"
#include "document/workspace.h"
#include "limits/built_map.h"
#include "limits/counter.h"
#include "limits/heat_map.h"

#include <QTimer>

namespace sw::editor {

/// It follows the committed level, and works only for a port with such limits or while something is asked of it. All
/// that it gives is of an earlier level of the same document until `upToDate`.
class LimitWatch : public QObject {
    Q_OBJECT

public:
    struct Wishes {
        bool cameraCounts = false;
        bool heatMap = false;
        limits::Doors doors = limits::Doors::AsAtStart;

        bool operator==(const Wishes&) const = default;
    };

    LimitWatch(Workspace& workspace, QObject* parent);

    const Wishes& wishes() const { return wishes_; }
    void setWishes(const Wishes& wishes);

    bool portHasLimits() const { return portLimits_.has_value(); }
    /// The port's, or else Doom's.
    limits::Counts sizes() const { return portLimits_.value_or(limits::kDoomLimits); }

    /// Empty while there are no nodes to count on.
    std::optional<limits::NodeOrigin> origin() const;
    /// Why the level cannot be counted, if so.
    const std::string& refusal() const { return shown_.refusal; }
    std::optional<limits::Counts> atCamera();
    /// Null unless it is wished for and has been begun.
    const std::shared_ptr<const limits::HeatMap>& heatMap() const { return shown_.heat; }
    bool upToDate() const { return !pause_.isActive() && work_.upToDate(); }

Q_SIGNALS:
    /// Not for a move of the camera.
    void changed();

private:
    struct Survey {
        std::string refusal;
        limits::NodeOrigin origin = limits::NodeOrigin::Draft;
        std::shared_ptr<const limits::Stage> stage;
        std::shared_ptr<const limits::HeatMap> heat;
    };

    void follow(Changes what);
    void restart(std::chrono::milliseconds pause);
    void survey(limits::NodeEffort effort);
    void receive(const Survey& survey);
    void countOn();

    Workspace& workspace_;
    Wishes wishes_;
    std::optional<SectorLevel> level_;
    Origin origin_;
    std::optional<limits::Counts> portLimits_;

    Survey shown_;
    std::optional<limits::Counter> counter_; ///< Of the stage that is shown.
    /// The last on a draft. The next draft differs less from that than from the exporter's nodes.
    std::shared_ptr<const limits::HeatMap> draftHeat_;
    limits::NodeEffort effort_ = limits::NodeEffort::AtHand;
    QTimer pause_;
    LatestResult<Survey> work_;
};

} // namespace sw::editor
