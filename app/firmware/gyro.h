// The gyroscope: an L3GD20, or an I3G4250D on later boards.
#pragma once

#include "console/hardware.h"

namespace sw::firmware {

/// Needs `startSpi`.
class Gyro {
public:
    /// Fills in the rates of turn since the last call, `gyroWorks` and `touchMirrored`. Starts the sensor whenever it
    /// is found asleep.
    void read(console::Inputs& inputs);

private:
    bool findAndStart();

    bool works_ = false;
    bool lateBoard_ = false;
};

} // namespace sw::firmware
