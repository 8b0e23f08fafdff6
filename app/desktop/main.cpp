#include "termination.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// Answers `--help` and `--version` before anything asks for a display.
QStringList filesToOpen(int argc, char** argv) {
    const QCoreApplication headless(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor for Doom-style sectors and Pacman mazes.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", "Levels, WADs, PK3s, folders or flash packs to open. Without one, a sample opens.", "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        std::fprintf(stderr, "sectorwright: %s\n", qPrintable(parser.errorText()));
        std::exit(2);
    }
    parser.process(headless);
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("sectorwright");
    QCoreApplication::setApplicationName("sectorwright");
    QCoreApplication::setApplicationVersion(SECTORWRIGHT_VERSION);
    const QStringList files = filesToOpen(argc, argv);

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
    window.start(files);
    return QApplication::exec();
}
