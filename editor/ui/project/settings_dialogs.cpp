#include "ui/project/settings_dialogs.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/targets.h"
#include "project/contents.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"
#include "ui/play/play_settings.h"
#include "ui/project/project_commands.h"
#include "ui/project/setup_form.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QTabWidget>

namespace sw::ui {
namespace {

QFormLayout& addSettingsPage(QTabWidget& tabs, const QString& title) {
    auto* page = new QWidget;
    tabs.addTab(page, title);
    auto* form = new QFormLayout(page);
    form->setContentsMargins(4, 12, 4, 4);
    return *form;
}

/// What was not edited stays as the file has it now, since another program may have changed that meanwhile.
template <class Value>
void takeIfEdited(Value& stored, const Value& shown, const Value& entered) {
    if (entered != shown)
        stored = entered;
}

SetupGuesses guessesFor(const editor::Document& document) {
    const Target& target = document.sectors().dialect().target;
    const auto guessed = [](std::string_view name) { return tr("%1 (guessed)").arg(toQString(name)); };
    const QString iwad = QFileInfo(usualIwadOf(document)).fileName();
    const QString& file = document.origin().sourcePath;
    return {target.gameTold ? QString() : guessed(document.profile().gameTitle),
            target.portTold ? QString() : guessed(document.profile().portTitle),
            iwad.isEmpty() ? tr("Automatic (none)") : tr("Automatic (%1)").arg(iwad),
            file.isEmpty() ? "" : formats::modAround(file.toStdString())};
}

} // namespace

void editProjectSettings(QWidget& window, editor::Workspace& workspace) {
    const project::Project shown = workspace.project().value();
    const std::string installed = project::iwadOf(shown);
    const std::string iwad = installed.empty() ? shown.iwad : installed;
    QDialog dialog(&window);
    prepareDialog(dialog, tr("Project Settings"), {660, 470});
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setAccessibleName(tr("Settings"));

    QFormLayout& general = addSettingsPage(*tabs, tr("Game and Resources"));
    auto* title = new QLineEdit(toQString(shown.title));
    title->setObjectName("project.title");
    title->setAccessibleName(tr("Title"));
    general.addRow(tr("&Title"), title);
    const auto* setup = new SetupForm(general, {shown.game, shown.port, {iwad, shown.resources}},
                                      {tr("Each level's own"), tr("Each level's own"), tr("Automatic")});

    QFormLayout& playPage = addSettingsPage(*tabs, tr("Play in Doom"));
    const PlayForm play(playPage, shown.test);
    auto* firmware = new QCheckBox(tr("Build the pack &with the firmware, which a board needs the first time"));
    firmware->setObjectName("project.firmware");
    firmware->setChecked(shown.board.withFirmware);
    addSettingsPage(*tabs, tr("Board")).addRow(firmware);
    // Arguments that were never in sight have not been agreed to.
    bool argumentsSeen = false;
    QObject::connect(tabs, &QTabWidget::currentChanged, &dialog,
                     [&] { argumentsSeen |= playPage.parentWidget() == tabs->currentWidget(); });

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(tabs, 1);
    layout->addWidget(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    title->setFocus();
    const auto enter = [&](project::Project& project) {
        const Setup entered = setup->value();
        takeIfEdited(project.title, shown.title, title->text().toStdString());
        takeIfEdited(project.game, shown.game, entered.game);
        takeIfEdited(project.port, shown.port, entered.port);
        takeIfEdited(project.iwad, iwad, entered.choice.iwad);
        takeIfEdited(project.resources, shown.resources, entered.choice.resources);
        takeIfEdited(project.test, shown.test, play.value());
        takeIfEdited(project.board, shown.board, {firmware->isChecked()});
    };
    // After a failure to write, what was entered is still there.
    while (dialog.exec() == QDialog::Accepted)
        if (changeProject(window, workspace, enter)) {
            if (argumentsSeen)
                trustArguments(workspace, play.value());
            break;
        }
    tabs->disconnect(&dialog);
}

void editResources(QWidget& window, editor::Workspace& workspace) {
    editor::Document& document = workspace.document();
    if (editor::followsProject(workspace, document))
        return editProjectSettings(window, workspace);
    const Target target = document.sectors().dialect().target;
    const Setup shown{target.gameTold ? target.game : "", target.portTold ? target.port : "",
                      editor::choiceOf(workspace, document)};
    QDialog dialog(&window);
    prepareDialog(dialog, tr("Resources"), {660, 400});
    auto* form = new QFormLayout(&dialog);
    const auto* setup = new SetupForm(*form, shown, guessesFor(document));
    const QString file = QFileInfo(editor::homeOfFile(document.origin().sourcePath)).fileName();
    auto* note = new ElidedLabel;
    note->setWhole(file.isEmpty() ? tr("These are remembered for the file, once the level is saved.")
                                  : tr("These are remembered for %1.").arg(file));
    auto* closing = new QHBoxLayout;
    closing->addWidget(note, 1);
    closing->addWidget(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    form->addRow(closing);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Setup entered = setup->value();
    editor::tellChoice(document, entered.choice);
    if (entered.game != shown.game || entered.port != shown.port)
        editor::tellTarget(workspace, entered.game, entered.port);
    provideResources(workspace);
}

} // namespace sw::ui
