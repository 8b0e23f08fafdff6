#include "formats/files.h"
#include "formats/text/json.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

using namespace sw;
using namespace sw::test;

namespace {

Result<formats::JsonDocument> jsonFrom(std::string_view text) {
    return formats::JsonDocument::parse(text);
}

} // namespace

TEST_CASE("JSON's values are read whole, each with its line") {
    const auto document =
        must(jsonFrom("[\"a\\\"\\u00e9\", -0.25,\r\n 3000000000, 1e2,\r{\"k\\ney\": null},\n\ntrue]"));
    const std::vector<formats::JsonValue> items = document.root().items();
    REQUIRE(items.size() == 6);
    CHECK(items[0].text() == "a\"é");
    CHECK(items[1].number() == -0.25);
    CHECK(items[2].number() == 3e9);
    CHECK(items[3].number() == 100);
    CHECK(items[4].items()[0].text() == "k\ney");
    CHECK(items[4].items()[1].kind() == formats::JsonKind::Null);
    CHECK(items[5].number() == 1);
    std::vector<std::size_t> lines(items.size());
    std::ranges::transform(items, lines.begin(), &formats::JsonValue::line);
    CHECK(lines == std::vector<std::size_t>{1, 1, 2, 2, 3, 5});

    for (const std::string_view lone : {"12", " null ", "\"a\"", "false"})
        CHECK(errorOf(jsonFrom(lone)) == "line 1: the JSON is one lone value, and must be an object");
}

TEST_CASE("every fault in JSON has its place, even in a value that nothing reads") {
    for (const std::string_view faulty : {"{\"a\": nul}",
                                          "{\"a\": nulll}",
                                          "{\"a\": tru}",
                                          "{\"a\": 01}",
                                          "{\"a\": 1.}",
                                          "{\"a\": 1e999}",
                                          "{\"a\": 1,}",
                                          "{\"a\" 1}",
                                          "{\"a\": \"\\x\"}",
                                          "{\"\\ud800\": 1}",
                                          "{\"a\": \"\t\"}",
                                          "{\"a\": \"\xFF\"}",
                                          "[1 2]",
                                          "[1,]",
                                          "[1}",
                                          "{} {}",
                                          "{}}",
                                          "[]]",
                                          "1 2",
                                          "null x",
                                          "\"a\" 1",
                                          "{\"a\": [",
                                          "{\"a\": \"b",
                                          "{1: 2}",
                                          " "}) {
        CAPTURE(faulty);
        CHECK(errorOf(jsonFrom(faulty)).starts_with("line 1, column "));
    }
}

TEST_CASE("a long text is decoded whole, wherever its parts end") {
    std::string utf8 = "a";
    std::string utf16("\xFF\xFE"
                      "a\0",
                      4);
    for (int letter = 0; letter < 40'000; ++letter) {
        utf8 += "😀";
        utf16.append("\x3D\xD8\x00\xDE", 4);
    }
    CHECK((formats::decodeText(utf8) == utf8));
    CHECK((formats::decodeText(utf16) == utf8));
}
