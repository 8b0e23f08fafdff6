#include "edit/helpers/exits.h"

#include "edit/settle.h"
#include "level/actions.h"
#include "level/stand_ins.h"
#include "level/switches.h"

namespace sw::edit {
namespace {

bool isSwitch(const Material& material, const profile::Profile& profile) {
    return twinOf(withStandIn(material, Surface::Wall, profile).nameInWad(Surface::Wall), profile).has_value();
}

} // namespace

Result<SectorLevel> makeExits(const SectorLevel& level, std::span<const LineId> lines) {
    Records records = level.records();
    for (const LineId line : lines) {
        const bool wall = !level.lines()[line].back;
        if (!givePreset(level, records.lines.modify(line),
                        wall ? profile::PresetKind::SwitchExit : profile::PresetKind::WalkExit))
            return refused("the profile of {} has no exit", level.profile().gameTitle);
        const Sidedef* front = level.sidedef({line, false});
        if (!wall || !front || isSwitch(front->middle, level.profile()))
            continue;
        Sidedef face = *front;
        face.middle = Material::builtIn("switch");
        face.offsetX = face.offsetY = 0;
        putSidedef(level, records, {line, false}, face);
    }
    return settle(level, std::move(records));
}

} // namespace sw::edit
