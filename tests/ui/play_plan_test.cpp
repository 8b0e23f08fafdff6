#include "play_rig.h"
#include "support/sample_packs.h"
#include "ui/common/theme.h"
#include "ui/plan/trail.h"

#include <numbers>

namespace sw::test {
namespace {

/// Plays the showcase from its start to its exit, by way of its secret.
class ShowcaseTour {
public:
    explicit ShowcaseTour(const bsp::LiveScene& scene) : run(must(playtest::Game::start(scene, {}))) {
        walk({{64, -24}, {-100, -10}, {-100, 64}});
        useTowards({-128, 64});
        walk({{-200, 64}, {-100, 64}, {-90, -15}, {64, -24}, {200, -10}, {226, 96}});
        useTowards({256, 96});
        walk({{330, 96}, {590, 40}, {600, -96}, {592, -192}, {544, -272}, {512, -325}});
        useTowards({512, -352});
        liftDown = run.tic();
        walk({{512, -384}});
        wait(4 * world::kTicsPerSecond);
        walk({{440, -400}, {352, -416}});
        arrived = run.tic();
        walk({{-480, -40}});
        hasKey = run.tic();
        walk({{-420, -105}, {-340, -150}, {-110, -112}, {64, -112}, {64, 130}});
        useTowards({64, 160});
        walk({{64, 288}});
    }

    playtest::Run run;
    int liftDown = 0; ///< These are tics.
    int arrived = 0;
    int hasKey = 0;

private:
    playtest::PlayerLook player() const { return run.moment().player().value_or(playtest::PlayerLook{}); }

    std::int16_t turnTo(Vec2 place) const {
        const Vec2 way = place - player().position;
        const double turns = std::atan2(way.y, way.x) / (2 * std::numbers::pi) - player().angle / 360;
        return static_cast<std::int16_t>(std::lround(std::remainder(turns, 1) * 0xFFFE));
    }

    void wait(int tics) {
        for (int tic = 0; tic < tics; ++tic)
            run.advance({});
    }

    /// A teleport or the exit ends a leg too.
    void walk(std::initializer_list<Vec2> places) {
        constexpr int kLongestLeg = 10 * world::kTicsPerSecond;
        for (const Vec2 place : places) {
            const int start = run.tic();
            const auto isThere = [&] {
                const playtest::Status status = run.game().status();
                return length(place - player().position) < 12 || status.teleportedAt > start ||
                       status.ending != playtest::Ending::None;
            };
            while (!isThere() && run.tic() < start + kLongestLeg)
                run.advance({.forward = world::kWalkForward / 2, .turn = turnTo(place)});
            CAPTURE(place.x, place.y);
            REQUIRE(isThere());
        }
    }

    void useTowards(Vec2 place) {
        run.advance({.turn = turnTo(place), .use = true});
        wait(world::kTicsPerSecond);
    }
};

struct ShowcaseRig : PlayRig {
    ShowcaseRig() : PlayRig(sampleLevel("showcase").asSectors()) { window().plan().fit(); }

    /// Paused at its start.
    ShowcaseTour watchTour() {
        ShowcaseTour tour(document().built().scene);
        play().watch(tour.run);
        play().seek(0);
        return tour;
    }

    /// The part of the plan that shows a square of the map.
    QImage planAround(At at, int reach) {
        return window()
            .plan()
            .grab(QRect(pixel({at.x - reach, at.y + reach}), pixel({at.x + reach, at.y - reach})))
            .toImage();
    }

