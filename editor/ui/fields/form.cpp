#include "ui/fields/form.h"

#include "level/links.h"
#include "level/udmf_values.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/material_field.h"
#include "ui/fields/number_field.h"
#include "ui/fields/text_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QMenu>
#include <QWheelEvent>

namespace sw::ui {
namespace {

class ChoiceField : public QComboBox {
protected:
    /// Scrolling past a field must not change the level.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A long one takes more lines, so that the fields keep their room.
QLabel* setLabel(QLabel& label, const QString& text) {
    constexpr qsizetype kLongestInOneLine = 14;
    label.setText(text);
    label.setWordWrap(text.size() > kLongestInOneLine);
    return &label;
}

template <class Value>
void showNumbers(NumberField& field, const std::vector<Value>& values) {
    field.setEnabled(!values.empty());
    field.setValue(values.empty() ? Value() : common(values));
}

/// `rest` takes the room that is left.
QWidget* inOneCell(const QString& id, std::initializer_list<QWidget*> parts, const QWidget* rest) {
    auto* cell = new QWidget;
    cell->setObjectName(id + ".cell");
    auto* row = new QHBoxLayout(cell);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (QWidget* part : parts)
        row->addWidget(part, part == rest ? 1 : 0);
    return cell;
}

QAction* addSwitch(QMenu& menu, QString name) {
    QAction* action = menu.addAction(name.replace('&', "&&"));
    action->setCheckable(true);
    return action;
}

/// Names a flag that `count` of `all` objects have.
void listFlag(QStringList& names, const QString& name, std::ptrdiff_t count, std::ptrdiff_t all) {
    if (count > 0)
        names << (count == all ? name : tr("%1 (some)").arg(name));
}

QString flagsText(const QStringList& names) {
    return names.empty() ? tr("None") : names.join(", ");
}

QString namesText(const NumberLook& look, const std::vector<int>& values) {
    if (look.aid == NumberLook::Aid::Flags) {
        QStringList names;
        for (const auto& named : look.names)
            listFlag(names, named.second,
                     std::ranges::count_if(values, [&](int value) { return (value & named.first) != 0; }),
                     std::ssize(values));
        return flagsText(names);
    }
    const std::optional<int> value = common(values);
    if (!value)
        return tr("mixed");
    const auto named = std::ranges::find(look.names, *value, &std::pair<int, QString>::first);
    return named == look.names.end() ? tr("Unknown (%1)").arg(*value) : named->second;
}

} // namespace

template <class Value, class Content>
void Form::edit(const Property<Value, Content>& property, const std::function<Value(const Value&)>& change,
                bool merge) {
    editor::Document& document = workspace_.document();
    if (!std::holds_alternative<Content>(document.committed().content))
        return;
    workspace_.tool().cancel();
    const std::string label = tr("Set %1").arg(property.label.toLower()).toStdString();
    const auto job = property.edit(std::get<Content>(document.committed().content), change);
    if constexpr (std::is_same_v<Content, SectorLevel>)
        document.run(label, job, merge);
    else
        document.apply(label, job(), merge);
    refresh();
}

template <class Value, class Content>
void Form::place(const Property<Value, Content>& property, QWidget* field,
                 const std::type_identity_t<std::function<void(const std::vector<Value>&)>>& show, bool wide) {
    if (field->objectName().isEmpty())
        field->setObjectName(property.id);
    field->setAccessibleName(property.label);
    const auto refresh = [=, this](Cell& cell) {
        const std::vector<Value> values = property.values(std::get<Content>(workspace_.document().committed().content));
        cell.applies = !std::is_same_v<Content, Maze> || !values.empty();
        show(values);
    };
    const bool namesItself = qobject_cast<QCheckBox*>(field) || qobject_cast<MaterialField*>(field);
    addCell({.label = namesItself ? nullptr : setLabel(*plainLabel({}, "muted"), property.label),
             .field = field,
             .wide = wide,
             .refresh = refresh});
}

template <class Value, class Content>
NumberField* Form::numberField(const std::shared_ptr<Property<Value, Content>>& property, double step) {
    constexpr bool kFractional = std::is_floating_point_v<Value>;
    auto* field = new NumberField(step, kFractional);
    field->setObjectName(property->id);
    field->setAccessibleName(property->label);
    field->setToolTip(plainTip(tr("%1. Type ++8 or --8 to change each value by 8.").arg(property->label)));
    connect(&workspace_.commands(), &editor::CommandGate::aboutToRun, field, &NumberField::submit);
    connect(field, &NumberField::entered, this,
            [=, this](double value) { edit<Value>(*property, [=](Value) { return static_cast<Value>(value); }); });
    connect(field, &NumberField::shifted, this, [=, this](double by) {
        const auto shift = [=](Value old) -> Value { return kFractional ? old + by : narrowed<int>(old + by); };
        edit<Value>(*property, shift, true);
    });
    connect(field, &NumberField::rejected, this, [=, this](const QString& text) {
        const QString complaint =
            kFractional ? tr("%1 takes a number, not “%2”.") : tr("%1 takes a whole number, not “%2”.");
        Q_EMIT workspace_.announced(complaint.arg(property->label, text), true);
    });
    return field;
}

template <class Value, class Content>
void Form::addNumberOf(const Property<Value, Content>& property, double step, const QString& unit) {
    NumberField* field = numberField(std::make_shared<Property<Value, Content>>(property), step);
    field->setUnit(unit);
    place(property, field, [=](const std::vector<Value>& values) { showNumbers(*field, values); });
}

void Form::addCatalogued(const Property<int>& property, const Property<int>& picked, Catalogue catalogue) {
    NumberField* field = numberField(std::make_shared<Property<int>>(property), 1);
    auto* picker = new CataloguePicker(workspace_, catalogue);
    picker->setObjectName(property.id + ".pick");
    picker->onPicked([=, this](int number) { edit<int>(picked, [=](int) { return number; }); });
    const auto show = [=](const std::vector<int>& values) {
        showNumbers(*field, values);
        picker->setValue(common(values));
    };
    place(property, inOneCell(property.id, {field, picker}, picker), show, true);
}

void Form::addAided(const Property<int>& property,
                    const std::function<std::optional<NumberLook>(const SectorLevel&)>& look) {
    using Aid = NumberLook::Aid;
    // Its label follows the look.
    const auto named = std::make_shared<Property<int>>(property);
    NumberField* field = numberField(named, 1);

    auto* freeTag = new QToolButton;
    freeTag->setObjectName(property.id + ".free");
    freeTag->setIcon(icon("plus"));
    freeTag->setToolTip(tr("Next free tag"));
    freeTag->setAccessibleName(freeTag->toolTip());
    freeTag->setFocusPolicy(Qt::TabFocus);
    connect(freeTag, &QToolButton::clicked, this, [=, this] {
        workspace_.commands().run(
            [&] { edit<int>(*named, [tag = nextFreeTag(workspace_.document().sectors())](int) { return tag; }); });
    });

    auto* names = new FieldButton;
    names->setObjectName(property.id + ".pick");
    auto* menu = new QMenu(names);
    names->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        const NumberLook now = look(workspace_.document().sectors()).value_or(NumberLook());
        const std::vector<int> values = named->values(workspace_.document().sectors());
        const bool bits = now.aid == Aid::Flags;
        menu->clear();
        for (const auto& entry : now.names) {
            const int number = entry.first;
            QAction* action = addSwitch(*menu, entry.second);
            action->setChecked(
                std::ranges::all_of(values, [=](int value) { return (bits ? value & number : value) == number; }));
            connect(action, &QAction::triggered, this, [=, this](bool on) {
                edit<int>(*named, [=](int old) { return bits ? profile::withBits(old, number, on ? 1 : 0) : number; });
            });
        }
    });

