#include "raster/looks.h"

#include "level/links.h"

namespace sw::raster {
namespace {

using rules::Effect;

bool givesLook(Effect effect) {
    return effect == Effect::Translucent || effect == Effect::FloorLight || effect == Effect::CeilingLight ||
           effect == Effect::Heights || effect == Effect::Sky;
}

template <class Look, class Record>
void readLook(Table<Look, Id<Record>>& looks, const SectorLevel& level, const Table<Record>& records, Id<Record> id) {
    const Record* record = records.find(id);
    if (record && !record->extras.empty())
        looks.set(id, lookOf(level, *record));
    else
        looks.erase(id);
}

// Each gives none for a record that the level lacks.

std::vector<int> tagsIn(const SectorLevel& level, LineId id) {
    const Linedef* line = level.lines().find(id);
    return line ? tagsOf(tagOf(level, *line), line->extras) : std::vector<int>();
}

std::vector<int> tagsIn(const SectorLevel& level, SectorId id) {
    const Sector* sector = level.sectors().find(id);
    return sector ? tagsOf(sector->tag, sector->extras) : std::vector<int>();
}

/// Whether the record has gained or lost a tag that one of the givers aims at.
bool isRetagged(const SectorLevel& before, const SectorLevel& after, auto id, rules::Aim aim,
                const std::map<LineId, rules::Action>& givers) {
    if (givers.empty())
        return false;
    const std::vector<int> had = tagsIn(before, id);
    const std::vector<int> has = tagsIn(after, id);
    return had != has && std::ranges::any_of(givers, [&](const auto& giver) {
               const rules::Action& action = giver.second;
               return action.aim == aim && std::ranges::count(had, action.tag) != std::ranges::count(has, action.tag);
           });
}

void give(Transfers& transfers, LineId line, const rules::Action& action) {
    switch (action.effect) {
    case Effect::FloorLight: transfers.floorLight = line; break;
    case Effect::CeilingLight: transfers.ceilingLight = line; break;
    case Effect::Heights: transfers.heights = line; break;
    case Effect::Sky: transfers.sky = {line, action.reversed}; break;
    default: break;
    }
}

} // namespace

void Looks::follow(const SectorLevel& level, const Palette& palette) {
    tintedShades_.prepare(palette);
    if (&level.records() == &level_.records())
        return;
    SectorLevel before = std::exchange(level_, level);
    if (&level.profile() != &before.profile()) { // The same records now mean something else.
        before = {};
        sectors_ = {};
        sides_ = {};
        lines_ = {};
        givers_ = {};
        link();
    }
    const bool inUdmf = level.dialect().format == MapFormat::Udmf;
    mixesPictures_ = inUdmf || level.profile().mixesPictures();
    if (inUdmf)
        for (const SideId id : level.sides().changedSince(before.sides()))
            readLook(sides_, level, level.sides(), id);
    const bool linesRelinked = followLines(before);
    const bool sectorsRelinked = followSectors(before);
    if (linesRelinked || sectorsRelinked)
        link();
}

void Looks::followResources(const bsp::LiveScene& scene) {
    const profile::Profile& profile = scene.level().profile().withoutMod();
    if (animatedAssets_.lock() == scene.sharedAssets() && animatedProfile_ == &profile)
        return;
    animator_ = Animator(*scene.resources(), profile);
    animatedAssets_ = scene.sharedAssets();
    animatedProfile_ = &profile;
}

bool Looks::followLines(const SectorLevel& before) {
    bool relinked = false;
    for (const LineId id : level_.lines().changedSince(before.lines())) {
        readLook(lines_, level_, level_.lines(), id);
        const Linedef* line = level_.lines().find(id);
        const rules::Action action = line ? actionOf(level_, *line) : rules::Action();
        if (givesLook(action.effect)) {
            relinked |= givers_[id] != action;
            givers_[id] = action;
        } else {
            relinked |= givers_.erase(id) > 0;
        }
        relinked = relinked || isRetagged(before, level_, id, rules::Aim::Lines, givers_);
    }
    return relinked;
}

bool Looks::followSectors(const SectorLevel& before) {
    bool relinked = false;
    for (const SectorId id : level_.sectors().changedSince(before.sectors())) {
        readLook(sectors_, level_, level_.sectors(), id);
        relinked = relinked || isRetagged(before, level_, id, rules::Aim::Sectors, givers_);
    }
    return relinked;
}

/// Of two lines that give the same thing, the later counts, as in Boom.
void Looks::link() {
    transfers_ = {};
    blends_ = {};
    if (givers_.empty())
        return;
    const Links links(level_);
    for (const auto& [line, action] : givers_) {
        if (action.effect == Effect::Translucent) {
            const Blend blend = Blend::of(action.amount / 255.0, action.additive);
            if (action.aim == rules::Aim::OwnLine)
                blends_.set(line, blend);
            for (const LineId tagged : links.tagged({TagRef::Kind::Line, action.tag}).lines)
                blends_.set(tagged, blend);
            continue;
        }
        for (const SectorId sector : links.tagged({TagRef::Kind::Sector, action.tag}).sectors) {
            Transfers transfers = transfersTo(sector);
            give(transfers, line, action);
            transfers_.set(sector, transfers);
        }
    }
}

LineLook Looks::of(LineId line) const {
    LineLook look = orPlain(lines_.find(line));
    if (const Blend* given = blends_.find(line))
        look.blend = *given;
    return look;
}

} // namespace sw::raster
