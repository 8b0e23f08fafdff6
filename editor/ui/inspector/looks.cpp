#include "ui/inspector/looks.h"

#include "level/udmf_values.h"
#include "ui/common/text.h"

#include <map>

namespace sw::ui {

double stepOf(const profile::Field& field) {
    static const std::map<std::string_view, int> kSteps{
        {"x", 8},       {"y", 8},       {"height", 8},      {"heightfloor", 8}, {"heightceiling", 8},
        {"offsetx", 8}, {"offsety", 8}, {"lightlevel", 16}, {"angle", 45}};
    if (const auto step = kSteps.find(field.key); step != kSteps.end())
        return step->second;
    const bool isFactor = field.type == profile::Field::Type::Decimal && udmfNumber(field.usual) == 1;
    return isFactor ? 0.125 : 1;
}

NumberLook choiceLook(const std::string& label, const std::vector<std::string>& choices) {
    NumberLook look{toQString(label), NumberLook::Aid::Choices};
    for (const std::string& choice : choices)
        look.names.emplace_back(static_cast<int>(look.names.size()), toQString(choice));
    return look;
}

NumberLook lockLook(const std::string& label, const profile::Profile& profile) {
    NumberLook look{toQString(label), NumberLook::Aid::Choices, {{0, tr("no key")}}};
    for (const profile::LockType& lock : profile.locks)
        look.names.emplace_back(lock.number, toQString(lock.title));
    return look;
}

NumberLook argumentLook(const profile::Argument& argument, const profile::Profile& profile) {
    using Type = profile::Argument::Type;
    NumberLook look{toQString(argument.label)};
    switch (argument.type) {
    case Type::SectorTag:
    case Type::LineTag:
    case Type::ThingTag: look.aid = NumberLook::Aid::FreeTag; break;
    case Type::Lock: return lockLook(argument.label, profile);
    case Type::Choice: return choiceLook(argument.label, argument.choices);
    case Type::Flags:
        look.aid = NumberLook::Aid::Flags;
        for (const std::string& flag : argument.choices)
            look.names.emplace_back(1 << look.names.size(), toQString(flag));
        break;
    case Type::Speed: look.unit = tr("eighths of a unit for each tic"); break;
    case Type::Tics: look.unit = tr("tics, of which a second has 35"); break;
    case Type::Angle: look.unit = tr("256ths of a turn"); break;
    default: break;
    }
    return look;
}

} // namespace sw::ui
