#include "level/picture_name.h"

#include "level/letters.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace sw {
namespace {

class LongNames {
public:
    const LongName& of(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = byText_.find(text); known != byText_.end())
            return *known->second;
        const LongName& small = kept(toLower(text), nullptr);
        return kept(text, &small);
    }

private:
    const LongName& kept(std::string_view text, const LongName* small) {
        if (const auto known = byText_.find(text); known != byText_.end())
            return *known->second;
        LongName& name = names_.emplace_back(LongName{std::string(text), lumpNameOf(text)});
        name.small = small ? small : &name;
        byText_.emplace(name.text, &name);
        return name;
    }

    std::mutex mutex_;
    std::deque<LongName> names_;
    std::unordered_map<std::string_view, const LongName*> byText_;
};

} // namespace

std::string toString(const DoomName& name) {
    return {name.begin(), std::ranges::find(name, '\0')};
}

DoomName lumpNameOf(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return normalised(doomName(file.substr(0, std::min(file.rfind('.'), DoomName{}.size()))));
}

const LongName& LongName::of(std::string_view text) {
    // Never destroyed, since a worker may still hold a name while the program ends.
    static auto* const names = new LongNames;
    return names->of(text);
}

PictureName::PictureName(std::string_view text)
    : PictureName(text.size() <= DoomName{}.size() ? PictureName(doomName(text)) : PictureName(LongName::of(text))) {}

std::size_t PictureName::hash() const {
    return std::hash<std::uint64_t>()(std::bit_cast<std::uint64_t>(cut_)) ^ std::hash<const LongName*>()(small());
}

std::strong_ordering PictureName::operator<=>(const PictureName& other) const {
    if (cut_ != other.cut_)
        return cut_ <=> other.cut_;
    const auto whole = [](const LongName* name) { return name ? std::string_view(name->text) : std::string_view(); };
    return whole(small()) <=> whole(other.small());
}

} // namespace sw
