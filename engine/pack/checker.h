// A run of tests on a level's sections that stops at the first fault, so each may rely on those before it.
#pragma once

#include "pack/fault.h"
#include "pack/level_view.h"

namespace sw::pack {

constexpr bool isNoneOrBelow(std::uint16_t index, std::uint32_t count) {
    return index == kNone || index < count;
}

class Checker {
public:
    explicit Checker(LevelView level) : level_(level) {}

    Fault fault() const { return fault_; }

    template <class Record>
    std::uint32_t size() const {
        return level_.section<Record>().size();
    }

    template <class Record>
    void count(std::uint32_t least, std::uint32_t most) {
        if (!fault_ && (size<Record>() < least || size<Record>() > most))
            fault_ = {Fault::Kind::BadSection, Record::kSection};
    }

    template <class Sound>
    void eachIndex(SectionId section, std::uint32_t count, const Sound& sound) {
        for (std::uint32_t index = 0; !fault_ && index < count; ++index)
            if (!sound(index))
                fault_ = {Fault::Kind::BadRecord, section, index};
    }

    template <class Record, class Sound>
    void each(const Sound& sound) {
        const Section<Record> records = level_.section<Record>();
        eachIndex(Record::kSection, records.size(), [&](std::uint32_t index) { return sound(records[index]); });
    }

private:
    LevelView level_;
    Fault fault_;
};

} // namespace sw::pack
