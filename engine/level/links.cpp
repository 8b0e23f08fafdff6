#include "level/links.h"

#include "level/sort_unique.h"
#include "level/udmf_values.h"

#include <set>
#include <sstream>

namespace sw {
namespace {

using Kind = TagRef::Kind;
using rules::Aim;

void addArguments(std::span<const profile::Argument> types, const profile::Arguments& values,
                  std::vector<TagRef>& tags) {
    using enum profile::Argument::Type;
    for (std::size_t index = 0; index < std::min(types.size(), values.size()); ++index) {
        if (types[index].type == SectorTag)
            tags.push_back({Kind::Sector, values[index]});
        else if (types[index].type == LineTag)
            tags.push_back({Kind::Line, values[index]});
        else if (types[index].type == ThingTag)
            tags.push_back({Kind::Thing, values[index]});
    }
}

template <class Record>
std::vector<TagRef> tagsOfSpecial(const SectorLevel& level, const Record& record) {
    if (record.special == 0)
        return {};
    std::vector<TagRef> tags;
    const rules::Action action = actionOf(level, record);
    if (action.aim == Aim::Sectors || (action.effect == rules::Effect::Unknown && !level.hasHexenSpecials()))
        tags.push_back({Kind::Sector, action.tag});
    else if (action.aim == Aim::Lines)
        tags.push_back({Kind::Line, action.tag});
    else if (action.aim == Aim::Things)
        tags.push_back({Kind::Thing, action.tag});
    if (const profile::Special* special = level.profile().special(record.special); special && !special->isGeneralised())
        addArguments(special->arguments, record.arguments, tags);
    // That one is the line's own.
    if (level.dialect().format == MapFormat::Hexen && action.effect != rules::Effect::Translucent)
        std::erase(tags,
                   TagRef{Kind::Line, action.lineId == action.tag && action.aim == Aim::Lines ? 0 : action.lineId});
    return tags;
}

std::vector<TagRef> tidied(std::vector<TagRef> tags) {
    std::erase_if(tags, [](TagRef named) { return named.tag == 0; });
    sortUnique(tags);
    return tags;
}

const Links::Group& groupIn(const std::map<TagRef, Links::Group>& groups, TagRef tag) {
    static const Links::Group none;
    const auto found = groups.find(tag);
    return found == groups.end() ? none : found->second;
}

} // namespace

std::vector<TagRef> tagsNamedBy(const SectorLevel& level, const Linedef& line) {
    return tidied(tagsOfSpecial(level, line));
}

std::vector<TagRef> tagsNamedBy(const SectorLevel& level, const Thing& thing) {
    if (!level.hasHexenSpecials())
        return {};
    std::vector<TagRef> tags = tagsOfSpecial(level, thing);
    if (const profile::ThingType* type = level.profile().things.find(thing.type))
        addArguments(type->arguments, thing.arguments, tags);
    return tidied(std::move(tags));
}

std::vector<int> tagsOf(int own, const Extras& extras) {
    std::vector<int> tags;
    if (own != 0)
        tags.push_back(own);
    if (const std::string* more = extras.find("moreids")) {
        std::istringstream list(udmfString(*more).value_or(""));
        for (int tag = 0; list >> tag;)
            if (tag != 0)
                tags.push_back(tag);
        sortUnique(tags);
    }
    return tags;
}

Links::Links(const SectorLevel& level) : level_(level) {
    for (const auto& [id, sector] : level.sectors())
        for (const int tag : tagsOf(sector.tag, sector.extras))
            tagged_[{Kind::Sector, tag}].sectors.push_back(id);
    for (const auto& [id, line] : level.lines()) {
        for (const int tag : tagsOf(tagOf(level, line), line.extras))
            tagged_[{Kind::Line, tag}].lines.push_back(id);
        for (const TagRef named : tagsNamedBy(level, line))
            naming_[named].lines.push_back(id);
    }
    for (const auto& [id, thing] : level.things()) {
        if (thing.tag != 0)
            tagged_[{Kind::Thing, thing.tag}].things.push_back(id);
        for (const TagRef named : tagsNamedBy(level, thing))
            naming_[named].things.push_back(id);
        if (const profile::ThingType* type = level.profile().things.find(thing.type); type && type->isDestination)
            destinations_[level.sectorAt(thing.at)].push_back(id);
    }
}

const Links::Group& Links::tagged(TagRef tag) const {
    return groupIn(tagged_, tag);
}

const Links::Group& Links::naming(TagRef tag) const {
    return groupIn(naming_, tag);
}

std::vector<ThingId> Links::destinationsOf(const rules::Action& teleport) const {
    const bool byThing = teleport.aim == Aim::Things && teleport.tag != 0;
    const std::vector<SectorId>& sectors =
        tagged({Kind::Sector, teleport.aim == Aim::Things ? teleport.within : teleport.tag}).sectors;
    std::vector<ThingId> found;
    if (byThing) {
        found = tagged({Kind::Thing, teleport.tag}).things;
        std::erase_if(found, [&](ThingId thing) {
            return teleport.within != 0 &&
                   !std::ranges::binary_search(sectors, level_.sectorAt(level_.things()[thing].at));
        });
        return found;
    }
    for (const SectorId sector : sectors)
        if (const auto here = destinations_.find(sector); here != destinations_.end())
            found.insert(found.end(), here->second.begin(), here->second.end());
    return found;
}

std::set<int> tagsInUse(const SectorLevel& level) {
    std::set<int> taken;
    const auto take = [&](const auto& record) {
        for (const int tag : tagsOf(record.tag, record.extras))
            taken.insert(tag);
        if constexpr (requires { record.arguments; })
            for (const TagRef named : tagsNamedBy(level, record))
                taken.insert(named.tag);
    };
    for (const auto& [id, sector] : level.sectors())
        take(sector);
    for (const auto& [id, line] : level.lines()) {
        take(line);
        taken.insert(tagOf(level, line));
    }
    for (const auto& [id, thing] : level.things())
        take(thing);
    taken.erase(0);
    return taken;
}

std::vector<int> freeTags(const SectorLevel& level, std::size_t count) {
    std::set<int> taken = tagsInUse(level);
    taken.insert(level.profile().bossTags.begin(), level.profile().bossTags.end());
    std::vector<int> tags;
    for (int tag = 1; tags.size() < count; ++tag)
        if (!taken.contains(tag))
            tags.push_back(tag);
    return tags;
}

int nextFreeTag(const SectorLevel& level) {
    return freeTags(level, 1).front();
}

} // namespace sw
