#include "level/catalogue.h"

#include "common/specials.h"
#include "support/catch.h"

using namespace sw;

TEST_CASE("the catalogues hold each of Doom's numbers once") {
    CHECK(catalogue::things().size() == 123);
    for (const catalogue::ThingType& type : catalogue::things())
        CHECK(catalogue::thing(type.number) == &type);
    CHECK(catalogue::lineSpecials().size() == 140);
    for (int number = -1; number < 200; ++number) {
        CAPTURE(number);
        CHECK((catalogue::lineSpecial(number) != nullptr) ==
              (number >= 0 && number <= 141 && number != 78 && number != 85));
        CHECK((catalogue::sectorType(number) != nullptr) ==
              (number >= 0 && number <= 17 && number != 6 && number != 15));
    }
    const catalogue::ThingType& keen = *catalogue::thing(72);
    CHECK((keen.sprite == "KEEN" && keen.radius == 16 && keen.height == 72 && keen.hangs && keen.doom2));
    CHECK(catalogue::thing(15)->frame == 'N');
    CHECK(catalogue::thing(38)->key == catalogue::Key::Red);
    CHECK(catalogue::lineSpecial(34)->name == "Door opens and stays open (push, once, yellow key)");
}

TEST_CASE("the board's table of specials agrees with the catalogue") {
    using enum catalogue::LineSpecial::Trigger;
    for (const catalogue::LineSpecial& listed : catalogue::lineSpecials()) {
        CAPTURE(listed.number, listed.name);
        const doom::Special board = doom::special(static_cast<std::uint16_t>(listed.number));
        const auto says = [&](const char* words) { return listed.name.find(words) != std::string::npos; };
        CHECK(board.isDoor() == (listed.category == "Doors"));
        CHECK((board.effect == doom::Effect::Exit) == (listed.category == "Exits"));
        CHECK((board.effect == doom::Effect::Teleport) == (listed.isTeleport() && listed.trigger != Monster));
        CHECK((board.effect == doom::Effect::DoorCycle) == says("opens, waits"));
        CHECK((board.effect == doom::Effect::DoorOpen) == says("stays open"));
        CHECK(board.manual == (listed.trigger == Push));
        CHECK(board.fast == says("Fast door"));
        if (board.effect != doom::Effect::Other)
            CHECK(board.trigger == (listed.trigger == Walk   ? doom::Trigger::Walk
                                    : listed.trigger == Shot ? doom::Trigger::Shot
                                                             : doom::Trigger::Use));
    }
}
