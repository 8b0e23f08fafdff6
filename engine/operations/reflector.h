// Mirrors the parameters of any operation. It is given them by `list`, as the reader of scripts is.
#pragma once

#include "operations/fields.h"
#include "operations/selector.h"
#include "operations/twins.h"

namespace sw::operations {

/// Places go to their images and records to their twins. Three keys mean the same in every operation: `by` is an
/// offset, `angle` a direction, and `degrees` a turn.
class Reflector {
public:
    /// The operation was made for `before`, and its image is to run on `now`. Both outlive this.
    Reflector(const SectorLevel& before, const SectorLevel& now, const edit::Reflection& reflection)
        : before_(before), now_(now), reflection_(reflection), twins_(before, reflection) {}

    void required(std::string_view key, auto& parameter, const auto&... /*limits*/) { see(key, parameter); }
    void optional(std::string_view key, auto& parameter, const auto&... /*limits*/) { see(key, parameter); }
    /// These are the edits of shape, which can take a part of a joined sector.
    void anyKind(Selector& selector);
    void anyKind(std::optional<Selector>& selector) { see({}, selector); }
    void source(const std::optional<SectorLevel>& /*level*/) {}
    void prefab(const SectorLevel& /*level*/) {}
    void otherKeys(const KeyedValues& /*values*/, profile::RecordKind /*kind*/) {}

    const edit::Reflection& reflection() const { return reflection_; }
    const SectorLevel& before() const { return before_; }
    const SectorLevel& now() const { return now_; }
    const Twins& twins() const { return twins_; }
    /// Whether the mirrored parameters make an edit of its own: the records have twins, and the places are others.
    bool hasImage() const;
    /// Whether a twin's front is where the mirror shows the back of its line.
    bool hasTurnedTwin() const { return hasTurnedTwin_; }
    bool leavesMap() const { return !std::ranges::all_of(images_, &Point::onMap); }

private:
    template <class Other>
    void see(std::string_view key, Other& /*parameter*/) {
        namesSide_ |= key == "side";
    }
    template <class T>
    void see(std::string_view key, std::optional<T>& parameter) {
        if (parameter)
            see(key, *parameter);
    }
    void see(std::string_view key, int& number);
    void see(std::string_view key, double& number);
    void see(std::string_view key, Point& point);
    void see(std::string_view key, std::vector<Point>& points);
    void see(std::string_view key, Selector& selector);

    template <class Record>
    Selector twinsOf(const Selector& selector);

    const SectorLevel& before_;
    const SectorLevel& now_;
    edit::Reflection reflection_;
    Twins twins_;
    std::vector<Point> places_;
    std::vector<Point> images_;
    bool hasSubject_ = false; ///< It names records. Those that it names first are what it changes.
    bool lacksTwins_ = false;
    bool hasTurnedTwin_ = false;
    bool namesSide_ = false;
};

} // namespace sw::operations
