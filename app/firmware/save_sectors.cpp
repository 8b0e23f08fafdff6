#include "save_sectors.h"

#include "clocks.h"

namespace sw::firmware {
namespace {

constexpr std::uint32_t kFirstSaveSector = 10;
constexpr std::uint32_t kWholeWords = flash::CR_PSIZE(2);

Register savedWord(int sector, std::uint32_t word) {
    return {pack::kSaveAddress + sector * pack::kSaveSectorSize + word * 4};
}

bool flashIdle(std::uint32_t limit) {
    return waitUntil(limit, [] { return !flash::SR.has(flash::SR_BSY); });
}

/// Unlocks the flash for `operation`, which `start` sets off.
template <class Start>
void runFlash(std::uint32_t operation, std::uint32_t limit, Start start) {
    // A write to CR stalls the bus for as long as the flash is busy.
    if (!flashIdle(1))
        return;
    if (flash::CR.has(flash::CR_LOCK)) {
        flash::KEYR.write(flash::KEY1);
        flash::KEYR.write(flash::KEY2);
    }
    flash::SR.write(flash::SR_ERRORS);
    flash::CR.write(operation | kWholeWords);
    barrier();
    start();
    barrier();
    if (flashIdle(limit))
        flash::CR.write(flash::CR_LOCK);

    // The data cache may hold what was there before, and can be emptied only while it is off.
    flash::ACR.clear(flash::ACR_DCEN);
    flash::ACR.set(flash::ACR_DCRST);
    flash::ACR.clear(flash::ACR_DCRST);
    flash::ACR.set(flash::ACR_DCEN);
}

} // namespace

std::uint32_t SaveSectors::read(int sector, std::uint32_t word) const {
    return savedWord(sector, word).read();
}

void SaveSectors::program(int sector, std::uint32_t word, std::uint32_t value) {
    runFlash(flash::CR_PG, 2, [=] { savedWord(sector, word).write(value); });
}

void SaveSectors::erase(int sector) {
    runFlash(flash::CR_SER | flash::CR_SNB(kFirstSaveSector + sector), 4000, [] { flash::CR.set(flash::CR_STRT); });
}

} // namespace sw::firmware
