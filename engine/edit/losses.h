// What a conversion could not keep, gathered into a few lines.
#pragma once

#include "level/fields.h"
#include "level/sector_level.h"

#include <string>
#include <vector>

namespace sw::edit {

class Losses {
public:
    /// Records are named by their numbers and places in this level.
    explicit Losses(SectorLevel source) : source_(std::move(source)) {}

    /// Those with the same `what` and kind of record make one line, which lists their `detail`s. They come in the order
    /// of their records.
    template <class Record>
    void add(Id<Record> id, std::string_view what, const std::string& detail = {}) {
        add(kindOf<Record>(), id.value, what, detail);
    }
    void addOfMap(std::string line) { ofMap_.push_back(std::move(line)); }

    std::vector<std::string> lines() const;

private:
    struct Group {
        std::string what;
        profile::RecordKind kind{};
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::size_t count = 1;
        std::vector<std::string> details;
    };

    void add(profile::RecordKind kind, std::uint32_t id, std::string_view what, const std::string& detail);
    std::string nameOfFirst(const Group& group) const;

    SectorLevel source_;
    std::vector<Group> groups_;
    std::vector<std::string> ofMap_;
};

} // namespace sw::edit
