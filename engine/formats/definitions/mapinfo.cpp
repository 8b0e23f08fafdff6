#include "formats/definitions/mapinfo.h"

#include "level/letters.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

constexpr std::size_t kMaxMapDefinitions = 20'000;

using MapPart = std::string MapInfo::*;

/// Of all the kinds, since no key means two things.
constexpr auto kMapKeys = std::to_array<std::pair<std::string_view, MapPart>>({{"levelname", &MapInfo::title},
                                                                               {"sky1", &MapInfo::sky},
                                                                               {"skytexture", &MapInfo::sky},
                                                                               {"skyname", &MapInfo::sky},
                                                                               {"next", &MapInfo::next},
                                                                               {"nextlevel", &MapInfo::next},
                                                                               {"secretnext", &MapInfo::secretNext},
                                                                               {"secret", &MapInfo::secretNext},
                                                                               {"nextsecret", &MapInfo::secretNext},
                                                                               {"music", &MapInfo::music},
                                                                               {"bossaction", &MapInfo::boss},
                                                                               {"specialaction", &MapInfo::boss},
                                                                               {"levelaction", &MapInfo::boss}});

/// They change nothing that an editor shows.
constexpr auto kUnreadSections = std::to_array<std::string_view>(
    {"automap", "automap_overlay", "clearepisodes", "clearskills", "cluster", "clusterdef", "conversationids",
     "damagetype", "episode", "gameinfo", "intermission", "skill", "spawnnums"});

MapPart partFor(std::string_view key) {
    const auto* found = std::ranges::find(kMapKeys, toLower(key), &decltype(kMapKeys)::value_type::first);
    return found == kMapKeys.end() ? nullptr : found->second;
}

/// Hexen gives a map by its number alone.
std::string mapNameIn(const std::string& word) {
    return !word.empty() && std::ranges::all_of(word, isDigit) ? fmt::format("MAP{:0>2}", word) : word;
}

class MapinfoReader {
public:
    MapinfoReader(DefinitionFiles& files, const Strings& strings, Definitions& definitions)
        : files_(files), strings_(strings), definitions_(definitions) {}

    void read(const StackLump& lump, const MapDefinition& blank) {
        blank_ = blank;
        defaults_ = gameDefaults_;
        if (blank.kind == MapDefinition::Kind::Emapinfo)
            readEmapinfo(files_.stack().placeOf(lump), files_.textOf(lump));
        else
            files_.scan(lump, Scanner::Syntax::Data, [this](Scanner& scanner) { readFile(scanner); });
    }

    std::map<int, std::string> takeNumbers() { return std::move(numbers_); }

private:
    MapInfo& addMap(std::string_view name, const std::string& file) {
        if (++maps_ <= kMaxMapDefinitions)
            return definitions_.maps[toLower(name)].emplace_back(blank_).info;
        files_.notes().add(file, 0,
                           fmt::format("more than {} maps are defined, so the rest are skipped", kMaxMapDefinitions));
        return unread_;
    }

    void readFile(Scanner& scanner) {
        MapInfo* open = nullptr; // The old syntax has no braces, so properties run on up to the next section.
        while (!scanner.atEnd()) {
            const Token word = scanner.next();
            const bool isOldProperty = open && word.is("cluster");
            if (word.is("include")) {
                open = nullptr;
                files_.include(scanner, Scanner::Syntax::Data, [this](Scanner& included) { readFile(included); });
            } else if (MapInfo* started = startSection(scanner, word)) {
                open = readBlock(scanner, *started) ? nullptr : started;
                defaults_ = started == &gameDefaults_ ? gameDefaults_ : defaults_;
            } else if (word.is("doomednums")) {
                readNumbers(scanner);
            } else if (!isOldProperty && word.kind == Token::Kind::Word &&
                       std::ranges::count(kUnreadSections, toLower(word.text)) > 0) {
                skipHeading(scanner, word);
                open = scanner.skipGroup() || word.is("clearepisodes") || word.is("clearskills") ? nullptr : &unread_;
            } else if (open) {
                readProperty(scanner, word, *open);
            } else if (toLower(word.text).starts_with("cd_")) {
                scanner.skipLine();
            } else {
                scanner.skipUnknown(word);
            }
        }
    }

    static void skipHeading(Scanner& scanner, const Token& word) {
        if (!word.is("clearepisodes") && !word.is("clearskills"))
            scanner.skipLine();
    }

