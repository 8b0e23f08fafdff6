#include "ui/plan/plan_look.h"

#include "level/resources.h"
#include "level/stand_ins.h"
#include "ui/common/theme.h"

namespace sw::ui {
namespace {

constexpr double kMarkShare = 0.12;

/// By rows. Each texel is the mean of those that it stands for, with a share of `mark` mixed in.
std::vector<QRgb> shrunkFlat(const Picture& flat, const Palette& palette, int size, const QColor& mark, double share) {
    const int block = flat.width / size;
    std::vector<std::array<int, 3>> sums(static_cast<std::size_t>(size) * size);
    for (int x = 0; x < flat.width; ++x) {
        for (int y = 0; y < flat.height; ++y) {
            const Rgb colour = palette[flat.at(x, y)];
            std::array<int, 3>& sum = sums[y / block * size + x / block];
            sum = {sum[0] + colour.red, sum[1] + colour.green, sum[2] + colour.blue};
        }
    }
    // Most flats are dark, and would hide the dark lines of the light theme.
    const double wash = themeIsLight() ? 0.6 : 0;
    const auto channel = [&](int sum, int over) {
        return qRound(std::lerp(std::lerp(1.0 * sum / (block * block), 255.0, wash), over, share));
    };
    std::vector<QRgb> texels(sums.size());
    std::ranges::transform(sums, texels.begin(), [&, over = mark.rgb()](const std::array<int, 3>& sum) {
        return qRgb(channel(sum[0], qRed(over)), channel(sum[1], qGreen(over)), channel(sum[2], qBlue(over)));
    });
    return texels;
}

std::pair<int, int> floorRange(const Table<Sector>& sectors) {
    std::pair range{kMaxUnits, kMinUnits};
    for (const auto& [id, sector] : sectors)
        range = {std::min<int>(range.first, sector.floor), std::max<int>(range.second, sector.floor)};
    return range;
}

} // namespace

bool PlanPaints::follow(const SectorLevel& level, const PlanLook& look, double scale,
                        std::span<const SectorId> changed) {
    Style style{look.assets, &level.profile(), look.fill, theme().paper.rgb()};
    if (look.fill == editor::PlanFill::Height)
        style.floors =
            style_.fill == look.fill && sectors_ == level.sectors() ? style_.floors : floorRange(level.sectors());
    if (look.fill == editor::PlanFill::Flats && look.assets->resources()) {
        // No texel is smaller than a pixel, so the plan does not shimmer as it moves.
        const auto pixels = static_cast<unsigned>(Resources::kFlatSize * scale);
        style.flatSize = std::clamp(static_cast<int>(std::bit_floor(pixels)), 1, Resources::kFlatSize);
    }
    const bool restyled = std::exchange(style_, style) != style;
    if (restyled) {
        known_.clear();
        tiles_.clear();
    }
    sectors_ = level.sectors();
    selected_ = look.selection.ids<Sector>();
    hovered_ = look.hover.ids<Sector>();
    paper_ = {style.paper};
    known_.resize(sectors_.idLimit());
    for (const SectorId id : changed)
        if (id.value < known_.size())
            known_[id.value] = {};
    return restyled;
}

const PlanPaint& PlanPaints::of(SectorId id) {
    if (!id)
        return paper_;
    PlanPaint& paint = known_[id.value];
    if (paint.colour == 0)
        paint = std::ranges::binary_search(selected_, id)  ? marked(sectors_[id], theme().selected, kMarkShare)
                : std::ranges::binary_search(hovered_, id) ? marked(sectors_[id], theme().hovered, kMarkShare)
                                                           : marked(sectors_[id], theme().paper, 0);
    return paint;
}

QColor PlanPaints::tint(const Sector& sector) const {
    const QColor& paper = theme().paper;
    switch (style_.fill) {
    case editor::PlanFill::Light: {
        const double part = std::clamp(sector.light / 255.0, 0.0, 1.0);
        return themeIsLight() ? mix(0x5C616C, 0xFFF4CC, part) : mix(Qt::black, 0xB8B4A4, part);
    }
    case editor::PlanFill::Height: {
        const auto [lowest, highest] = style_.floors;
        const double part = (sector.floor - lowest) / std::max<double>(1, highest - lowest);
        return mix(paper, mix(QColor(0x2050B8), QColor(0xFFD070), part), 0.6);
    }
    case editor::PlanFill::Flats:
    case editor::PlanFill::FloorColour: break;
    }
    return mix(paper, toColor(style_.assets->of(sector.floorMaterial, Surface::Flat)), 0.42);
}

PlanPaint PlanPaints::marked(const Sector& sector, const QColor& mark, double share) {
    if (style_.flatSize == 0)
        return {mix(tint(sector), mark, share).rgb()};
    const Resources& resources = *style_.assets->resources();
    const PictureName name =
        withStandIn(sector.floorMaterial, Surface::Flat, *style_.profile).pictureName(Surface::Flat);
    const Picture* found = resources.picture(name, Surface::Flat);
    // A wall's texture has any size, so only its colour shows.
    if (!found && style_.profile->mixesPictures() && resources.has(name, Surface::Wall))
        return {mix(toColor(style_.assets->of(sector.floorMaterial, Surface::Wall)), mark, share).rgb()};
    const Picture& flat = found ? *found : resources.placeholder();
    std::vector<QRgb>& texels = tiles_[{&flat, mark.rgb()}];
    if (texels.empty())
        texels = shrunkFlat(flat, resources.palette(), style_.flatSize, mark, share);
    return {texels.front(), style_.flatSize, texels.data()};
}

} // namespace sw::ui
