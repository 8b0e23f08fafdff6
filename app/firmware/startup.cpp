#include "startup.h"

#include "pins.h"

#include <algorithm>
#include <array>
#include <span>

namespace sw::firmware {

using Handler = void (*)();

// From the linker script.
extern "C" {
extern std::uint8_t stackTop[], dataImage[], dataStart[], dataEnd[], bssStart[], bssEnd[], ccmStart[], ccmEnd[];
extern Handler constructorsStart[], constructorsEnd[];
}

namespace {

/// Not inlined, so that none of its use of the FPU's registers can come before the FPU is on.
[[noreturn, gnu::noinline]] void initialiseAndRun() {
    std::copy_n(dataImage, dataEnd - dataStart, dataStart);
    std::fill_n(bssStart, bssEnd - bssStart, 0);
    std::fill_n(ccmStart, ccmEnd - ccmStart, 0);
    for (const Handler construct : std::span(constructorsStart, constructorsEnd))
        construct();
    run();
}

/// Takes a fresh stack, since the fault may be that the old one overflowed.
[[gnu::naked]] void onFault() {
    asm("movw r0, #:lower16:stackTop\n movt r0, #:upper16:stackTop\n mov sp, r0\n b halt");
}

/// The core's own exceptions. No interrupt is ever enabled.
struct VectorTable {
    void* stack;
    Handler reset;
    std::array<Handler, 14> faults;
};

} // namespace

extern "C" [[noreturn]] void onReset();

[[gnu::section(".vectors"), gnu::used]] constexpr VectorTable kVectors{stackTop,
                                                                       onReset,
                                                                       {onFault, onFault, onFault, onFault, onFault,
                                                                        onFault, onFault, onFault, onFault, onFault,
                                                                        onFault, onFault, onFault, onFault}};

void onReset() {
    scb::CPACR.set(scb::CPACR_FPU);
    scb::VTOR.write(reinterpret_cast<std::uintptr_t>(&kVectors));
    barrier();
    initialiseAndRun();
}

[[gnu::used]] void halt() {
    kRedLed.makeOutput(true);
    // It spins, because a flashing tool cannot attach to a core that sleeps.
    for (;;)
        barrier();
}

} // namespace sw::firmware
