#include "formats/assets/lump_stack.h"

#include "formats/assets/namespaces.h"
#include "formats/build_stamp.h"
#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/wad/wad_file.h"
#include "level/letters.h"

#include <bit>
#include <ranges>

namespace sw::formats {
namespace {

/// Of the WADs in zips, which have to be unpacked to be listed.
constexpr std::uint64_t kMaxUnpackedWads = 512 * kMebibyte;

std::uint64_t lumpKey(std::string_view name) {
    return std::bit_cast<std::uint64_t>(normalised(doomName(name.substr(0, DoomName{}.size()))));
}

std::string filterFolder(const std::string& filter) {
    return "filter/" + filter + '/';
}

/// Of a WAD whose `bytes` last as long as `owner`.
LumpSource sourceInMemory(const std::string& path, const std::shared_ptr<const void>& owner, ByteView bytes) {
    return {.path = path, .read = [owner, bytes](const StackLump& lump, std::size_t) -> Result<Bytes> {
                return Bytes(bytes.substr(lump.position, lump.size));
            }};
}

} // namespace

bool isDehackedFile(const std::string& path) {
    return endingOf(path) == ".deh" || endingOf(path) == ".bex";
}

void LumpStack::addGuess(const std::string& path) {
    if (const Result<void> added = add(path); !added)
        problems_.push_back(added.error().message + "; it is left out");
}

Result<void> LumpStack::add(const std::string& path) {
    if (Archive::isAt(path)) {
        Archive::Folders listed = namespaceFolders();
        listed.emplace_back("filter");
        return Archive::open(path, listed).map([&](const auto& archive) { addArchive(archive); });
    }
    const std::uint64_t stamp = stampOfFile(path);
    return (isDehackedFile(path) ? addPatchFile(path) : addWadFile(path, false)).map([&] {
        paths_.push_back(path);
        addStamp(stamp, [path] { return stampOfFile(path); });
    });
}

void LumpStack::addArchive(const std::shared_ptr<const Archive>& archive) {
    const std::string root = commonRootOf(*archive);
    paths_.push_back(archive->path());
    sources_.push_back(
        {archive->path(), false, archive, root, [archive, root](const StackLump& lump, std::size_t most) {
             return archive->read({root + lump.path, lump.size, lump.position}, most);
         }});
    addStamp(archive->stamp(), [archive] { return archive->stampNow(); });
    problems_.insert(problems_.end(), archive->problems().begin(), archive->problems().end());
    std::vector<ArchivedFile> wads;
    addFiles(*archive, "", wads);
    for (const std::string& filter : filters_)
        addFiles(*archive, filterFolder(filter), wads);
    addInnerWads(*archive, wads);
}

void LumpStack::addFiles(const Archive& archive, const std::string& filter, std::vector<ArchivedFile>& wads) {
    const std::string& root = sources_.back().root;
    for (const ArchivedFile& file : archive.files()) {
        const std::string_view path = std::string_view(file.path).substr(std::min(root.size(), file.path.size()));
        if (toLower(path.substr(0, filter.size())) != filter || isLitter(file.path))
            continue;
        StackLump lump = namedLumpOf(file, path.substr(filter.size()));
        lump.path = path;
        if (lump.space == Namespace::Hidden || lump.size == 0)
            continue;
        if (lump.space == Namespace::Global && endingOf(lump.path) == ".wad")
            wads.push_back(file);
        else if (lump.size <= kMaxArchivedFileSize || archive.isFolder())
            addLump(std::move(lump));
        else
            problems_.push_back(fmt::format("{}: it unpacks to more than the limit of {} MiB; it is left out",
                                            archive.placeOf(file), kMaxArchivedFileSize / kMebibyte));
    }
}

void LumpStack::add(const LevelFile& file) {
    paths_.push_back(file.path());
    addWad(*file.wad(), sourceInMemory(file.path(), std::make_shared<LevelFile>(file), file.wad()->bytes()));
}

Result<void> LumpStack::add(const std::string& name, Bytes bytes) {
    if (Archive::hasSignature(bytes))
        return Archive::parse(name, std::move(bytes)).map([&](const auto& archive) { addArchive(archive); });
    return addWadBytes(name, std::move(bytes)).map([&] { paths_.push_back(name); });
}

void LumpStack::addInnerWads(const Archive& archive, std::span<const ArchivedFile> wads) {
    const auto addOne = [&](const ArchivedFile& file) -> Result<void> {
        const std::string place = archive.placeOf(file);
        // A build is made of the resources, and would hide every later change to them.
        if (archive.isFolder())
            return hasBuildStamp(place) ? Result<void>() : addWadFile(place, true);
        if (file.size > kMaxUnpackedWads - unpackedWads_)
            return badInput("{}: the WADs in archives unpack to more than the limit of {} MiB", place,
                            kMaxUnpackedWads / kMebibyte);
        unpackedWads_ += file.size;
        return archive.read(file).and_then([&](Bytes&& bytes) { return addWadBytes(place, std::move(bytes)); });
    };
    for (const ArchivedFile& file : wads) {
        if (innerWads_ == kMaxInnerWads) {
            problems_.push_back(fmt::format("{}: it has more WADs than the limit of {}; the rest are left out",
                                            archive.path(), kMaxInnerWads));
            return;
        }
        const std::size_t before = sources_.size() + problems_.size();
        if (const Result<void> added = addOne(file); !added)
            problems_.push_back(added.error().message + "; it is left out");
        innerWads_ += sources_.size() + problems_.size() - before;
    }
}

Result<void> LumpStack::addWadFile(const std::string& path, bool inFolder) {
    return WadFile::open(path).map([&](const std::shared_ptr<const WadFile>& file) {
        if (inFolder && !isResourceWad(file->directory()))
            return;
        addWad(file->directory(), {.path = path, .read = [file](const StackLump& lump, std::size_t) {
                                       return file->read(lump.position, lump.size);
                                   }});
    });
}

Result<void> LumpStack::addPatchFile(const std::string& path) {
    return readFile(path, kMaxTextSize).map([&](Bytes&& bytes) {
        const auto kept = std::make_shared<const Bytes>(std::move(bytes));
        sources_.push_back(sourceInMemory(path, kept, *kept));
        addLump({.name = doomName("DEHACKED"), .size = kept->size()});
    });
}

Result<void> LumpStack::addWadBytes(const std::string& name, Bytes bytes) {
    const auto kept = std::make_shared<const Bytes>(std::move(bytes));
    return parseWad(name, *kept).map([&](const Wad& wad) { addWad(wad, sourceInMemory(name, kept, *kept)); });
}

void LumpStack::addWad(const Wad& wad, LumpSource source) {
    source.isGame = wad.isGame();
    sources_.push_back(std::move(source));
    for (StackLump& lump : namedLumpsOf(wad))
        addLump(std::move(lump));
}

void LumpStack::addLump(StackLump lump) {
    lump.source = sources_.size() - 1;
    byName_[std::bit_cast<std::uint64_t>(lump.name)].push_back(lumps_.size());
    lumps_.push_back(std::move(lump));
}

std::vector<const StackLump*> LumpStack::all(std::string_view name, Namespace space) const {
    std::vector<const StackLump*> found;
    if (const auto named = byName_.find(lumpKey(name)); named != byName_.end())
        for (const std::size_t index : named->second)
            if (lumps_[index].space == space)
                found.push_back(&lumps_[index]);
    return found;
}

const StackLump* LumpStack::last(std::string_view name, Namespace space) const {
    if (const auto named = byName_.find(lumpKey(name)); named != byName_.end())
        for (const auto index : std::views::reverse(named->second))
            if (lumps_[index].space == space)
                return &lumps_[index];
    return nullptr;
}

const StackLump* LumpStack::atPath(std::string_view path) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = byPath_.try_emplace(toLower(path));
    std::optional<StackLump>& lump = entry->second;
    for (std::size_t index = sources_.size(); isNew && !lump && index-- > 0;) {
        const LumpSource& source = sources_[index];
        if (!source.archive)
            continue;
        std::optional<ArchivedFile> file;
        for (auto filter = filters_.rbegin(); !file && filter != filters_.rend(); ++filter)
            file = source.archive->find(source.root + filterFolder(*filter) + entry->first);
        if (!file)
            file = source.archive->find(source.root + entry->first);
        if (file) {
            lump = namedLumpOf(*file, std::string_view(file->path).substr(source.root.size()));
            lump->source = index;
        }
    }
    return lump ? &*lump : nullptr;
}

const StackLump* LumpStack::find(std::string_view pathOrName) const {
    if (const StackLump* file = atPath(pathOrName))
        return file;
    const bool isName = pathOrName.size() <= DoomName{}.size() && pathOrName.find_first_of("./") == std::string::npos;
    return isName ? last(pathOrName) : nullptr;
}

Result<Bytes> LumpStack::read(const StackLump& lump, std::size_t maxSize) const {
    if (lump.size > maxSize)
        return badInput("{}: it is larger than the limit of {} MiB", placeOf(lump), maxSize / kMebibyte);
    return sources_[lump.source].read(lump, maxSize);
}

std::string LumpStack::placeOf(const StackLump& lump) const {
    const LumpSource& source = sources_[lump.source];
    return source.archive ? source.archive->placeOf({source.root + lump.path})
                          : fmt::format("{}: {}", source.path, printable(lump.name));
}

std::uint64_t LumpStack::stampNow() const {
    std::uint64_t stamp = 0;
    for (const auto& stamper : stampers_)
        stamp += stamper();
    return stamp;
}

void LumpStack::addStamp(std::uint64_t then, std::function<std::uint64_t()> now) {
    stamp_ += then;
    stampers_.push_back(std::move(now));
}

} // namespace sw::formats
