#include "definition_targets.h"

#include "formats/assets/lump_stack.h"
#include "formats/definitions/definition_reader.h"
#include "formats/wad/wad.h"
#include "level/mod_things.h"
#include "support/freedoom.h"

#include <stdexcept>

namespace sw::fuzz {
namespace {

/// Returns whether they define a map, or the thing 7000.
bool exerciseDefinitions(std::vector<formats::Lump> lumps, formats::ByteView input) {
    lumps.push_back({doomName("MORE"), input});
    formats::LumpStack stack;
    test::must(stack.add("input.wad", test::must(formats::encodeWad(lumps))));
    const Definitions definitions = formats::readDefinitions(stack);
    for (const auto& [name, said] : definitions.maps)
        definitions.map(name);
    const profile::Profile& profile = definitions.things->profileFor(profile::Library::builtIn(), {"doom2", "zdoom"});
    for (const profile::ThingType& type : profile.things.all()) {
        const bool isSound = profile.things.find(type.number) == &type && type.radius >= 0 && type.height >= 0 &&
                             type.scaleX > 0 && type.scaleY > 0 && type.sprite.size() <= 4;
        if (!isSound)
            throw std::logic_error("an unsound thing was defined: " + type.name);
    }
    return !definitions.maps.empty() || profile.things.find(7000);
}

} // namespace

bool runActors(formats::ByteView input) {
    return exerciseDefinitions({{doomName("DECORATE"), input},
                                {doomName("ZSCRIPT"), input},
                                {doomName("LOCKDEFS"), input},
                                {doomName("MAPINFO"), "DoomEdNums { 7000 = A 7001 = B }"}},
                               input);
}

bool runDehacked(formats::ByteView input) {
    return exerciseDefinitions({{doomName("DEHACKED"), input}}, input);
}

bool runMapinfo(formats::ByteView input) {
    return exerciseDefinitions({{doomName("MAPINFO"), input},
                                {doomName("UMAPINFO"), input},
                                {doomName("EMAPINFO"), input},
                                {doomName("LANGUAGE"), input}},
                               input);
}

Seeds actorSeeds() {
    return {"#include MORE\nactor A : DoomImp replaces Demon 7000 {\n//$Arg0 Wave\n//$Sprite TROOA1\nRadius 8 +SOLID\n"
            "Scale 0.5 States { Spawn: TNT1 A 0 A_Jump(9, \"See\")\nStop\nSee: TROO B 1 Bright\nGoto Super::Spawn } }\n"
            "Plant { DoomEdNum 9 Sprite PLNT Frames \"6:A*\" }\nLock 1 { A }",
            "version \"4.0\"\nclass A : B { Default { Tag \"$T\"; Species \"RedCard\"; } void F() {} }\n"
            "extend class A { States { Spawn: POSS A -1; Stop; } }\nclass B : Key;\nDefault { Height 3; }"};
}

Seeds dehackedSeeds() {
    return {"Thing 200 (Palm)\n#$Editor category = Trees\nID # = 7000\nInitial frame = 2000\nBits = SOLID+4\n"
            "Width = 65536\n\nFrame 2000\nSprite number = 300\nSprite subnumber = 32769\nNext frame = 2000\n\n"
            "Text 4 4\nTROOIMPS\n[SPRITES]\n300 = PALM\n[STRINGS]\nHUSTR_1 = level 1: a \\\n b\n"};
}

Seeds mapinfoSeeds() {
    return {"defaultmap { sky1 = \"A\", 0 }\nmap MAP01 lookup T { next = MAP02 }\ninclude MORE\n"
            "DoomEdNums { 7000 = DoomImp }\n[default] T = \"\\c[red]a\\n\";",
            "map 1 \"One\" sky1 SKY2 0 ; old\nclusterdef 1\n[MAP02]\nlevelname = Map 2: Two\n",
            "default,Identifier\n\"A \"\"b\"\"\",HUSTR_1\n"};
}

} // namespace sw::fuzz
