#include "formats/wad/own_pictures.h"

#include "formats/wad/animations.h"
#include "formats/wad/shelves.h"
#include "formats/wad/texture_tables.h"
#include "formats/wad/wad_file.h"
#include "level/resources.h"

#include <fmt/format.h>

#include <map>

namespace sw::formats {
namespace {

using Names = std::set<DoomName>;

/// They bear on every picture, or say how pictures take turns.
constexpr std::array<std::string_view, 5> kAlwaysTaken{"PLAYPAL", "COLORMAP", "TRANMAP", "ANIMATED", "SWITCHES"};
/// ZDoom's and Hexen's texts, which name the lumps that a picture is made of.
constexpr std::array<std::string_view, 2> kPictureTexts{"TEXTURES", "ANIMDEFS"};
/// They change how the maps play, but are about the whole WAD.
constexpr std::array<std::string_view, 6> kRuleLumps{"DEHACKED", "DECORATE", "ZSCRIPT",
                                                     "MAPINFO",  "ZMAPINFO", "UMAPINFO"};

bool isOneOf(std::span<const std::string_view> names, const Lump& lump) {
    return std::ranges::any_of(names, [&](std::string_view name) { return lump.is(name); });
}

bool isTextureTable(const Lump& lump) {
    return isOneOf(kTextureTables, lump) || lump.is("PNAMES");
}

/// The words of a text that could name a lump.
Names wordsIn(ByteView text) {
    Names words;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(" \t\r\n\",{}"), text.size());
        if (length > 0 && length <= DoomName{}.size())
            words.insert(normalised(doomName(text.substr(0, length))));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return words;
}

/// One PWAD, and what the levels that came from it use.
struct Donor {
    LevelFile file;
    std::optional<ResourceFile> game; ///< The IWAD, where one is known.
    std::vector<Shelf> shelves = shelvesOf(*file.wad());
    const profile::Profile* profile = nullptr; ///< That of the last of its levels.
    Names pictures;
    std::set<std::string> sprites;
    Names patches;
    bool patchesKnown = true;

    void note(const Level& level) {
        const SectorLevel sectors = level.asSectors();
        profile = &sectors.profile();
        pictures.insert(skyOf(level.name));
        for (const auto& [id, side] : sectors.sides())
            for (const Material& material : {side.upper, side.middle, side.lower})
                pictures.insert(normalised(material.nameInWad(Surface::Wall)));
        for (const auto& [id, sector] : sectors.sectors())
            for (const Material& material : {sector.floorMaterial, sector.ceilingMaterial})
                pictures.insert(normalised(material.nameInWad(Surface::Flat)));
        for (const auto& [id, thing] : sectors.things())
            if (const profile::ThingType* type = sectors.profile().things.find(thing.type))
                sprites.emplace(type->sprite);
    }

    /// Its own, or else the game's.
    ByteView table(std::string_view name) const {
        const Lump* lump = file.wad()->find(name);
        if (!lump && game)
            lump = game->wad->find(name);
        return lump ? lump->data : ByteView();
    }

    /// Of the flats and the textures that are lumps of their own.
    std::vector<DoomName> wholePictures() const {
        std::vector<DoomName> names;
        for (const Shelf& shelf : shelves)
            if (shelf.kind == Shelf::Kind::Flats || shelf.kind == Shelf::Kind::Named)
                for (const Lump& lump : shelf.lumps)
                    names.push_back(normalised(lump.name));
        return names;
    }

