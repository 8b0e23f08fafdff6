// The shapes in which a script may be saved.
#include "shell.h"

using namespace sw;
using namespace sw::test;

namespace {

QJsonArray twoRoomsAsArray() {
    QJsonArray operations;
    for (const QByteArray& line : QByteArray(kTwoRooms.data(), std::ssize(kTwoRooms)).split('\n'))
        if (!line.isEmpty())
            operations << QJsonDocument::fromJson(line).object();
    return operations;
}

} // namespace

TEST_CASE("a script runs the same as lines, as a JSON array, and as indented objects") {
    const Shell shell;
    shell.expect(0, "edit --script rooms.jsonl --map MAP01 -o lines.level");
    const QJsonArray operations = twoRoomsAsArray();
    const QByteArray indented = QJsonDocument(operations).toJson(QJsonDocument::Indented);
    QByteArray objects;
    for (const QJsonValue operation : operations)
        objects += QJsonDocument(operation.toObject()).toJson(QJsonDocument::Indented);
    for (const QByteArray& script : {QJsonDocument(operations).toJson(QJsonDocument::Compact), indented, objects,
                                     QByteArray(indented).replace("\n", "\r\n").prepend("\xEF\xBB\xBF\r\n")}) {
        shell.write("a.json", script.toStdString());
        CHECK(shell.expect(0, "edit --script a.json --map MAP01 -o a.level").err.empty());
        CHECK(contentOf(shell / "a.level") == contentOf(shell / "lines.level"));
    }
    shell.write("a.json", "[]");
    CHECK_THAT(shell.expect(0, "edit rooms.level --script a.json -o a.level").err, mentions("the script is empty"));
}

TEST_CASE("a fault in a script of any shape is named with its place") {
    const auto [status, script, expected] = GENERATE(table<int, std::string, const char*>({
        {2, R"([{"op": "undo"}, {"op": "paint"}])", "line 1, operation 2: unknown operation"},
        {2, "[\r\n{\"op\": \"undo\"},\r\n\r\n7\r\n]", "line 4, operation 2: expected an object"},
        {1, "\n[\n{\"op\": \"undo\"}\n]", "line 3, operation 1: undo refused"},
        {2, "[\n{\"op\": \"undo\"}\n{\"op\": \"undo\"}\n]", "line 3, column 1: not valid JSON"},
        {2, "[\n{\"op\": \"undo\"},\n",
         "cut short: it ends in the middle of a value (in the array that starts on line 1)"},
        {2, "{\"op\": \"undo\"\n{\"op\": \"undo\"}", "(in the operation that starts on line 1)"},
        {2, "{\n\"op\": \"undo\"\n}\r{\"op\": \"paint\"}", "line 4: unknown operation"},
        {2, "\n{\"op\": \"undo\"} x", "line 2, column 16: not valid JSON"},
    }));
    const Shell shell;
    shell.write("bad.json", script);
    CHECK_THAT(shell.expect(status, "edit rooms.level --script bad.json -o out.level").err,
               mentions("bad.json: line") && mentions(expected));
}
