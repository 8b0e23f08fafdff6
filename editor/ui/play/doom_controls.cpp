#include "ui/play/doom_controls.h"

#include "document/doom_run.h"
#include "document/saving.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/reading.h"
#include "ui/files/writing.h"
#include "ui/play/play_settings.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kEngineKey = "doom/engine";

/// Empty for whichever suits each level.
QString chosenEngine() {
    return QSettings().value(kEngineKey).toString();
}

void fillEngineMenu(QMenu& menu, QWidget& window) {
    menu.clear();
    const QString chosen = chosenEngine();
    QStringList engines = editor::findDoomEngines();
    if (!chosen.isEmpty() && !engines.contains(chosen))
        engines << chosen;
    addChoice(menu, tr("Automatic"), chosen.isEmpty(), [] { QSettings().remove(kEngineKey); });
    for (const QString& path : engines)
        addChoice(menu, fileAndFolder(path), path == chosen, [path] { QSettings().setValue(kEngineKey, path); });
    menu.addSeparator();
    menu.addAction(tr("Choose…"), &menu, [&window] {
        if (const QString path = QFileDialog::getOpenFileName(&window, tr("Choose Doom Engine")); !path.isEmpty())
            QSettings().setValue(kEngineKey, path);
    });
}

class DoomControls : public QObject {
public:
    DoomControls(QWidget& window, editor::Workspace& workspace)
        : QObject(&window), window_(window), workspace_(workspace) {}

    void play(bool fromCamera) {
        const editor::Document& document = workspace_.document();
        provideResources(workspace_);
        const Result<QString> engine = editor::engineFor(document.sectors(), chosenEngine(), editor::findDoomEngines());
        const QString iwad = iwadOf(workspace_, document);
        if (!engine)
            return explain(
                tr("%1, or choose a program under Play › Doom Engine.").arg(toQString(engine.error().message)));
        if (iwad.isEmpty())
            return explain(
                tr("No IWAD of %1 was found. Install one, such as Freedoom for Doom, or choose one under File › IWAD.")
                    .arg(toQString(document.profile().gameTitle)));
        const Result<SectorLevel> level = fromCamera ? editor::startingAtCamera(document) : document.sectors();
        if (!level)
            return explain(toQString(level.error().message));
        // What can be reached from the camera is beside the point, unless the level has no start of its own.
        const bool hasStart = static_cast<bool>(document.sectors().playerStart());
        const auto errors = errorsOf(window_, hasStart ? document.committed() : Level{*level},
                                     editor::outputOf(document).source, document.origin().assets);
        if (!errors)
            return;
        if (!errors->isEmpty())
            return explain(*errors);
        const std::optional<project::TestSettings> settings = agreedPlaySettings(window_, workspace_);
        if (!settings)
            return;

        run_ = std::make_unique<editor::DoomRun>([this](const editor::DoomRun::Failure& failure) {
            workspace_.commands().post(
                *this, [this, failure] { ask(&window_, QMessageBox::Warning, failure.cause, failure.detail); });
        });
        const auto start = [&](const editor::WriteRunner& run) {
            return run_->start(workspace_, *level, {.engine = *engine, .iwad = iwad, .settings = *settings}, run);
        };
        if (!writeOrReport(window_, tr("Writing a copy to play…"), notPlayable(), start))
            return run_.reset();
        const std::string& name = document.committed().name;
        const QString moved =
            name.empty() || name == run_->slot() ? QString() : tr(", as %1").arg(toQString(run_->slot()));
        Q_EMIT workspace_.announced(
            tr("Starting %1 with %2%3.").arg(QFileInfo(*engine).fileName(), QFileInfo(iwad).fileName(), moved), false);
    }

private:
    static QString notPlayable() { return tr("The level cannot be played in Doom."); }
    void explain(const QString& why) { ask(&window_, QMessageBox::Warning, notPlayable(), why); }

    QWidget& window_;
    editor::Workspace& workspace_;
    std::unique_ptr<editor::DoomRun> run_;
};

} // namespace

void addDoomControls(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    auto* controls = new DoomControls(window, workspace);
    actions.separate(Menu::Play);
    actions.add(Menu::Play, {.id = "play.doom",
                             .text = tr("Play in Doom"),
                             .keys = "F5",
                             .run = [controls] { controls->play(false); },
                             .icon = "play-doom",
                             .levels = Levels::Sectors});
    actions.add(Menu::Play, {.id = "play.doom-here",
                             .text = tr("Play in Doom from Camera"),
                             .keys = "Shift+F5",
                             .run = [controls] { controls->play(true); },
                             .levels = Levels::Sectors});
    actions.add(Menu::Play, {.id = "play.settings",
                             .text = tr("Play Settings…"),
                             .run = [&window, &workspace] { editPlaySettings(window, workspace); },
                             .levels = Levels::Sectors});
    QMenu* menu = actions.addListMenu(Menu::Play, tr("Doom En&gine"), Levels::Sectors);
    menu->setObjectName("engines");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &window] { fillEngineMenu(*menu, window); });
}

} // namespace sw::ui
