#include "ui/inspector/pages.h"

#include "document/selection_parts.h"
#include "edit/move.h"
#include "edit/properties.h"
#include "edit/settle.h"
#include "ui/common/text.h"

namespace sw::ui {
namespace {

/// Binds properties of the objects that `objects` finds in a level to the edit that changes them.
template <class Object, class Change>
struct Binder {
    std::function<std::vector<Object>(const SectorLevel&)> objects;
    Result<SectorLevel> (*edit)(const SectorLevel&, std::span<const Object>, const Change&);

    /// `write` gives the change that takes an object to a new value.
    template <class Value>
    Property<Value> custom(const QString& id, const QString& label,
                           const std::function<Value(const SectorLevel&, Object)>& read,
                           const std::function<Change(const SectorLevel&, Object, const Value&)>& write) const {
        const auto values = [objects = objects, read](const SectorLevel& level) {
            std::vector<Value> result;
            for (const Object object : objects(level))
                result.push_back(read(level, object));
            return result;
        };
        const auto apply = [*this, read, write](const SectorLevel& level,
                                                const std::function<Value(const Value&)>& change) {
            // Each edit costs a little for the size of the level, so objects that get the same change share one.
            std::vector<std::pair<Change, std::vector<Object>>> groups;
            for (const Object object : objects(level)) {
                const Change wanted = write(level, object, change(read(level, object)));
                const auto group = std::ranges::find(groups, wanted, &std::pair<Change, std::vector<Object>>::first);
                (group == groups.end() ? groups.emplace_back(wanted, 0) : *group).second.push_back(object);
            }
            return [edit = edit, level, groups] {
                Result<SectorLevel> result = level;
                for (const auto& [wanted, group] : groups)
                    if (result)
                        result = edit(*result, group, wanted);
                return result;
            };
        };
        return {id, label, values, apply};
    }

    template <class Value, class Record, class Field>
    Property<Value> field(const QString& id, const QString& label, Field Record::* stored,
                          std::optional<Value> Change::* changed) const {
        return custom<Value>(
            id, label, [=](const SectorLevel& level, Object object) { return recordOf(level, object).*stored; },
            [=](const SectorLevel&, Object, const Value& value) {
                Change change;
                change.*changed = value;
                return change;
            });
    }

    Property<bool> flag(const QString& id, const QString& label, int bit) const {
        return custom<bool>(
            id, label,
            [=](const SectorLevel& level, Object object) { return (recordOf(level, object).flags & bit) != 0; },
            [=](const SectorLevel& level, Object object, bool on) {
                return Change{.flags = (recordOf(level, object).flags & ~bit) | (on ? bit : 0)};
            });
    }

