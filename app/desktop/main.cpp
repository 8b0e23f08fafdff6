#include "document/start_options.h"
#include "termination.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

namespace {

[[noreturn]] void refuseUsage(const QString& why) {
    std::fprintf(stderr, "sectorwright: %s\n", qPrintable(why));
    std::exit(2);
}

std::string absolutePathOf(const QString& path) {
    return path.isEmpty() ? "" : QDir::cleanPath(QDir().absoluteFilePath(path)).toStdString();
}

/// Answers `--help` and `--version` before anything asks for a display.
sw::editor::StartOptions startOptions(int argc, char** argv) {
    const QCoreApplication headless(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor for Doom-style sectors and Pacman mazes.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"game", "The game that the files are for, such as doom2 or heretic.", "NAME"},
                       {"port", "Their port, such as vanilla, boom or zdoom.", "NAME"},
                       {"iwad", "The IWAD to show and play them with.", "FILE"},
                       {"resource", "A WAD, PK3 or folder over the IWAD. Later ones override earlier ones.", "PATH"}});
    parser.addPositionalArgument("FILE", "A project, or levels, WADs, PK3s, folders or flash packs to open.",
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments()))
        refuseUsage(parser.errorText());
    parser.process(headless);
    sw::editor::StartOptions options{parser.positionalArguments(),
                                     parser.value("game").toLower().toStdString(),
                                     parser.value("port").toLower().toStdString(),
                                     {absolutePathOf(parser.value("iwad"))}};
    for (const QString& path : parser.values("resource"))
        options.choice.resources.push_back(absolutePathOf(path));
    if (const sw::Result<void> sound = sw::editor::checkOptions(options); !sound)
        refuseUsage(QString::fromStdString(sound.error().message));
    return options;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("sectorwright");
    QCoreApplication::setApplicationName("sectorwright");
    QCoreApplication::setApplicationVersion(SECTORWRIGHT_VERSION);
    const sw::editor::StartOptions options = startOptions(argc, argv);

    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName("Sectorwright");
    QGuiApplication::setDesktopFileName("sectorwright");
    sw::ui::applyTheme();
    sw::ui::MainWindow window;
    sw::beforeTermination(window, [&window] {
        window.autosave().flush();
        window.rememberAll();
    });
    window.show();
    sw::editor::openWithOptions(window.workspace(), options, [&] { window.start(options.files); });
    return QApplication::exec();
}
