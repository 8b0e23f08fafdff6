#include "edit/losses.h"

#include "level/error.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::edit {
namespace {

constexpr std::size_t kDetailsListed = 8;
constexpr std::array<std::string_view, 5> kRecordsWords{"vertices", "linedefs", "sidedefs", "sectors", "things"};

std::string shortList(std::span<const std::string> details) {
    if (details.empty())
        return {};
    const std::size_t listed = std::min(details.size(), kDetailsListed);
    return fmt::format(": {}{}", fmt::join(details.first(listed), ", "),
                       listed < details.size() ? fmt::format(" and {} more", details.size() - listed) : "");
}

} // namespace

void Losses::add(profile::RecordKind kind, std::uint32_t id, std::string_view what, const std::string& detail) {
    auto group =
        std::ranges::find_if(groups_, [&](const Group& each) { return each.kind == kind && each.what == what; });
    if (group == groups_.end())
        group = groups_.insert(group, {std::string(what), kind, id, id});
    if (group->last != id)
        ++group->count;
    group->last = id;
    if (!detail.empty() && std::ranges::count(group->details, detail) == 0)
        group->details.push_back(detail);
}

std::string Losses::nameOfFirst(const Group& group) const {
    const auto named = [&]<class Record>(std::string_view word, const Table<Record>& table, std::optional<Point> at) {
        return fmt::format("{} {}{}", word, table.numberOf({group.first}), at ? " at " + describe(*at) : "");
    };
    switch (group.kind) {
    case profile::RecordKind::Vertex: return named("vertex", source_.vertices(), source_.vertices()[{group.first}].at);
    case profile::RecordKind::Linedef:
        return named("linedef", source_.lines(), source_.segment(LineId{group.first}).from);
    case profile::RecordKind::Thing: return named("thing", source_.things(), source_.things()[{group.first}].at);
    case profile::RecordKind::Sector: {
        const std::span<const HalfEdge> edges = source_.edgesOf({group.first});
        return named("sector", source_.sectors(),
                     edges.empty() ? std::nullopt : std::optional(source_.segment(edges.front()).from));
    }
    case profile::RecordKind::Sidedef: break;
    }
    for (const auto& [id, line] : source_.lines())
        if (line.front == SideId{group.first} || line.back == SideId{group.first})
            return named("sidedef", source_.sides(), source_.segment(id).from);
    return named("sidedef", source_.sides(), std::nullopt);
}

std::vector<std::string> Losses::lines() const {
    std::vector<std::string> lines = ofMap_;
    for (const Group& group : groups_) {
        const std::string_view records = kRecordsWords[static_cast<std::size_t>(group.kind)];
        const std::string many = group.count > 1 ? fmt::format("{} {}, first ", group.count, records) : "";
        lines.push_back(fmt::format("{}{} ({}{})", group.what, shortList(group.details), many, nameOfFirst(group)));
    }
    return lines;
}

} // namespace sw::edit
