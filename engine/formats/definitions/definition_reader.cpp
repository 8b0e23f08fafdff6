#include "formats/definitions/definition_reader.h"

#include "formats/definitions/actors.h"
#include "formats/definitions/dehacked.h"
#include "formats/definitions/mapinfo.h"
#include "level/mod_things.h"

namespace sw::formats {
namespace {

/// Adds the strings of one lump to those of all, and the titles among them to the maps.
void addStrings(Strings ofLump, bool withTitles, Strings& all, Definitions& definitions) {
    for (auto& [name, text] : ofLump) {
        if (const std::string map = mapOfTitleString(name); withTitles && !map.empty())
            definitions.maps[map].push_back({MapDefinition::Kind::Dehacked, {.title = plainTitle(text)}});
        all[name] = std::move(text);
    }
}

} // namespace

Definitions readDefinitions(const LumpStack& stack, WithThings withThings) {
    Definitions definitions;
    Notes notes;
    DefinitionFiles files(stack, notes);

    // The game's titles are those of its own maps, not of the ones that take their places.
    const auto givesTitles = [&](const StackLump& lump) {
        return !stack.sources()[lump.source].isGame || stack.sources().size() == 1;
    };
    std::vector<const StackLump*> lumps = stack.all("LANGUAGE");
    std::ranges::copy(stack.all("DEHACKED"), std::back_inserter(lumps));
    std::ranges::stable_sort(lumps, {}, &StackLump::source);
    DehackedPatch patch;
    Strings strings;
    for (const StackLump* lump : lumps) {
        Strings ofLump;
        if (lump->name == doomName("LANGUAGE"))
            readLanguage(files, *lump, ofLump);
        else
            readDehacked(stack.placeOf(*lump), files.textOf(*lump), notes, patch, ofLump);
        addStrings(std::move(ofLump), givesTitles(*lump), strings, definitions);
    }

    std::map<int, std::string> numbers = readMapinfos(files, strings, definitions);
    if (withThings == WithThings::Yes)
        definitions.things =
            std::make_shared<ModThings>(std::move(patch), readActors(files, std::move(numbers), strings));
    definitions.notes = notes.all();
    return definitions;
}

} // namespace sw::formats
