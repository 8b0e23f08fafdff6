#include "ui/fields/composer.h"

#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace sw::ui {
namespace {

class Composer : public QFrame {
public:
    Composer(QWidget& parent, const profile::Profile& profile, Catalogue which, int number,
             std::function<void(int)> picked)
        : QFrame(&parent, Qt::Popup), profile_(profile), which_(which), number_(number), picked_(std::move(picked)),
          rows_(new QFormLayout(this)), outcome_(plainLabel({}, "muted")) {
        setObjectName("composer");
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        if (which == Catalogue::SectorTypes) {
            addPlainType();
            for (const profile::Argument& part : profile.sectorTypeParts)
                addPart(part);
        } else {
            rows_->addRow(plainLabel(toQString(profile.special(number)->name), "heading"));
            for (const profile::Argument& part : profile.special(number)->arguments)
                addPart(part);
        }
        outcome_->setObjectName("composer.outcome");
        outcome_->setWordWrap(true);
        outcome_->setAlignment(Qt::AlignTop);
        outcome_->setFixedHeight(3 * fontMetrics().lineSpacing());
        rows_->addRow(outcome_);
        rows_->addRow(pushButton("composer.set", tr("Set"), [this] { finish(); }));
        setNumber(number);
        resize(sizeHint().expandedTo({440, 0}));
        focusNextChild();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event->key()))
            finish();
        else
            QFrame::keyPressEvent(event);
    }

private:
    void addControl(QWidget* control, const QString& label) {
        control->setObjectName("composer." + label.toLower());
        control->setAccessibleName(label);
        rows_->addRow(plainLabel(label, "muted"), control);
    }

    void addPlainType() {
        int partBits = 0;
        for (const profile::Argument& part : profile_.sectorTypeParts)
            partBits |= static_cast<int>(part.bits);
        auto* box = new QComboBox;
        box->setPlaceholderText(entryName(profile_, which_, number_ & ~partBits));
        for (const profile::SectorType& type : profile_.sectorTypes.all())
            if ((type.number & partBits) == 0)
                box->addItem(toQString(type.name), type.number);
        box->setCurrentIndex(box->findData(number_ & ~partBits));
        connect(box, &QComboBox::currentIndexChanged, this,
                [=, this] { setNumber((number_ & partBits) | box->currentData().toInt()); });
        addControl(box, tr("Effect"));
    }

    void addPart(const profile::Argument& part) {
        const auto set = [this, bits = part.bits](int value) { setNumber(profile::withBits(number_, bits, value)); };
        const int value = profile::bitsOf(number_, part.bits);
        if (part.choices.empty()) {
            auto* box = new QCheckBox;
            box->setChecked(value != 0);
            connect(box, &QCheckBox::toggled, this, set);
            return addControl(box, toQString(part.label));
        }
        auto* box = new QComboBox;
        for (const std::string& choice : part.choices)
            box->addItem(isTriggerCode(toQString(choice)) ? toQString(choice) + " · " + triggerWords(choice)
                                                          : toQString(choice));
        box->setCurrentIndex(value);
        connect(box, &QComboBox::currentIndexChanged, this, set);
        addControl(box, toQString(part.label));
    }

    void setNumber(int number) {
        number_ = number;
        outcome_->setText(QString("%1: %2").arg(number).arg(entryName(profile_, which_, number)));
    }

    void finish() {
        close();
        picked_(number_);
    }

    const profile::Profile& profile_;
    Catalogue which_;
    int number_;
    std::function<void(int)> picked_;
    QFormLayout* rows_;
    QLabel* outcome_;
};

} // namespace

QWidget* makeComposer(QWidget& parent, const profile::Profile& profile, Catalogue which, int number,
                      std::function<void(int)> picked) {
    return new Composer(parent, profile, which, number, std::move(picked));
}

} // namespace sw::ui
