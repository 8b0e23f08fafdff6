// Rows of fields, each bound to one property of all the selected objects, or of a maze.
#pragma once

#include "document/workspace.h"
#include "ui/fields/catalogue_picker.h"

#include <QWidget>

#include <functional>

class QGridLayout;

namespace sw::ui {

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

struct NamedFlag {
    int bit = 0;
    QString name;
};

/// The fields flow through two columns.
class Form : public QWidget {
public:
    explicit Form(editor::Workspace& workspace);

    void addHeading(const QString& text);
    void addNumber(const Property<int>& property, int step);
    void addMaterial(const Property<Material>& property, Surface surface, bool allowsNone = false);
    void addFlag(const Property<bool>& property);
    /// Takes a row: the number, and its name on a button that lists the others.
    void addCatalogued(const Property<int>& property, Catalogue catalogue);
    /// With a button for the next free one.
    void addTag(const Property<int>& property);
    /// One field, whose menu switches each flag.
    void addFlags(const Property<int>& property, const std::vector<NamedFlag>& flags);
    /// The fields added from now on, which start a new row, show only in maps with such specials.
    enum class Specials { Any, Doom, Hexen };
    void showFor(Specials specials);
    /// A maze's field is hidden while it has no value.
    void addNumber(const Property<int, Maze>& property, int step);
    void addFlag(const Property<bool, Maze>& property);
    /// The values are indices of `names`. Any other shows as `otherwise`.
    void addChoice(const Property<int, Maze>& property, const QStringList& names, const QString& otherwise = {});
    void endRow();

    /// Shows the active document's values. It is of the kind that the properties are for.
    void refresh();

private:
    template <class Value, class Content>
    void place(const Property<Value, Content>& property, QWidget* field,
               const std::type_identity_t<std::function<void(const std::vector<Value>&)>>& show, int span = 1);
    /// `beside` shares the number's cell.
    template <class Content>
    void addNumberOf(const Property<int, Content>& property, int step, QWidget* beside = nullptr);
    bool applies(Specials specials) const;
    template <class Content>
    void addFlagOf(const Property<bool, Content>& property);
    template <class Value, class Content>
    void edit(const Property<Value, Content>& property, const std::function<Value(const Value&)>& change,
              bool merge = false);

    editor::Workspace& workspace_;
    QGridLayout* grid_;
    int cell_ = 0;
    Specials specials_ = Specials::Any;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace sw::ui
