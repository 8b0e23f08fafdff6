#include "ui/inspector/pages.h"

#include "edit/field_search.h"
#include "edit/settle.h"
#include "edit/specials.h"
#include "operations/properties.h"
#include "ui/inspector/extra_keys.h"
#include "ui/inspector/looks.h"

#include <ranges>
#include <set>

namespace sw::ui {
namespace {

using profile::Field;
using profile::RecordKind;
using FieldGroup = std::vector<const Field*>;

/// In the order of the table, but with a line's arguments and trigger after its special, and each offset beside a
/// texture.
std::vector<FieldGroup> groupsOf(const profile::Profile& profile, RecordKind kind) {
    std::vector<FieldGroup> groups;
    for (const Field& field : profile.fieldsOf(kind)) {
        const auto group = std::ranges::find(groups, field.group, [](const FieldGroup& of) { return of[0]->group; });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&field);
    }
    const auto moveAfter = [](auto& items, const auto& isMoved, const auto& isAnchor) {
        const auto moved = std::ranges::find_if(items, isMoved);
        const auto anchor = std::ranges::find_if(items, isAnchor);
        if (anchor < moved && moved != items.end())
            std::rotate(anchor + 1, moved, moved + 1);
    };
    const auto is = [](std::string_view key) { return [key](const Field* field) { return field->key == key; }; };
    const auto has = [=](std::string_view key) {
        return [=](const FieldGroup& group) { return std::ranges::any_of(group, is(key)); };
    };
    moveAfter(groups, has("repeatspecial"), has("special"));
    moveAfter(groups.front(), is("offsetx"), is("texturetop"));
    moveAfter(groups.front(), is("offsety"), is("texturemiddle"));
    // Beside the arguments, a line's own tag would be taken for the one that it acts on.
    for (const std::string_view argument : kArgumentKeys | std::views::reverse)
        moveAfter(groups.front(), is(argument), is("special"));
    return groups;
}

/// Doom's few fields fit without them.
bool hasHeadings(const profile::Profile& profile) {
    return profile.choice.inUdmf || profile.choice.withArguments;
}

/// What an arrow or a notch of the wheel adds.
double stepOf(const Field& field) {
    static const std::map<std::string_view, int> kSteps{
        {"x", 8},       {"y", 8},       {"height", 8},      {"heightfloor", 8}, {"heightceiling", 8},
        {"offsetx", 8}, {"offsety", 8}, {"lightlevel", 16}, {"angle", 45}};
    if (const auto step = kSteps.find(field.key); step != kSteps.end())
        return step->second;
    const bool isFactor = field.type == Field::Type::Decimal && udmfNumber(field.usual) == 1;
    return isFactor ? 0.125 : 1;
}

Property<Material> wallsOf(const Subject<SectorId>& sectors) {
    const auto values = [sectors](const SectorLevel& level) {
        std::vector<Material> materials;
        for (const SectorId sector : sectors.objects(level))
            materials.push_back(edit::wallMaterialOf(level, sector));
        return materials;
    };
    const auto change = [sectors](const SectorLevel& level, const std::function<Material(const Material&)>& next) {
        return std::bind_front(operations::SetSector{sectors.objects(level), {.wallMaterial = next({})}}, level);
    };
    return {"sector.wall-material", tr("Walls"), values, change};
}

/// Adds the rows of one kind of record to a form.
template <class Object>
class PageFiller {
public:
    using Record = typename Subject<Object>::Record;
    static constexpr RecordKind kKind = Subject<Object>::kKind;
    static constexpr bool kHasAction = kKind == RecordKind::Linedef || kKind == RecordKind::Thing;

    /// `side` names the side of a line that the rows are about, if they are.
    static void fill(Form& form, editor::Workspace& workspace, const profile::Profile& profile, Subject<Object> subject,
                     const QString& side = {}) {
        PageFiller filler{form, workspace, profile, std::move(subject)};
        const bool headed = hasHeadings(profile);
        const auto titled = [&](const QString& title) { return side.isEmpty() ? title : side + " · " + title; };
        if (!headed && !side.isEmpty())
            form.addHeading(side);
        for (const FieldGroup& group : groupsOf(profile, kKind)) {
            if (headed)
                filler.addHeading(group, titled(toQString(group[0]->group)));
            filler.addFields(group);
        }
        if (profile.choice.inUdmf)
            addExtraKeys(form, workspace, filler.subject_, titled(tr("Other keys")));
    }

private:
    PageFiller(Form& form, editor::Workspace& workspace, const profile::Profile& profile, Subject<Object> subject)
        : form_(form), workspace_(workspace), profile_(profile), subject_(std::move(subject)) {}

    static std::string_view memberName(const Field& field) { return edit::memberName<Record>(field.key); }

    static QString nameOf(const Field& field) {
        return memberName(field).empty() ? toQString(field.key) : toQString(memberName(field)).replace('_', '-');
    }