    bool gives(const Shelf& shelf, const Lump& lump) const {
        const DoomName name = normalised(lump.name);
        if (shelf.kind == Shelf::Kind::Sprites && sprites.contains(toString(name).substr(0, 4)))
            return true;
        if (shelf.kind == Shelf::Kind::Patches && !patchesKnown)
            return true;
        if (shelf.kind == Shelf::Kind::Loose && isOneOf(kAlwaysTaken, lump))
            return true;
        return pictures.contains(name) || patches.contains(name);
    }
};

std::vector<Donor> donorsOf(std::span<const OutputLevel> levels) {
    std::vector<Donor> donors;
    for (const OutputLevel& output : levels) {
        if (!output.source || output.source->file.wad()->isGame())
            continue;
        const LevelFile& file = output.source->file;
        auto donor = std::ranges::find(donors, file.wad(), [](const Donor& known) { return known.file.wad(); });
        if (donor == donors.end()) {
            donor = donors.insert(donor, Donor{file});
            const Resources* shown = output.assets ? output.assets->resources() : nullptr;
            if (shown && !donor->shelves.empty())
                if (const Result<ResourceFile> game = ResourceFile::open(shown->files.front()))
                    donor->game = *game;
        }
        if (!donor->shelves.empty())
            donor->note(output.level);
    }
    std::erase_if(donors, [](const Donor& donor) { return donor.shelves.empty(); });
    return donors;
}

/// A WAD's tables replace the game's whole, and Doom stops at any texture whose patch is missing. So a table goes along
/// with all its textures but those that are of the WAD's own patches and are not needed.
class TextureGatherer {
public:
    /// Also tells `donor` which patches are needed.
    void add(Donor& donor, const Animations& animations) {
        const std::vector<DoomName> patchNames = readPatchNames(donor.table("PNAMES"));
        std::array<TextureTable, kTextureTables.size()> tables;
        std::vector<DoomName> textures;
        for (std::size_t index = 0; index < tables.size(); ++index) {
            tables[index] = readTextureTable(donor.table(kTextureTables[index]));
            for (const TextureEntry& entry : tables[index].entries)
                textures.push_back(normalised(entry.name()));
        }
        donor.patchesKnown = !patchNames.empty() && !tables[0].entries.empty();
        donor.pictures.merge(animations.alternatesOf(donor.pictures, textures));
        const Names askedFor = animations.allIn(textures);
        const bool first = patchNames_.empty() && !tables_[0] && !tables_[1];
        if (first && std::ranges::any_of(donor.file.wad()->lumps(), isTextureTable))
            patchNames_ = patchNames;

        Names own;
        for (const Lump& lump : donor.file.wad()->lumps())
            own.insert(normalised(lump.name));
        for (std::size_t index = 0; index < tables.size(); ++index) {
            const bool ownTable = own.contains(doomName(kTextureTables[index]));
            for (const TextureEntry& entry : tables[index].entries) {
                const DoomName name = normalised(entry.name());
                const std::vector<DoomName> patches = patchesOf(entry, patchNames);
                const bool stock =
                    std::ranges::none_of(patches, [&](const DoomName& one) { return own.contains(one); });
                const bool required = name == textures.front() || askedFor.contains(name) || isSky(name);
                const bool listed = ownTable && (stock || required);
                if (!listed && !donor.pictures.contains(name))
                    continue;
                donor.patches.insert(patches.begin(), patches.end());
                if (ownTable)
                    list(index, entry, first ? std::vector<DoomName>() : patches);
            }
        }
    }

    void appendTo(std::vector<MapLump>& lumps) const {
        for (std::size_t index = 0; index < tables_.size(); ++index)
            if (tables_[index])
                lumps.push_back({doomName(kTextureTables[index]), textureTableLump(*tables_[index])});
        if (!patchNames_.empty())
            lumps.push_back({doomName("PNAMES"), patchNamesLump(patchNames_)});
    }

private:
    static bool isSky(const DoomName& name) { return toString(name).starts_with("SKY"); }

    static std::vector<DoomName> patchesOf(const TextureEntry& entry, std::span<const DoomName> names) {
        std::vector<DoomName> patches;
        for (const TextureEntry::Patch& patch : entry.patches())
            patches.push_back(patch.number < names.size() ? normalised(names[patch.number]) : DoomName{});
        return patches;
    }

    /// The first WAD's patches keep their numbers, on which the game's other table relies. Those of a later one are
    /// given in `renumbered`.
    void list(std::size_t table, const TextureEntry& entry, std::span<const DoomName> renumbered) {
        if (!listed_.insert(normalised(entry.name())).second && !renumbered.empty())
            return;
        std::vector<std::size_t> numbers;
        for (const DoomName& patch : renumbered) {
            numbers.push_back(std::ranges::find(patchNames_, patch, normalised) - patchNames_.begin());
            if (numbers.back() == patchNames_.size())
                patchNames_.push_back(patch);
        }
        if (!tables_[table])
            tables_[table].emplace();
        tables_[table]->push_back(entry.withPatches(numbers));
    }

