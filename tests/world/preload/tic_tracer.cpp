// Preloaded into dsda-doom. After each tic it appends the player and every sector to trace.bin, as 32-bit numbers.
#include "dsda_memory.h"

#include <cstdlib>
#include <vector>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" std::size_t fwrite(const void* data, std::size_t size, std::size_t count, FILE* file) {
    using namespace dsda;
    if (size == kGhostRecordSize && count == 1) {
        static FILE* const trace = std::fopen("trace.bin", "wb");
        std::vector<int> row{leveltime};
        for (std::size_t field = 0; field < 4; ++field)
            row.push_back(at<int>(data, field * sizeof(int)));
        for (const std::size_t offset : {kPlayerHealth, kPlayerArmour, kPlayerBullets, kPlayerSecrets})
            row.push_back(at<int>(players, offset));
        for (int number = 0; number < numsectors; ++number) {
            const char* sector = sectors + number * kSectorSize;
            if (at<int>(sector, kSectorNumber) != number)
                std::abort(); // It is another build of the engine.
            row.insert(row.end(),
                       {at<int>(sector, kSectorFloor), at<int>(sector, kSectorCeiling), at<short>(sector, kSectorLight),
                        at<short>(sector, kSectorFloorFlat), at<short>(sector, kSectorCeilingFlat)});
        }
        realWrite(row.data(), sizeof(int), row.size(), trace);
        std::fflush(trace);
    }
    return realWrite(data, size, count, file);
}
