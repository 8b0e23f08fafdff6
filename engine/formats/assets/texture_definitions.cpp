#include "formats/assets/texture_definitions.h"

#include <map>
#include <set>

namespace sw::formats {
namespace {

template <class Meaning, std::size_t Count>
using WordTable = std::array<std::pair<std::string_view, Meaning>, Count>;

template <class Meaning, std::size_t Count>
std::optional<Meaning> meaningOf(const Token& word, const WordTable<Meaning, Count>& table) {
    for (const auto& [text, meaning] : table)
        if (word.is(text))
            return meaning;
    return std::nullopt;
}

constexpr WordTable<PictureUse, 5> kDefinitionWords{{{"texture", PictureUse::Any},
                                                     {"walltexture", PictureUse::Wall},
                                                     {"flat", PictureUse::Flat},
                                                     {"sprite", PictureUse::Sprite},
                                                     {"graphic", PictureUse::Graphic}}};
constexpr WordTable<PictureUse, 3> kPartWords{
    {{"patch", PictureUse::Patch}, {"sprite", PictureUse::Sprite}, {"graphic", PictureUse::Graphic}}};
constexpr WordTable<CompositePart::Style, 9> kStyleWords{{{"copy", CompositePart::Style::Copy},
                                                          {"copyalpha", CompositePart::Style::Copy},
                                                          {"copynewalpha", CompositePart::Style::Translucent},
                                                          {"overlay", CompositePart::Style::Translucent},
                                                          {"translucent", CompositePart::Style::Translucent},
                                                          {"add", CompositePart::Style::Add},
                                                          {"subtract", CompositePart::Style::Subtract},
                                                          {"reversesubtract", CompositePart::Style::ReverseSubtract},
                                                          {"modulate", CompositePart::Style::Modulate}}};

/// Two whole numbers, each with or without a comma before it. They are cut to what a picture's header could hold.
bool readNumberPair(Scanner& in, int& first, int& second) {
    for (int* value : {&first, &second}) {
        in.accept(",");
        const std::optional<double> read = in.number();
        if (!read)
            return false;
        *value = static_cast<int>(std::clamp<double>(*read, INT16_MIN, INT16_MAX));
    }
    return true;
}

void skipFaulty(Scanner& in, const Token& keyword) {
    in.note(fmt::format(R"("{}" lacks a name or a number, and is skipped)", keyword.text));
    in.skipLine();
    in.skipGroup();
}

/// Calls `read` with the keyword of each property in the braces that follow, if any do.
void readProperties(Scanner& in, const std::function<void(const Token&)>& read) {
    if (!in.accept("{"))
        return;
    while (!in.accept("}")) {
        if (in.atEnd()) {
            in.note("a { is never closed");
            return;
        }
        read(in.next());
    }
}

void readPartProperty(Scanner& in, const Token& word, CompositePart& part) {
    if (word.is("flipx")) {
        part.flipX = true;
    } else if (word.is("flipy")) {
        part.flipY = true;
    } else if (word.is("useoffsets")) {
        part.usesOffsets = true;
    } else if (word.is("rotate")) {
        part.quarterTurns = (in.integer().value_or(0) / 90 % 4 + 4) % 4;
    } else if (word.is("alpha")) {
        part.alpha = static_cast<float>(std::clamp(in.number().value_or(1), 0.0, 1.0));
    } else if (word.is("style")) {
        const Token style{Token::Kind::Word, in.name().value_or("")};
        if (const auto known = meaningOf(style, kStyleWords))
            part.style = *known;
        else
            in.skipUnknown(style);
    } else {
        in.skipUnknown(word);
    }
}

/// A negative one mirrors the picture, which is not shown.
float readScale(Scanner& in) {
    constexpr double kMost = 256;
    const double scale = std::abs(in.number().value_or(1));
    return scale == 0 ? 1 : static_cast<float>(std::clamp(scale, 1 / kMost, kMost));
}

void readCompositeProperty(Scanner& in, const Token& word, Composite& composite) {
    if (const auto use = meaningOf(word, kPartWords)) {
        CompositePart part{.name = PictureName(in.name().value_or("")), .use = *use};
        if (!readNumberPair(in, part.x, part.y))
            return skipFaulty(in, word);
        readProperties(in, [&](const Token& property) { readPartProperty(in, property, part); });
        composite.parts.push_back(part);
    } else if (word.is("xscale")) {
        composite.scaleX = readScale(in);
    } else if (word.is("yscale")) {
        composite.scaleY = readScale(in);
    } else if (word.is("worldpanning")) {
        composite.worldPanning = true;
    } else if (word.is("offset")) {
        readNumberPair(in, composite.left, composite.top);
    } else if (word.is("offset2")) {
        int unused = 0;
        readNumberPair(in, unused, unused);
    } else if (!word.is("nodecals") && !word.is("notrim") && !word.is("nulltexture")) {
        in.skipUnknown(word);
    }
}

class TexturesReader {
public:
    TexturesReader(const StackLump& lump, PictureCatalogue& catalogue, DefinitionFiles& files)
        : lump_(lump), catalogue_(catalogue), files_(files) {}

