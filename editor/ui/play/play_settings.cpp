#include "ui/play/play_settings.h"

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

} // namespace

editor::PlaySettings playSettings() {
    const QSettings stored;
    return {std::clamp(stored.value(kSkillKey, editor::PlaySettings().skill).toInt(), 1, 5),
            !stored.value(kNoMonstersKey).toBool(), QProcess::splitCommand(stored.value(kArgumentsKey).toString())};
}

void editPlaySettings(QWidget& window) {
    QSettings stored;
    QDialog dialog(&window);
    prepareDialog(dialog, tr("Play Settings"), {460, 150});
    auto* skill = new QComboBox;
    skill->setObjectName("play.skill");
    skill->setAccessibleName(tr("Skill"));
    skill->addItems({tr("1 · Easiest"), tr("2 · Easy"), tr("3 · Medium"), tr("4 · Hard"), tr("5 · Hardest")});
    skill->setCurrentIndex(playSettings().skill - 1);
    auto* peaceful = new QCheckBox(tr("&No monsters"));
    peaceful->setObjectName("play.no-monsters");
    peaceful->setChecked(!playSettings().monsters);
    auto* arguments = new QLineEdit(stored.value(kArgumentsKey).toString());
    arguments->setObjectName("play.arguments");
    arguments->setAccessibleName(tr("Extra arguments"));
    arguments->setPlaceholderText(tr("Such as -fast -file \"my music.wad\""));

    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Skill"), skill);
    form->addRow(QString(), peaceful);
    form->addRow(tr("Extra &arguments"), arguments);
    form->addRow(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted)
        return;
    stored.setValue(kSkillKey, skill->currentIndex() + 1);
    stored.setValue(kNoMonstersKey, peaceful->isChecked());
    stored.setValue(kArgumentsKey, arguments->text());
}

} // namespace sw::ui
