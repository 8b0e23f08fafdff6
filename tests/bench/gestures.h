// Times gestures in the real window, each from its event to the new plan and the new software frame.
#pragma once

#include "stress_maps.h"

#include <string>

namespace sw::bench {

/// In elapsed milliseconds, one of each for an event.
struct GestureTimes {
    std::string name;
    std::vector<double> event;   ///< Its handling, with the edit.
    std::vector<double> build;   ///< The wait for the worker's tree.
    std::vector<double> paint;   ///< Of the plan, the 3-D frame and all other widgets.
    std::vector<double> total;   ///< Those three. They are made to follow one another.
    std::vector<double> present; ///< Composing the window and sending it to the display, which is not in the total.
};

/// From Open to the plan and the first frame, in a window that is already up.
double openingMs(const std::string& path);

} // namespace sw::bench
