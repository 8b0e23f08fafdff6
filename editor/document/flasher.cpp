#include "document/flasher.h"

#include "formats/files.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimer>

namespace sw::editor {
namespace {

constexpr qsizetype kMaxToolOutput = 1 << 20;
constexpr int kToolGraceMs = 2000;

struct FlashStage {
    const char* sign; ///< A pattern of what the three tools print.
    const char* name;
    int percent;
};

constexpr std::array kFlashStages = std::to_array<FlashStage>({
    {"Attempting to write|Erasing memory", QT_TR_NOOP("Erasing"), 15},
    {"Starting Flash write|Programming Started|Download in Progress", QT_TR_NOOP("Writing"), 45},
    {"Starting verification|Verify Started|Verifying", QT_TR_NOOP("Verifying"), 85},
    {"read from address|halted due to|UPLOADING", QT_TR_NOOP("Reading"), 30},
});

} // namespace

Flasher::Flasher(std::optional<formats::FlashImage> image) : image_(std::move(image)) {
    connect(&process_, &QProcess::readyRead, this, &Flasher::readOutput);
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        const bool ranWell = status == QProcess::NormalExit && code == 0;
        if (identified_)
            finishJob(ranWell);
        else
            finishIdentifying(ranWell);
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            Q_EMIT failed(tr("%1 cannot be started: %2").arg(process_.program(), process_.errorString()));
    });
    QTimer::singleShot(0, this, [this] {
        if (const Result<void> started = start(); !started)
            Q_EMIT failed(QString::fromStdString(started.error().message));
    });
}

Flasher::~Flasher() {
    process_.disconnect(this);
}

Result<void> Flasher::start() {
    if (cancelled_)
        return refused("it was cancelled");
    if (!folder_.isValid())
        return badInput("no temporary folder can be made: {}", folder_.errorString().toStdString());
    for (const FlashTool& tool : flashTools(image_ ? image_->address : formats::kFlashStart)) {
        const QString program = QStandardPaths::findExecutable(tool.program);
        if (program.isEmpty())
            continue;
        if (image_)
            if (Result<void> written =
                    formats::writeFile(folder_.filePath(kFlashImageName).toStdString(), image_->bytes);
                !written)
                return written;
        tool_ = tool;
        process_.setProgram(program);
        process_.setWorkingDirectory(folder_.path());
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.setStandardInputFile(QProcess::nullDevice());
        Q_EMIT progressed(tr("Looking for the board with %1").arg(tool_.program), 3);
        run(tool_.identify);
        return {};
    }
    return refused("no flashing tool is on the PATH; install st-flash (sudo apt install stlink-tools), OpenOCD "
                   "(sudo apt install openocd) or STM32CubeProgrammer");
}

void Flasher::run(const QStringList& arguments) {
    earlierLog_ = log() + tool_.program + ' ' + arguments.join(' ') + '\n';
    output_.clear();
    process_.setArguments(arguments);
    process_.start();
}

void Flasher::cancel() {
    cancelled_ = true;
    process_.terminate();
    QTimer::singleShot(kToolGraceMs, &process_, &QProcess::kill);
}

QString Flasher::log() const {
    return earlierLog_ + output();
}

QString Flasher::output() const {
    // STM32CubeProgrammer colours its output even in a pipe.
    return QString::fromUtf8(output_).remove(QRegularExpression("\x1B\\[[0-9;]*m"));
}

void Flasher::readOutput() {
    output_ = (output_ + process_.readAll()).right(kMaxToolOutput);
    if (!identified_)
        return;
    const QString text = output();
    // OpenOCD halts the processor before a write too.
    const auto stages = image_ ? std::span(kFlashStages).first(3) : std::span(kFlashStages).subspan(3);
    const FlashStage* reached = nullptr;
    for (const FlashStage& stage : stages)
        if (text.contains(QRegularExpression(stage.sign)))
            reached = &stage;
    if (reached)
        Q_EMIT progressed(tr(reached->name), reached->percent);
}

QString Flasher::fault() const {
    if (cancelled_)
        return image_ && identified_ ? tr("it was cancelled, perhaps half way; flash the board again before use")
                                     : tr("it was cancelled");
    const QString advice = adviceOn(output());
    return advice.isEmpty() ? tr("%1 failed; see its log").arg(tool_.program) : advice;
}

void Flasher::finishIdentifying(bool ranWell) {
    const std::optional<AttachedChip> chip = chipIn(output());
    if (chip && !chip->isTheBoards) {
        Q_EMIT failed(tr("the attached chip (%1) is not an STM32F429 with 2048 KiB; connect the STM32F429I-DISCO, and "
                         "no other ST-LINK")
                          .arg(chip->description));
    } else if (cancelled_ || !ranWell) {
        Q_EMIT failed(fault());
    } else if (!chip) {
        Q_EMIT failed(tr("%1 did not say which chip is attached; see its log").arg(tool_.program));
    } else {
        identified_ = true;
        Q_EMIT progressed(tr("Connecting with %1").arg(tool_.program), 8);
        run(image_ ? tool_.write : tool_.read);
    }
}

void Flasher::finishJob(bool ranWell) {
    if (!ranWell) {
        Q_EMIT failed(fault());
        return;
    }
    const formats::Bytes flash =
        image_ ? "" : formats::readFile(folder_.filePath(kFlashImageName).toStdString()).value_or("");
    if (image_ || flash.size() == formats::kFlashBankSize)
        Q_EMIT succeeded(flash);
    else
        Q_EMIT failed(tr("%1 read %2 bytes, and not the %3 asked for; see its log")
                          .arg(tool_.program)
                          .arg(flash.size())
                          .arg(formats::kFlashBankSize));
}

} // namespace sw::editor
