#include "profile/library.h"

#include "profile/profile_reader.h"

#include <algorithm>
#include <list>
#include <mutex>

namespace sw::profile {
namespace {

struct BuiltInFile {
    std::string_view name;
    std::string_view text;
};

/// The files of resources/games, so that the programs need none beside them.
const auto kBuiltInFiles = std::to_array<BuiltInFile>({
#include "built_in_profiles.inc"
});

constexpr std::string_view kFormatsFile = "map-formats";

bool isUnconditional(const Section& section) {
    return section.games.empty() && !section.withArguments && !section.inUdmf;
}

} // namespace

enum class FileKind : std::uint8_t { Game, Port, Part };

/// Its sections view its source, so it stays where it is.
struct File {
    std::string name;
    std::string path;
    std::string ownText; ///< Empty for a built-in file.
    std::vector<Section> sections;
    FileKind kind = FileKind::Part;
    std::string title;

    void read(std::string_view text) {
        sections = sectionsOf(path, text);
        std::ranges::for_each(sections, checkNames);
        const Settings top = settingsIn(std::array<const Section*, 1>{&sections.front()});
        const std::string_view word = top.text("kind");
        if (word != "game" && word != "port" && word != "part")
            throw Fault(R"({}: line 1: a profile starts with "kind = game", "kind = port" or "kind = part")", path);
        kind = word == "game" ? FileKind::Game : word == "port" ? FileKind::Port : FileKind::Part;
        title = top.text("title").empty() ? name : top.text("title");
    }
};

using Counts = std::function<bool(const Section&)>;

struct Library::Data {
    std::list<File> files;
    std::vector<Library::Item> games;
    std::vector<Library::Item> ports;
    std::vector<std::string> problems;
    std::mutex mutex;
    std::map<Choice, Profile> profiles;

    const File* find(std::string_view name) const {
        const auto found = std::ranges::find(files, name, &File::name);
        return found == files.end() ? nullptr : &*found;
    }

    /// Adds the file after all that it builds on, each once.
    void gather(const File& file, const Counts& counts, std::vector<const File*>& chain, std::size_t depth = 0) const {
        for (const Section& section : file.sections)
            for (const Row& row : section.name == "settings" ? std::span(section.rows) : std::span<const Row>())
                if (row.key() == "builds on" && counts(section))
                    for (const std::string_view name : wordsOf(row.cells(2)[1]))
                        if (const File* base = baseNamed(name, row, depth); std::ranges::count(chain, base) == 0)
                            gather(*base, counts, chain, depth + 1);
        if (std::ranges::count(chain, &file) == 0)
            chain.push_back(&file);
    }

    const File* baseNamed(std::string_view name, const Row& row, std::size_t depth) const {
        return row.blame([&] {
            if (!find(name))
                throw Fault(R"(no sound profile is named "{}")", name);
            if (depth > files.size())
                throw Fault("this builds on itself");
            return find(name);
        });
    }

    std::vector<const File*> chainOf(std::initializer_list<std::string_view> names,
                                     const Counts& counts = isUnconditional) const {
        std::vector<const File*> chain;
        for (const std::string_view name : names)
            if (const File* file = find(name))
                gather(*file, counts, chain);
        return chain;
    }

    bool isAny(std::string_view game, const Words& names) const {
        return std::ranges::any_of(chainOf({game}),
                                   [&](const File* file) { return std::ranges::count(names, file->name) > 0; });
    }

    std::vector<const Section*> sectionsFor(const Choice& choice) const {
        const auto counts = [&](const Section& section) {
            return section.withArguments.value_or(choice.withArguments) == choice.withArguments &&
                   section.inUdmf.value_or(choice.inUdmf) == choice.inUdmf &&
                   (section.games.empty() || isAny(choice.game, section.games));
        };
        std::vector<const Section*> sections;
        for (const File* file : chainOf({kFormatsFile, choice.game, choice.port}, counts))
            for (const Section& section : file->sections)
                if (counts(section))
                    sections.push_back(&section);
        return sections;
    }

    bool plays(std::string_view port, std::string_view game) const {
        const Settings settings = settingsIn(sectionsFor({std::string(game), std::string(port)}));
        return settings.text("games").empty() || isAny(game, settings.words("games"));
    }

