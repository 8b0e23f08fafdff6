// The games and ports that are known, and the profile of each pair.
#pragma once

#include "profile/profile.h"

#include <memory>

namespace sw::profile {

/// Safe to use from any thread. It outlives every level that was given one of its profiles.
class Library {
public:
    struct Source {
        std::string name; ///< What `--game` or `--port` takes.
        std::string path; ///< For messages.
        std::string text;
        std::string unread; ///< Why there is no text, if the file cannot be read.
    };

    struct Item {
        std::string name;
        std::string title;
        bool builtIn = false;
    };

    /// The built-in files, and those of `added` that are sound.
    explicit Library(std::vector<Source> added = {});
    ~Library();
    /// With nothing added.
    static const Library& builtIn();

    /// Why each file was left out, with its path and line.
    const std::vector<std::string>& problems() const;

    /// Each comes after those that it builds on.
    const std::vector<Item>& games() const;
    const std::vector<Item>& ports() const;
    bool hasGame(std::string_view name) const;
    bool hasPort(std::string_view name) const;
    /// The game that builds on no other, such as doom for doom2.
    std::string familyOf(std::string_view game) const;
    bool plays(std::string_view port, std::string_view game) const;

    /// The game and the port exist. With neither, it has what the map formats alone say.
    const Profile& profile(const Choice& choice) const;
    /// The same, without reading the rest. The port may be empty.
    Settings settings(const Choice& choice) const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sw::profile
