#include "formats/wad/picture_needs.h"

#include "formats/assets/animation_definitions.h"
#include "formats/assets/catalogue_reader.h"
#include "formats/wad/shelves.h"
#include "level/resources.h"
#include "level/stand_ins.h"

#include <algorithm>
#include <sstream>

namespace sw::formats {
namespace {

using Names = PictureNeeds::Names;

bool isFullPath(std::string_view name) {
    return name.size() > DoomName{}.size() && name.find('/') != std::string_view::npos;
}

bool holdsMoreThanGame(const LumpStack& stack) {
    return std::ranges::any_of(stack.sources(), [](const LumpSource& source) { return source.archive != nullptr; }) ||
           std::ranges::any_of(stack.lumps(),
                               [&](const StackLump& lump) { return !stack.sources()[lump.source].isGame; });
}

/// The words of a text that could name a picture.
struct TextWords {
    Names all;
    std::set<std::string> paths;

    explicit TextWords(std::string_view text) {
        Notes toldElsewhere;
        for (Scanner scanner({}, text, toldElsewhere); !scanner.atEnd();) {
            const Token word = scanner.next();
            if (isFullPath(word.text))
                paths.insert(word.text);
            else if (word.isName())
                all.insert(lumpNameOf(word.text));
        }
    }
};

void noteLevel(PictureNeeds& needs, const OutputLevel& output, const SectorLevel& level) {
    needs.readsPng = needs.readsPng || level.profile().settings.has("reads", "png");
    needs.portTold = needs.portTold || level.dialect().target.portTold;
    const auto note = [&](const Material& material, Surface surface, Names& names) {
        const PictureName name = withStandIn(material, surface, level.profile()).pictureName(surface);
        if (level.dialect().format == MapFormat::Udmf && name.longName() && isFullPath(name.longName()->text))
            needs.paths.insert(name.text());
        else
            names.insert(name.cut());
    };
    needs.walls.insert(skyOf(output.level.name));
    for (const auto& [id, side] : level.sides())
        for (const Material& material : {side.upper, side.middle, side.lower})
            note(material, Surface::Wall, needs.walls);
    for (const auto& [id, sector] : level.sectors())
        for (const Material& material : {sector.floorMaterial, sector.ceilingMaterial})
            note(material, Surface::Flat, needs.flats);
    for (const auto& [id, thing] : level.things())
        if (const profile::ThingType* type = level.profile().things.find(thing.type))
            needs.sprites.emplace(type->sprite);
    // Without the game, nothing says which patches its textures are made of.
    if (output.source && needs.tables[0].empty())
        for (const Shelf& shelf : shelvesOf(*output.source->file.wad()))
            for (const Lump& lump : shelf.kind == Shelf::Kind::Patches ? shelf.lumps : std::vector<Lump>())
                needs.named.insert(normalised(lump.name));
}

/// A WAD has no paths to include a file by. No file is included twice.
std::string withIncludes(const StackLump& lump, DefinitionFiles& files, std::set<const StackLump*>& seen,
                         std::size_t depth = 0) {
    std::string whole;
    std::istringstream text(files.textOf(lump));
    for (std::string line; std::getline(text, line);) {
        Scanner scanner({}, line, files.notes());
        if (!scanner.accept("#include"))
            whole += line + '\n';
        else if (const StackLump* other = files.stack().find(scanner.next().text))
            whole += depth < kMaxIncludeDepth && seen.insert(other).second
                         ? withIncludes(*other, files, seen, depth + 1)
                         : "";
    }
    return whole;
}

/// A text that speaks of any picture in use goes along, with all that it names.
void followTexts(PictureNeeds& needs, DefinitionFiles& files, bool withMapinfo) {
    const auto isUsed = [&](const DoomName& name) {
        return needs.walls.contains(name) || needs.flats.contains(name) || needs.named.contains(name);
    };
    const auto take = [&](const StackLump& lump, const auto& isNeeded) {
        std::set<const StackLump*> seen{&lump};
        std::string text = needs.isOwn(lump.source) ? withIncludes(lump, files, seen) : "";
        if (TextWords words(text); !text.empty() && isNeeded(words)) {
            needs.named.merge(words.all);
            needs.paths.merge(words.paths);
            needs.texts.emplace_back(&lump, std::move(text));
        }
    };
    if (const StackLump* mapinfo = needs.stack().last("MAPINFO"); mapinfo && withMapinfo)
        take(*mapinfo, [](const TextWords&) { return true; });
    // ANIMDEFS comes first, since its frames may be made by TEXTURES.
    for (const StackLump* lump : needs.stack().all("ANIMDEFS"))
        take(*lump, [&](const TextWords& words) { return std::ranges::any_of(words.all, isUsed); });
    for (const StackLump* lump : needs.stack().all("TEXTURES")) {
        const auto isUsedFromIt = [&](const PictureEntry& entry) {
            return entry.definedIn == lump && isUsed(entry.name.cut());
        };
        if (needs.suitsPort(*lump))
            take(*lump,
                 [&](const TextWords&) { return std::ranges::any_of(needs.catalogue->entries(), isUsedFromIt); });
    }
}

/// Adds their frames to `shown`.
std::vector<Animations::Frames> shownOf(std::vector<Animations::Frames> cycles, Names& shown, const Names& named) {
    const auto isShown = [&](const DoomName& frame) { return shown.contains(frame) || named.contains(frame); };
    std::erase_if(cycles, [&](const Animations::Frames& frames) { return std::ranges::none_of(frames, isShown); });
    for (const Animations::Frames& frames : cycles)
        shown.insert(frames.begin(), frames.end());
    return cycles;
}

void followAnimations(PictureNeeds& needs, const Animations& animations) {
    for (const DoomName& wall : Names(needs.walls))
        for (const DoomName& twin : animations.twinsOf(wall))
            needs.walls.insert(twin);
    needs.wallCycles = shownOf(animations.cyclesOn(Surface::Wall), needs.walls, needs.named);
    needs.flatCycles = shownOf(animations.cyclesOn(Surface::Flat), needs.flats, needs.named);
}

void noteTables(PictureNeeds& needs, const Animations& animations) {
    std::array<const StackLump*, 2> last{};
    for (const PictureEntry& entry : needs.catalogue->entries()) {
        if (!std::holds_alternative<TablePicture>(entry.content))
            continue;
        const std::size_t number = entry.definedIn->name == doomName(kTextureTables[0]) ? 0 : 1;
        if (entry.definedIn != last[number])
            needs.tables[number].clear();
        last[number] = entry.definedIn;
        needs.tables[number].push_back(&entry);
        if (!animations.twinsOf(entry.name.cut()).empty() || entry.name.text().starts_with("SKY"))
            needs.askedAtStart.insert(entry.name.cut());
    }
    for (const Animations::Frames& frames : animations.cyclesOn(Surface::Wall))
        needs.askedAtStart.insert(frames.begin(), frames.end());
    if (const StackLump* names = needs.stack().last("PNAMES"))
        needs.patchNames = readPatchNames(needs.stack().read(*names).value_or(""));
    std::ranges::transform(needs.patchNames, needs.patchNames.begin(), normalised);
}

PictureNeeds needsOf(const std::shared_ptr<const Assets>& assets, std::span<const OutputLevel* const> levels,
                     const Names& ofCampaign) {
    const auto catalogue =
        std::make_shared<PictureCatalogue>(std::shared_ptr<const LumpStack>(assets, assets->lumps()));
    Notes toldElsewhere;
    DefinitionFiles files(catalogue->stack(), toldElsewhere);
    readCatalogue(*catalogue, files);
    const SectorLevel last = levels.back()->level.asSectors();
    const Animations animations(*catalogue, readAnimations(*catalogue, files), last.profile());

    PictureNeeds needs{.assets = assets, .catalogue = catalogue, .named = ofCampaign};
    noteTables(needs, animations);
    for (const OutputLevel* output : levels)
        noteLevel(needs, *output, output->level.asSectors());
    followAnimations(needs, animations);
    // Hexen cannot play a campaign without its own MAPINFO.
    const profile::Settings& settings = last.profile().settings;
    followTexts(needs, files,
                !ofCampaign.empty() && settings.has("reads", "mapinfo") && !settings.has("reads", "umapinfo"));
    followAnimations(needs, animations); // The texts may have named a frame.
    return needs;
}

} // namespace

const StackLump* PictureNeeds::own(const DoomName& name, Namespace space) const {
    const StackLump* lump = stack().last(toString(name), space);
    return lump && isOwn(lump->source) ? lump : nullptr;
}

PictureSource PictureNeeds::shown(const DoomName& name, Surface surface) const {
    PictureSource found;
    for (const std::size_t place : catalogue->placesOf(name)) {
        const PictureEntry& entry = catalogue->entries()[place];
        const auto* plain = std::get_if<LumpPicture>(&entry.content);
        if (entry.suits(surface) && !(plain && plain->replaces))
            found = {&entry, plain ? plain->lump : nullptr};
    }
    return found ? found : catalogue->find(name, PictureUse::Any);
}

bool PictureNeeds::suitsPort(const StackLump& lump) const {
    const bool fromWad = !stack().sources()[lump.source].archive;
    return readsPng || !assets->resources() || (fromWad && !portTold);
}

std::vector<PictureNeeds> PictureNeeds::of(std::span<const OutputLevel> levels, std::string_view campaignText) {
    std::vector<std::shared_ptr<const Assets>> stacks;
    std::map<const Assets*, std::vector<const OutputLevel*>> users;
    std::map<const Wad*, std::shared_ptr<const Assets>> ofWads;
    for (const OutputLevel& output : levels) {
        std::shared_ptr<const Assets> assets = output.assets;
        if ((!assets || !assets->lumps()) && output.source && !output.source->file.wad()->isGame()) {
            auto& known = ofWads[output.source->file.wad()];
            if (!known)
                known = output.source->file.assets();
            assets = known;
        }
        if (!assets || !assets->lumps() || !holdsMoreThanGame(*assets->lumps()))
            continue;
        if (users[assets.get()].empty())
            stacks.push_back(assets);
        users[assets.get()].push_back(&output);
    }
    const Names ofCampaign = TextWords(campaignText).all;
    std::vector<PictureNeeds> all;
    all.reserve(stacks.size());
    for (const std::shared_ptr<const Assets>& assets : stacks)
        all.push_back(needsOf(assets, users[assets.get()], ofCampaign));
    return all;
}

} // namespace sw::formats
