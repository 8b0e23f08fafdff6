#include "formats/wad/own_pictures.h"

#include "formats/wad/lump_taker.h"
#include "formats/wad/rule_lumps.h"
#include "formats/wad/texture_tables.h"

#include <algorithm>

namespace sw::formats {
namespace {

using Names = PictureNeeds::Names;

/// The WAD in the making, beside its maps.
struct Gathered {
    TextureTableWriter tables;
    LumpRuns runs;
    Names claimed; ///< The textures that a level shows as an earlier stack defines them.
    std::map<DoomName, Bytes> texts;
    std::size_t converted = 0;
    std::string copiedGame; ///< The IWAD whose table was copied, if one was.
};

/// The frames of the animations in their order, which engines go by, and then the rest.
std::vector<DoomName> inOrderOfFrames(std::span<const Animations::Frames> cycles, Names names) {
    std::vector<DoomName> ordered;
    for (const Animations::Frames& frames : cycles)
        std::ranges::copy_if(frames, std::back_inserter(ordered),
                             [&](const DoomName& one) { return names.erase(one) > 0; });
    ordered.insert(ordered.end(), names.begin(), names.end());
    return ordered;
}

/// Takes what the levels of one stack need.
class StackGatherer {
public:
    StackGatherer(const PictureNeeds& needs, Gathered& gathered, Warnings& warnings)
        : needs_(needs), gathered_(gathered), warnings_(warnings), taker_(needs, gathered.runs, warnings) {}

    void run(const PictureRequest& request) {
        const bool campaign = !request.umapinfo.empty();
        const std::stop_token& stop = request.stop;
        for (const std::string_view name : kAlwaysTaken)
            if (const StackLump* lump = needs_.own(doomName(name), Namespace::Global))
                taker_.copy(*lump, Namespace::Global);
        // A WAD has one lump of a name, so the texts of several files are joined.
        for (const auto& [lump, text] : needs_.texts)
            if (Bytes& joined = gathered_.texts[lump->name]; joined.find(text) == Bytes::npos)
                joined += text;
        if (campaign)
            takeCampaignLumps(needs_, taker_, gathered_.runs);
        listTextures(Tables::Own);
        Names walls = needs_.walls;
        Names flats = needs_.flats;
        for (const DoomName& name : needs_.named)
            addNamed(name, walls, flats);
        for (const DoomName& name : inOrderOfFrames(needs_.wallCycles, walls))
            if (!stop.stop_requested())
                addWall(name);
        const Names withGames = framesOfReplacedCycles();
        for (const DoomName& name : inOrderOfFrames(needs_.flatCycles, flats))
            if (!stop.stop_requested())
                addFlat(name, withGames.contains(name));
        addSpritesAndHires();
        warnOfLumpsLeft(needs_, gathered_.runs, request, warnings_);
        gathered_.converted += taker_.converted();
    }

private:
    enum class Tables : bool { Own, Games };

    bool isOwn(const PictureSource& source) const {
        return source && needs_.isOwn((source.lump ? source.lump : source.entry->definedIn)->source);
    }

    bool isOwnTable(std::size_t number) const {
        return !needs_.tables[number].empty() && isOwn({needs_.tables[number].front()});
    }

    /// The lump in force for a patch, unless that is the game's.
    const StackLump* ownPatch(const DoomName& name) const {
        const PictureSource source = needs_.catalogue->find(name, PictureUse::Patch);
        return isOwn(source) && source.lump && source.lump->name == name ? source.lump : nullptr;
    }

    bool needsOwnPatch(const NamedTexture& texture) const {
        return std::ranges::any_of(texture.patches, [&](const DoomName& patch) {
            const std::vector<const StackLump*> lumps = needs_.stack().all(toString(patch));
            return ownPatch(patch) && (lumps.empty() || needs_.isOwn(lumps.front()->source));
        });
    }

    void addPatchesOf(const NamedTexture& texture) {
        for (const DoomName& patch : texture.patches)
            if (const StackLump* lump = ownPatch(patch))
                taker_.copyAsPatch(*lump, Namespace::Patches);
    }

