#include "bsp/live_scene.h"

#include "bsp/builder.h"
#include "level/vectors.h"

namespace sw::bsp {
namespace {

std::uint16_t toSteps(double part) {
    return static_cast<std::uint16_t>(std::lround(part * scene::kWholeLine));
}

} // namespace

LiveScene::LiveScene(SectorLevel level, std::shared_ptr<const Tree> tree, std::shared_ptr<const Assets> assets)
    : level_(std::move(level)), tree_(std::move(tree)), assets_(std::move(assets)) {}

LiveScene::LiveScene(const SectorLevel& level, std::shared_ptr<const Assets> assets)
    : LiveScene(level, std::make_shared<Tree>(build(level)), std::move(assets)) {}

LiveScene LiveScene::with(const SectorLevel& changed) const {
    return {changed, updated(tree_, level_, changed), assets_};
}

scene::Node LiveScene::node(std::uint32_t index) const {
    const Node& node = tree_->nodes[index];
    const Vec2 origin = toVec2(node.along.from);
    return {origin, toVec2(node.along.to) - origin, node.bounds, node.right, node.left};
}

scene::Seg LiveScene::seg(std::uint32_t index) const {
    const Seg& seg = tree_->segs[index];
    return {seg.edge.line.value, seg.edge.back, toSteps(seg.from), toSteps(seg.to)};
}

scene::Line LiveScene::line(std::uint32_t index) const {
    static_assert(SectorId::kNone == scene::kNone);
    const LineId id{index};
    const Linedef& line = level_.lines()[id];
    const Segment segment = level_.segment(id);
    return {toVec2(segment.from),
            toVec2(segment.to),
            level_.sectorOf({id, false}).value,
            level_.sectorOf({id, true}).value,
            line.flags,
            index};
}

scene::WallColours LiveScene::wallColours(std::uint32_t index, bool back) const {
    const Sidedef* side = level_.sidedef({{index}, back});
    if (!side)
        return {};
    return {colourOf(side->upper, Surface::Wall), colourOf(side->middle, Surface::Wall),
            colourOf(side->lower, Surface::Wall)};
}

scene::Sector LiveScene::sector(std::uint32_t index) const {
    const Sector& sector = level_.sectors()[{index}];
    return {sector.floor,
            sector.ceiling,
            static_cast<std::uint8_t>(std::clamp<int>(sector.light, 0, 255)),
            colourOf(sector.floorMaterial, Surface::Flat),
            colourOf(sector.ceilingMaterial, Surface::Flat),
            sector.tag};
}

Rgb LiveScene::colourOf(const Material& material, Surface surface) const {
    return assets_ ? assets_->of(material, surface) : material.colour();
}

} // namespace sw::bsp
