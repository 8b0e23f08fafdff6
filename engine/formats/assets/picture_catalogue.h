// Every picture that a stack of lumps defines, in the order in which ports add them, and which one a name means.
#pragma once

#include "formats/assets/composite.h"
#include "formats/assets/lump_stack.h"
#include "formats/wad/texture_tables.h"

#include <deque>
#include <variant>

namespace sw::formats {

struct PictureEntry;

/// One lump as it is, or stretched.
struct LumpPicture {
    const StackLump* lump = nullptr;
    const PictureEntry* replaces = nullptr; ///< It takes that one's size in the world.
    int width = 0;                          ///< Or else this size, unless it is 0.
    int height = 0;
};

struct TablePicture {
    TextureEntry entry;
    std::shared_ptr<const Bytes> table; ///< Which `entry` views.
    std::shared_ptr<const std::vector<DoomName>> patchNames;

    Composite composite() const;
};

/// What a port draws as it plays, such as a camera's view.
struct LivePicture {
    int width = 0;
    int height = 0;
};

struct PictureEntry {
    PictureName name;
    PictureUse use = PictureUse::Any;
    const StackLump* definedIn = nullptr; ///< Its lump, its table or its text.
    std::variant<LumpPicture, TablePicture, Composite, LivePicture> content;
    bool portsOnly = false; ///< See `PictureInfo`.

    /// Null unless it is one lump.
    const LumpPicture* plain() const { return std::get_if<LumpPicture>(&content); }
    bool isReplacement() const { return plain() && plain()->replaces; }
    /// Whether a map can ask for it on that surface without the port having to look further.
    bool suits(Surface surface) const {
        return use == PictureUse::Any || use == (surface == Surface::Wall ? PictureUse::Wall : PictureUse::Flat);
    }
};

/// An entry, or a lump that has none, or neither.
struct PictureSource {
    const PictureEntry* entry = nullptr;
    const StackLump* lump = nullptr; ///< Also that of an entry which is only a lump.

    explicit operator bool() const { return entry || lump; }
    friend bool operator==(const PictureSource&, const PictureSource&) = default;
};

/// Once it is filled, any thread may use it.
class PictureCatalogue {
public:
    static constexpr std::size_t kMaxEntries = 500'000;

    explicit PictureCatalogue(std::shared_ptr<const LumpStack> stack) : stack_(std::move(stack)) {}

    /// Past `kMaxEntries`, it is dropped.
    void add(PictureEntry entry);
    /// Puts a lump in place of each picture of that name, at the same size in the world. Tells whether there was any.
    bool replace(const PictureName& name, const StackLump& lump);

    const LumpStack& stack() const { return *stack_; }
    /// The patches and graphics that are only lumps are not among them, since a game has thousands.
    const std::deque<PictureEntry>& entries() const { return entries_; }
    /// Places in `entries`, in order. Of a great many, only the last ones.
    std::span<const std::size_t> placesOf(const PictureName& name) const;

    /// The last picture of that name and use, or else of any use, or else the file with that path or long name.
    /// It passes over `but`, since a texture may be made of the picture that it overrides, and over replacements.
    PictureSource find(const PictureName& name, PictureUse use, const PictureEntry* but = nullptr) const;

private:
    const StackLump* lumpFor(const PictureName& name, PictureUse use) const;
    const StackLump* fileFor(const PictureName& name) const;

    std::shared_ptr<const LumpStack> stack_;
    std::deque<PictureEntry> entries_;
    std::unordered_map<PictureName, std::vector<std::size_t>> places_;
};

} // namespace sw::formats
