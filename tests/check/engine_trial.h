// One map, put before both our checks and a real engine.
#pragma once

#include "formats/bytes.h"
#include "support/sketch.h"

#include <string>
#include <utility>
#include <vector>

namespace sw::test {

/// What `EngineTrial` says of an engine that played its demo to the end, and of one that a signal ended.
inline constexpr const char* kPlays = "plays";
inline constexpr const char* kCrashes = "crashes";

struct EngineTrial {
    static constexpr char kFire = 1;
    static constexpr char kUse = 2;
    static constexpr char kSaveGame = '\x82';

    /// Two rooms in a row, from 0 to 512 and 256 deep. The player starts at (64, 128) and faces east, towards the line
    /// between them at 96. The west wall is an exit.
    static Sketch rooms();

    explicit EngineTrial(const Sketch& sketch = rooms());

    /// The one through this place.
    Linedef& line(int x, int y = 128);
    Sidedef& front(int x, int y = 128) { return records.sides.modify(line(x, y).front); }
    Sector& sector(int x, int y = 128);
    Thing& put(int type, int x, int y = 128);

    /// Adds to the demo.
    EngineTrial& run(int tics);
    EngineTrial& wait(int tics);
    EngineTrial& press(char buttons);

    /// Of our problems of this kind, the gravest: "error", "warning" or "none". Throws if an export would miss an
    /// error.
    std::string verdict(std::string_view kind) const;
    bool stopsExport(std::string_view kind) const;
    /// Applies the fix of the first.
    void fix(std::string_view kind);

    /// `kPlays`, `kCrashes`, or all that it printed as it stopped.
    std::string chocolate() const;
    std::string dsda() const;
    /// What Chocolate Doom prints without stopping.
    std::string chocolateComplaints() const;
    bool chocolateExits() const;

    Records records;
    std::string name = "MAP01";
    std::string port = "vanilla";                              ///< Empty for a guess, and the IWAD is then one too.
    std::string game;                                          ///< Empty for Doom or Doom II, as the name says.
    std::vector<std::pair<std::string, formats::Bytes>> lumps; ///< Of a resource WAD.
    std::string droppedFromIwad; ///< The name of a lump that a copy of Freedoom is to lack.
    bool draws = false;
    bool deathmatch = false;
    std::string commands; ///< The demo's, four bytes for each tic.
};

} // namespace sw::test