    template <class Value>
    Property<Value> bound(const Field& field) const {
        return subject_.template property<Value>(nameOf(field), field);
    }

    /// A group with a field that every format has always counts as set.
    void addHeading(const FieldGroup& group, const QString& title) {
        std::set<std::string> keys;
        bool basic = false;
        for (const Field* field : group) {
            keys.insert(field->key);
            basic |= field->bits != 0 || !memberName(*field).empty();
        }
        const auto isSet = [keys](const Record& record) {
            bool needsTrigger = false;
            if constexpr (kKind == RecordKind::Linedef)
                needsTrigger = record.special != 0 && keys.contains("repeatspecial");
            return needsTrigger || std::ranges::any_of(record.extras.entries(), [&](const Extras::Entry& entry) {
                       return keys.contains(entry.key);
                   });
        };
        const auto holding = [&workspace = workspace_, subject = subject_, basic, isSet] {
            const std::vector<bool> set = subject.each(workspace.document().sectors(), isSet);
            if (set.empty())
                return Form::Holding::Nothing;
            return basic || common(set) != false ? Form::Holding::Values : Form::Holding::Defaults;
        };
        form_.addGroup(subject_.id + "group." + toQString(group[0]->group).toLower(), title, holding);
    }

    /// A line has too many flags for check boxes, so those of a group share a menu.
    void addFields(const FieldGroup& group) {
        constexpr std::ptrdiff_t kMostBoxes = 2;
        const auto isFlag = [](const Field* field) { return field->type == Field::Type::Flag; };
        const bool inMenu = kKind == RecordKind::Linedef && std::ranges::count_if(group, isFlag) > kMostBoxes;
        if (inMenu) {
            std::vector<Property<bool>> flags;
            for (const Field* field : group)
                if (isFlag(field))
                    flags.push_back(lineFlag(*field));
            const QString label = toQString(group[0]->group);
            form_.addFlags(subject_.id + label.toLower(), label, flags, hasHeadings(profile_));
        }
        for (const Field* field : group)
            if (!(inMenu && isFlag(field)) && !addActionField(*field))
                addPlainField(*field);
    }

    Property<bool> lineFlag(const Field& field) const {
        Property<bool> flag = bound<bool>(field);
        if (field.key == "twosided")
            flag.edit = [plain = flag.edit](const SectorLevel& level, const std::function<bool(const bool&)>& next) {
                return [level, job = plain(level, next)] {
                    const Result<SectorLevel> after = job();
                    return after != level ? after : refused("this flag follows the sides that a line has");
                };
            };
        return flag;
    }

    /// False for a field that is no type, special, tag or argument.
    bool addActionField(const Field& field) {
        const auto* argument = std::ranges::find(kArgumentKeys, field.key);
        if (field.key == "id" && kKind == RecordKind::Linedef && profile_.choice.withArguments &&
            !profile_.choice.inUdmf)
            return true; // In the Hexen format, it is an argument of some specials.
        if (field.key == "id" && !memberName(field).empty())
            addFixed(field, {toQString(field.label), NumberLook::Aid::FreeTag});
        else if (field.key == "special" && kKind == RecordKind::Sector)
            form_.addCatalogued(bound<int>(field), bound<int>(field), Catalogue::SectorTypes);
        else if (field.key == "special" && kHasAction)
            form_.addCatalogued(bound<int>(field), picked(field), Catalogue::LineSpecials);
        else if (field.key == "type" && kKind == RecordKind::Thing)
            form_.addCatalogued(bound<int>(field), picked(field), Catalogue::Things);
        else if (argument != kArgumentKeys.end() && kHasAction)
            addArgument(field, static_cast<std::size_t>(argument - kArgumentKeys.begin()));
        else
            return false;
        return true;
    }

    Property<int> picked(const Field& field) const {
        Property<int> property = bound<int>(field);
        if constexpr (kHasAction)
            property.edit = [subject = subject_, &field](const SectorLevel& level,
                                                         const std::function<int(const int&)>& next) {
                using operations::Pick;
                const Pick::Entry entry = field.key == "type" ? Pick::Entry::Type : Pick::Entry::Special;
                return std::bind_front(Pick{subject.objects(level), entry, next(0)}, level);
            };
        return property;
    }

    /// It is a plain number where the records disagree on its meaning, and is hidden while it is unused and 0.
    void addArgument(const Field& field, std::size_t index) {
        if constexpr (kHasAction)
            form_.addAided(bound<int>(field), [subject = subject_, &field, index](const SectorLevel& level) {
                bool inUse = false;
                const auto meanings = subject.each(level, [&](const Record& record) -> const profile::Argument* {
                    const std::span<const profile::Argument> all = edit::argumentsOf(level.profile(), record);
                    const bool used = index < all.size() && all[index].type != profile::Argument::Type::Unused;
                    const bool unknown = record.special != 0 && !level.profile().special(record.special);
                    inUse |= used || unknown || record.arguments[index] != 0 || mayTakeAny(level, record);
                    return used ? &all[index] : nullptr;
                });
                const auto agrees = [&](const profile::Argument* meaning) {
                    return meaning && meaning->label == meanings[0]->label && meaning->type == meanings[0]->type &&
                           meaning->choices == meanings[0]->choices;
                };
                if (!inUse)
                    return std::optional<NumberLook>();
                return std::optional(std::ranges::all_of(meanings, agrees) ? argumentLook(*meanings[0], level.profile())
                                                                           : NumberLook{toQString(field.label)});
            });
    }

