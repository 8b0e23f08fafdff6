// A WAV file that stands in for the sound device, so that tests can listen and are never heard.
#pragma once

#include "support/catch.h"

#include <QFile>
#include <QTemporaryDir>

namespace sw::test {

/// It starts afresh whenever the device is opened.
inline QString soundRecording() {
    static const QTemporaryDir folder;
    return folder.filePath("sound.wav");
}

/// OpenAL reads its settings once, when it is first used.
inline void sendSoundToFile() {
    QFile settings(soundRecording() + ".conf");
    REQUIRE(settings.open(QIODevice::WriteOnly));
    settings.write("drivers=wave\nsample-type=int16\n[wave]\nfile=" + soundRecording().toUtf8() + "\n");
    qputenv("ALSOFT_CONF", settings.fileName().toUtf8());
}

} // namespace sw::test