    std::array<std::optional<std::vector<Bytes>>, kTextureTables.size()> tables_;
    std::vector<DoomName> patchNames_;
    Names listed_;
};

/// A text that speaks of any picture in use goes along, with all that it names.
void followTexts(Donor& donor) {
    for (const Lump& lump : donor.file.wad()->lumps()) {
        if (!isOneOf(kPictureTexts, lump))
            continue;
        Names words = wordsIn(lump.data);
        if (std::ranges::any_of(words, [&](const DoomName& word) { return donor.pictures.contains(word); })) {
            donor.pictures.merge(words);
            donor.pictures.insert(normalised(lump.name));
        }
    }
}

void warnOfRulesLeft(const Donor& donor, Warnings& warnings) {
    std::vector<std::string_view> left;
    std::ranges::copy_if(kRuleLumps, std::back_inserter(left),
                         [&](std::string_view name) { return donor.file.wad()->find(name) != nullptr; });
    if (!left.empty())
        warnings.push_back(fmt::format("{} of {} did not go with the maps, which may play differently without",
                                       fmt::join(left, ", "), donor.file.path()));
}

/// Doom takes one run of flats and one of sprites from a file, so those of all donors stand together.
class ShelfGatherer {
public:
    void add(const Donor& donor, Warnings& warnings) {
        std::map<std::pair<std::string, DoomName>, ByteView> given;
        for (const Shelf& shelf : donor.shelves) {
            const std::string run = runOf(shelf);
            for (const Lump& lump : shelf.lumps) {
                if (isTextureTable(lump) || !donor.gives(shelf, lump))
                    continue;
                if (const auto earlier = taken_.find({run, normalised(lump.name)}); earlier != taken_.end()) {
                    if (earlier->second != lump.data)
                        warnings.push_back(fmt::format("{} has another {} than an earlier file, whose own was taken",
                                                       donor.file.path(), printable(lump.name)));
                    continue;
                }
                given[{run, normalised(lump.name)}] = lump.data;
                runs_.try_emplace(run, Shelf{shelf.kind, {}, shelf.start, shelf.end})
                    .first->second.lumps.push_back(lump);
            }
        }
        taken_.merge(given);
    }

    void appendTo(std::vector<MapLump>& lumps) const {
        for (const auto& [run, shelf] : runs_) {
            if (shelf.start)
                lumps.push_back({shelf.start->name});
            for (const Lump& lump : shelf.lumps)
                lumps.push_back({lump.name, Bytes(lump.data)});
            if (shelf.start)
                lumps.push_back({shelf.end ? shelf.end->name : doomName(run + "_END")});
        }
    }

private:
    /// "F" for F_START and FF_START alike. Empty for a loose lump.
    static std::string runOf(const Shelf& shelf) {
        const std::string marker = shelf.start ? printable(shelf.start->name) : "";
        return marker.substr(0, shelf.kind == Shelf::Kind::Named ? marker.find('_') : 1);
    }

    std::map<std::string, Shelf> runs_;
    std::map<std::pair<std::string, DoomName>, ByteView> taken_;
};

} // namespace

std::vector<MapLump> ownPictures(std::span<const OutputLevel> levels, Warnings& warnings) {
    std::vector<Donor> donors = donorsOf(levels);
    TextureGatherer textures;
    ShelfGatherer shelves;
    for (Donor& donor : donors) {
        const Animations animations(*donor.file.wad(), *donor.profile);
        followTexts(donor);
        donor.pictures.merge(animations.alternatesOf(donor.pictures, donor.wholePictures()));
        textures.add(donor, animations);
        shelves.add(donor, warnings);
        warnOfRulesLeft(donor, warnings);
    }
    std::vector<MapLump> lumps;
    textures.appendTo(lumps);
    shelves.appendTo(lumps);
    return lumps;
}

std::set<DoomName> pictureLumpNames(std::span<const OutputLevel> levels) {
    Names names;
    for (const Donor& donor : donorsOf(levels)) {
        Names patches;
        for (const DoomName& patch : readPatchNames(donor.table("PNAMES")))
            patches.insert(normalised(patch));
        for (const Shelf& shelf : donor.shelves) {
            for (const std::optional<Lump>& marker : {shelf.start, shelf.end})
                if (marker)
                    names.insert(normalised(marker->name));
            for (const Lump& lump : shelf.lumps)
                if (shelf.start || patches.contains(normalised(lump.name)) || isTextureTable(lump) ||
                    isOneOf(kPictureTexts, lump) || donor.gives(shelf, lump))
                    names.insert(normalised(lump.name));
        }
    }
    return names;
}

} // namespace sw::formats