    static const Sector& recordOf(const SectorLevel& level, SectorId id) { return level.sectors()[id]; }
    static const Linedef& recordOf(const SectorLevel& level, LineId id) { return level.lines()[id]; }
    static const Thing& recordOf(const SectorLevel& level, ThingId id) { return level.things()[id]; }
    static const Sidedef& recordOf(const SectorLevel& level, HalfEdge edge) { return *level.sidedef(edge); }
};

template <class Record>
auto selected(editor::Workspace& workspace) {
    return [&](const SectorLevel& level) { return workspace.document().selection().within(level).ids<Record>(); };
}

Result<SectorLevel> withPlaces(const SectorLevel& level, const editor::Selection& selection, Coord Point::* axis,
                               const std::function<int(const int&)>& change) {
    Records records = level.records();
    std::map<VertexId, Point> targets;
    std::vector<Point*> places;
    for (const VertexId id : selection.ids<Vertex>())
        places.push_back(&(targets[id] = level.vertices()[id].at));
    for (const ThingId id : selection.ids<Thing>())
        places.push_back(&records.things.modify(id).at);
    for (Point* place : places) {
        const int value = change(toWholeUnits(place->*axis));
        if (!inMapRange(value))
            return badInput("a coordinate must be from {} to {}, not {}", kMinUnits, kMaxUnits, value);
        place->*axis = value * kUnit;
    }
    return edit::moveVertices(level.with(std::move(records)), targets);
}

/// Each of several vertices or things gets the value, so typing one lines them up.
void addPlace(Form& form, editor::Workspace& workspace) {
    for (const auto axis : {&Point::x, &Point::y}) {
        const auto values = [&workspace, axis](const SectorLevel& level) {
            std::vector<int> result;
            for (const Point point : editor::pointsOf(level, workspace.document().selection()))
                result.push_back(toWholeUnits(point.*axis));
            return result;
        };
        const auto apply = [&workspace, axis](const SectorLevel& level, const std::function<int(const int&)>& change) {
            return std::bind_front(withPlaces, level, workspace.document().selection().within(level), axis, change);
        };
        form.addNumber({axis == &Point::x ? "place.x" : "place.y", axis == &Point::x ? "X" : "Y", values, apply}, 8);
    }
}

void fillSectorPage(Form& form, editor::Workspace& workspace) {
    using Fields = edit::SectorChange;
    const Binder<SectorId, Fields> bind{selected<Sector>(workspace), edit::changeSectors};
    form.addNumber(bind.field("sector.ceiling", tr("Ceiling height"), &Sector::ceiling, &Fields::ceiling), 8);
    form.addMaterial(
        bind.field("sector.ceiling-material", tr("Ceiling"), &Sector::ceilingMaterial, &Fields::ceilingMaterial),
        Surface::Flat);
    form.addNumber(bind.field("sector.floor", tr("Floor height"), &Sector::floor, &Fields::floor), 8);
    form.addMaterial(bind.field("sector.floor-material", tr("Floor"), &Sector::floorMaterial, &Fields::floorMaterial),
                     Surface::Flat);
    form.addNumber(bind.field("sector.light", tr("Light"), &Sector::light, &Fields::light), 16);
    form.addMaterial(bind.custom<Material>("sector.wall-material", tr("Walls"), edit::wallMaterialOf,
                                           [](const SectorLevel&, SectorId, const Material& material) {
                                               return Fields{.wallMaterial = material};
                                           }),
                     Surface::Wall);
    const Property<int> type = bind.field("sector.special", tr("Type"), &Sector::special, &Fields::special);
    form.showFor(Form::Specials::Doom);
    form.addCatalogued(type, Catalogue::SectorTypes);
    form.showFor(Form::Specials::Hexen);
    form.addNumber(type, 1);
    form.showFor(Form::Specials::Any);
    form.addTag(bind.field("sector.tag", tr("Tag"), &Sector::tag, &Fields::tag));
}

void addSide(Form& form, editor::Workspace& workspace, bool back) {
    using Fields = edit::SideChange;
    const auto sides = [&workspace, back](const SectorLevel& level) {
        std::vector<HalfEdge> edges;
        for (const LineId line : selected<Linedef>(workspace)(level))
            if (level.sidedef({line, back}))
                edges.push_back({line, back});
        return edges;
    };
    const Binder<HalfEdge, Fields> bind{sides, edit::changeSides};
    const QString id = back ? "back." : "front.";
    form.addHeading(back ? tr("Back") : tr("Front"));
    form.addMaterial(bind.field(id + "upper", tr("Upper"), &Sidedef::upper, &Fields::upper), Surface::Wall, true);
    form.addNumber(bind.field(id + "x", tr("Offset X"), &Sidedef::offsetX, &Fields::offsetX), 8);
    form.addMaterial(bind.field(id + "middle", tr("Middle"), &Sidedef::middle, &Fields::middle), Surface::Wall, true);
    form.addNumber(bind.field(id + "y", tr("Offset Y"), &Sidedef::offsetY, &Fields::offsetY), 8);
    form.addMaterial(bind.field(id + "lower", tr("Lower"), &Sidedef::lower, &Fields::lower), Surface::Wall, true);
}

Result<SectorLevel> changeLineActions(const SectorLevel& level, std::span<const LineId> lines,
                                      const edit::ActionChange& change) {
    return edit::changeActions(level, lines, {}, change);
}

Result<SectorLevel> changeThingActions(const SectorLevel& level, std::span<const ThingId> things,
                                       const edit::ActionChange& change) {
    return edit::changeActions(level, {}, things, change);
}

/// Hexen's special and its arguments, as plain numbers.
template <class Object>
void addAction(Form& form, const QString& id, const Binder<Object, edit::ActionChange>& bind) {
    using Bind = Binder<Object, edit::ActionChange>;
    const auto readSpecial = [](const SectorLevel& level, Object object) {
        return Bind::recordOf(level, object).special;
    };
    const auto reader = [](std::size_t index) {
        return
            [index](const SectorLevel& level, Object object) { return Bind::recordOf(level, object).arguments[index]; };
    };
    const auto writeSpecial = [](const SectorLevel&, Object, int value) { return edit::ActionChange{value}; };
    form.showFor(Form::Specials::Hexen);
    form.addNumber(bind.template custom<int>(id + "action", tr("Special"), readSpecial, writeSpecial), 1);
    for (std::size_t index = 0; index < kArgumentKeys.size(); ++index) {
        const auto write = [index](const SectorLevel&, Object, int value) {
            edit::ActionChange change;
            change.arguments[index] = value;
            return change;
        };
        form.addNumber(bind.template custom<int>(id + toQString(kArgumentKeys[index]), tr("Argument %1").arg(index + 1),
                                                 reader(index), write),
                       1);
    }
}

void fillLinePage(Form& form, editor::Workspace& workspace) {
    using Fields = edit::LineChange;
    const Binder<LineId, Fields> bind{selected<Linedef>(workspace), edit::changeLines};
    const Property<int> flags = bind.field("line.flags", tr("Flags"), &Linedef::flags, &Fields::flags);
    const std::vector<NamedFlag> names{{doom::kBlocking, tr("Impassable")},
                                       {0x02, tr("Blocks monsters")},
                                       {0x40, tr("Blocks sound")},
                                       {doom::kUpperUnpegged, tr("Upper unpegged")},
                                       {doom::kLowerUnpegged, tr("Lower unpegged")},
                                       {0x20, tr("Mapped as a wall")},
                                       {0x80, tr("Never mapped")},
                                       {0x100, tr("Mapped from the start")}};
    form.showFor(Form::Specials::Doom);
    form.addCatalogued(bind.field("line.special", tr("Special"), &Linedef::special, &Fields::special),
                       Catalogue::LineSpecials);
    form.addFlags(flags, names);
    form.addTag(bind.field("line.tag", tr("Tag"), &Linedef::tag, &Fields::tag));
    addAction<LineId>(form, "line.", {bind.objects, changeLineActions});
    form.addFlags(flags, names);
    form.showFor(Form::Specials::Any);
    addSide(form, workspace, false);
    addSide(form, workspace, true);
}

void fillThingPage(Form& form, editor::Workspace& workspace) {
    using Fields = edit::ThingChange;
    const Binder<ThingId, Fields> bind{selected<Thing>(workspace), edit::changeThings};
    form.addCatalogued(bind.field("thing.type", tr("Type"), &Thing::type, &Fields::type), Catalogue::Things);
    addPlace(form, workspace);
    form.addNumber(bind.field("thing.angle", tr("Angle"), &Thing::angle, &Fields::angle), 45);
    form.addFlag(bind.flag("thing.ambush", tr("Waits in ambush"), 0x08));
    form.addFlag(bind.flag("thing.easy", tr("Easy skill"), 0x01));
    form.addFlag(bind.flag("thing.medium", tr("Medium skill"), 0x02));
    form.showFor(Form::Specials::Doom);
    form.addFlag(bind.flag("thing.hard", tr("Hard skill"), 0x04));
    form.addFlag(bind.flag("thing.multiplayer", tr("Multiplayer only"), 0x10));
    form.showFor(Form::Specials::Hexen);
    form.addFlag(bind.flag("thing.hard", tr("Hard skill"), 0x04));
    form.addFlag(bind.flag("thing.dormant", tr("Dormant"), 0x10));
    form.addFlag(bind.flag("thing.single", tr("Single player"), 0x100));
    form.addFlag(bind.flag("thing.cooperative", tr("Cooperative"), 0x200));
    form.addFlag(bind.flag("thing.deathmatch", tr("Deathmatch"), 0x400));
    addAction<ThingId>(form, "thing.", {bind.objects, changeThingActions});
}

} // namespace

Form* makePage(editor::Element kind, editor::Workspace& workspace) {
    auto* form = new Form(workspace);
    switch (kind) {
    case editor::Element::Vertex: addPlace(*form, workspace); break;
    case editor::Element::Line: fillLinePage(*form, workspace); break;
    case editor::Element::Sector: fillSectorPage(*form, workspace); break;
    case editor::Element::Thing: fillThingPage(*form, workspace); break;
    }
    return form;
}

} // namespace sw::ui
