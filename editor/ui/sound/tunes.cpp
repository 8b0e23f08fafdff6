#include "ui/sound/tunes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sw::ui {
namespace {

/// It slides from one pitch to another. Pitches are MIDI's: 60 is middle C, and 12 make an octave.
struct Note {
    double from;
    double to;
    int milliseconds;
};

struct Tune {
    /// Of full scale. The loudest that can sound together stay below 1.
    double volume;
    std::vector<Note> notes;
};

std::vector<Note> melody(std::initializer_list<double> pitches, int milliseconds) {
    std::vector<Note> notes;
    for (const double pitch : pitches)
        notes.push_back({pitch, pitch, milliseconds});
    notes.back().milliseconds *= 3;
    return notes;
}

Tune tuneOf(Cue cue) {
    switch (cue) {
    case Cue::Start: return {0.2, melody({62, 66, 69, 74, 71, 67, 64, 69, 73, 76, 74}, 130)};
    case Cue::PelletDown: return {0.14, {{71, 57, 85}}};
    case Cue::PelletUp: return {0.14, {{57, 71, 85}}};
    case Cue::PowerPellet: return {0.2, {{50, 74, 120}, {62, 86, 160}}};
    case Cue::GhostEaten: return {0.2, {{48, 91, 380}}};
    case Cue::Fruit: return {0.2, melody({81, 85, 88}, 60)};
    case Cue::ExtraLife: return {0.2, melody({86, 93, 86, 93, 86, 93}, 90)};
    case Cue::Caught: return {0.2, {{79, 72, 200}, {75, 68, 200}, {71, 64, 200}, {67, 60, 200}, {62, 38, 520}}};
    case Cue::Won: return {0.2, melody({69, 74, 78, 81, 78, 81, 86}, 110)};
    case Cue::Fright: return {0.07, {{52, 59, 140}, {59, 52, 140}}};
    }
    return {};
}

double hertzOf(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

/// A square wave's first two partials: hollow like an old machine's, without its harshness.
double hollowWave(double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return std::sin(angle) + std::sin(3 * angle) / 3;
}

} // namespace

std::vector<std::int16_t> samplesOf(Cue cue) {
    constexpr double kFadeSamples = kSamplesPerSecond / 125.0;
    const Tune tune = tuneOf(cue);
    std::vector<std::int16_t> samples;
    for (const Note& note : tune.notes) {
        const int count = note.milliseconds * kSamplesPerSecond / 1000;
        double turns = 0;
        for (int index = 0; index < count; ++index) {
            turns += hertzOf(std::lerp(note.from, note.to, static_cast<double>(index) / count)) / kSamplesPerSecond;
            const double fade = std::min(1.0, std::min(index, count - 1 - index) / kFadeSamples);
            samples.push_back(static_cast<std::int16_t>(INT16_MAX * tune.volume * fade * hollowWave(turns)));
        }
    }
    return samples;
}

} // namespace sw::ui
