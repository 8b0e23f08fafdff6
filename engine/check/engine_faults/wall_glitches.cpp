// Textures that an engine draws wrongly where they stand: Medusa, tutti-frutti, texture 0 and patches that are PNGs.
#include "check/engine_faults/faults.h"
#include "check/engine_faults/joined_sectors.h"
#include "edit/facets.h"
#include "edit/offsets.h"
#include "level/resources.h"
#include "level/sort_unique.h"

#include <bit>
#include <map>

namespace sw::check {
namespace {

constexpr int kRepeat = TextureBuild::kRowsOfRepeat;

/// Whether any of the columns that a wall shows is so. The engine repeats a texture at a power of two.
template <class Predicate>
bool showsColumn(const SectorLevel& level, HalfEdge edge, const TextureBuild& build, const Predicate& isSo) {
    const auto period = static_cast<int>(std::bit_floor(build.columns.size()));
    const Segment segment = level.segment(edge);
    const int shown = std::min(period, static_cast<int>(distance(segment.from, segment.to)));
    const int first = level.sidedef(edge)->offsetX;
    for (int x = first; x < first + shown; ++x)
        if (isSo(build.columns[x & (period - 1)]))
            return true;
    return false;
}

/// Those of its texture that a solid wall shows.
TextureBuild::Rows rowsShownBy(const SectorLevel& level, const scene::Facet& wall, int textureHeight) {
    const edit::WallSpan span = edit::spanOf(level, wall);
    const bool unpegged = edit::isUnpegged(level, wall);
    const bool standsOnPeg = wall.part == scene::Part::Upper ? !unpegged : wall.part == scene::Part::Middle && unpegged;
    const int top = edit::pegOf(level, wall) + (standsOnPeg ? textureHeight : 0) - span.top +
                    level.sidedef(edit::edgeOf(wall))->offsetY;
    const TextureBuild::Rows fromZero = TextureBuild::Rows().set() >> (kRepeat - std::min(span.height(), kRepeat));
    const int first = top & (kRepeat - 1);
    return (fromZero << first) | (fromZero >> (kRepeat - first));
}

bool isOverlaid(const TextureBuild::Column& column) {
    return column.patches > 1;
}

bool isBetweenSkies(const SectorLevel& level, const scene::Facet& wall) {
    const auto isSky = [&](HalfEdge edge) { return level.sectors()[level.sectorOf(edge)].ceilingMaterial.isSky(); };
    return wall.part == scene::Part::Upper && isSky(edit::edgeOf(wall)) && isSky(edit::edgeOf(wall).twin());
}

class GlitchCheck {
public:
    GlitchCheck(const Engine& engine, const ClassicPictures& classic)
        : engine_(engine), level_(engine.level), classic_(classic), hasTable_(engine.wads() != nullptr),
          needsBuilds_(has(Weakness::Medusa) || has(Weakness::TuttiFrutti) || mindsImages()) {}

    void run(Problems& problems) {
        const std::vector<bool> joined = sectorsJoinedToPlay(level_);
        for (const auto& [id, sector] : level_.sectors())
            if (joined[id.value] && sector.ceiling > sector.floor)
                for (const HalfEdge edge : level_.edgesOf(id))
                    lookAtSide(id, edge);
        for (auto& [glitch, lines] : found_) {
            sortUnique(lines);
            problems.push_back(problemOf(glitch.first, glitch.second, lines));
        }
    }

private:
    struct Texture {
        const TextureBuild* build = nullptr;
        bool isFirst = false;
        bool mayBeOverlaid = false; ///< Its patches lie side by side, but only the guessed IWAD says so.
        bool hasSpecks = false;
    };

    bool has(Weakness weakness) const { return engine_.weaknesses.has(weakness); }
    /// An export that takes pictures along turns them into patches.
    bool mindsImages() const { return has(Weakness::ImagePatch) && hasTable_ && !engine_.pictures.converted; }

    const Texture& textureOf(const PictureName& name) {
        const auto [entry, isNew] = textures_.try_emplace(name);
        Texture& texture = entry->second;
        if (!isNew)
            return texture;
        texture.isFirst = hasTable_ && classic_.numberOf(name.cut(), Surface::Wall) == 0;
        texture.build = needsBuilds_ ? classic_.buildOf(name) : nullptr;
        if (!texture.build)
            return texture;
        const TextureBuild& build = *texture.build;
        texture.hasSpecks =
            std::ranges::any_of(build.columns, [](const TextureBuild::Column& column) { return column.specks.any(); });
        texture.mayBeOverlaid =
            build.patches > 1 && std::ranges::none_of(build.columns, isOverlaid) && isSolidOfGuessedGame(name);
        return texture;
    }

