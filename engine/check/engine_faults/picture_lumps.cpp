// Lumps other than textures and flats that a map needs: its things' sprites, and the colour maps that its lines name.
#include "check/engine_faults/faults.h"
#include "level/actions.h"
#include "level/resources.h"
#include "level/thing_filter.h"

#include <map>

namespace sw::check {
namespace {

Severity severityOfLack(const Engine& engine, Harm harm) {
    return engine.hasAllResources() ? engine.severityOf(harm) : Severity::Warning;
}

std::string noFileHas(const Engine& engine) {
    return engine.pictures.complete ? "no resource has" : "no resource, with the guessed IWAD, has";
}

void checkSprites(const Engine& engine, const ClassicPictures& wads, Problems& problems) {
    const SectorLevel& level = engine.level;
    const Harm harm = engine.harmOf(Weakness::MissingSprite);
    if (harm == Harm::None)
        return;
    const ThingPresence presence(level);
    std::map<int, std::vector<ThingId>> byType;
    for (const auto& [id, thing] : level.things())
        if ((thing.flags & doom::kAllSkills) != 0)
            byType[thing.type].push_back(id);

    // A port brings the sprites of its own things.
    profile::Choice ofGame = level.profile().choice;
    ofGame.port.clear();
    const profile::Profile& game = level.dialect().target.library->profile(ofGame);
    for (const auto& [number, things] : byType) {
        const profile::ThingType* type = level.profile().things.find(number);
        const profile::ThingType* original = game.things.find(number);
        if (!type || !original || type->unseen || type->sprite != original->sprite || type->sprite.empty() ||
            wads.hasSprite(type->sprite, type->frame))
            continue;
        const bool isMetAlone = std::ranges::any_of(
            things, [&](ThingId id) { return presence.inMode(level.things()[id], GameMode::SinglePlayer); });
        problems.push_back(problemAbout(
            level, things, severityOfLack(engine, isMetAlone ? harm : atMostGoingWrong(harm)), "missing-sprite",
            fmt::format("{} the sprite {}{} of thing type {}{} when it comes into sight", noFileHas(engine),
                        type->sprite, type->frame, number, engine.outcomeOf(harm))));
        problems.back().fix = thingRemoval(things);
    }
}

/// On the front of a line that sets heights or translucency, a name that is no such lump must be a texture.
void checkColourMaps(const Engine& engine, const ClassicPictures& wads, Problems& problems) {
    const SectorLevel& level = engine.level;
    const Harm harm = engine.harmOf(Weakness::UnknownColourMap);
    if (harm == Harm::None)
        return;
    std::map<DoomName, std::vector<LineId>> users;
    for (const auto& [id, line] : level.lines()) {
        const rules::Effect effect = line.special == 0 ? rules::Effect::None : actionOf(level, line).effect;
        if (!line.front || (effect != rules::Effect::Heights && effect != rules::Effect::Translucent))
            continue;
        const Sidedef& side = level.sides()[line.front];
        for (const Material* material : {&side.upper, &side.middle, &side.lower}) {
            const DoomName name = normalised(material->nameInWad(Surface::Wall));
            if (material->kind() != Material::Kind::Texture || name[0] == '-' ||
                engine.pictures.resources->listed(name, Surface::Wall) || wads.hasLump(name) ||
                level.profile().settings.has("own lumps", toString(name)))
                continue;
            if (std::vector<LineId>& lines = users[name]; lines.empty() || lines.back() != id)
                lines.push_back(id);
        }
    }
    for (const auto& [name, lines] : users)
        problems.push_back(problemAbout(level, lines, severityOfLack(engine, harm), "unknown-texture",
                                        fmt::format("{} a colour map or a texture {}{}", noFileHas(engine),
                                                    toString(name), engine.outcomeOf(harm))));
}

} // namespace

void checkPictureLumps(const Engine& engine, Problems& problems) {
    if (const ClassicPictures* wads = engine.wads()) {
        checkSprites(engine, *wads, problems);
        checkColourMaps(engine, *wads, problems);
    }
}

} // namespace sw::check