    bool shows(const QColor& colour, At at, int reach) {
        const QImage part = planAround(at, reach);
        for (int y = 0; y < part.height(); ++y)
            for (int x = 0; x < part.width(); ++x)
                if (part.pixel(x, y) == colour.rgb())
                    return true;
        return false;
    }
};

} // namespace

TEST_CASE("The showcase can be finished, with its key and its secret") {
    const playtest::Status status =
        ShowcaseTour(bsp::LiveScene(sampleLevel("showcase").asSectors())).run.game().status();
    CHECK(status.ending == playtest::Ending::Exit);
    CHECK(status.keys != 0);
    CHECK(std::pair(status.secrets, status.allSecrets) == std::pair(1, 1));
}

TEST_CASE("The plan shows the player, the trail, a lift on its way and a key that is gone, until play stops") {
    ShowcaseRig rig;
    constexpr At kStart{80, -320};
    constexpr At kKey{-480, 72};
    constexpr At kOnLift{530, -404};
    constexpr At kOnTrail{460, 68};
    constexpr At kUnderLeap{-20, -178}; // Between the teleport and its destination.
    const QColor keyColour = QColor::fromRgb(rig.level().profile().things.find(5)->colour);
    const QImage editing = rig.window().plan().grab().toImage();
    const ShowcaseTour tour = rig.watchTour();
    const QImage lift = rig.planAround(kOnLift, 6);
    const QImage trail = rig.planAround(kOnTrail, 12);
    const QImage leap = rig.planAround(kUnderLeap, 10);

    rig.play().seek(tour.liftDown);
    CHECK(rig.shows(ui::theme().camera, {512, -328}, 16));
    CHECK(!rig.shows(ui::theme().camera, kStart, 16));
    CHECK(rig.planAround(kOnLift, 6) != lift);
    CHECK(rig.planAround(kOnTrail, 12) != trail);
    CHECK(rig.shows(keyColour, kKey, 32));

    rig.play().seek(tour.hasKey);
    CHECK(!rig.shows(keyColour, kKey, 32));
    CHECK(rig.planAround(kOnLift, 6) == lift);
    CHECK(rig.planAround(kUnderLeap, 10) == leap);

    rig.play().seek(1);
    CHECK(rig.planAround(kOnTrail, 12) == trail);
    rig.play().seek(tour.hasKey);
    rig.play().stop();
    CHECK(rig.window().plan().grab().toImage() == editing);
}

TEST_CASE("The plan keeps the player in sight, unless the pointer is on it or it shows the whole level") {
    ShowcaseRig rig;
    ui::PlanCanvas& plan = rig.window().plan();
    rig.hoverOn(rig.view());
    const ShowcaseTour tour = rig.watchTour();
    const ui::Viewport whole = plan.viewport();
    rig.play().seek(tour.arrived);
    CHECK(plan.viewport().showsSameAs(whole));

    plan.fit({Point::units(-600, 0), Point::units(-400, 200)}, 4);
    const auto playerShows = [&] {
        return plan.rect().contains(plan.viewport().toScreen(rig.player().position).toPoint());
    };
    rig.play().seek(tour.liftDown);
    CHECK(playerShows());
    rig.hoverOn(plan);
    rig.play().seek(tour.arrived);
    CHECK(!playerShows());
}

TEST_CASE("A trial labels its target on the plan, says what it comes to, and follows an edit") {
    ShowcaseRig rig;
    constexpr At kBelowLift{512, -440};
    const QImage unlabelled = rig.planAround(kBelowLift, 14);
    const auto tryLineAt = [&](At at) {
        rig.document().select(rig.level().linesIn(Box::around(Point::nearest(at.x, at.y), kUnit)));
        rig.trigger("play.try-line");
    };
    tryLineAt({512, -352});
    CHECK(rig.notice() == "Sector 26: floor 80 → -16 → 80 in 4.4 s.");
    CHECK(rig.planAround(kBelowLift, 14) != unlabelled);

    rig.document().select(rig.sectorAt({512, -384}));
    rig.enter("sector.floor", "64");
    Rig::waitFor([&] { return rig.notice().starts_with("Sector 26: floor 64 → -16 → 64"); });
    rig.trigger("play.try-line");

    CHECK(!rig.shows(ui::theme().special, {-480, 128}, 16));
    tryLineAt({384, -416});
    CHECK(rig.shows(ui::theme().special, {-480, 128}, 16));
}

TEST_CASE("A long trail is drawn once, and then only its new end") {
    std::vector<playtest::Footprint> trail;
    trail.reserve(20'000);
    for (int tic = 0; tic < 20'000; ++tic)
        trail.push_back({heading(static_cast<float>(tic)) * static_cast<float>(50 + tic % 97)});
    const ui::Viewport view{{0, 0, 0.2}, {100, 100}};
    ui::TrailPicture picture;
    picture.draw(view, 1, ui::Footprints(trail).first(19'990));
    picture.draw(view, 1, trail);
    CHECK(picture.footprintsRead() < 30);
    CHECK(picture.draw(view, 1, ui::Footprints(trail).first(50)) ==
          ui::TrailPicture().draw(view, 1, ui::Footprints(trail).first(50)));
}

} // namespace sw::test
