// Rows of fields, each bound to one property of all the selected objects, or of a maze.
#pragma once

#include "document/materials.h"
#include "document/workspace.h"
#include "ui/fields/catalogue_picker.h"
#include "ui/fields/form_grid.h"

#include <functional>

namespace sw::ui {

class NumberField;
class TextField;

/// Nothing where they differ, or there are none.
template <class Value>
std::optional<Value> common(const std::vector<Value>& values) {
    if (values.empty() || std::count(values.begin(), values.end(), values.front()) != std::ssize(values))
        return std::nullopt;
    return values.front();
}

template <class Value, class Content = SectorLevel>
struct Property {
    QString id; ///< Names the field, such as "sector.floor".
    QString label;
    /// One value for each object that has the property.
    std::function<std::vector<Value>(const Content&)> values;
    /// The edit that gives each of them what `change` makes of its value. It owns all that it uses.
    std::function<std::function<Result<Content>()>(const Content&, const std::function<Value(const Value&)>& change)>
        edit;
};

/// How a number is offered, which may depend on other fields.
struct NumberLook {
    enum class Aid { None, FreeTag, Choices, Flags };

    QString label;
    Aid aid = Aid::None;
    std::vector<std::pair<int, QString>> names; ///< Of the choices, or of the bits.
    QString unit;
};

class Form : public FormGrid {
public:
    explicit Form(editor::Workspace& workspace) : workspace_(workspace) {}

    void addNumber(const Property<int>& property, int step);
    void addDecimal(const Property<double>& property, double step);
    /// It is hidden while it has no look.
    void addAided(const Property<int>& property,
                  const std::function<std::optional<NumberLook>(const SectorLevel&)>& look);
    /// Takes a row: the number, and its name on a button that lists the others. A pick sets `picked`.
    void addCatalogued(const Property<int>& property, const Property<int>& picked, Catalogue catalogue);
    /// What is chosen there is what that part of new rooms gets.
    void addMaterial(const Property<Material>& property, editor::RoomPart part, bool allowsNone);
    void addText(const Property<QString>& property);
    /// Its values are such as "#FF8000".
    void addColour(const Property<QString>& property);
    void addFlag(const Property<bool>& property);
    /// One field, whose menu switches each flag.
    void addFlags(const QString& id, const QString& label, const std::vector<Property<bool>>& flags);
    /// A maze's field is hidden while it has no value.
    void addNumber(const Property<int, Maze>& property, int step, const QString& unit = {});
    void addDecimal(const Property<double, Maze>& property, double step, const QString& unit);
    void addFlag(const Property<bool, Maze>& property);
    /// The values are indices of `names`. Any other shows as `otherwise`.
    void addChoice(const Property<int, Maze>& property, const QStringList& names, const QString& otherwise = {});

    /// Shows the active document's values. It is of the kind that the properties are for.
    void refresh();

private:
    template <class Value, class Content>
    void place(const Property<Value, Content>& property, QWidget* field,
               const std::type_identity_t<std::function<void(const std::vector<Value>&)>>& show, bool wide = false);
    template <class Value, class Content>
    NumberField* numberField(const std::shared_ptr<Property<Value, Content>>& property, double step);
    template <class Value, class Content>
    void addNumberOf(const Property<Value, Content>& property, double step, const QString& unit = {});
    TextField* textField(const Property<QString>& property);
    template <class Content>
    void addFlagOf(const Property<bool, Content>& property);
    template <class Value, class Content>
    void edit(const Property<Value, Content>& property, const std::function<Value(const Value&)>& change,
              bool merge = false);

    editor::Workspace& workspace_;
    editor::Selection shownFor_;
};

} // namespace sw::ui