    /// Doom stops at any texture whose patch is missing. So a table goes along with all its textures but those that are
    /// of new patches and are not needed.
    void listTextures(Tables which) {
        for (std::size_t number = 0; number < kTextureTables.size(); ++number) {
            const std::vector<const PictureEntry*>& table = needs_.tables[number];
            if (table.empty() || (which == Tables::Own) != isOwnTable(number))
                continue;
            if (!gathered_.tables.isStarted())
                gathered_.tables.start(needs_.patchNames);
            const LumpSource& source = needs_.stack().sources()[table.front()->definedIn->source];
            if (which == Tables::Games)
                gathered_.copiedGame = source.path;
            for (const PictureEntry* entry : table)
                listTexture(number, *entry, entry == table.front());
            // A folder's table is made for ports that add it to the game's, and the others need the game's switches.
            if (source.archive && !needs_.readsPng)
                for (const PictureEntry& entry : needs_.catalogue->entries())
                    if (needs_.askedAtStart.contains(entry.name.cut()) && isLeftOutOfTables(entry))
                        listTexture(number, entry, true);
        }
    }

    void listTexture(std::size_t number, const PictureEntry& entry, bool required) {
        const NamedTexture texture = NamedTexture::of(std::get<TablePicture>(entry.content));
        const bool costly = needsOwnPatch(texture);
        required = required || needs_.askedAtStart.contains(texture.name) || needs_.walls.contains(texture.name);
        if (required && costly)
            addPatchesOf(texture);
        if (required || !costly)
            gathered_.tables.list(number, texture);
    }

    static bool isLeftOutOfTables(const PictureEntry& entry) {
        return entry.portsOnly && std::holds_alternative<TablePicture>(entry.content);
    }

    void addTableEntry(const PictureEntry& entry) {
        const NamedTexture texture = NamedTexture::of(std::get<TablePicture>(entry.content));
        addPatchesOf(texture);
        if (isOwn({&entry}) && gathered_.claimed.insert(texture.name).second)
            gathered_.tables.put(texture);
        else if (entry.portsOnly && gathered_.tables.isStarted())
            gathered_.tables.list(0, texture);
    }

    /// Takes it as it is, if the port reads it so. Tells whether it did.
    bool addUnconverted(const PictureSource& source, Surface surface) {
        if (source.entry && std::holds_alternative<TablePicture>(source.entry->content) &&
            (surface == Surface::Wall || needs_.suitsPort(*source.entry->definedIn))) {
            addTableEntry(*source.entry);
            return true;
        }
        if (!isOwn(source))
            return true;
        const StackLump* lump = source.lump;
        if (lump && (needs_.suitsPort(*lump) || (surface == Surface::Flat && taker_.isPlainFlat(*lump)))) {
            taker_.copy(*lump, lump->space == Namespace::Graphics ? Namespace::Global : lump->space);
            return true;
        }
        const auto definesIt = [&](const auto& text) { return source.entry && text.first == source.entry->definedIn; };
        return !needs_.assets->resources() || std::ranges::any_of(needs_.texts, definesIt);
    }

    void addWall(const DoomName& name) {
        // Boom's deep water names a colour map where a texture would be.
        if (const StackLump* colourMap = needs_.own(name, Namespace::ColourMaps))
            taker_.copy(*colourMap, Namespace::ColourMaps);
        if (addUnconverted(needs_.shown(name, Surface::Wall), Surface::Wall) || !gathered_.claimed.insert(name).second)
            return;
        if (!listedGames_)
            listTextures(Tables::Games);
        listedGames_ = true;
        gathered_.tables.put(taker_.bakeTexture(name));
    }

    /// Doom's animation runs from its first flat to its last wherever they are, so all must be in one file.
    Names framesOfReplacedCycles() const {
        Names frames;
        const auto isReplaced = [&](const DoomName& frame) { return isOwn(needs_.shown(frame, Surface::Flat)); };
        for (const Animations::Frames& cycle : needs_.flatCycles)
            if (!needs_.readsPng && std::ranges::any_of(cycle, isReplaced))
                frames.insert(cycle.begin(), cycle.end());
        return frames;
    }

