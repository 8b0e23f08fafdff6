// Things of one kind that the user has chosen or is pointing at.
#pragma once

#include "level/sector_level.h"

namespace sw::operations {

enum class Element { Vertex, Line, Sector, Thing };

template <class Record>
inline constexpr Element kElementOf = std::is_same_v<Record, Vertex>    ? Element::Vertex
                                      : std::is_same_v<Record, Linedef> ? Element::Line
                                      : std::is_same_v<Record, Sector>  ? Element::Sector
                                                                        : Element::Thing;

/// A side of a selected sector, in an area of that sector which is not selected.
struct LeftOut {
    SectorId sector;
    HalfEdge edge;

    friend auto operator<=>(const LeftOut&, const LeftOut&) = default;
};

class Selection {
public:
    Selection() = default;
    /// Ids that name nothing are left out.
    template <class Record>
    Selection(const std::vector<Id<Record>>& ids) : kind_(kElementOf<Record>) {
        for (const Id<Record> id : ids)
            if (id)
                values_.push_back(id.value);
        normalise();
    }
    template <class Record>
    Selection(Id<Record> id) : Selection(std::vector{id}) {}

    Element kind() const { return kind_; }
    bool empty() const { return values_.empty(); }
    std::size_t size() const { return values_.size(); }
    /// Of its ids, in order.
    const std::vector<std::uint32_t>& values() const { return values_; }

    /// In order. Empty if the selection is of another kind.
    template <class Record>
    std::vector<Id<Record>> ids() const {
        std::vector<Id<Record>> result;
        if (kind_ == kElementOf<Record>)
            for (const std::uint32_t value : values_)
                result.push_back({value});
        return result;
    }

    /// A joined sector may be selected in part: all of it but these, which are in order.
    const std::vector<LeftOut>& leftOut() const { return leftOut_; }
    bool leavesOut(SectorId sector, HalfEdge edge) const;
    Selection leavingOut(std::vector<LeftOut> sides) const;

    /// By ids alone, so a part of a sector counts as that sector.
    bool includes(const Selection& other) const;
    /// Where the kinds differ, these give `other`.
    Selection plus(const Selection& other) const;
    Selection toggled(const Selection& other) const;
    /// Without what the level does not have.
    Selection within(const SectorLevel& level) const;

    bool operator==(const Selection& other) const {
        return values_ == other.values_ && leftOut_ == other.leftOut_ && (empty() || kind_ == other.kind_);
    }

private:
    void normalise();
    bool has(SectorId sector) const;

    Element kind_ = Element::Sector;
    std::vector<std::uint32_t> values_;
    std::vector<LeftOut> leftOut_;
};

} // namespace sw::operations
