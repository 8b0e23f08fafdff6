#include "playtest/trial.h"

#include "level/actions.h"
#include "playtest/moment.h"
#include "playtest/trial_summary.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sw::playtest {
namespace {

/// A lift or a door turns once. After this many turns, a mover has been to both its ends and goes on.
constexpr int kTurnsThatRepeat = 3;
/// Longer than the dark spell of any strobe.
constexpr int kQuietTics = 2 * world::kTicsPerSecond;

/// Follows one value from the tic at which it first differs from what it would be anyway.
class CourseWatch {
public:
    explicit CourseWatch(int before) : course_{before, before, before, before} {}

    const Course& course() const { return course_; }

    /// Returns whether it has changed, other than by repeating itself.
    bool follow(float tried, float anyway) {
        differs_ = differs_ || tried != anyway;
        const auto value = static_cast<int>(std::lround(tried));
        if (!differs_ || value == course_.end)
            return false;
        const bool rises = value > course_.end;
        if (course_.changes() && rises != rises_)
            ++turns_;
        rises_ = rises;
        course_.end = value;
        course_.lowest = std::min(course_.lowest, value);
        course_.highest = std::max(course_.highest, value);
        course_.repeats = turns_ >= kTurnsThatRepeat;
        return !course_.repeats;
    }

private:
    Course course_;
    bool differs_ = false;
    bool rises_ = false;
    int turns_ = 0;
};

class SectorWatch {
public:
    SectorWatch(const SectorLevel& level, SectorId id)
        : level_(level), id_(id), floor_(record().floor), ceiling_(record().ceiling), light_(record().light),
          hasOwnLighting_(level.profile().sectorTraits(record().special).lighting != rules::Lighting::Steady),
          floorFlatOf_(id), ceilingFlatOf_(id) {}

    /// Returns as `CourseWatch::follow` does.
    bool follow(const SectorLook& tried, const SectorLook& anyway) {
        bool changed = floor_.follow(tried.floor, anyway.floor);
        changed |= ceiling_.follow(tried.ceiling, anyway.ceiling);
        // A flicker takes another course as soon as the line has used a random number.
        if (!hasOwnLighting_)
            changed |= light_.follow(static_cast<float>(tried.light), static_cast<float>(anyway.light));
        floorFlatOf_ = tried.floorFlatOf;
        ceilingFlatOf_ = tried.ceilingFlatOf;
        return changed;
    }

    bool movesForEver() const { return floor_.course().repeats || ceiling_.course().repeats; }
    bool hasMoved() const { return floor_.course().changes() || ceiling_.course().changes(); }

    /// Nothing if the line has left it as it was.
    std::optional<TrialTarget> target() const {
        const TrialTarget target{id_,
                                 floor_.course(),
                                 ceiling_.course(),
                                 light_.course(),
                                 newFlat(floorFlatOf_, &Sector::floorMaterial),
                                 newFlat(ceilingFlatOf_, &Sector::ceilingMaterial)};
        if (hasMoved() || target.light.changes() || target.newFloorFlat || target.newCeilingFlat)
            return target;
        return std::nullopt;
    }

private:
    const Sector& record() const { return level_.sectors()[id_]; }

    std::optional<Material> newFlat(SectorId model, Material Sector::* flat) const {
        const Material& shown = level_.sectors()[model].*flat;
        return shown == record().*flat ? std::nullopt : std::optional(shown);
    }

    const SectorLevel& level_;
    SectorId id_;
    CourseWatch floor_;
    CourseWatch ceiling_;
    CourseWatch light_;
    bool hasOwnLighting_;
    SectorId floorFlatOf_;
    SectorId ceilingFlatOf_;
};

/// Two games side by side, in one of which the line has been set off.
class Comparison {
public:
    Comparison(Game tried, Game anyway) : tried_(std::move(tried)), anyway_(std::move(anyway)) {}

    void run(Trial& trial) {
        follow();
        while (tried_.tic() < kMostTrialTics && (tried_.tic() < trial.tics + kQuietTics || isUnderWay())) {
            tried_.advance({});
            anyway_.advance({});
            if (follow())
                trial.tics = tried_.tic();
        }
        for (const auto& [id, watch] : watches_)
            if (const std::optional<TrialTarget> target = watch.target())
                trial.targets.push_back(*target);
    }

private:
    bool follow() {
        const Moment tried(tried_);
        const Moment anyway(anyway_);
        bool changed = false;
        for (const SectorId id : tried_.changedSectors()) {
            SectorWatch& watch = watches_.try_emplace(id, tried_.scene().level(), id).first->second;
            changed |= watch.follow(tried.sector(id), anyway.sector(id));
        }
        return changed;
    }

    /// Whether a mover of the line's has yet to finish, or to show that it never will.
    bool isUnderWay() const {
        const std::vector<SectorId> movingAnyway = anyway_.movingSectors();
        return std::ranges::any_of(tried_.movingSectors(), [&](SectorId id) {
            const auto watch = watches_.find(id);
            if (watch != watches_.end() && watch->second.hasMoved())
                return !watch->second.movesForEver();
            return !std::ranges::binary_search(movingAnyway, id);
        });
    }

    Game tried_;
    Game anyway_;
    std::map<SectorId, SectorWatch> watches_;
};

} // namespace

Trial tryOut(const bsp::LiveScene& scene, LineId line) {
    Trial trial{.line = line, .lock = actionOf(scene.level(), scene.level().lines()[line]).lock};
    const Result<Game> start = Game::start(scene, {.scope = Scope::Machinery});
    if (!start) {
        trial.summary = start.error().message;
        return trial;
    }
    Game tried = *start;
    trial.arrival = tried.destinationOf(line);
    tried.setOff(line);
    trial.ending = tried.status().ending;
    if (trial.ending == Ending::None)
        Comparison(std::move(tried), *start).run(trial);
    trial.summary = summaryOf(trial, scene.level());
    return trial;
}

} // namespace sw::playtest
