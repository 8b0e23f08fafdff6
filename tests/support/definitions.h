// Definitions from text, and the things that they give a level.
#pragma once

#include "formats/assets/lump_stack.h"
#include "formats/definitions/definition_reader.h"
#include "formats/wad/wad.h"
#include "level/mod_things.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

#include <fmt/format.h>

namespace sw::test {

/// Each is a name or a path, and a text.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

inline formats::Bytes wadOfTexts(const NamedTexts& texts, bool isGame = false) {
    std::vector<formats::Lump> lumps;
    for (const auto& [name, text] : texts)
        lumps.push_back({doomName(name), text});
    return must(formats::encodeWad(lumps, isGame));
}

/// Of WADs named 0.wad, 1.wad and so on.
inline Definitions definitionsOfWads(const std::vector<formats::Bytes>& wads) {
    formats::LumpStack stack;
    for (const formats::Bytes& wad : wads)
        must(stack.add(fmt::format("{}.wad", stack.paths().size()), wad));
    return formats::readDefinitions(stack);
}

inline Definitions definitionsOf(const NamedTexts& lumps) {
    return definitionsOfWads({wadOfTexts(lumps)});
}

inline Definitions definitionsOfFolder(const NamedTexts& files) {
    const ScratchFolder folder;
    for (const auto& [path, text] : files) {
        std::filesystem::create_directories(std::filesystem::path(folder / path).parent_path());
        folder.write(path, text);
    }
    formats::LumpStack stack;
    must(stack.add(folder.path()));
    return formats::readDefinitions(stack);
}

inline std::string notesOf(const Definitions& definitions) {
    return fmt::format("{}", fmt::join(definitions.notes, "\n"));
}

/// Null where the game and the port then have no such type.
inline const profile::ThingType* definedThing(const Definitions& definitions, int number,
                                              const std::string& port = "zdoom", const std::string& game = "doom2") {
    return definitions.things->profileFor(profile::Library::builtIn(), {game, port}).things.find(number);
}

/// As "Imp in Monsters: TROOA 20x56 solid monster", or "none".
inline std::string described(const profile::ThingType* type) {
    if (!type)
        return "none";
    std::string text = fmt::format("{} in {}: {} {}x{}", type->name, type->category,
                                   type->sprite.empty() ? "-" : type->sprite + type->frame, type->radius, type->height);
    for (const auto& [has, word] : {std::pair(type->solid, " solid"),
                                    {type->hangs, " hangs"},
                                    {type->bright, " bright"},
                                    {type->unseen, " unseen"},
                                    {type->isMonster, " monster"},
                                    {type->isPickup, " pickup"},
                                    {type->key != 0, " key"}})
        text += has ? word : "";
    return text;
}

} // namespace sw::test
