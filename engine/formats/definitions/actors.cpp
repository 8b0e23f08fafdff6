#include "formats/definitions/actors.h"

#include "formats/definitions/actor_body.h"
#include "formats/definitions/editor_hints.h"
#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

constexpr std::size_t kMaxActorClasses = 50'000;

class ActorReader {
public:
    ActorReader(DefinitionFiles& files, std::map<int, std::string> numbers)
        : files_(files), actors_{.numbers = std::move(numbers)} {}

    void read(const StackLump& lump, ActorLanguage language) {
        language_ = language;
        files_.scan(lump, Scanner::Syntax::Code, [this](Scanner& scanner) { readFile(scanner); });
    }

    /// Of each `Lock NUMBER [GAME] { ... }`, only the names in the block matter: the keys are among them.
    void readLocks(const StackLump& lump) {
        files_.scan(lump, Scanner::Syntax::Data, [this](Scanner& scanner) {
            std::optional<int> lock;
            while (!scanner.atEnd()) {
                const Token word = scanner.next();
                const auto key = places_.find(toLower(word.text));
                if (word.is("lock"))
                    lock = scanner.integer();
                else if (lock && key != places_.end())
                    actors_.classes[key->second.index].locks.insert(*lock);
            }
        });
    }

    ActorClasses finish(const Strings& strings) {
        breakCircles();
        for (ActorClass& actor : actors_.classes)
            actor.tag = lookedUp(actor.tag, strings);
        return std::move(actors_);
    }

private:
    struct Place {
        std::size_t index = 0; ///< Among the classes.
        std::string file;
        int line = 0;
    };

    void readFile(Scanner& scanner) {
        const bool isZScript = language_ == ActorLanguage::ZScript;
        while (!scanner.atEnd()) {
            const Token word = scanner.next();
            if (word.is("#") && scanner.accept("include"))
                files_.include(scanner, Scanner::Syntax::Code, [this](Scanner& included) { readFile(included); });
            else if (word.is(isZScript ? "class" : "actor"))
                readClass(scanner);
            else if (isZScript && word.is("extend") && scanner.accept("class"))
                readExtension(scanner);
            else if (word.is("const"))
                skipStatement(scanner);
            else if (word.is("#") || word.is("version"))
                scanner.skipLine();
            else if (word.is("enum") || word.is("struct") || word.is("extend") || word.is("mixin") ||
                     word.is("damagetype"))
                skipDeclaration(scanner);
            else if (!isZScript && isOldDecoration(scanner, word))
                readDecoration(scanner, word);
            else if (!word.is(";"))
                scanner.skipUnknown(word);
        }
    }

    static void skipStatement(Scanner& scanner) {
        while (!scanner.atEnd() && !scanner.next().is(";")) {
        }
    }

    static void skipDeclaration(Scanner& scanner) {
        while (!scanner.atEnd() && !scanner.skipGroup())
            scanner.next();
    }

    void readClass(Scanner& scanner) {
        const int line = scanner.line();
        ActorClass actor{.name = plainText(scanner.looseName().value_or(""))};
        const std::optional<int> number = readHeading(scanner, actor);
        readBody(scanner, actor);
        add(std::move(actor), number, scanner, line);
    }

    static bool isOldDecoration(const Scanner& scanner, const Token& word) {
        return word.is("pickup") || word.is("breakable") || word.is("projectile") ||
               (word.isName() && scanner.peek().is("{"));
    }

    void readDecoration(Scanner& scanner, const Token& word) {
        ActorClass actor{.name = plainText(scanner.name().value_or(word.text))};
        actor.changes.set(&rules::ThingTraits::isPickup, word.is("pickup"));
        const std::optional<int> number = readOldDecoration(scanner, actor);
        add(std::move(actor), number, scanner, word.line);
    }

