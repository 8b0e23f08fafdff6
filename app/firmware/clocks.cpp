#include "clocks.h"

namespace sw::firmware {
namespace {

constexpr std::uint32_t kTicksPerMillisecond = kCoreMegahertz * 1000 / 8;
/// Time runs 10.5 times too slowly until the core is on the PLL, so this gives the crystal over 100 ms.
constexpr std::uint32_t kOscillatorLimit = 10;
constexpr std::uint32_t kRegulatorLimit = 100; ///< A second, likewise.

std::uint32_t lastCount = 0;
std::uint32_t spareTicks = 0;
std::uint32_t elapsed = 0;

bool startOscillator(std::uint32_t on, std::uint32_t ready) {
    rcc::CR.set(on);
    return waitUntil(kOscillatorLimit, [ready] { return rcc::CR.has(ready); });
}

/// Both PLLs take 1 MHz. 336 / 2 gives the core's 168 MHz, and 192 / 4 / 8 the pixels' 6 MHz.
void configurePlls(bool crystal) {
    using namespace rcc;
    PLLCFGR.change(PLLCFGR_PLLSRC.mask() | PLLCFGR_PLLM.mask() | PLLCFGR_PLLN.mask() | PLLCFGR_PLLP.mask() |
                       PLLCFGR_PLLQ.mask(),
                   PLLCFGR_PLLSRC(crystal) | PLLCFGR_PLLM(crystal ? 8 : 16) | PLLCFGR_PLLN(336) | PLLCFGR_PLLP(0) |
                       PLLCFGR_PLLQ(7));
    PLLSAICFGR.change(PLLSAICFGR_PLLSAIN.mask() | PLLSAICFGR_PLLSAIR.mask(),
                      PLLSAICFGR_PLLSAIN(192) | PLLSAICFGR_PLLSAIR(4));
    DCKCFGR.change(DCKCFGR_PLLSAIDIVR.mask(), DCKCFGR_PLLSAIDIVR(2));
}

} // namespace

bool startClocks() {
    systick::LOAD.write(systick::LOAD_RELOAD);
    systick::VAL.write(0);
    systick::CTRL.write(systick::CTRL_ENABLE);

    enableClock(rcc::APB1ENR, rcc::APB1ENR_PWREN);
    pwr::CR.set(pwr::CR_VOS);
    configurePlls(startOscillator(rcc::CR_HSEON, rcc::CR_HSERDY));
    if (!startOscillator(rcc::CR_PLLON, rcc::CR_PLLRDY) || !startOscillator(rcc::CR_PLLSAION, rcc::CR_PLLSAIRDY))
        return false;
    // The regulator gives its lowest voltage, which is good for 120 MHz, until some time after the PLL is on.
    if (!waitUntil(kRegulatorLimit, [] { return pwr::CSR.has(pwr::CSR_VOSRDY); }))
        return false;

    // The flash and the buses must be slowed before the core speeds up.
    flash::ACR.write(flash::ACR_LATENCY(5) | flash::ACR_PRFTEN | flash::ACR_ICEN | flash::ACR_DCEN);
    if ((flash::ACR.read() & flash::ACR_LATENCY.mask()) != flash::ACR_LATENCY(5))
        return false;
    rcc::CFGR.write(rcc::CFGR_PPRE1_DIV4 | rcc::CFGR_PPRE2_DIV2);
    pause(0); // New dividers take up to 16 cycles to apply.
    rcc::CFGR.set(rcc::CFGR_SW_PLL);
    return waitUntil(kOscillatorLimit, [] { return rcc::CFGR.has(rcc::CFGR_SWS_PLL); });
}

void enableClock(Register enables, std::uint32_t bit) {
    enables.set(bit);
    enables.read(); // The clock takes a few cycles to arrive.
    barrier();
}

std::uint32_t milliseconds() {
    const std::uint32_t count = systick::VAL.read();
    spareTicks += (lastCount - count) & systick::LOAD_RELOAD;
    lastCount = count;
    elapsed += spareTicks / kTicksPerMillisecond;
    spareTicks %= kTicksPerMillisecond;
    return elapsed;
}

} // namespace sw::firmware