    const auto refresh = [=, this](Cell& cell) {
        const std::optional<NumberLook> now = look(workspace_.document().sectors());
        cell.applies = now.has_value();
        if (!now)
            return;
        const std::vector<int> values = named->values(workspace_.document().sectors());
        named->label = now->label;
        setLabel(*cell.label, now->label);
        cell.wide = now->aid == Aid::Choices || now->aid == Aid::Flags;
        for (QWidget* part : std::initializer_list<QWidget*>{field, names})
            part->setAccessibleName(now->label);
        field->setToolTip(plainTip(now->unit.isEmpty() ? now->label : tr("%1, in %2").arg(now->label, now->unit)));
        field->setSizePolicy(cell.wide ? QSizePolicy::Fixed : QSizePolicy::Expanding, QSizePolicy::Fixed);
        showNumbers(*field, values);
        freeTag->setVisible(now->aid == Aid::FreeTag);
        names->setVisible(cell.wide);
        names->setText(namesText(*now, values));
        names->setToolTip(plainTip(names->text()));
    };
    addCell({.label = plainLabel({}, "muted"),
             .field = inOneCell(property.id, {field, freeTag, names}, names),
             .refresh = refresh});
}

void Form::addFlags(const QString& id, const QString& label, const std::vector<Property<bool>>& flags) {
    auto* field = new FieldButton;
    field->setObjectName(id);
    field->setAccessibleName(label);
    auto* menu = new QMenu(field);
    field->setMenu(menu);
    for (const Property<bool>& flag : flags)
        connect(addSwitch(*menu, flag.label), &QAction::triggered, this,
                [=, this](bool on) { edit<bool>(flag, [=](bool) { return on; }); });
    const auto refresh = [=, this](Cell&) {
        QStringList names;
        for (std::size_t index = 0; index < flags.size(); ++index) {
            const std::vector<bool> values = flags[index].values(workspace_.document().sectors());
            const auto count = std::count(values.begin(), values.end(), true);
            menu->actions().at(static_cast<qsizetype>(index))->setChecked(count == std::ssize(values));
            listFlag(names, flags[index].label, count, std::ssize(values));
        }
        field->setText(flagsText(names));
        field->setToolTip(plainTip(field->text()));
    };
    addCell({.label = plainLabel(label, "muted"), .field = field, .wide = true, .refresh = refresh});
}

