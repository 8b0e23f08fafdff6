#include "formats/assets/picture_catalogue.h"

#include "formats/files.h"
#include "level/letters.h"

namespace sw::formats {

Composite TablePicture::composite() const {
    // ZDoom keeps a flag and the scale, in eighths, in bytes that Doom ignores.
    constexpr unsigned kWorldPanning = 0x8000;
    ByteReader in(entry.bytes, DoomName{}.size());
    const auto scale = [](int eighths) { return eighths == 0 ? 1 : static_cast<float>(eighths) / 8; };
    Composite made{entry.width(), entry.height()};
    made.worldPanning = (in.u16() & kWorldPanning) != 0;
    made.scaleX = scale(in.u8());
    made.scaleY = scale(in.u8());
    for (const auto& [x, y, number] : entry.patches())
        made.parts.push_back(
            {number < patchNames->size() ? (*patchNames)[number] : doomName(fmt::format("#{}", number)), x, y});
    return made;
}

void PictureCatalogue::add(PictureEntry entry) {
    if (entries_.size() == kMaxEntries)
        return;
    constexpr std::size_t kMostOfOneName = 32;
    std::vector<std::size_t>& places = places_[entry.name];
    if (places.size() == kMostOfOneName)
        places.erase(places.begin());
    places.push_back(entries_.size());
    entries_.push_back(std::move(entry));
}

bool PictureCatalogue::replace(const PictureName& name, const StackLump& lump) {
    std::map<PictureUse, std::size_t> lastByUse;
    for (const std::size_t place : placesOf(name))
        lastByUse[entries_[place].use] = place;
    std::vector<std::size_t> places;
    places.reserve(lastByUse.size());
    for (const auto& [use, place] : lastByUse)
        places.push_back(place);
    std::ranges::sort(places);
    for (const std::size_t place : places) {
        const PictureEntry& old = entries_[place];
        add({name, old.use, &lump, LumpPicture{&lump, old.isReplacement() ? old.plain()->replaces : &old},
             old.portsOnly});
    }
    return !places.empty();
}

std::span<const std::size_t> PictureCatalogue::placesOf(const PictureName& name) const {
    const auto found = places_.find(name);
    return found == places_.end() ? std::span<const std::size_t>() : found->second;
}

const StackLump* PictureCatalogue::lumpFor(const PictureName& name, PictureUse use) const {
    if (name.longName() || (use != PictureUse::Patch && use != PictureUse::Graphic))
        return nullptr;
    // A WAD has no namespace for either.
    const StackLump* found =
        stack_->last(name.text(), use == PictureUse::Patch ? Namespace::Patches : Namespace::Graphics);
    const StackLump* global = stack_->last(name.text());
    if (global && global->path.empty() && (!found || global > found))
        return global;
    // A file in an archive's root is no picture, but must not hide one.
    if (global && !found)
        for (const StackLump* lump : stack_->all(name.text()))
            if (lump->path.empty())
                found = lump;
    return found;
}

const StackLump* PictureCatalogue::fileFor(const PictureName& name) const {
    const std::string text = toLower(name.text());
    if (text.find_first_of("/\\") != std::string::npos)
        return stack_->atPath(text);
    const StackLump* found = nullptr;
    for (const Namespace space : {Namespace::Graphics, Namespace::Patches, Namespace::Flats, Namespace::Textures})
        for (const StackLump* lump : stack_->all(text, space))
            if (toLower(stemOf(lump->path)) == text)
                found = lump;
    return found;
}

PictureSource PictureCatalogue::find(const PictureName& name, PictureUse use, const PictureEntry* but) const {
    PictureSource suited;
    PictureSource other;
    for (const std::size_t place : placesOf(name)) {
        const PictureEntry& entry = entries_[place];
        if (&entry != but && !entry.isReplacement())
            (entry.use == use ? suited : other) = {&entry, entry.plain() ? entry.plain()->lump : nullptr};
    }
    const StackLump* lump = lumpFor(name, use);
    if (suited && (!lump || lump->source <= suited.entry->definedIn->source))
        return suited;
    if (lump)
        return {.lump = lump};
    if (other)
        return other;
    for (const PictureUse loose : {PictureUse::Patch, PictureUse::Graphic})
        if (const StackLump* found = lumpFor(name, loose))
            return {.lump = found};
    return {.lump = fileFor(name)};
}

} // namespace sw::formats
