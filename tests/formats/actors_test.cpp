// Things from DECORATE and ZScript.
#include "formats/definitions/definition_files.h"
#include "support/definitions.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("DECORATE: an actor has its name, size, traits and first drawn frame, and inherits the rest") {
    const Definitions definitions = definitionsOf({{"DECORATE", R"(
        const int Many = 3;
        enum { One, Two };
        ACTOR Lamp 5000 { Radius 12.4 Height 48 Scale 0.5 +SOLID +spawnceiling Tag "\cgRed\c- lamp"
            Translation "1:2=3:4" Health -5
            States {
            Spawn:
                TNT1 A 0 NoDelay A_SpawnItemEx("Glow", 0,
                    0)
                LAMP A 0
            Idle:
                lamp cd 4 Bright { A_Look; }
                Loop
            }
        }
        actor Dim-Lamp:Lamp 5001 { -SOLID YScale 2 States { Spawn: Goto Super::Idle+1 } }
        actor BigImp : DoomImp 5002 { Height 80 }
        actor Bull : Minotaur 5003 {}
        actor Coin : Inventory 5004 { States { Spawn:
            TNT1 A 0 A_Jump(256, "Heads", "Tails")
            Stop
          Heads:
            COIN "[" -1
        } }
        actor Beast 5005 { Monster }
        actor Elsewhere 8006 { Game Raven }
        actor Corpse : DoomImp 8007 { Skip_Super }
        actor Nowhere -1 {}
        Plant { DoomEdNum 5007 Sprite PLNT Frames "6:B*C" Solid Radius 9 })"}});
    CHECK(notesOf(definitions).empty());
    CHECK(described(definedThing(definitions, 5000)) ==
          "Red lamp in Things of the mod: LAMPC 12x48 solid hangs bright");
    CHECK(described(definedThing(definitions, 5001)) == "Dim-Lamp in Things of the mod: LAMPC 12x48 hangs bright");
    CHECK((definedThing(definitions, 5001)->scaleX == 0.5F && definedThing(definitions, 5001)->scaleY == 2));
    CHECK(described(definedThing(definitions, 5002)) == "BigImp in Monsters: TROOA 20x80 solid monster");
    CHECK(definedThing(definitions, 5002)->colour == definedThing(definitions, 3001)->colour);
    CHECK(definedThing(definitions, 5003)->sprite == "MNTR");
    CHECK(described(definedThing(definitions, 5004)) == "Coin in Items of the mod: COIN[ 20x16 pickup");
    CHECK(described(definedThing(definitions, 5005)) == "Beast in Monsters: - 20x16 solid monster");
    CHECK(described(definedThing(definitions, 8007)) == "Corpse in Things of the mod: TROOA 20x16");
    CHECK_FALSE(definedThing(definitions, 8006));
    CHECK(definedThing(definitions, 8006, "zdoom", "heretic"));
    CHECK(described(definedThing(definitions, 5007)) == "Plant in Things of the mod: PLNTB 9x16 solid bright");
    CHECK_FALSE(definedThing(definitions, 5000, "mbf21"));
}

TEST_CASE("DECORATE: a replacement changes a thing's look but not what it is for, and a mod's keys open locks") {
    const Definitions definitions =
        definitionsOf({{"DECORATE", "actor Ruby replaces RedCard { Radius 8 States { Spawn: RUBY B -1\n} }\n"
                                    "actor Chance : RandomSpawner replaces DoomImp {}\n"
                                    "actor Pass : DoomKey 5000 {}\n actor Badge : Key 5001 { Species BlueSkull }"},
                       {"LOCKDEFS", "ClearLocks Lock 2 Doom { Pass Message \"No\" } Lock 100 { Any { Pass Badge } }"}});
    CHECK(described(definedThing(definitions, 13)) == "Ruby (replaces Red keycard) in Keys: RUBYB 8x16 pickup key");
    CHECK(described(definedThing(definitions, 3001)) == "Imp in Monsters: TROOA 20x56 solid monster");
    CHECK(definedThing(definitions, 5000)->key == definedThing(definitions, 5)->key);
    CHECK(definedThing(definitions, 5001)->key == definedThing(definitions, 40)->key);
}

TEST_CASE("DECORATE: comments for editors give the title, the category, the sprite and the arguments") {
    const Definitions definitions = definitionsOf({{"DECORATE", "//$Title Not mine\r\nactor Spot 5000\r\n{\r\n"
                                                                "//$Category \"Invasion/Spots\"\r\n"
                                                                "//$Title Imps come here\r\n//$Sprite trooc2c8\r\n"
                                                                "//$Arg1 \"Wave\"\r\n//$Arg1Default 3\r\n}\r\n"
                                                                "//$Title Nor mine\r\nactor Heir : Spot 5001 {}"}});
    CHECK(described(definedThing(definitions, 5000)) == "Imps come here in Invasion/Spots: TROOC 20x16");
    CHECK(described(definedThing(definitions, 5001)) == "Heir in Invasion/Spots: - 20x16");
    const std::vector<profile::Argument>& arguments = definedThing(definitions, 5001)->arguments;
    REQUIRE(arguments.size() == 2);
    CHECK(arguments[0].type == profile::Argument::Type::Unused);
    CHECK((arguments[1].label == "Wave" && arguments[1].initial == 3));
}

TEST_CASE("ZScript: classes get their numbers from MAPINFO and their names from LANGUAGE, through includes") {
    const std::string language =
        GENERATE("[enu default]\nTAG_OWL = \"Wise \" \"owl\";\n[fr]\nTAG_OWL = \"Hibou\";",
                 "default,Identifier,fr\r\n\"a, \"\"b\"\"\nc\",OTHER,\r\nWise owl,TAG_OWL,Hibou\r\n");
    const Definitions definitions = definitionsOfFolder(
        {{"ZScript.zs", "\xEF\xBB\xBFversion \"4.10\"\n#include \"Code/Birds.zs\"\nstruct S { int a; }"},
         {"code/birds.zs", R"(#include "./more/nest.zs"
            class Owl : Bird replaces Nothing version("4.0") {
                int Radius2; const X = 'a';
                override void Tick() { switch (x) { default: { Height = 3; } } Console.Printf("}"); }
                Default { Radius 10; Tag "$TAG_OWL"; +Inventory.Quiet; Scale 1.5; }
                States(Actor) { Spawn: #### # 1; OWLS B random(1, 5) bright { A_Look(); } Loop; }
            }
            extend class Owl { Default { +SOLID } })"},
         {"code/more/nest.zs", "class Bird : Actor abstract;\nDefault { Height 30; +ISMONSTER; }"},
         {"language.enu", language},
         {"mapinfo.txt",
          "DoomEdNums { 7000 = \"Owl\", 1, 2\n 7001 = Cacodemon\n 3001 = None 1 = \"$Player1Start\" }"}});
    CHECK(notesOf(definitions).empty());
    CHECK(described(definedThing(definitions, 7000)) == "Wise owl in Monsters: OWLSB 10x30 solid bright monster");
    CHECK(definedThing(definitions, 7001)->sprite == "HEAD");
    CHECK_FALSE(definedThing(definitions, 3001));
    CHECK(definedThing(definitions, 1)->isStart);
}

TEST_CASE("Definitions: what is not known gets one note, and the rest is read") {
    const Definitions definitions = definitionsOf(
        {{"DECORATE", "gadget one { actor No 6000 {} }\ngadget two {}\nactor A 5000 { Radius Many Height 9 }\n"
                      "#include \"gone.txt\"\nactor B 5001 { Tag \"open"}});
    CHECK(definitions.notes ==
          std::vector<std::string>{
              R"(0.wad: DECORATE: line 1: "gadget" is not known here, and is skipped)",
              R"(0.wad: DECORATE: line 3: "Radius" is read only as a plain number, so this one is skipped)",
              R"(0.wad: DECORATE: line 4: the included "gone.txt" is not among the resources)",
              R"(0.wad: DECORATE: line 5: a quotation mark is never closed, so the rest is skipped)",
              R"(0.wad: DECORATE: line 5: the "{" of B is never closed)"});
    CHECK(definedThing(definitions, 5000)->height == 9);
    CHECK_FALSE(definedThing(definitions, 6000));
}

TEST_CASE("Definitions: one that includes, inherits from or replaces itself ends, with a note") {
    const Definitions definitions =
        definitionsOf({{"DECORATE", "#include OTHER\nactor A : B replaces B 5000 { States { Spawn: Goto Spawn } }\n"
                                    "actor B : A replaces A { Radius 7 }"},
                       {"OTHER", "#include \"decorate\""},
                       {"MAPINFO", "include MAPINFO map MAP01 Still"}});
    CHECK_THAT(notesOf(definitions), mentions("OTHER: line 1: \"decorate\" includes itself"));
    CHECK_THAT(notesOf(definitions), mentions("MAPINFO: line 1: \"MAPINFO\" includes itself"));
    CHECK_THAT(notesOf(definitions), mentions("line 2: A inherits from itself"));
    CHECK(definedThing(definitions, 5000));
    CHECK(definitions.map("MAP01").title == "Still");
    CHECK_THAT(notesOf(definitionsOfFolder({{"zscript.txt", "#include \"../../etc/passwd\""}})),
               mentions("is not among the resources"));
}

TEST_CASE("Definitions: includes that multiply or go too deep, and text past the limit, stay bounded") {
    NamedTexts lumps{{"DECORATE", "#include L0"}};
    for (int depth = 0; depth < 40; ++depth)
        lumps.emplace_back(fmt::format("L{}", depth),
                           fmt::format("#include L{0}\n#include L{0}\nactor A{0} {1} {{}}", depth + 1, 6000 + depth));
    lumps.emplace_back("DEHACKED", std::string(formats::kMaxDefinitionsSize + 1, '\n'));
    const Definitions definitions = definitionsOf(lumps);
    CHECK(definedThing(definitions, 6031));
    CHECK_THAT(notesOf(definitions), mentions("includes are more than 32 deep"));
    CHECK_THAT(notesOf(definitions), mentions("DEHACKED: the definitions are larger than the limit of 32 MiB"));
}

TEST_CASE("a mod's monsters have the hit points that it gives them, or else those of the monster that they build on") {
    const Definitions actors =
        definitionsOf({{"DECORATE", "actor Tough : DoomImp 5000 { Health 900 } actor Same : DoomImp 5001 {}"}});
    CHECK(definedThing(actors, 5000)->hitPoints == 900);
    CHECK(definedThing(actors, 5001)->hitPoints == 60);
    const Definitions patch =
        definitionsOf({{"DEHACKED", "Patch File for DeHackEd v3.0\n\nThing 12 (Imp)\nHit points = 5\n"}});
    CHECK(definedThing(patch, 3001)->hitPoints == 5);
}
