// How an operation names records of one kind: the window by their ids, and scripts by places, numbers or a box.
#pragma once

#include "level/error.h"
#include "operations/selection.h"

#include <variant>

namespace sw::operations {

class Selector {
public:
    /// A vertex is at its place, a sector is around it, and a line or a thing is the nearest within 4 units.
    using Places = std::vector<Point>;
    /// As `Table::numberOf` gives them.
    struct Numbers {
        std::vector<std::uint32_t> values;
    };
    /// Of records that the level has, each once.
    struct Ids {
        std::vector<std::uint32_t> values;
        std::vector<LeftOut> leftOut;
    };
    /// A box takes what lies wholly in it.
    using Naming = std::variant<Ids, Places, Numbers, Box>;

    Selector() = default;
    Selector(Element kind, Naming naming) : kind_(kind), naming_(std::move(naming)) {}
    Selector(const Selection& selection) : Selector(selection.kind(), Ids{selection.values(), selection.leftOut()}) {}
    template <class Record>
    Selector(const std::vector<Id<Record>>& ids) : kind_(kElementOf<Record>) {
        for (const Id<Record> id : ids)
            std::get<Ids>(naming_).values.push_back(id.value);
    }
    template <class Record>
    Selector(Id<Record> id) : Selector(std::vector{id}) {}

    Element kind() const { return kind_; }

    /// Each once, in the order in which they were named. Refuses a place, a number or a box that has none.
    template <class Record>
    Result<std::vector<Id<Record>>> idsIn(const SectorLevel& level) const;
    Result<Selection> selectionIn(const SectorLevel& level) const;
    /// For edits of shape. The same, but it can hold a part of a joined sector, such as the areas that a box covers.
    Result<Selection> partsIn(const SectorLevel& level) const;

private:
    Element kind_ = Element::Sector;
    Naming naming_;
};

} // namespace sw::operations
