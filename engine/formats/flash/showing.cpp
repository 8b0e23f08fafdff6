#include "formats/flash/showing.h"

#include "formats/flash/pack_reader.h"
#include "pack/pack_map.h"

#include <cmath>

namespace sw::formats {
namespace {

// In map units.
/// More of a wall than this is not seen from near.
constexpr double kTallestSeen = 192;
/// What a wall may come to show when a sector beside it moves.
constexpr double kBaredByMoving = 48;

/// Planes are seen at a slant, and from farther off than a wall can be.
constexpr double kFloorWeight = 0.3;
constexpr double kCeilingWeight = 0.15;
/// The player looks for doors and switches, and stands right before them.
constexpr double kUsedWeight = 12;

// As so many square map units of wall.
constexpr double kThingArea = 24'000;
constexpr double kPickupArea = 32'000;
constexpr double kLeastArea = 256;
/// Of all that a level shows, at least. A sky is drawn large however small its window is.
constexpr double kLeastSkyShare = 0.03;

class Surveyor {
public:
    Surveyor(pack::LevelView level, BakedArt& art) : map_(level), art_(art), mayMove_(map_.scene().sectorCount()) {
        const pack::Section<pack::SectorList> lists = level.section<pack::SectorList>();
        for (std::uint32_t index = 0; index < lists.size(); ++index)
            if (lists[index].sector < mayMove_.size())
                mayMove_[lists[index].sector] = true;
    }

    void addSurfaces() {
        const pack::PackScene& scene = map_.scene();
        std::vector<double> areas(scene.sectorCount());
        for (std::uint32_t index = 0; index < scene.lineCount(); ++index) {
            const scene::Line line = scene.line(index);
            const double swept = (double{line.to.x} * line.from.y - double{line.from.x} * line.to.y) / 2;
            if (line.frontSector != scene::kNone) {
                areas[line.frontSector] += swept;
                addSide(line, false);
            }
            if (line.backSector != scene::kNone) {
                areas[line.backSector] -= swept;
                addSide(line, true);
            }
        }
        for (std::uint32_t sector = 0; sector < areas.size(); ++sector) {
            add(scene.flats(sector).floor, std::abs(areas[sector]) * kFloorWeight);
            add(scene.flats(sector).ceiling, std::abs(areas[sector]) * kCeilingWeight);
        }
    }

    void addThings() {
        for (world::Index index = 0; index < map_.facts().capacity.things; ++index) {
            const std::uint16_t type = map_.placed(index).type;
            if (type >= art_.looks.size() || art_.looks[type].material == pack::kNoMaterial)
                continue;
            const pack::ThingLook look = art_.looks[type];
            const double area = map_.thing(index).role == world::Role::Pickup ? kPickupArea : kThingArea;
            // A thing should not grow sharper and blunter as one walks round it.
            for (int rotation = 0; rotation < look.rotations; ++rotation)
                add(look.material + rotation, area / std::sqrt(look.rotations));
        }
    }

private:
    void add(std::size_t material, double area) { art_.materials[material].shows += area; }

    void addSide(const scene::Line& line, bool back) {
        const std::uint32_t near = back ? line.backSector : line.frontSector;
        const std::uint32_t far = back ? line.frontSector : line.backSector;
        const world::Index trigger = map_.line(line.index).trigger;
        const bool isUsed = !back && trigger != world::kNone && map_.trigger(trigger).action.byPlayer.use;
        const double width = length(line.to - line.from) * (isUsed ? kUsedWeight : 1);
        const auto addPart = [&](pack::MaterialId material, double height, double least) {
            add(material, width * std::clamp(height, least, kTallestSeen));
        };
        const pack::SideLook side = map_.scene().side(line.index, back);
        const scene::Sector front = map_.scene().sector(near);
        const double bared = mayMove_[near] || (far != scene::kNone && mayMove_[far]) ? kBaredByMoving : 0;
        if (far == scene::kNone)
            return addPart(side.middle, front.ceiling - front.floor, bared);
        const scene::Sector behind = map_.scene().sector(far);
        addPart(side.upper, front.ceiling - behind.ceiling, bared);
        addPart(side.middle, std::min(front.ceiling, behind.ceiling) - std::max(front.floor, behind.floor), bared);
        addPart(side.lower, behind.floor - front.floor, bared);
    }

    pack::PackMap map_;
    BakedArt& art_;
    std::vector<bool> mayMove_;
};

} // namespace

void measureShowing(BakedLevel& level) {
    std::vector<BakedMaterial>& materials = level.art.materials;
    if (materials.empty())
        return;
    const Bytes bytes = level.sections.layOut();
    Surveyor surveyor(viewOfLevel(bytes), level.art);
    surveyor.addSurfaces();
    surveyor.addThings();
    materials[pack::kNoMaterial].shows = 0;
    double total = 0;
    for (BakedMaterial& material : materials) {
        material.shows = std::max(material.shows, kLeastArea);
        total += material.shows;
        if (material.switched != pack::kNoMaterial)
            materials[material.switched].shows = std::max(materials[material.switched].shows, material.shows);
    }
    materials[pack::kSkyMaterial].shows = std::max(materials[pack::kSkyMaterial].shows, total * kLeastSkyShare);
}

} // namespace sw::formats
