// The touch panel's controller, an STMPE811.
#pragma once

#include "console/hardware.h"

namespace sw::firmware {

class TouchPanel {
public:
    TouchPanel();

    /// Fills in `touch` and `touchWorks`. After a failure it tries again in each frame at first, and then every two
    /// seconds, since a try on a dead bus takes half a frame.
    void read(console::Inputs& inputs);

private:
    bool recover();
    bool sample(std::uint32_t now);

    bool setUp_; ///< The controller has our settings, as far as is known.
    bool works_;
    std::uint32_t lastWorked_;
    std::uint32_t lastTry_;
    std::uint32_t lastControlRead_ = 0;
    std::optional<console::RawTouch> touch_;
};

} // namespace sw::firmware