TextField* Form::textField(const Property<QString>& property) {
    return new TextField(workspace_.commands(), [=, this](const QString& text) {
        edit<QString>(property, [=](const QString&) { return text; });
    });
}

void Form::addText(const Property<QString>& property) {
    TextField* field = textField(property);
    place(property, field, [=](const std::vector<QString>& values) { field->setValue(common(values)); });
}

void Form::addColour(const Property<QString>& property) {
    TextField* field = textField(property);
    QAction* choose = field->addAction(QIcon(), QLineEdit::LeadingPosition);
    choose->setText(tr("Choose a colour"));
    connect(choose, &QAction::triggered, this, [=, this] {
        workspace_.commands().run([&] {
            if (const QColor colour = QColorDialog::getColor(QColor(field->text()), this, property.label);
                colour.isValid())
                edit<QString>(property, [=](const QString&) { return colour.name(); });
        });
    });
    place(property, field, [=](const std::vector<QString>& values) {
        field->setValue(common(values));
        choose->setIcon(swatch(QColor(field->text())));
    });
}

void Form::addDecimal(const Property<double>& property, double step) {
    addNumberOf(property, step);
}

void Form::addNumber(const Property<int>& property, int step) {
    addNumberOf(property, step);
}

void Form::addNumber(const Property<int, Maze>& property, int step, const QString& unit) {
    addNumberOf(property, step, unit);
}

void Form::addDecimal(const Property<double, Maze>& property, double step, const QString& unit) {
    addNumberOf(property, step, unit);
}

void Form::addChoice(const Property<int, Maze>& property, const QStringList& names, const QString& otherwise) {
    auto* field = new ChoiceField;
    field->setFocusPolicy(Qt::TabFocus);
    field->setPlaceholderText(otherwise);
    field->addItems(names);
    connect(field, &QComboBox::activated, this,
            [=, this](int index) { edit<int>(property, [=](int) { return index; }); });
    place(property, field,
          [=](const std::vector<int>& values) { field->setCurrentIndex(common(values).value_or(-1)); });
}

void Form::addMaterial(const Property<Material>& property, editor::RoomPart part, bool allowsNone) {
    auto* field = new MaterialField(workspace_, property.label, surfaceOf(part), allowsNone);
    connect(field, &MaterialField::chosen, this, [=, this](const Material& material) {
        editor::noteChosenMaterial(workspace_, material, part);
        edit<Material>(property, [=](const Material&) { return material; });
    });
    place(property, field, [=](const std::vector<Material>& values) {
        field->setEnabled(!values.empty());
        field->setValue(values.empty() ? Material() : common(values));
    });
}

template <class Content>
void Form::addFlagOf(const Property<bool, Content>& property) {
    auto* box = new QCheckBox(property.label);
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) { edit<bool>(property, [=](bool) { return on; }); });
    place(property, box, [=](const std::vector<bool>& values) {
        const std::optional<bool> value = common(values);
        box->setTristate(!value);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    });
}

void Form::addFlag(const Property<bool>& property) {
    addFlagOf(property);
}

void Form::addFlag(const Property<bool, Maze>& property) {
    addFlagOf(property);
}

void Form::refresh() {
    const editor::Selection& selection = workspace_.document().selection();
    const bool afresh = selection != shownFor_;
    shownFor_ = selection;
    refreshCells(afresh);
}

} // namespace sw::ui