    /// Null unless `word` starts a map, or the defaults of maps.
    MapInfo* startSection(Scanner& scanner, const Token& word) {
        if (word.is("defaultmap"))
            defaults_ = gameDefaults_;
        if (word.is("defaultmap") || word.is("adddefaultmap"))
            return &defaults_;
        if (word.is("gamedefaults"))
            return &gameDefaults_;
        if (!word.is("map"))
            return nullptr;
        MapInfo& map = addMap(mapNameIn(scanner.name().value_or("")), scanner.file());
        if (blank_.kind == MapDefinition::Kind::Umapinfo)
            return &map;
        map = defaults_;
        const bool isLookup = scanner.accept("lookup");
        const std::string title = (isLookup ? "$" : "") + scanner.name().value_or("");
        map.title = title.starts_with('$') ? plainTitle(lookedUp(title, strings_)) : plainText(title);
        return &map;
    }

    bool readBlock(Scanner& scanner, MapInfo& map) const {
        if (!scanner.accept("{"))
            return false;
        const int line = scanner.line();
        while (!scanner.accept("}")) {
            if (scanner.atEnd() || (scanner.peek().startsLine && scanner.peek().is("map"))) {
                files_.notes().add(scanner.file(), line, R"(a "{" is never closed)");
                break;
            }
            if (!scanner.skipGroup())
                readProperty(scanner, scanner.next(), map);
        }
        return true;
    }

    static void readProperty(Scanner& scanner, const Token& key, MapInfo& map) {
        const MapPart part = key.kind == Token::Kind::Word ? partFor(key.text) : nullptr;
        if (!scanner.accept("=") && !part)
            return;
        const std::string value = plainText(scanner.name().value_or(""));
        if (part)
            map.*part = part == &MapInfo::next || part == &MapInfo::secretNext ? mapNameIn(value) : value;
        while (scanner.accept(","))
            scanner.name();
    }

    void readNumbers(Scanner& scanner) {
        if (!scanner.accept("{"))
            return;
        while (!scanner.atEnd() && !scanner.accept("}")) {
            const std::optional<double> number = scanner.next().number();
            if (!number || !scanner.accept("="))
                continue;
            const std::string name = plainText(scanner.name().value_or(""));
            // The port's own kinds, such as $Player1Start, are no classes, and stay as the profile has them.
            if (*number >= 1 && *number <= std::numeric_limits<std::uint16_t>::max() && !name.starts_with('$'))
                numbers_[static_cast<int>(*number)] = toLower(name) == "none" ? "" : name;
        }
    }

    void readEmapinfo(const std::string& file, std::string_view text) {
        MapInfo* map = nullptr;
        while (!text.empty()) {
            const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
            const std::string_view line = withoutSpaces(text.substr(0, end));
            text.remove_prefix(end);
            const std::string_view key = line.substr(0, line.find_first_of(" \t="));
            const std::string_view value =
                line.substr(std::min(line.find_first_not_of(" \t=", key.size()), line.size()));
            if (line.starts_with('['))
                map = &addMap(line.substr(1, line.find(']') - 1), file);
            else if (const MapPart part = partFor(key); map && part)
                map->*part = part == &MapInfo::title ? plainTitle(value) : plainText(value);
        }
    }

    DefinitionFiles& files_;
    const Strings& strings_;
    Definitions& definitions_;
    MapDefinition blank_; ///< What each map of the lump that is being read starts as.
    MapInfo gameDefaults_;
    MapInfo defaults_; ///< They last to the end of a lump.
    MapInfo unread_;   ///< It takes the properties of what is no map.
    std::size_t maps_ = 0;
    std::map<int, std::string> numbers_;
};

} // namespace

std::map<int, std::string> readMapinfos(DefinitionFiles& files, const Strings& strings, Definitions& definitions) {
    struct OfSource {
        std::vector<const StackLump*> emapinfo, umapinfo, mapinfo, zmapinfo;
    };
    std::map<std::size_t, OfSource> sources;
    for (const auto& [name, list] : {std::pair("EMAPINFO", &OfSource::emapinfo),
                                     {"UMAPINFO", &OfSource::umapinfo},
                                     {"MAPINFO", &OfSource::mapinfo},
                                     {"ZMAPINFO", &OfSource::zmapinfo}})
        for (const StackLump* lump : files.stack().all(name))
            (sources[lump->source].*list).push_back(lump);

    MapinfoReader reader(files, strings, definitions);
    for (const auto& [source, lumps] : sources) {
        const std::vector<const StackLump*>& mapinfos = lumps.zmapinfo.empty() ? lumps.mapinfo : lumps.zmapinfo;
        for (const StackLump* lump : lumps.emapinfo)
            reader.read(*lump, {.kind = MapDefinition::Kind::Emapinfo});
        for (const StackLump* lump : lumps.umapinfo)
            reader.read(*lump, {.kind = MapDefinition::Kind::Umapinfo, .besideMapinfo = !mapinfos.empty()});
        for (const StackLump* lump : mapinfos)
            reader.read(*lump, {.kind = MapDefinition::Kind::Mapinfo});
    }
    return reader.takeNumbers();
}

} // namespace sw::formats
