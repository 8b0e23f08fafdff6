// Writes or reads the board's flash, through st-flash, OpenOCD or STM32CubeProgrammer.
#pragma once

#include "document/flash_tools.h"
#include "formats/flash/flash_image.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sw::editor {

/// Does one job, once the tool has found the board's own chip. The tool runs in a folder of its own, on a file of a
/// fixed name, so no text of the user's reaches it.
class Flasher : public QObject {
    Q_OBJECT

public:
    /// Writes the image, or without one reads the flash's first bank. It starts from the event loop.
    explicit Flasher(std::optional<formats::FlashImage> image);
    ~Flasher() override;

    /// It ends once the tool has stopped.
    void cancel();
    /// Each command line, and all that the tool printed.
    QString log() const;

Q_SIGNALS:
    /// The tools tell their stage, and no more, so `percent` moves in steps.
    void progressed(const QString& stage, int percent);
    /// One of these two comes, once. `flash` is empty after a write.
    void succeeded(const std::string& flash);
    void failed(const QString& reason);

private:
    Result<void> start();
    void run(const QStringList& arguments);
    QString output() const;
    void readOutput();
    QString fault() const;
    void finishIdentifying(bool ranWell);
    void finishJob(bool ranWell);

    std::optional<formats::FlashImage> image_;
    QTemporaryDir folder_;
    FlashTool tool_;
    QString earlierLog_;
    QByteArray output_; ///< Of the latest run.
    bool identified_ = false;
    bool cancelled_ = false;
    QProcess process_;
};

} // namespace sw::editor