    /// A mod's thing may read any of its arguments.
    static bool mayTakeAny(const SectorLevel& level, const Record& record) {
        if constexpr (kKind == RecordKind::Thing)
            return !level.profile().things.find(record.type);
        return false;
    }

    void addFixed(const Field& field, const NumberLook& look) {
        form_.addAided(bound<int>(field), [look](const SectorLevel&) { return look; });
    }

    /// Text or a colour, as it is typed.
    Property<QString> typed(const Field& field) const {
        const auto values = [subject = subject_, &field](const SectorLevel& level) {
            return subject.each(level, [&](const Record& record) {
                const FieldValue value = valueOf(record, field, level.dialect());
                if (const auto* rgb = std::get_if<double>(&value))
                    return QColor(narrowed<int>(*rgb) & 0xFFFFFF).name().toUpper();
                const auto* text = std::get_if<std::string>(&value);
                return text ? toQString(*text) : QString();
            });
        };
        const auto change = [subject = subject_, &field](const SectorLevel& level,
                                                         const std::function<QString(const QString&)>& next) {
            return [level, objects = subject.objects(level), &field, text = next({}).toStdString()] {
                return edit::parseFieldValue(field, text).and_then([&](const FieldValue& value) {
                    return edit::changeField<Object>(level, objects, field, [&](const FieldValue&) { return value; });
                });
            };
        };
        return {subject_.id + nameOf(field), toQString(field.label), values, change};
    }

    void addPlainField(const Field& field) {
        using Type = Field::Type;
        const bool isRequired = kKind == RecordKind::Sector && !memberName(field).empty();
        switch (field.type) {
        case Type::Flag: form_.addFlag(bound<bool>(field)); break;
        case Type::Text: form_.addText(typed(field)); break;
        case Type::Colour: form_.addColour(typed(field)); break;
        case Type::Texture: form_.addMaterial(bound<Material>(field), Surface::Wall, !isRequired); break;
        case Type::Flat: form_.addMaterial(bound<Material>(field), Surface::Flat, !isRequired); break;
        case Type::Lock: addFixed(field, lockLook(field.label, profile_)); break;
        case Type::Choice: addFixed(field, choiceLook(field.label, field.choices)); break;
        case Type::Number:
        case Type::Decimal:
            if (field.type == Type::Decimal && profile_.choice.inUdmf)
                form_.addDecimal(bound<double>(field), stepOf(field));
            else
                form_.addNumber(bound<int>(field), static_cast<int>(stepOf(field)));
        }
        if constexpr (kKind == RecordKind::Sector)
            if (field.key == "lightlevel")
                form_.addMaterial(wallsOf(subject_), Surface::Wall);
    }

    Form& form_;
    editor::Workspace& workspace_;
    const profile::Profile& profile_;
    Subject<Object> subject_;
};

template <class Record>
Subject<Id<Record>> selected(editor::Workspace& workspace, const QString& id) {
    return {id, [&workspace](const SectorLevel&) { return workspace.document().selection().ids<Record>(); }};
}

Subject<HalfEdge> selectedSides(editor::Workspace& workspace, bool back) {
    return {back ? "back." : "front.", [lines = selected<Linedef>(workspace, {}), back](const SectorLevel& level) {
                std::vector<HalfEdge> edges;
                for (const LineId line : lines.objects(level))
                    if (level.sidedef({line, back}))
                        edges.push_back({line, back});
                return edges;
            }};
}

} // namespace

Form* makePage(editor::Element kind, const profile::Profile& profile, editor::Workspace& workspace) {
    auto* form = new Form(workspace);
    const auto fill = [&]<class Object>(const Subject<Object>& subject, const QString& side = {}) {
        PageFiller<Object>::fill(*form, workspace, profile, subject, side);
    };
    switch (kind) {
    case editor::Element::Vertex: fill(selected<Vertex>(workspace, "vertex.")); break;
    case editor::Element::Sector: fill(selected<Sector>(workspace, "sector.")); break;
    case editor::Element::Thing: fill(selected<Thing>(workspace, "thing.")); break;
    case editor::Element::Line:
        fill(selected<Linedef>(workspace, "line."));
        fill(selectedSides(workspace, false), tr("Front"));
        fill(selectedSides(workspace, true), tr("Back"));
    }
    return form;
}

} // namespace sw::ui
