// The default sound device, through OpenAL.
#pragma once

#include "ui/sound/cues.h"

#include <array>
#include <memory>

namespace sw::ui {

/// A thread mixes for as long as it lives, so keep one only while there is something to hear. Only one may live.
class Speaker {
public:
    /// Null where there is no device, of which nothing is printed.
    static std::unique_ptr<Speaker> open();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Over any other cues, and from its beginning.
    void play(Cue cue);
    void setLooping(Cue cue, bool looping);
    bool sounding() const;

private:
    Speaker();

    std::array<unsigned, kCues> buffers_{};
    std::array<unsigned, kCues> sources_{};
};

} // namespace sw::ui