    /// Reads every profile that the file is a part of. Throws `Fault`.
    void tryOut(const File& file) const {
        chainOf({file.name}, [](const Section&) { return true; });
        for (const Section& section : file.sections)
            for (const std::string_view game : section.games)
                if (!find(game) || find(game)->kind != FileKind::Game)
                    section.heading.blame([&] { throw Fault(R"(no game is named "{}")", game); });
        for (const File& game : files) {
            const bool counts =
                file.kind == FileKind::Game ? &game == &file : file.kind == FileKind::Port && game.ownText.empty();
            const std::string port = file.kind == FileKind::Port ? file.name : "";
            if (game.kind != FileKind::Game || !counts || !plays(port, game.name))
                continue;
            for (const bool withArguments : {false, true})
                for (const bool inUdmf : {false, true})
                    readProfile({game.name, port, withArguments, inUdmf},
                                sectionsFor({game.name, port, withArguments, inUdmf}));
        }
    }

    void add(Library::Source source) {
        const bool taken = find(source.name) != nullptr;
        File& file = files.emplace_back(File{std::move(source.name), std::move(source.path), std::move(source.text)});
        try {
            if (!source.unread.empty())
                throw Fault("{}", source.unread);
            if (taken)
                throw Fault(
                    R"({}: a profile is named "{}" already; give this one another name, and let it build on that)",
                    file.path, file.name);
            file.read(file.ownText);
        } catch (const Fault& fault) {
            problems.emplace_back(fault.what());
            files.pop_back();
        }
    }

    /// Returns whether it has left one out, on which others may build.
    bool dropFaulty() {
        for (auto file = files.begin(); file != files.end(); ++file) {
            try {
                if (!file->ownText.empty())
                    tryOut(*file);
            } catch (const Fault& fault) {
                problems.emplace_back(fault.what());
                files.erase(file);
                return true;
            }
        }
        return false;
    }

    void list() {
        std::vector<const File*> ordered;
        for (const File& file : files)
            gather(file, isUnconditional, ordered);
        for (const File* file : ordered)
            if (file->kind != FileKind::Part)
                (file->kind == FileKind::Game ? games : ports)
                    .push_back({file->name, file->title, file->ownText.empty()});
    }
};

Library::Library(std::vector<Source> added) : data_(std::make_unique<Data>()) {
    for (const auto& [name, text] : kBuiltInFiles)
        data_->files.emplace_back(File{std::string(name), fmt::format("{}.profile", name)}).read(text);
    for (Source& source : added)
        data_->add(std::move(source));
    while (data_->dropFaulty()) {
    }
    data_->list();
}

Library::~Library() = default;

const Library& Library::builtIn() {
    static const Library library;
    return library;
}

const std::vector<std::string>& Library::problems() const {
    return data_->problems;
}

const std::vector<Library::Item>& Library::games() const {
    return data_->games;
}

const std::vector<Library::Item>& Library::ports() const {
    return data_->ports;
}

bool Library::hasGame(std::string_view name) const {
    return std::ranges::count(games(), name, &Item::name) > 0;
}

bool Library::hasPort(std::string_view name) const {
    return std::ranges::count(ports(), name, &Item::name) > 0;
}

std::string Library::familyOf(std::string_view game) const {
    for (const File* file : data_->chainOf({game}))
        if (file->kind == FileKind::Game)
            return file->name;
    return {};
}

bool Library::plays(std::string_view port, std::string_view game) const {
    return data_->plays(port, game);
}

const Profile& Library::profile(const Choice& choice) const {
    const std::scoped_lock lock(data_->mutex);
    if (const auto known = data_->profiles.find(choice); known != data_->profiles.end())
        return known->second;
    Profile made = readProfile(choice, data_->sectionsFor(choice));
    if (const File* game = data_->find(choice.game))
        made.gameTitle = game->title;
    if (const File* port = data_->find(choice.port))
        made.portTitle = port->title;
    return data_->profiles.emplace(choice, std::move(made)).first->second;
}

Settings Library::settings(const Choice& choice) const {
    return settingsIn(data_->sectionsFor(choice));
}

} // namespace sw::profile