    void addFlat(const DoomName& name, bool evenTheGames) {
        const PictureSource source = needs_.shown(name, Surface::Flat);
        if (evenTheGames && source.lump && !isOwn(source))
            taker_.copy(*source.lump, Namespace::Flats);
        else if (!addUnconverted(source, Surface::Flat))
            taker_.bakeFlat(name);
    }

    void addNamed(const DoomName& name, Names& walls, Names& flats) {
        for (const std::size_t place : needs_.catalogue->placesOf(name)) {
            const PictureEntry& entry = needs_.catalogue->entries()[place];
            if (entry.suits(Surface::Wall))
                walls.insert(name);
            else if (entry.suits(Surface::Flat))
                flats.insert(name);
        }
        using enum Namespace;
        if (gathered_.texts.contains(name) || name == doomName("UMAPINFO") || isMapLumpName(toString(name)))
            return;
        for (const Namespace space : {Sprites, Patches, Graphics, Global}) {
            const Namespace run = space == Graphics ? Global : space;
            if (const StackLump* lump = needs_.own(name, space); lump && !gathered_.runs.find(run, name))
                taker_.copyAsPatch(*lump, run);
        }
    }

    void addSpritesAndHires() {
        for (const StackLump& lump : needs_.stack().lumps()) {
            if (needs_.own(lump.name, lump.space) != &lump)
                continue;
            const bool isShown = needs_.walls.contains(lump.name) || needs_.flats.contains(lump.name);
            const bool isSprite = needs_.sprites.contains(toString(lump.name).substr(0, 4));
            if (lump.space == Namespace::Sprites && isSprite)
                taker_.copyAsPatch(lump, lump.space);
            else if (lump.space == Namespace::Hires && (isShown || isSprite) && needs_.suitsPort(lump))
                taker_.copy(lump, lump.space);
        }
    }

    const PictureNeeds& needs_;
    Gathered& gathered_;
    Warnings& warnings_;
    LumpTaker taker_;
    bool listedGames_ = false;
};

} // namespace

std::vector<MapLump> ownPictures(std::span<const OutputLevel> levels, Warnings& warnings,
                                 const PictureRequest& request) {
    Gathered gathered;
    Warnings ofStacks;
    for (const PictureNeeds& needs : PictureNeeds::of(levels, request.umapinfo))
        StackGatherer(needs, gathered, ofStacks).run(request);
    std::set<std::string> said;
    std::ranges::copy_if(ofStacks, std::back_inserter(warnings),
                         [&](const std::string& one) { return said.insert(one).second; });
    if (gathered.converted > 0)
        warnings.push_back(fmt::format("pictures were converted to Doom's format and palette ({} of them); with the "
                                       "port zdoom they stay as they are",
                                       gathered.converted));
    if (!gathered.copiedGame.empty())
        warnings.push_back(fmt::format("the list of textures extends that of {}, so play the WAD with that IWAD, or "
                                       "name another",
                                       gathered.copiedGame));
    std::vector<MapLump> lumps;
    gathered.tables.appendTo(lumps);
    for (auto& [name, text] : gathered.texts)
        lumps.push_back({name, std::move(text)});
    gathered.runs.moveTo(lumps);
    return lumps;
}

void erasePicturesOf(std::span<const OutputLevel> levels, std::vector<Lump>& lumps) {
    for (const PictureNeeds& needs : PictureNeeds::of(levels)) {
        Names names = needs.named;
        names.insert(needs.patchNames.begin(), needs.patchNames.end());
        for (const PictureEntry& entry : needs.catalogue->entries())
            names.insert(entry.name.cut());
        names.insert(doomName("PNAMES"));
        for (const std::span<const std::string_view> fixed :
             {std::span<const std::string_view>(kAlwaysTaken), {kPictureTexts}, {kTextureTables}})
            std::ranges::transform(fixed, std::inserter(names, names.end()), doomName);
        for (const StackLump& lump : needs.stack().lumps())
            if (lump.space != Namespace::Global && needs.isOwn(lump.source))
                names.insert(lump.name);
        std::erase_if(lumps, [&](const Lump& lump) {
            const DoomName name = normalised(lump.name);
            return names.contains(name) || LumpRuns::isMarker(name) || LumpTaker::isBakedPatch(name);
        });
    }
}

} // namespace sw::formats