    void add(ActorClass actor, std::optional<int> number, const Scanner& scanner, int line) {
        if (actors_.classes.size() == kMaxActorClasses) {
            scanner.note(fmt::format("there are more than {} classes, so the rest are skipped", kMaxActorClasses));
            return;
        }
        if (number > 0 && number <= std::numeric_limits<std::uint16_t>::max())
            actors_.numbers[*number] = actor.name;
        const auto [known, isNew] = places_.try_emplace(toLower(actor.name), Place{actors_.classes.size()});
        if (isNew)
            actors_.classes.emplace_back();
        known->second = {known->second.index, scanner.file(), line};
        actors_.classes[known->second.index] = std::move(actor);
    }

    /// Up to the body. Returns DECORATE's editor number.
    static std::optional<int> readHeading(Scanner& scanner, ActorClass& actor) {
        const auto className = [&] { return toLower(plainText(scanner.looseName().value_or(""))); };
        std::optional<int> number;
        while (!scanner.atEnd() && !scanner.peek().is("{") && !scanner.peek().is(";")) {
            if (scanner.accept(":"))
                actor.parent = className();
            else if (scanner.accept("replaces"))
                actor.replaces = className();
            else if (scanner.peek().is("-") || scanner.peek().number())
                number = scanner.integer();
            else if (!scanner.skipGroup("("))
                scanner.next();
        }
        return number;
    }

    void readExtension(Scanner& scanner) {
        const auto known = places_.find(toLower(scanner.looseName().value_or("")));
        ActorClass unknown;
        readBody(scanner, known == places_.end() ? unknown : actors_.classes[known->second.index]);
    }

    /// In ZScript, a semicolon instead of a brace makes the rest of the file the body.
    void readBody(Scanner& scanner, ActorClass& actor) const {
        scanner.takeEditorKeys();
        const bool isBraced = scanner.next().is("{");
        const int line = scanner.line();
        while (!scanner.atEnd() && !scanner.peek().is("}")) {
            if (scanner.accept("states")) {
                readStates(scanner, actor, language_);
            } else if (language_ == ActorLanguage::Decorate) {
                readProperty(scanner, actor);
            } else if (scanner.accept("default") && scanner.accept("{")) {
                while (!scanner.atEnd() && !scanner.accept("}"))
                    readProperty(scanner, actor);
            } else if (!scanner.peek().is("}") && !scanner.skipGroup()) {
                scanner.next();
            }
        }
        for (const auto& [key, value] : scanner.takeEditorKeys())
            addHint(actor.hints, key, value);
        if (!scanner.accept("}") && isBraced)
            files_.notes().add(scanner.file(), line, fmt::format(R"(the "{{" of {} is never closed)", actor.name));
    }

    /// Walks up from each class until it meets one that was seen: on this walk, if that is a circle.
    void breakCircles() {
        std::vector<std::optional<std::size_t>> walks(actors_.classes.size());
        for (std::size_t walk = 0; walk < walks.size(); ++walk) {
            auto place = places_.find(toLower(actors_.classes[walk].name));
            while (place != places_.end() && !walks[place->second.index]) {
                walks[place->second.index] = walk;
                place = places_.find(actors_.classes[place->second.index].parent);
            }
            if (place == places_.end() || walks[place->second.index] != walk)
                continue;
            ActorClass& actor = actors_.classes[place->second.index];
            actor.parent.clear();
            files_.notes().add(place->second.file, place->second.line,
                               fmt::format("{} inherits from itself, so its parent is skipped", actor.name));
        }
    }

    DefinitionFiles& files_;
    ActorClasses actors_;
    ActorLanguage language_ = ActorLanguage::Decorate;
    std::map<std::string, Place> places_; ///< By names in small letters.
};

} // namespace

ActorClasses readActors(DefinitionFiles& files, std::map<int, std::string> numbers, const Strings& strings) {
    ActorReader reader(files, std::move(numbers));
    for (const StackLump* lump : files.stack().all("ZSCRIPT"))
        reader.read(*lump, ActorLanguage::ZScript);
    for (const StackLump* lump : files.stack().all("DECORATE"))
        reader.read(*lump, ActorLanguage::Decorate);
    for (const StackLump* lump : files.stack().all("LOCKDEFS"))
        reader.readLocks(*lump);
    return reader.finish(strings);
}

} // namespace sw::formats
