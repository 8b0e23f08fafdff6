#include "ui/sound/speaker.h"

#include "ui/sound/tunes.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <QByteArray>

#ifdef Q_OS_LINUX
#include <alsa/asoundlib.h>
#endif

#include <algorithm>

namespace sw::ui {
namespace {

[[maybe_unused]] void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

/// Both libraries would print a screen of errors for a missing device.
void hushSoundLibraries() {
    qputenv("ALSOFT_LOGLEVEL", "0");
#ifdef Q_OS_LINUX
    snd_lib_error_set_handler(ignoreAlsaError);
#endif
}

bool isPlaying(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

} // namespace

std::unique_ptr<Speaker> Speaker::open() {
    hushSoundLibraries();
    ALCdevice* device = alcOpenDevice(nullptr);
    if (!device)
        return nullptr;
    ALCcontext* context = alcCreateContext(device, nullptr);
    if (!context) {
        alcCloseDevice(device);
        return nullptr;
    }
    alcMakeContextCurrent(context);
    return std::unique_ptr<Speaker>(new Speaker);
}

Speaker::Speaker() {
    alGenBuffers(kCues, buffers_.data());
    alGenSources(kCues, sources_.data());
    for (int cue = 0; cue < kCues; ++cue) {
        const std::vector<std::int16_t> samples = samplesOf(static_cast<Cue>(cue));
        const auto bytes = static_cast<ALsizei>(samples.size() * sizeof(std::int16_t));
        alBufferData(buffers_[cue], AL_FORMAT_MONO16, samples.data(), bytes, kSamplesPerSecond);
        alSourcei(sources_[cue], AL_BUFFER, static_cast<ALint>(buffers_[cue]));
    }
}

Speaker::~Speaker() {
    alDeleteSources(kCues, sources_.data());
    alDeleteBuffers(kCues, buffers_.data());
    ALCcontext* context = alcGetCurrentContext();
    ALCdevice* device = alcGetContextsDevice(context);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(device);
}

void Speaker::play(Cue cue) {
    alSourcePlay(sources_[static_cast<std::size_t>(cue)]);
}

void Speaker::setLooping(Cue cue, bool looping) {
    const ALuint source = sources_[static_cast<std::size_t>(cue)];
    // A loop that is let go plays to its end, which is silent.
    alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    if (looping && !isPlaying(source))
        alSourcePlay(source);
}

bool Speaker::sounding() const {
    return std::ranges::any_of(sources_, isPlaying);
}

} // namespace sw::ui
