#include "ui/fields/form.h"

#include "level/links.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/material_field.h"
#include "ui/fields/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QWheelEvent>

namespace sw::ui {
namespace {

template <class Value>
std::optional<Value> common(const std::vector<Value>& values) {
    if (values.empty() || std::count(values.begin(), values.end(), values.front()) != std::ssize(values))
        return std::nullopt;
    return values.front();
}

class ChoiceField : public QComboBox {
protected:
    /// Scrolling past a field must not change the level.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

Form::Form(editor::Workspace& workspace) : workspace_(workspace), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(5);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(3, 1);
}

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
                 const std::type_identity_t<std::function<void(const std::vector<Value>&)>>& show, int span) {
    if (field->objectName().isEmpty())
        field->setObjectName(property.id);
    field->setAccessibleName(property.label);
    QWidget* label = field;
    if (qobject_cast<QCheckBox*>(field)) {
        grid_->addWidget(field, cell_ / 2, cell_ % 2 * 2, 1, 2);
    } else {
        label = plainLabel(property.label, "muted");
        grid_->addWidget(label, cell_ / 2, cell_ % 2 * 2);
        grid_->addWidget(field, cell_ / 2, cell_ % 2 * 2 + 1, 1, 2 * span - 1);
    }
    cell_ += span;
    refreshers_.emplace_back([=, this, specials = specials_] {
        const std::vector<Value> values = property.values(std::get<Content>(workspace_.document().committed().content));
        for (QWidget* part : {label, field})
            part->setVisible(std::is_same_v<Content, Maze> ? !values.empty() : applies(specials));
        show(values);
    });
}

bool Form::applies(Specials specials) const {
    return specials == Specials::Any ||
           (specials == Specials::Hexen) == workspace_.document().sectors().hasHexenSpecials();
}

void Form::showFor(Specials specials) {
    endRow();
    specials_ = specials;
}

void Form::endRow() {
    cell_ += cell_ % 2;
}

void Form::addHeading(const QString& text) {
    endRow();
    QLabel* heading = plainLabel(text, "heading");
    heading->setContentsMargins(0, 6, 0, 0);
    grid_->addWidget(heading, cell_ / 2, 0, 1, 4);
    cell_ += 2;
}

template <class Content>
void Form::addNumberOf(const Property<int, Content>& property, int step, QWidget* beside) {
    auto* field = new NumberField(step);
    field->setObjectName(property.id);
    field->setAccessibleName(property.label);
    field->setToolTip(tr("%1. Type ++8 or --8 to change each value by 8.").arg(property.label));
    connect(&workspace_.commands(), &editor::CommandGate::aboutToRun, field, &NumberField::submit);
    connect(field, &NumberField::entered, this,
            [=, this](int value) { edit<int>(property, [=](int) { return value; }); });
    connect(field, &NumberField::shifted, this,
            [=, this](int by) { edit<int>(property, [=](int old) { return old + by; }, true); });
    connect(field, &NumberField::rejected, this, [=, this](const QString& text) {
        Q_EMIT workspace_.announced(tr("%1 takes a whole number, not “%2”.").arg(property.label, text), true);
    });
    auto* picker = dynamic_cast<CataloguePicker*>(beside);
    QWidget* cell = field;
    if (beside) {
        cell = new QWidget;
        cell->setObjectName(property.id + ".cell");
        auto* pair = new QHBoxLayout(cell);
        pair->setContentsMargins(0, 0, 0, 0);
        pair->setSpacing(4);
        pair->addWidget(field, picker ? 0 : 1);
        pair->addWidget(beside, picker ? 1 : 0);
    }
    const auto show = [=](const std::vector<int>& values) {
        field->setEnabled(!values.empty());
        field->setValue(values.empty() ? 0 : common(values));
        if (picker)
            picker->setValue(common(values));
    };
    place(property, cell, show, picker ? 2 : 1);
}

void Form::addCatalogued(const Property<int>& property, Catalogue catalogue) {
    auto* picker = new CataloguePicker(workspace_, catalogue);
    picker->setObjectName(property.id + ".pick");
    picker->onPicked([=, this](int number) { edit<int>(property, [=](int) { return number; }); });
    endRow();
    addNumberOf(property, 1, picker);
}

void Form::addTag(const Property<int>& property) {
    auto* button = new QToolButton;
    button->setObjectName(property.id + ".free");
    button->setIcon(icon("plus"));
    button->setToolTip(tr("Next free tag"));
    button->setAccessibleName(button->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [=, this] {
        workspace_.commands().run(
            [&] { edit<int>(property, [tag = nextFreeTag(workspace_.document().sectors())](int) { return tag; }); });
    });
    addNumberOf(property, 1, button);
}

void Form::addFlags(const Property<int>& property, const std::vector<NamedFlag>& flags) {
    auto* field = new FieldButton;
    auto* menu = new QMenu(field);
    field->setMenu(menu);
    for (const NamedFlag& flag : flags) {
        QAction* action = menu->addAction(flag.name);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [=, this, bit = flag.bit](bool on) {
            edit<int>(property, [=](int old) { return on ? old | bit : old & ~bit; });
        });
    }
    place(property, field, [=](const std::vector<int>& values) {
        QStringList names;
        for (std::size_t index = 0; index < flags.size(); ++index) {
            const auto count =
                std::ranges::count_if(values, [&](int value) { return (value & flags[index].bit) != 0; });
            menu->actions().at(static_cast<qsizetype>(index))->setChecked(count == std::ssize(values));
            if (count > 0)
                names << (count == std::ssize(values) ? flags[index].name : tr("%1 (some)").arg(flags[index].name));
        }
        field->setText(names.empty() ? tr("None") : names.join(", "));
        field->setToolTip(field->text());
    });
}

void Form::addNumber(const Property<int>& property, int step) {
    addNumberOf(property, step);
}

void Form::addNumber(const Property<int, Maze>& property, int step) {
    addNumberOf(property, step);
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

void Form::addMaterial(const Property<Material>& property, Surface surface, bool allowsNone) {
    auto* field = new MaterialField(allowsNone);
    field->offerTextures(workspace_, surface);
    field->setToolTip(property.label);
    connect(field, &MaterialField::chosen, this, [=, this](const Material& material) {
        edit<Material>(property, [=](const Material&) { return material; });
    });
    place(property, field, [=, this](const std::vector<Material>& values) {
        const std::optional<Material> value = values.empty() ? Material() : common(values);
        field->setEnabled(!values.empty());
        field->setValue(value, workspace_.document().origin().assets->of(value.value_or(Material()), surface));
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
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace sw::ui
