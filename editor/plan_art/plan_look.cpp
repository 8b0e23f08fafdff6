#include "plan_art/plan_look.h"

#include "level/resources.h"
#include "level/stand_ins.h"
#include "plan_art/colours.h"
#include "plan_art/overlay_colours.h"

namespace sw::ui {
namespace {

constexpr double kMarkShare = 0.12;

/// Of a flat as the plan keeps it, across and down.
constexpr int kMostPlanTexels = 256;

/// The mean of the texels that one of `size` by `size` stands for.
std::array<double, 3> meanOfBlock(const Picture& flat, const Palette& palette, int size, int column, int row) {
    const auto stretch = [&](int index, int texels) {
        return std::pair(index * texels / size, std::max(index * texels / size + 1, (index + 1) * texels / size));
    };
    const auto [left, right] = stretch(column, flat.width);
    const auto [top, bottom] = stretch(row, flat.height);
    std::array<double, 3> sum{};
    for (int x = left; x < right; ++x) {
        for (int y = top; y < bottom; ++y) {
            const Rgb colour = flat.colourAt(x, y, palette);
            sum = {sum[0] + colour.red, sum[1] + colour.green, sum[2] + colour.blue};
        }
    }
    const int count = (right - left) * (bottom - top);
    return {sum[0] / count, sum[1] / count, sum[2] / count};
}

/// By rows, with a share of `mark` mixed in.
std::vector<QRgb> shrunkFlat(const Picture& flat, const Palette& palette, int size, const QColor& mark, double share) {
    // Most flats are dark, and would hide the dark lines of the light theme.
    const double wash = themeIsLight() ? 0.6 : 0;
    const auto channel = [&](double own, int over) {
        return qRound(std::lerp(std::lerp(own, 255.0, wash), over, share));
    };
    const QRgb over = mark.rgb();
    std::vector<QRgb> texels;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const auto [red, green, blue] = meanOfBlock(flat, palette, size, column, row);
            texels.push_back(qRgb(channel(red, qRed(over)), channel(green, qGreen(over)), channel(blue, qBlue(over))));
        }
    }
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
    Style style{look.assets, &level.profile(), look.fill, theme().paper.rgb(), look.overlay, look.sound};
    if (look.fill == editor::PlanFill::Height)
        style.floors =
            style_.fill == look.fill && sectors_ == level.sectors() ? style_.floors : floorRange(level.sectors());
    if (look.fill == editor::PlanFill::Flats && look.overlay == editor::PlanOverlay::None && look.assets->resources()) {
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
    paper_ = {look.overlay == editor::PlanOverlay::Automap ? automap::kPaper : style.paper};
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
        paint = std::ranges::binary_search(selected_, id)  ? marked(id, theme().selected, kMarkShare)
                : std::ranges::binary_search(hovered_, id) ? marked(id, theme().hovered, kMarkShare)
                                                           : marked(id, theme().paper, 0);
    return paint;
}

QColor PlanPaints::overlayTint(SectorId id) const {
    if (style_.overlay == editor::PlanOverlay::Automap)
        return automap::kPaper;
    const OverlayColours colours = overlayColours();
    if (style_.overlay == editor::PlanOverlay::Secrets)
        return isSecret(*style_.profile, sectors_[id]) ? colours.secret : colours.unmarked;
    switch (style_.sound ? style_.sound->in(id) : Loudness::Silent) {
    case Loudness::Full: return colours.loud;
    case Loudness::PastOneBlock: return colours.pastOneBlock;
    case Loudness::Silent: break;
    }
    return colours.unmarked;
}

QColor PlanPaints::tint(SectorId id) const {
    if (style_.overlay != editor::PlanOverlay::None)
        return overlayTint(id);
    const Sector& sector = sectors_[id];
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

PlanPaint PlanPaints::marked(SectorId id, const QColor& mark, double share) {
    if (style_.flatSize == 0)
        return {mix(tint(id), mark, share).rgb()};
    const Resources& resources = *style_.assets->resources();
    const PictureName name =
        withStandIn(sectors_[id].floorMaterial, Surface::Flat, *style_.profile).pictureName(Surface::Flat);
    const Picture* found = resources.picture(name, Surface::Flat);
    if (!found && style_.profile->mixesPictures())
        found = resources.picture(name, Surface::Wall);
    const Picture& flat = found ? *found : resources.placeholder();
    const QSizeF span(flat.width / double{flat.scaleX}, flat.height / double{flat.scaleY});
    const double fitting = style_.flatSize * std::min(span.width(), span.height()) / Resources::kFlatSize;
    const auto size =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp<double>(fitting, 1, kMostPlanTexels))));
    std::vector<QRgb>& texels = tiles_[{&flat, mark.rgb()}];
    if (texels.empty())
        texels = shrunkFlat(flat, resources.palette(), size, mark, share);
    return {texels.front(), size, texels.data(), span};
}

} // namespace sw::ui
