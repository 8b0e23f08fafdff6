#include "formats/definitions/actor_body.h"
#include "level/letters.h"

namespace sw::formats {
namespace {

constexpr std::size_t kLongestStateLabel = 128;

/// Finds, for each label, the first frame that is drawn.
class StatesReader {
public:
    StatesReader(Scanner& scanner, ActorClass& actor, ActorLanguage language)
        : scanner_(scanner), actor_(actor), language_(language) {}

    void run() {
        while (!scanner_.atEnd() && !scanner_.accept("}")) {
            if (scanner_.skipGroup())
                continue;
            const std::optional<std::string> first = scanner_.looseName();
            const std::string word = toLower(first.value_or(""));
            if (!first)
                scanner_.next();
            else if (scanner_.accept(":"))
                waiting_.push_back(word);
            else if (word == "goto")
                settle({.goesTo = takeTarget()});
            else if (word == "stop" || word == "loop" || word == "wait" || word == "fail")
                settle({.goesTo = firstJump_});
            else
                readFrames(toUpper(word));
        }
        settle({});
    }

private:
    void settle(ActorClass::State state) {
        state.goesTo.resize(std::min(state.goesTo.size(), kLongestStateLabel));
        for (const std::string& label : waiting_)
            actor_.states[label] = state;
        waiting_.clear();
        firstJump_.clear();
    }

    std::string takeTarget() {
        std::string target = scanner_.name().value_or("");
        while (scanner_.accept(":"))
            target += ":" + scanner_.name().value_or("");
        if (scanner_.accept("+"))
            scanner_.number();
        return toLower(target);
    }

    void readFrames(const std::string& sprite) {
        const std::string frames = toUpper(scanner_.looseName().value_or(""));
        const bool lasts = scanner_.number() != 0.0;
        const bool bright = skipDetails();
        // A sprite or a frame of # or - is whichever was shown before.
        const bool isDrawn = sprite.size() == 4 && sprite != "TNT1" && sprite != "####" && sprite != "----" &&
                             !frames.empty() && frames.front() != '#';
        if (lasts && isDrawn)
            settle({sprite, frames.front(), bright});
    }

    /// What follows a frame's duration. Returns whether that makes it bright.
    bool skipDetails() {
        bool bright = false;
        bool jumps = false;
        const auto goesOn = [&] {
            return language_ == ActorLanguage::ZScript ? !scanner_.atEnd() && !scanner_.accept(";")
                                                       : scanner_.onSameLine();
        };
        // In DECORATE too, an action's arguments may run over several lines.
        int depth = 0;
        while ((depth > 0 ? !scanner_.atEnd() : goesOn()) && !scanner_.peek().is("}") && !scanner_.skipGroup()) {
            const Token token = scanner_.next();
            depth += token.is("(") ? 1 : 0;
            depth -= token.is(")") ? 1 : 0;
            bright = bright || token.is("bright");
            jumps = jumps || token.is("a_jump");
            if (jumps && token.kind == Token::Kind::String && firstJump_.empty())
                firstJump_ = toLower(token.text);
        }
        return bright;
    }

    Scanner& scanner_;
    ActorClass& actor_;
    ActorLanguage language_;
    std::vector<std::string> waiting_; ///< Labels after which nothing was drawn yet.
    std::string firstJump_;            ///< Where a thing that picks its look at random may go from there.
};

} // namespace

void readStates(Scanner& scanner, ActorClass& actor, ActorLanguage language) {
    scanner.skipGroup("(");
    if (scanner.accept("{"))
        StatesReader(scanner, actor, language).run();
}

} // namespace sw::formats
