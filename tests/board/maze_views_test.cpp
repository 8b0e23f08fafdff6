// A maze's views from inside, on the firmware.
#include "budgets.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Of the board's screen.
int pixelsInked(const Twins& twins, console::Ink ink, console::Rect area) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            count += int{twins.board->screen()[y * console::kScreenWidth + x] == console::palette()[ink].packed()};
    return count;
}

} // namespace

TEST_CASE("the pause screen goes round a maze's three views, and both 3-D ones have the player on a minimap") {
    using enum console::MazeView;
    constexpr console::Rect kMinimap{160, 30, 80, 86};
    constexpr console::Rect kBelowMiddle{100, 175, 40, 50};
    Twins twins(packOf({{sampleLevel("maze")}}));
    twins.tap({console::rowAt(0), console::rowAt(4)});
    CHECK(twins.state().view == FirstPerson);
    CHECK(pixelsInked(twins, console::kAccent, kMinimap) > 25);
    CHECK(pixelsInked(twins, console::kAccent, kBelowMiddle) == 0);

    twins.tap({console::kPauseButton, console::rowAt(2)});
    CHECK(twins.state().view == Chase);
    CHECK(pixelsInked(twins, console::kAccent, kMinimap) > 25);
    CHECK(pixelsInked(twins, console::kAccent, kBelowMiddle) > 300);

    twins.tap({console::kPauseButton, console::rowAt(2)});
    CHECK(twins.state().view == Above);
}
