// Adds the fields of one kind of record to a form: first those that are asked for by key, and then all others.
#pragma once

#include "edit/field_search.h"
#include "edit/specials.h"
#include "operations/properties.h"
#include "ui/inspector/extra_keys.h"
#include "ui/inspector/looks.h"

#include <set>

namespace sw::ui {

template <class Object>
class PageFiller {
public:
    using Field = profile::Field;
    using FieldGroup = std::vector<const Field*>;

    PageFiller(Form& form, editor::Workspace& workspace, const profile::Profile& profile, Subject<Object> subject)
        : form_(form), workspace_(workspace), profile_(profile), subject_(std::move(subject)) {}

    const Subject<Object>& subject() const { return subject_; }

    /// Nothing is added for a key that the profile lacks.
    void add(std::string_view key) {
        const Field* field = profile_.field(kKind, key);
        if (field && added_.insert(field).second && !addActionField(*field))
            addPlainField(*field);
    }

    /// What is left to add of the group that has this key.
    FieldGroup groupWith(std::string_view key) const {
        const Field* member = profile_.field(kKind, key);
        FieldGroup group;
        for (const Field& field : profile_.fieldsOf(kKind))
            if (member && field.group == member->group && !added_.contains(&field))
                group.push_back(&field);
        return group;
    }

    /// A line may have too many flags for check boxes, so those of a group share a menu.
    void addFields(const FieldGroup& group) {
        constexpr std::ptrdiff_t kMostBoxes = 2;
        const auto isFlag = [](const Field* field) { return field->type == Field::Type::Flag; };
        if (kKind == RecordKind::Linedef && std::ranges::count_if(group, isFlag) > kMostBoxes) {
            std::vector<Property<bool>> flags;
            for (const Field* field : group)
                if (isFlag(field) && added_.insert(field).second)
                    flags.push_back(flagOf(*field));
            const QString label = toQString(group[0]->group);
            form_.addFlags(subject_.id + label.toLower(), label, flags);
        }
        for (const Field* field : group)
            add(field->key);
    }

    /// In the groups and the order of the profile. `side` names the side of a line that they are about, if they are.
    void addOthers(const QString& side = {}) {
        // The few fields of Doom's things and vertices fit without headings.
        const bool headed = profile_.choice.inUdmf || profile_.choice.withArguments || !added_.empty();
        const auto titled = [&](const QString& title) { return side.isEmpty() ? title : side + " · " + title; };
        for (const Field& field : profile_.fieldsOf(kKind)) {
            if (added_.contains(&field))
                continue;
            const FieldGroup group = groupWith(field.key);
            if (headed)
                addHeading(group, titled(toQString(field.group)));
            addFields(group);
        }
        if (profile_.choice.inUdmf)
            addExtraKeys(form_, workspace_, subject_, titled(tr("Other keys")));
    }

private:
    using RecordKind = profile::RecordKind;
    using Record = typename Subject<Object>::Record;
    static constexpr RecordKind kKind = Subject<Object>::kKind;
    static constexpr bool kHasAction = kKind == RecordKind::Linedef || kKind == RecordKind::Thing;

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
            return std::ranges::any_of(record.extras.entries(),
                                       [&](const Extras::Entry& entry) { return keys.contains(entry.key); });
        };
        const auto holding = [&workspace = workspace_, subject = subject_, basic, isSet] {
            const std::vector<bool> set = subject.each(workspace.document().sectors(), isSet);
            if (set.empty())
                return Form::Holding::Nothing;
            return basic || common(set) != false ? Form::Holding::Values : Form::Holding::Defaults;
        };
        form_.addGroup(subject_.id + "group." + toQString(group[0]->group).toLower(), title, holding);
    }

    Property<bool> flagOf(const Field& field) const {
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
        case Type::Flag: form_.addFlag(flagOf(field)); break;
        case Type::Text: form_.addText(typed(field)); break;
        case Type::Colour: form_.addColour(typed(field)); break;
        case Type::Texture: form_.addMaterial(bound<Material>(field), editor::RoomPart::Walls, !isRequired); break;
        case Type::Flat:
            form_.addMaterial(bound<Material>(field),
                              field.key == "textureceiling" ? editor::RoomPart::Ceiling : editor::RoomPart::Floor,
                              !isRequired);
            break;
        case Type::Lock: addFixed(field, lockLook(field.label, profile_)); break;
        case Type::Choice: addFixed(field, choiceLook(field.label, field.choices)); break;
        case Type::Number:
        case Type::Decimal:
            if (field.type == Type::Decimal && profile_.choice.inUdmf)
                form_.addDecimal(bound<double>(field), stepOf(field));
            else
                form_.addNumber(bound<int>(field), static_cast<int>(stepOf(field)));
        }
    }

    Form& form_;
    editor::Workspace& workspace_;
    const profile::Profile& profile_;
    Subject<Object> subject_;
    std::set<const Field*> added_;
};

} // namespace sw::ui
