#include "ui/panels/match_list.h"

#include "ui/panels/found.h"

namespace sw::ui {

void MatchList::show(const edit::Matches& matches) {
    std::vector<Row> rows;
    const auto add = [&]<class Record>(const std::vector<Id<Record>>& ids) {
        for (const Id<Record> id : ids)
            rows.emplace_back(operations::kElementOf<Record>, id.value);
    };
    add(matches.lines);
    add(matches.sectors);
    add(matches.things);
    add(matches.vertices);
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

editor::Selection MatchList::recordAt(int row) const {
    const auto [kind, id] = rows_[row];
    switch (kind) {
    case editor::Element::Vertex: return VertexId{id};
    case editor::Element::Line: return LineId{id};
    case editor::Element::Sector: return SectorId{id};
    case editor::Element::Thing: break;
    }
    return ThingId{id};
}

int MatchList::rowOf(const editor::Selection& record) const {
    const auto found =
        record.size() == 1 ? std::ranges::find(rows_, Row(record.kind(), record.values().front())) : rows_.end();
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int MatchList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant MatchList::data(const QModelIndex& index, int role) const {
    const editor::Document& document = workspace_.document();
    if (role != Qt::DisplayRole || document.isMaze())
        return {};
    // A hidden dock does not follow the edits, and others may ask before it has heard of one.
    const editor::Selection record = recordAt(index.row()).within(document.sectors());
    return record.empty() ? QString() : describeRecord(document, record);
}

} // namespace sw::ui
