#include "ui/files/map_dialog.h"

#include "edit/convert.h"
#include "formats/profile_files.h"
#include "formats/wad/wad_writer.h"
#include "level/letters.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace sw::ui {
namespace {

class MapDialog : public QDialog {
public:
    MapDialog(QWidget& window, const MapQuestion& question) : QDialog(&window), question_(question) {
        setObjectName("map-dialog");
        prepareDialog(*this, question.title, {440, 0});
        place_ = addList("map.place", tr("&Where"), question.places.size() > 1);
        for (const MapPlace& place : question.places)
            place_->addItem(place.label);
        place_->setCurrentIndex(static_cast<int>(question.first));
        slot_->setObjectName("map.slot");
        slot_->setAccessibleName(tr("Slot"));
        slot_->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z0-9_-]{0,8}"), this));
        form_->addRow(tr("&Slot"), slot_);
        game_ = addList("map.game", tr("&Game"), question.asksTarget);
        port_ = addList("map.port", tr("&Port"), question.asksTarget);
        format_ = addList("map.format", tr("&Format"), question.asksTarget);
        for (const profile::Library::Item& game : library_.games())
            game_->addItem(toQString(game.title), toQString(game.name));
        note_->setObjectName("map.note");
        note_->setWordWrap(true);
        note_->setAlignment(Qt::AlignTop);
        note_->setMinimumHeight(note_->fontMetrics().lineSpacing() * (question.remark.isEmpty() ? 2 : 4));
        form_->addRow(note_);
        QDialogButtonBox* buttons = closingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        accept_ = buttons->button(QDialogButtonBox::Ok);
        accept_->setText(question.button);
        form_->addRow(buttons);

        connect(place_, &QComboBox::activated, this, [this] { startPlace(); });
        connect(game_, &QComboBox::activated, this, [this] { followGame(); });
        connect(port_, &QComboBox::activated, this, [this] { offerTargets(choice()); });
        connect(slot_, &QLineEdit::textChanged, this, [this] { judgeSlot(); });
        startPlace();
        slot_->selectAll();
        slot_->setFocus();
    }

    const MapPlace& place() const { return question_.places[place_->currentIndex()]; }

    MapChoice choice() const {
        return {toUpper(slot_->text().toStdString()), game_->currentData().toString().toStdString(),
                port_->currentData().toString().toStdString(), static_cast<MapFormat>(format_->currentData().toInt())};
    }

private:
    QComboBox* addList(const char* name, const QString& label, bool shown) {
        auto* list = new QComboBox(this);
        list->setObjectName(name);
        list->setAccessibleName(QString(label).remove('&'));
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (shown)
            form_->addRow(label, list);
        else
            list->hide();
        return list;
    }

    static void choose(QComboBox& list, const QVariant& data) {
        list.setCurrentIndex(std::max(list.findData(data), 0));
    }

    void startPlace() {
        const MapChoice& start = place().start;
        choose(*game_, toQString(start.game));
        offerTargets(start);
        slot_->setText(toQString(start.slot.empty() ? freeSlot(place().taken, choice().game) : start.slot));
        slot_->setEnabled(!place().fixesSlot());
        judgeSlot();
    }

    void followGame() {
        offerTargets(choice());
        if (!slot_->isModified() && slot_->isEnabled() && !suitsGame(choice().slot, choice().game))
            slot_->setText(toQString(freeSlot(place().taken, choice().game)));
        judgeSlot();
    }

    /// Keeps the port and the format of `wanted`, where the game allows them.
    void offerTargets(const MapChoice& wanted) {
        const std::string game = choice().game;
        port_->clear();
        for (const profile::Library::Item& port : library_.ports())
            if (library_.plays(port.name, game))
                port_->addItem(toQString(port.title), toQString(port.name));
        choose(*port_, toQString(wanted.port));
        format_->clear();
        for (const MapFormat format : edit::formatsPlayed(library_, game, choice().port))
            format_->addItem(toQString(nameOf(format)), static_cast<int>(format));
        choose(*format_, static_cast<int>(wanted.format));
    }

    void judgeSlot() {
        const MapChoice now = choice();
        const QString slot = toQString(now.slot);
        const bool taken = std::ranges::count(place().taken, now.slot) > 0;
        const bool named = place().fixesSlot() || !formats::asMarkerName(now.slot).empty();
        QString note;
        if (!named)
            note = tr("Give a name of up to eight letters and digits, such as MAP07 or E2M3.");
        else if (taken && question_.mayReplace)
            note = tr("This replaces the %1 that is there.").arg(slot);
        else if (taken)
            note = tr("There is a %1 already.").arg(slot);
        else if (!suitsGame(now.slot, now.game))
            note = tr("This game's maps have names like %1. It takes a MAPINFO to start another.")
                       .arg(toQString(freeSlot({}, now.game)));
        note_->setText((note + '\n' + question_.remark).trimmed());
        accept_->setEnabled(named && (!taken || question_.mayReplace));
    }

    const MapQuestion& question_;
    const profile::Library& library_ = formats::installedProfiles();
    QFormLayout* form_ = new QFormLayout(this);
    QLineEdit* slot_ = new QLineEdit;
    QLabel* note_ = plainLabel();
    QComboBox* place_ = nullptr;
    QComboBox* game_ = nullptr;
    QComboBox* port_ = nullptr;
    QComboBox* format_ = nullptr;
    QPushButton* accept_ = nullptr;
};

} // namespace

std::optional<MapAnswer> askAboutMap(QWidget& window, const MapQuestion& question) {
    MapDialog dialog(window, question);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return MapAnswer{dialog.place(), dialog.choice()};
}

} // namespace sw::ui
