// Gets the player to one goal, leg by leg, through whatever doors, lifts and teleports lie on the way.
#pragma once

#include "solve/pilot/pilot.h"

namespace sw::solve {

class Traveller {
public:
    /// Both must outlive it.
    Traveller(Ways& ways, Effort& effort) : ways_(ways), effort_(effort) {}

    /// Each returns whether it got there, or to an exit. If not, the play is left anywhere. The first also ends early,
    /// and well, where a line on the way has shut it until something else that lasts is set off.
    bool setOff(Play& play, Goal goal);
    bool goTo(Play& play, RegionId region);

    /// A plan from where the play is, which counts as effort.
    std::unique_ptr<Plan> plan(const Play& play, const Plan::Limit& limit);

    /// Those that were set off in passing between the two, where something has done harm.
    void shunLinesUsedUp(const Play& before, const Play& after, Goal meant);
    Lessons& lessons() { return lessons_; }
    /// The way by which the last goal was set off.
    const Way* lastWay() const { return lastWay_; }
    /// Whether the player died on the last journey.
    bool died() const { return journey_.deaths > 0; }
    /// Where the pilot last gave up, if anywhere.
    std::optional<Vec2> lastTrouble() const { return lastTrouble_; }

private:
    struct PlayedLeg {
        const Way* way = nullptr;
        Play before;
        LegResult result;
    };
    /// The way to one goal so far.
    struct Journey {
        std::vector<PlayedLeg> legs;
        int setbacks = 0;
        int deaths = 0;
        bool hurries = false;
    };

    bool travel(Play& play, Goal goal, RegionId region);
    /// Returns whether it worked. If it did not even get on, the play is as it was.
    bool tryLeg(const Leg& leg, Machinery& machinery, Play& play);
    bool takesBackCircle(const Way& way, Play& play);
    void takeBackLastLeg(Play& play);
    void goBackTo(std::size_t leg, Play& play);
    void learnFrom(const LegResult& result, const Leg& leg);

    Ways& ways_;
    Effort& effort_;
    Lessons lessons_;
    const Way* lastWay_ = nullptr;
    Journey journey_;
    std::optional<Vec2> lastTrouble_;
};

} // namespace sw::solve
