#include "operations/reflector.h"

#include "edit/field_edits.h"

#include <set>

namespace sw::operations {

bool Reflector::hasImage() const {
    if (lacksTwins_ || (namesSide_ && hasTurnedTwin_))
        return false;
    return hasSubject_ || std::set(places_.begin(), places_.end()) != std::set(images_.begin(), images_.end());
}

void Reflector::see(std::string_view key, int& number) {
    if (key == "angle")
        number = reflection_.ofAngle(number);
}

void Reflector::see(std::string_view key, double& number) {
    if (key == "degrees" && reflection_.reverses())
        number = -number;
}

void Reflector::see(std::string_view key, Point& point) {
    if (key == "by") {
        point = reflection_.ofOffset(point);
        return;
    }
    places_.push_back(point);
    point = reflection_(point);
    images_.push_back(point);
}

void Reflector::see(std::string_view key, std::vector<Point>& points) {
    for (Point& point : points)
        see(key, point);
}

template <class Record>
Selector Reflector::twinsOf(const Selector& selector) {
    const std::vector<Id<Record>> ids = selector.idsIn<Record>(before_).value_or(std::vector<Id<Record>>());
    // The subject has been changed already, but a target on the axis serves both halves.
    std::set<Id<Record>> taken;
    if (!hasSubject_)
        taken.insert(ids.begin(), ids.end());
    std::vector<Id<Record>> twins;
    for (const Id<Record> id : ids) {
        const Id<Record> twin = twins_.of(id);
        if (!twin || !edit::recordOf(now_, twin) || !taken.insert(twin).second)
            continue;
        twins.push_back(twin);
        if constexpr (std::same_as<Record, Linedef>)
            hasTurnedTwin_ |= twins_.of(HalfEdge{id}).back;
    }
    lacksTwins_ |= twins.empty() && !ids.empty();
    hasSubject_ |= !ids.empty();
    return twins;
}

void Reflector::anyKind(Selector& selector) {
    const Selection parts = selector.partsIn(before_).value_or(Selection());
    if (parts.leftOut().empty())
        return see({}, selector);
    const Selection twins = twins_.outside(parts).within(now_);
    lacksTwins_ |= twins.empty();
    hasSubject_ = true;
    selector = twins;
}

void Reflector::see(std::string_view /*key*/, Selector& selector) {
    selector = visitKind(selector.kind(), [&]<class Record>(const Record&) { return twinsOf<Record>(selector); });
}

} // namespace sw::operations
