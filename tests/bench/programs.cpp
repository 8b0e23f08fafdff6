#include "programs.h"

#include "formats/wad/wad.h"

#include <QProcess>
#include <QThread>

#include <sys/resource.h>

#include <fstream>

namespace sw::bench {
namespace {

void startProgram(QProcess& process, const std::string& program, const std::vector<std::string>& arguments) {
    QStringList list;
    for (const std::string& argument : arguments)
        list << QString::fromStdString(argument);
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(QString::fromStdString(program), list);
    if (!process.waitForStarted())
        throw std::runtime_error(program + ": " + process.errorString().toStdString());
}

void finishProgram(QProcess& process) {
    if (!process.waitForFinished(60'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error((process.program() + ' ' + process.arguments().join(' ')).toStdString() + " failed");
}

/// So that no settings are read or left behind.
QProcessEnvironment livingIn(const test::ScratchFolder& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, QString::fromStdString(folder.path()));
    return environment;
}

/// Runs a demo of turns at the start of MAP12, with a library that prints figures after the label.
double leastPrintedByDsda(const test::ScratchFolder& folder, const char* library, const char* label,
                          std::vector<std::string> options) {
    // Version 1.9, medium skill, map 12, no monsters, one player, who turns by 1/256 of a circle at each tic.
    std::string demo{109, 2, 1, 12, 0, 0, 0, 1, 0, 1, 0, 0, 0};
    for (int tic = 0; tic < 3 * 256 + 16; ++tic)
        demo += {0, 0, 1, 0};
    QProcessEnvironment environment = livingIn(folder);
    environment.insert("HOME", QString::fromStdString(folder.path()));
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("LD_PRELOAD", library);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.path()));
    options.insert(options.end(),
                   {"-iwad", test::freedoomPath(2), "-nosound", "-timedemo", folder.write("turn.lmp", demo + '\x80')});
    startProgram(process, "/usr/games/dsda-doom", options);
    finishProgram(process);
    std::vector<double> figures;
    for (const QByteArray& line : process.readAllStandardOutput().split('\n'))
        if (line.startsWith(label))
            figures.push_back(line.split(' ')[1].toDouble());
    if (figures.empty())
        throw std::runtime_error(fmt::format("dsda-doom printed no {}", label));
    return std::ranges::min(figures);
}

double finishedChildrenMs() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

double busyMsSoFar(const QProcess& process) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(static_cast<pid_t>(process.processId()), &clock) != 0 || clock_gettime(clock, &used) != 0)
        throw std::runtime_error("the editor has stopped");
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

double busyMsOver(const QProcess& process, unsigned long ms) {
    const double before = busyMsSoFar(process);
    QThread::msleep(ms);
    return busyMsSoFar(process) - before;
}

} // namespace

double programMs(const std::string& program, const std::vector<std::string>& arguments, int runs) {
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const double before = finishedChildrenMs();
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        startProgram(process, program, arguments);
        finishProgram(process);
        best = std::min(best, finishedChildrenMs() - before);
    }
    return best;
}

double zdbspNodesMs(const test::ScratchFolder& folder, const std::string& wad, std::vector<std::string> options) {
    options.insert(options.end(), {"-b", "-r", "-t", "-o", folder / "zdbsp.wad", wad});
    std::vector<std::string> withoutNodes = options;
    withoutNodes.insert(withoutNodes.begin(), "-N");
    const double besides = programMs("zdbsp", withoutNodes);
    return programMs("zdbsp", options) - besides;
}

RivalBuild zdbspBuild(const test::ScratchFolder& folder, const std::string& wad) {
    constexpr std::size_t kSegBytes = 12;
    const double ms = zdbspNodesMs(folder, wad, {});
    const std::string bytes = test::contentOf(folder / "zdbsp.wad");
    return {ms, test::must(formats::Wad::parse(bytes)).find("SEGS")->data.size() / kSegBytes};
}

double dsdaFrameMs(const test::ScratchFolder& folder) {
    return leastPrintedByDsda(folder, SECTORWRIGHT_FRAME_TIMER, "frame_ms",
                              {"-vidmode", "sw", "-geom", "1920x1080w", "-assign", "screenblocks=11", "render_vsync=0",
                               "uncapped_framerate=0", "render_wipescreen=0"});
}

double dsdaTicUs(const test::ScratchFolder& folder, const test::Commands& commands) {
    std::string bytes;
    for (const world::Command& command : commands)
        bytes +=
            {static_cast<char>(command.forward), static_cast<char>(command.sideways), static_cast<char>(command.turn),
             static_cast<char>(command.turn >> 8), static_cast<char>(command.use ? 2 : 0)};
    folder.write("commands.bin", bytes);
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 5; ++run)
        least = std::min(
            least, leastPrintedByDsda(folder, SECTORWRIGHT_TIC_TIMER, "tic_us", {"-nodraw", "-export_ghost", "ghost"}));
    return least;
}

EditorAtRest editorAtRest(const test::ScratchFolder& folder, const std::string& file) {
    QProcess process;
    process.setProcessEnvironment(livingIn(folder));
    startProgram(process, SECTORWRIGHT_EDITOR, {file});
    int waits = 0;
    while (busyMsOver(process, 500) > 2 && waits < 40)
        ++waits;
    EditorAtRest result{.busyMs = busyMsSoFar(process), .idleMs = busyMsOver(process, 2000)};
    std::ifstream status(fmt::format("/proc/{}/status", process.processId()));
    for (std::string word; status >> word;)
        if (double kib = 0; word == "VmHWM:" && status >> kib)
            result.peakMiB = kib / 1024;
    process.terminate();
    process.waitForFinished();
    if (result.peakMiB == 0)
        throw std::runtime_error("the editor has stopped");
    return result;
}

} // namespace sw::bench
