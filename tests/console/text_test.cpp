// Titles in the board's font.
#include "board.h"
#include "pack/alphabet.h"

#include <set>

using namespace sw;
using namespace sw::console;
using namespace sw::test;

namespace {

using Inks = std::vector<std::uint8_t>;

Inks inksOf(std::string_view letters) {
    const auto frame = std::make_unique<Frame>();
    Canvas(*frame).text({0, 3}, letters, kWhite, 1);
    return {frame->pixels.begin(), frame->pixels.begin() + std::ptrdiff_t{13} * kScreenWidth};
}

} // namespace

TEST_CASE("the board can show every letter of Latin-1, Latin Extended-A and today's Cyrillic") {
    for (const auto& [first, last] : {std::pair(U' ', U'~'), {U'À', U'ö'}, {U'ø', U'ſ'}, {U'Ѐ', U'џ'}, {U'Ґ', U'ґ'}})
        for (char32_t letter = first; letter <= last; ++letter) {
            INFO(std::uint32_t{letter});
            REQUIRE(pack::canShow(letter));
        }
    for (const char32_t other : {U'\n', U'Ω', U'迷', pack::kNotACharacter})
        CHECK_FALSE(pack::canShow(other));
}

TEST_CASE("a small letter looks like its capital, and the letters of one alphabet all differ") {
    CHECK(inksOf("żółć ÿ ёжик її œ") == inksOf("ŻÓŁĆ Ÿ ЁЖИК ЇЇ Œ"));
    std::string_view alphabet =
        GENERATE("АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУЎФХЦЧШЩЪЫЬЭЮЯЂЉЊЋЏ?", "AÀÁÂÃÄÅĀĂĄÆCÇĆČĊDĎĐLŁĽOÖŐØŒSŞŠßÞ?");
    std::set<Inks> seen;
    while (!alphabet.empty()) {
        const std::string_view before = alphabet;
        pack::takeCodePoint(alphabet);
        CHECK(seen.insert(inksOf(before.substr(0, before.size() - alphabet.size()))).second);
    }
}

TEST_CASE("what the font lacks, or is not UTF-8, takes one question mark") {
    CHECK(inksOf("a迷b\xD0") == inksOf("A?B?"));
    CHECK(inksOf("\x80\xE2\x80z") == inksOf("??Z"));
}

TEST_CASE("a long title scrolls to its end, in the menu and in both kinds of level") {
    const std::string title = "A title that is far too long for the screen ";
    const Level level = sampleLevel(GENERATE("maze", "five-rooms"));
    Board one(packOf({{level, title + "Ж"}}));
    Board other(packOf({{level, title + "Ю"}}));
    const bool plays = GENERATE(false, true);
    for (Board* board : {&one, &other}) {
        board->finger.calibrate();
        if (plays)
            board->play();
    }
    int frames = 0;
    for (; frames < 100 && one.frame() == other.frame(); ++frames) {
        for (Board* board : {&one, &other}) {
            board->finger.inputs.milliseconds += 80;
            board->finger.wait();
        }
    }
    CHECK(frames > 20);
    CHECK(frames < 100);
}
