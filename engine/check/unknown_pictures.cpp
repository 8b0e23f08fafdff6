#include "check/checks.h"
#include "check/engine_faults/engine.h"
#include "edit/replace.h"
#include "edit/settle.h"
#include "level/actions.h"
#include "level/resources.h"
#include "level/target.h"

#include <map>

namespace sw::check {
namespace {

/// Ports read the names on the sides of such lines as colour maps or colours, and an unknown line may be one.
bool namesColourMaps(const SectorLevel& level, const Linedef& line) {
    using enum rules::Effect;
    const rules::Effect effect = actionOf(level, line).effect;
    return effect == Heights || effect == Unknown || (effect == Translucent && !level.hasHexenSpecials());
}

/// Specials that set a sector's colour, fog or opacity take it from a name such as "FF8000" or "#128".
bool isColourOn(const Linedef& line, const Material& material) {
    if (line.special == 0)
        return false;
    const std::string text = material.pictureName(Surface::Wall).text();
    return text.starts_with('#') ||
           (text.size() >= 6 && text.find_first_not_of("0123456789ABCDEF") == std::string::npos);
}

template <class Record>
class UnknownNames {
public:
    UnknownNames(const Engine& engine, Surface surface)
        : engine_(engine), level_(engine.level), pictures_(engine.pictures), surface_(surface) {}

    void look(Id<Record> id, const Material& material) {
        if (material.kind() != Material::Kind::Texture)
            return;
        const PictureName name = material.pictureName(surface_);
        if (name.cut()[0] == '-' || isLoaded(name) || (mayMixKinds() && isOtherKind(name)))
            return;
        if (std::vector<Id<Record>>& ids = users_[name]; ids.empty() || ids.back() != id)
            ids.push_back(id);
    }

    void report(Problems& problems) const {
        const bool wall = surface_ == Surface::Wall;
        for (const auto& [name, ids] : users_) {
            const bool misplaced = isOtherKind(name);
            problems.push_back({stops() && (engine_.hasAllResources() || (misplaced && isTold())) ? Severity::Error
                                                                                                  : Severity::Warning,
                                wall ? "unknown-texture" : "unknown-flat",
                                fmt::format("{} {}; see {}", Material::texture(name).shownName(), causeOf(name),
                                            describe(level_, ids)),
                                boxOf(level_, ids), ids,
                                misplaced || engine_.hasAllResources() ? std::optional(fixFor(name)) : std::nullopt,
                                Material::texture(name).text()});
        }
    }

    bool stops() const { return !mayMixKinds() && engine_.harmOf(Weakness::UnknownPicture) == Harm::Stops; }

private:
    bool mayMixKinds() const { return level_.profile().mixesPictures() || mayBeForZdoom(); }
    /// Whether the map's format or its resources say more than the guess of its port does.
    bool mayBeForZdoom() const {
        return level_.dialect().format == MapFormat::Udmf ||
               (pictures_.resources->needsPort && !level_.dialect().target.portTold);
    }
    bool isLoaded(const PictureName& name) const {
        if (const PictureInfo* info = pictures_.resources->listed(name, surface_);
            info && (!info->portsOnly || pictures_.converted))
            return true;
        return pictures_.resources->has(name, surface_) &&
               (mayBeForZdoom() || level_.profile().settings.has("reads", "textures"));
    }
    std::string causeOf(const PictureName& name) const {
        const bool wall = surface_ == Surface::Wall;
        const std::string_view kind = wall ? "texture" : "flat";
        if (isOtherKind(name) && !stops())
            return fmt::format("is a {}, not a {}", wall ? "flat" : "texture", kind);
        if (isOtherKind(name))
            return fmt::format("is a {}, not a {}, and would crash {}", wall ? "flat" : "texture", kind,
                               isTold() || pictures_.complete ? "the game" : describeTarget(level_));
        if (pictures_.resources->listed(name, surface_))
            return fmt::format("is a {} only for ports that read ZDoom's textures and add up every file's tables, "
                               "and not for {}",
                               kind, describeTarget(level_));
        return fmt::format("is not a {} of {}", kind, sources());
    }
    bool isTold() const { return level_.dialect().target.gameTold && level_.dialect().target.portTold; }
    bool isOtherKind(const PictureName& name) const {
        return !pictures_.resources->listed(name, surface_) &&
               pictures_.resources->listed(name, surface_ == Surface::Wall ? Surface::Flat : Surface::Wall);
    }
    std::string sources() const {
        std::string names;
        for (const std::string& path : pictures_.resources->files)
            names += (names.empty() ? "" : " or ") + path.substr(path.rfind('/') + 1);
        return names;
    }
    Fix fixFor(const PictureName& name) const {
        return {"Use a plain material", [name, wall = surface_ == Surface::Wall](const SectorLevel& now) {
                    return edit::replaceAll(
                        now, wall ? edit::Sought::Texture : edit::Sought::Flat, {.material = Material::texture(name)},
                        {.material = wall ? edit::wallMaterialOf(now, {}) : edit::defaultSector().floorMaterial});
                }};
    }

    const Engine& engine_;
    const SectorLevel& level_;
    const Pictures& pictures_;
    Surface surface_;
    std::map<PictureName, std::vector<Id<Record>>> users_;
};

} // namespace

void checkUnknownPictures(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    if (!engine.pictures.resources)
        return;
    UnknownNames<Linedef> textures(engine, Surface::Wall);
    for (const auto& [id, line] : level.lines()) {
        for (const bool back : {false, true}) {
            if (const Sidedef* side = level.sidedef({id, back}); side && !namesColourMaps(level, line)) {
                // A wall shows only its middle, so the other two matter only where a name stops the game.
                const bool isMiddleOnly = !line.back && !textures.stops();
                for (const Material* material : {&side->upper, &side->middle, &side->lower})
                    if (!isColourOn(line, *material) && (!isMiddleOnly || material == &side->middle))
                        textures.look(id, *material);
            }
        }
    }
    textures.report(problems);

    UnknownNames<Sector> flats(engine, Surface::Flat);
    for (const auto& [id, sector] : level.sectors()) {
        flats.look(id, sector.floorMaterial);
        flats.look(id, sector.ceilingMaterial);
    }
    flats.report(problems);
}

} // namespace sw::check