    /// A game's IWADs differ in how they build such a texture. One with holes is made for two-sided lines in all.
    bool isSolidOfGuessedGame(const PictureName& name) const {
        const Resources& resources = *engine_.pictures.resources;
        const PictureInfo* info = resources.listed(name, Surface::Wall);
        return !engine_.pictures.complete && hasTable_ && resources.files.size() > 1 && info && info->source == 0 &&
               resources.picture(name, Surface::Wall)->opaque.empty();
    }

    std::optional<Weakness> glitchOf(const scene::Facet& wall, const Texture& texture) const {
        const HalfEdge edge = edit::edgeOf(wall);
        const bool isSolid = !edit::isGrate(level_, wall);
        if (texture.isFirst)
            return isSolid ? std::optional(Weakness::FirstTexture) : std::nullopt;
        if (!texture.build)
            return std::nullopt;
        const TextureBuild& build = *texture.build;
        if (build.hasImagePatch && mindsImages())
            return Weakness::ImagePatch;
        if (!isSolid) {
            const bool isMedusa = texture.mayBeOverlaid || showsColumn(level_, edge, build, isOverlaid);
            return isMedusa ? std::optional(Weakness::Medusa) : std::nullopt;
        }
        if (!texture.hasSpecks)
            return std::nullopt;
        // A row or two are lost in the picture.
        constexpr std::size_t kFewestSeen = 3;
        const TextureBuild::Rows shown = rowsShownBy(level_, wall, build.height);
        const auto showsSpecks = [&](const TextureBuild::Column& column) {
            return (column.specks & shown).count() >= kFewestSeen;
        };
        return showsColumn(level_, edge, build, showsSpecks) ? std::optional(Weakness::TuttiFrutti) : std::nullopt;
    }

    void lookAtSide(SectorId sector, HalfEdge edge) {
        for (const scene::Facet& wall : edit::wallsOf(level_, edge))
            look(wall);
        const scene::Facet middle{scene::Part::Middle, sector.value, edge.line.value, edge.back};
        if (edit::isGrate(level_, middle) && edit::spanOf(level_, middle).height() > 0)
            look(middle);
    }

    void look(const scene::Facet& wall) {
        const Material material = edit::materialOf(level_, wall);
        if (material.kind() != Material::Kind::Texture || isBetweenSkies(level_, wall))
            return;
        const PictureName name = material.pictureName(Surface::Wall);
        if (const std::optional<Weakness> glitch = glitchOf(wall, textureOf(name)); glitch && has(*glitch))
            found_[{*glitch, name}].push_back(LineId{wall.line});
    }

    Problem problemOf(Weakness glitch, const PictureName& texture, const std::vector<LineId>& lines) const {
        const auto warning = [&](std::string_view kind, std::string_view cause, std::string_view effect) {
            return problemAbout(level_, lines, Severity::Warning, kind,
                                fmt::format("{} {}, so {} {}", texture.text(), cause, engine_.title(), effect));
        };
        switch (glitch) {
        case Weakness::Medusa:
            if (textures_.at(texture).mayBeOverlaid)
                return warning("medusa", "has several patches and is in the middle of a two-sided line",
                               "draws noise there with any IWAD that stacks them, as the guessed one does not");
            return warning("medusa", "has several patches to a column and is in the middle of a two-sided line",
                           "draws noise there, and crawls or crashes");
        case Weakness::TuttiFrutti:
            return warning("tutti-frutti", "has holes or too few rows for a solid wall",
                           "draws specks of colour there");
        case Weakness::ImagePatch:
            return warning("image-patch", "has a patch that is a PNG", "stops or draws noise when it comes into sight");
        default: return warning("texture-zero", "is the first in the table of textures", "takes it for no texture");
        }
    }

    const Engine& engine_;
    const SectorLevel& level_;
    const ClassicPictures& classic_;
    bool hasTable_;
    bool needsBuilds_;
    std::map<PictureName, Texture> textures_;
    std::map<std::pair<Weakness, PictureName>, std::vector<LineId>> found_;
};

} // namespace

void checkWallGlitches(const Engine& engine, Problems& problems) {
    const Resources* resources = engine.pictures.resources;
    if (resources && resources->classic && (engine.wads() || engine.weaknesses.has(Weakness::Medusa)))
        GlitchCheck(engine, *resources->classic).run(problems);
}

} // namespace sw::check
