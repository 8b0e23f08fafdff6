#include "formats/text/version1.h"

#include "level/fields.h"
#include "level/udmf_values.h"

namespace sw::formats {
namespace {

/// A member that is set already was set later, by an edit. An extra stays where it is more exact than its member.
template <class Number>
void liftExtra(Extras& extras, std::string_view key, Number& member) {
    const std::string* text = extras.find(key);
    const std::optional<double> value = text ? udmfNumber(*text) : std::nullopt;
    if (!value)
        return;
    if (member == 0)
        member = narrowed<Number>(*value);
    if (narrowed<Number>(*value) == *value)
        extras = extras.without(key);
}

template <class Record>
void liftAction(Record& record) {
    liftExtra(record.extras, "special", record.special);
    liftExtra(record.extras, "id", record.tag);
    for (std::size_t index = 0; index < kArgumentKeys.size(); ++index)
        liftExtra(record.extras, kArgumentKeys[index], record.arguments[index]);
}

void lift(Sector& sector) {
    liftExtra(sector.extras, "special", sector.special);
}

void lift(Linedef& line) {
    // These were pasted from a map with Doom's specials, and never did anything here.
    line.extras = line.extras.withNumber("user_doom_special", std::exchange(line.special, 0))
                      .withNumber("user_doom_tag", std::exchange(line.tag, 0));
    liftAction(line);
}

void lift(Thing& thing) {
    liftExtra(thing.extras, "height", thing.height);
    liftAction(thing);
}

template <class Record>
void liftAll(Table<Record>& table) {
    for (const Table<Record> stored = table; const auto& entry : stored)
        lift(table.modify(entry.first));
}

} // namespace

void liftVersion1(Records& records) {
    if (!records.dialect->hasHexenSpecials())
        return;
    liftAll(records.sectors);
    liftAll(records.lines);
    liftAll(records.things);
}

} // namespace sw::formats
