#include "plan_art/overlay_colours.h"

#include "level/actions.h"
#include "plan_art/colours.h"

namespace sw::ui {
namespace {

/// Doom marks only the teleport that the player crosses once.
bool isMappedTeleport(const SectorLevel& level, const Linedef& line) {
    if (line.special == 0)
        return false;
    const rules::Action action = actionOf(level, line);
    return action.effect == rules::Effect::Teleport && action.byPlayer.cross && !action.repeats && !action.silent;
}

std::optional<QRgb> automapColourOf(const SectorLevel& level, LineId id) {
    const Linedef& line = level.lines()[id];
    const Sector* front = level.sectors().find(level.sectorOf({id, false}));
    const Sector* back = level.sectors().find(level.sectorOf({id, true}));
    if ((line.flags & doom::kNotOnMap) != 0)
        return std::nullopt;
    if (!front || !back)
        return automap::kWall;
    if (isMappedTeleport(level, line))
        return automap::kTeleport;
    if ((line.flags & doom::kSecret) != 0)
        return automap::kWall;
    if (front->floor != back->floor)
        return automap::kFloorStep;
    if (front->ceiling != back->ceiling)
        return automap::kCeilingStep;
    return std::nullopt;
}

std::optional<QRgb> soundColourOf(const SectorLevel& level, LineId line, const SoundReach* sound,
                                  const OverlayColours& colours) {
    const SoundGate gate = soundGateOf(level, line);
    if (gate == SoundGate::Blocks)
        return colours.blocksSound.rgb();
    if (gate != SoundGate::Shut || !sound)
        return std::nullopt;
    const auto isHeardAt = [&](bool back) { return sound->in(level.sectorOf({line, back})) != Loudness::Silent; };
    return isHeardAt(false) != isHeardAt(true) ? std::optional(colours.shut.rgb()) : std::nullopt;
}

std::optional<QRgb> secretColourOf(const SectorLevel& level, LineId line, const OverlayColours& colours) {
    if (level.lines()[line].back && (level.lines()[line].flags & doom::kSecret) != 0)
        return colours.mappedAsWall.rgb();
    for (const HalfEdge edge : bothSidesOf(line))
        if (const Sector* sector = level.sectors().find(level.sectorOf(edge));
            sector && isSecret(level.profile(), *sector))
            return colours.secretOutline.rgb();
    return std::nullopt;
}

} // namespace

OverlayColours overlayColours() {
    const Theme& colours = theme();
    const QColor violet = themeIsLight() ? 0xB0189C : 0xFF6FE8;
    return {.unmarked = mix(colours.paper, colours.muted, 0.1),
            .loud = mix(colours.paper, colours.accent, 0.42),
            .pastOneBlock = mix(colours.paper, colours.start, 0.3),
            .blocksSound = colours.camera,
            .shut = violet,
            .woken = colours.error,
            .inAmbush = colours.warning,
            .secret = mix(colours.paper, violet, 0.45),
            .secretOutline = violet,
            .mappedAsWall = colours.camera};
}

bool isSecret(const profile::Profile& profile, const Sector& sector) {
    return sector.special != 0 && profile.sectorTraits(sector.special).secret;
}

std::optional<QRgb> overlayColourOf(const SectorLevel& level, LineId line, editor::PlanOverlay overlay,
                                    const SoundReach* sound, const OverlayColours& colours) {
    switch (overlay) {
    case editor::PlanOverlay::Automap: return automapColourOf(level, line);
    case editor::PlanOverlay::Sound: return soundColourOf(level, line, sound, colours);
    case editor::PlanOverlay::Secrets: return secretColourOf(level, line, colours);
    case editor::PlanOverlay::None: break;
    }
    return std::nullopt;
}

} // namespace sw::ui