    void read(Scanner& in) {
        while (!in.atEnd()) {
            const Token word = in.next();
            if (const auto use = meaningOf(word, kDefinitionWords))
                readComposite(in, word, *use);
            else if (word.is("#include"))
                files_.include(in, Scanner::Syntax::Data, [this](Scanner& included) { read(included); });
            else if (word.is("define"))
                readDefine(in, word);
            else if (word.is("remap"))
                readRemap(in);
            else if (word.is("notrim"))
                in.name();
            else
                in.skipUnknown(word);
        }
    }

private:
    void readComposite(Scanner& in, const Token& word, PictureUse use) {
        Composite composite;
        composite.optional = in.accept("optional");
        const PictureName name(in.name().value_or("optional"));
        if (!readNumberPair(in, composite.width, composite.height))
            return skipFaulty(in, word);
        readProperties(in, [&](const Token& property) { readCompositeProperty(in, property, composite); });
        catalogue_.add({name, use, &lump_, std::move(composite), true});
    }

    /// The lump that the next word names.
    const StackLump* readPictureLump(Scanner& in) {
        const std::string name = in.name().value_or("");
        const StackLump* found = catalogue_.find(PictureName(name), PictureUse::Patch).lump;
        if (!found)
            in.note(fmt::format("no resource has the picture {}", name));
        return found;
    }

    void readDefine(Scanner& in, const Token& word) {
        LumpPicture picture{readPictureLump(in)};
        in.accept("force32bit");
        if (!readNumberPair(in, picture.width, picture.height) || std::min(picture.width, picture.height) < 1)
            skipFaulty(in, word);
        else if (picture.lump)
            catalogue_.add({picture.lump->name, PictureUse::Any, &lump_, picture, true});
    }

    void readRemap(Scanner& in) {
        if (in.peek().is("wall") || in.peek().is("flat") || in.peek().is("sprite"))
            in.next();
        const PictureName name(in.name().value_or(""));
        if (const StackLump* picture = readPictureLump(in))
            catalogue_.replace(name, *picture);
    }

    const StackLump& lump_;
    PictureCatalogue& catalogue_;
    DefinitionFiles& files_;
};

} // namespace

void readTexturesText(const StackLump& lump, PictureCatalogue& catalogue, DefinitionFiles& files) {
    files.scan(lump, Scanner::Syntax::Data, [&](Scanner& in) { TexturesReader(lump, catalogue, files).read(in); });
}

void readTextureList(const StackLump& lump, PictureCatalogue& catalogue, DefinitionFiles& files) {
    // A texture is a line with its name and size. Those of its patches start with a star.
    std::vector<std::pair<PictureName, Composite>> textures;
    const auto readLine = [&](Scanner& in) {
        const Token word = in.next();
        if (word.text.starts_with('*') && !textures.empty()) {
            CompositePart& part = textures.back().second.parts.emplace_back();
            part.name = PictureName(word.text == "*" ? in.name().value_or("") : word.text.substr(1));
            readNumberPair(in, part.x, part.y);
        } else if (Composite texture; readNumberPair(in, texture.width, texture.height)) {
            textures.emplace_back(PictureName(word.text), texture);
        } else if (!word.text.starts_with('#')) {
            in.skipUnknown(word);
        }
        in.skipLine();
    };
    files.scan(lump, Scanner::Syntax::Data, [&](Scanner& in) {
        while (!in.atEnd())
            readLine(in);
    });
    std::map<PictureName, int> versions;
    for (const auto& entry : textures)
        ++versions[entry.first];
    const auto isWall = [&](std::size_t place) { return catalogue.entries()[place].use == PictureUse::Wall; };
    std::set<PictureName> seen;
    for (auto& [name, texture] : textures) {
        // A list for several games has a version for each, behind conditions. The IWAD below has the right one.
        const bool isLeftToGame = versions[name] > 1 && std::ranges::any_of(catalogue.placesOf(name), isWall);
        if (seen.insert(name).second && !isLeftToGame)
            catalogue.add({name, PictureUse::Wall, &lump, std::move(texture)});
    }
}

} // namespace sw::formats
