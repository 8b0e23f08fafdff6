// Where Debian 12's dsda-doom 0.25.6 for amd64 keeps what the tests and the benchmark read. It exports its globals.
//
// With -export_ghost it writes one record of the player after each tic, which is where a preloaded library gets its
// turn.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>

#include <dlfcn.h>

// NOLINTBEGIN(readability-identifier-naming): the names are the engine's.
extern "C" {
extern char players[];
extern char* sectors;
extern int numsectors;
extern int leveltime;
void P_Ticker();
}
// NOLINTEND(readability-identifier-naming)

namespace dsda {

inline constexpr std::size_t kGhostRecordSize = 36;
inline constexpr std::size_t kSectorSize = 328;

// Offsets in bytes.
inline constexpr std::size_t kSectorNumber = 0;
inline constexpr std::size_t kSectorFloor = 8;
inline constexpr std::size_t kSectorCeiling = 12;
inline constexpr std::size_t kSectorFloorFlat = 268;
inline constexpr std::size_t kSectorCeilingFlat = 270;
inline constexpr std::size_t kSectorLight = 272;
inline constexpr std::size_t kPlayerCommand = 12;
inline constexpr std::size_t kPlayerHealth = 40;
inline constexpr std::size_t kPlayerArmour = 44;
inline constexpr std::size_t kPlayerBullets = 236;
inline constexpr std::size_t kPlayerSecrets = 308;

template <class T>
T at(const void* record, std::size_t offset) {
    T value;
    std::memcpy(&value, static_cast<const char*>(record) + offset, sizeof value);
    return value;
}

inline std::size_t realWrite(const void* data, std::size_t size, std::size_t count, FILE* file) {
    static const auto write = reinterpret_cast<decltype(&std::fwrite)>(dlsym(RTLD_NEXT, "fwrite"));
    return write(data, size, count, file);
}

} // namespace dsda
