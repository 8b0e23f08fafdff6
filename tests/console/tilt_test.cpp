// Tilt in a hand, which trembles and sways.
#include "console/tilt.h"
#include "support/catch.h"

#include <cmath>
#include <functional>

using namespace sw;
using namespace sw::console;

namespace {

/// `rate` gives degrees a second from the time in seconds. A tremor of 8 Hz is added. Returns the greatest tilt.
float holdInHand(Tilt& tilt, double seconds, const std::function<double(double)>& rate) {
    float most = 0;
    for (int milliseconds = 0; milliseconds < seconds * 1000; milliseconds += 15) {
        const double time = milliseconds / 1000.0;
        const double degreesASecond = rate(time) + 1.2 * std::sin(50 * time);
        tilt.feed(RawGyro{static_cast<std::int16_t>(degreesASecond * 1e6 / kGyroMicrodegrees)}, 15);
        most = std::max(most, length(tilt.degrees()));
    }
    return most;
}

} // namespace

TEST_CASE("a bias that is off by 0.7 degrees a second does not steer in a hand that sways") {
    Tilt tilt;
    holdInHand(tilt, 1, [](double) { return 5.7; });
    REQUIRE(tilt.calibrated());
    const double sway = GENERATE(0.0, 0.3, 1.0);
    CHECK(holdInHand(tilt, 120, [&](double time) { return 5 + sway * std::sin(2 * time); }) < kDeadTilt);
}

TEST_CASE("a slow tilt is not taken for a bias, and is kept while it is held") {
    Tilt tilt;
    holdInHand(tilt, 2, [](double) { return -8; });
    holdInHand(tilt, 5, [](double time) { return -8 + 5 * std::sin(time * 3.14 / 5); }); // 16 degrees.
    const float reached = tilt.degrees().x;
    CHECK(reached > 13);
    holdInHand(tilt, 30, [](double) { return -8; });
    CHECK(std::abs(tilt.degrees().x - reached) < 1);
}
