// UMAPINFO as entries of keys and values, so that a build can change some and keep the rest.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sw::formats {
class LumpStack;
}

namespace sw::project {

struct UmapinfoEntry {
    /// Keys in small letters, and values as they are written.
    std::vector<std::pair<std::string, std::string>> properties;

    bool has(std::string_view key) const;
    void add(std::string_view key, std::string value) { properties.emplace_back(key, std::move(value)); }
    /// In place of what the key had, and as a string. Empty text sets nothing.
    void setText(std::string_view key, std::string_view text);
    void remove(std::initializer_list<std::string_view> keys);

    std::string text(std::string_view map) const;
};

/// In quotes, on one line, and with nothing in it that an engine would take for an escape.
std::string umapinfoString(std::string_view text);

/// Those of all UMAPINFO lumps but the game's, by the maps' names in small letters.
std::map<std::string, UmapinfoEntry> readUmapinfoEntries(const formats::LumpStack& stack);

} // namespace sw::project
