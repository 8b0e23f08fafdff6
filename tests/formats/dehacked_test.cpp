// Things and titles from DEHACKED.
#include "support/definitions.h"

using namespace sw;
using namespace sw::test;

TEST_CASE("DEHACKED: a patch changes the size, flags, look and number of the game's things") {
    const Definitions definitions = definitionsOf({{"DEHACKED", R"(Patch File for DeHackEd v3.0
Doom version = 21

Thing 12 (Imp)
Width = 2097152
Hit points = 5

Thing 38 (Floating spark)
ID # = 4000
Bits = 258

Thing 116 (Prize)
Initial frame = 830
Bits = SPECIAL+NOTDMATCH

Thing 15 (Cacodemon)
ID # = -1

Frame 886
Sprite number = 40
Sprite subnumber = 32770

Text 4 4
TREDFLAMPointer 1 (Frame 2)
Codep Frame = 3
)"}});
    const auto inVanilla = [&](int number) { return described(definedThing(definitions, number, "vanilla")); };
    CHECK(notesOf(definitions).empty());
    CHECK(inVanilla(3001) == "Imp in Monsters: TROOA 32x56 solid monster");
    CHECK(inVanilla(4000) == "Floating spark in Things of the mod: PUFFA 20x16 solid hangs bright");
    CHECK(inVanilla(23) == "Prize in Items of the mod: RKEYA 20x16 pickup key");
    CHECK(inVanilla(3005) == "none");
    CHECK(inVanilla(2028) == "Floor lamp in Lights: HEADC 16x16 solid bright");
    CHECK(definedThing(definitions, 46, "vanilla")->sprite == "FLAM");
    CHECK(definedThing(definitions, 66, "vanilla", "heretic")->sprite == "IMPX");
}

TEST_CASE("DEHACKED: things, frames and sprites past the game's own count for the ports that have them") {
    const Definitions definitions = definitionsOf(
        {{"DEHACKED", "Thing 9000 (Palm)\r\n#$Editor category = Trees\r\nID # = 7000\r\n"
                      "Initial frame = 5000\r\nWidth = 1048576\r\nHeight = 0x600000\r\nBits = SOLID\r\n\r\n"
                      "Thing 151 (Extra)\r\nID # = 7001\r\nInitial frame = 1100\r\n\r\n"
                      "Thing 4 (Arch-vile)\r\nID # = 7002\r\n\r\n"
                      "Frame 5000\r\nNext frame = 5001\r\n\r\n"
                      "Frame 5001\r\nSprite number = 800\r\nSprite subnumber = 1\r\n\r\n"
                      "Frame 1100\r\nSprite number = 147\r\n\r\n[SPRITES]\r\n800 = palm\r\n"}});
    CHECK(described(definedThing(definitions, 7000, "mbf21")) == "Palm in Trees: PALMB 16x96 solid");
    CHECK_FALSE(definedThing(definitions, 7000, "boom"));
    CHECK(definedThing(definitions, 7001, "boom")->sprite == "SP02");
    CHECK_FALSE(definedThing(definitions, 7001, "vanilla"));
    CHECK(definedThing(definitions, 7002, "vanilla", "doom")->sprite == "VILE");
}

TEST_CASE("DEHACKED: titles come from strings and Text blocks, and a game's are for its own maps alone") {
    const formats::Bytes game = wadOfTexts({{"DEHACKED", "Text 12 10\nE1M1: HangarE1M1: Dock\n"
                                                         "Text 17 4\nlevel 1: entrywayGate\n"
                                                         "[STRINGS]\nHUSTR_12 = MAP12: Far \\\n    away\n"},
                                            {"PLAYPAL", ""}},
                                           true);
    const Definitions own = definitionsOfWads({game});
    CHECK(own.map("E1M1").title == "Dock");
    CHECK(own.map("map01").title == "Gate");
    CHECK(own.map("MAP12").title == "Far away");
    CHECK(definitionsOfWads({game, wadOfTexts({})}).map("MAP12").title.empty());
}

TEST_CASE("DEHACKED: a patch may be a file of its own") {
    const ScratchFolder folder;
    formats::LumpStack stack;
    must(stack.add(folder.write("Mod.BEX", "Thing 12\nHeight = 65536\nWidth = wide\nGadget 1\n")));
    const Definitions definitions = formats::readDefinitions(stack);
    CHECK(described(definedThing(definitions, 3001)) == "Imp in Monsters: TROOA 20x1 solid monster");
    CHECK_THAT(notesOf(definitions), mentions("line 3: \"width\" takes a number"));
    CHECK_THAT(notesOf(definitions), mentions("line 4: \"Gadget\" is not known"));
}
