// Hides short failures of the touch controller from the screens.
#pragma once

#include "console/hardware.h"

namespace sw::console {

class TouchDropouts {
public:
    /// In milliseconds. A longer failure is a dead panel.
    static constexpr int kLongest = 300;

    /// During a dropout the panel counts as working, and a finger stays where it was.
    Inputs bridged(Inputs inputs, int elapsed) {
        if (inputs.touchWorks) {
            failedFor_ = 0;
            lastTouch_ = inputs.touch;
        } else if (failedFor_ < kLongest) {
            failedFor_ += elapsed;
            inputs.touchWorks = true;
            inputs.touch = lastTouch_;
        }
        return inputs;
    }

private:
    int failedFor_ = 0;
    std::optional<RawTouch> lastTouch_;
};

} // namespace sw::console
