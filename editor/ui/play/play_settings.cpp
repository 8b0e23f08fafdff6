#include "ui/play/play_settings.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/stored_keys.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kSkillKey = "doom/skill";
constexpr auto kNoMonstersKey = "doom/no-monsters";
constexpr auto kArgumentsKey = "doom/arguments";

/// As `QProcess::splitCommand` takes it apart.
QString commandLineOf(const project::TestSettings& settings) {
    QStringList words;
    for (QString word : editor::toQStrings(settings.arguments)) {
        word.replace('"', R"(""")");
        words << (std::ranges::any_of(word, [](QChar letter) { return letter.isSpace(); }) ? '"' + word + '"' : word);
    }
    return words.join(' ');
}

project::TestSettings playSettings(const editor::Workspace& workspace) {
    if (editor::followsProject(workspace, workspace.document()))
        return workspace.project().value().test;
    const QSettings stored;
    return {std::clamp(stored.value(kSkillKey, project::TestSettings().skill).toInt(), 1, 5),
            !stored.value(kNoMonstersKey).toBool(),
            editor::toStdStrings(QProcess::splitCommand(stored.value(kArgumentsKey).toString()))};
}

QString trustKeyOf(const editor::Workspace& workspace) {
    return editor::keyOfFile("arguments", workspace.project().path());
}

} // namespace

PlayForm::PlayForm(QFormLayout& form, const project::TestSettings& settings)
    : shown_(settings), skill_(new QComboBox), peaceful_(new QCheckBox(tr("&No monsters"))),
      arguments_(new QLineEdit(commandLineOf(settings))) {
    skill_->setObjectName("play.skill");
    skill_->setAccessibleName(tr("Skill"));
    skill_->addItems({tr("1 · Easiest"), tr("2 · Easy"), tr("3 · Medium"), tr("4 · Hard"), tr("5 · Hardest")});
    skill_->setCurrentIndex(settings.skill - 1);
    peaceful_->setObjectName("play.no-monsters");
    peaceful_->setChecked(!settings.monsters);
    arguments_->setObjectName("play.arguments");
    arguments_->setAccessibleName(tr("Extra arguments"));
    arguments_->setPlaceholderText(tr("Such as -fast -file \"my music.wad\""));
    form.addRow(tr("&Skill"), skill_);
    form.addRow(QString(), peaceful_);
    form.addRow(tr("Extra &arguments"), arguments_);
}

project::TestSettings PlayForm::value() const {
    const bool edited = arguments_->text() != commandLineOf(shown_);
    return {skill_->currentIndex() + 1, !peaceful_->isChecked(),
            edited ? editor::toStdStrings(QProcess::splitCommand(arguments_->text())) : shown_.arguments};
}

std::optional<project::TestSettings> agreedPlaySettings(QWidget& window, const editor::Workspace& workspace) {
    project::TestSettings settings = playSettings(workspace);
    if (settings.arguments.empty() || !editor::followsProject(workspace, workspace.document()) ||
        QSettings().value(trustKeyOf(workspace)).toStringList() == editor::toQStrings(settings.arguments))
        return settings;
    const auto answer = offer(&window, QMessageBox::Question,
                              tr("The project gives the engine these arguments, and some can make it write files."),
                              commandLineOf(settings),
                              {{QMessageBox::No, tr("Play &Without Them")},
                               {QMessageBox::Yes, tr("&Use Them")},
                               {QMessageBox::Cancel, tr("Cancel")}});
    if (answer == QMessageBox::Yes)
        trustArguments(workspace, settings);
    else
        settings.arguments.clear();
    return answer == QMessageBox::Cancel ? std::nullopt : std::optional(settings);
}

void trustArguments(const editor::Workspace& workspace, const project::TestSettings& settings) {
    QSettings().setValue(trustKeyOf(workspace), editor::toQStrings(settings.arguments));
}

void editPlaySettings(QWidget& window, editor::Workspace& workspace) {
    const bool ofProject = editor::followsProject(workspace, workspace.document());
    QDialog dialog(&window);
    prepareDialog(dialog, ofProject ? tr("The Project's Play Settings") : tr("Play Settings"), {460, 150});
    auto* form = new QFormLayout(&dialog);
    const PlayForm fields(*form, playSettings(workspace));
    form->addRow(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const project::TestSettings settings = fields.value();
    if (!ofProject) {
        QSettings stored;
        stored.setValue(kSkillKey, settings.skill);
        stored.setValue(kNoMonstersKey, !settings.monsters);
        stored.setValue(kArgumentsKey, commandLineOf(settings));
    } else if (const Result<void> changed =
                   workspace.project().change([&](auto& project) { project.test = settings; })) {
        trustArguments(workspace, settings);
    } else {
        report(&window, tr("The project was not changed."), changed.error());
    }
}

} // namespace sw::ui
