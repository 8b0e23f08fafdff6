// What DEHACKED, DECORATE and ZScript say of things, before it is known which game's things they build on.
#pragma once

#include "profile/library.h"

#include <set>

namespace sw {

/// What a definition says of a thing. The rest is as in the thing that it builds on.
struct ThingChanges {
    std::optional<int> radius;
    std::optional<int> height;
    std::optional<int> hitPoints;
    std::optional<float> scaleX;
    std::optional<float> scaleY;
    /// In the order in which they are said. There is one at most for each trait.
    std::vector<std::pair<bool rules::ThingTraits::*, bool>> traits;

    void set(bool rules::ThingTraits::* trait, bool value);
    void applyTo(profile::ThingType& type) const;
};

/// What comments such as `//$Title` tell editors. Each part is empty unless it is told.
struct EditorHints {
    std::string title;
    std::string category;
    std::string sprite; ///< A lump, such as TROOA1.
    std::array<profile::Argument, 5> arguments;
};

/// Of DECORATE or ZScript. Names of classes and labels are in small letters, but for `name`.
struct ActorClass {
    /// Where a label of the States block leads: to a frame, on to another label, or to nothing that is drawn.
    struct State {
        std::string sprite;
        char frame = 'A';
        bool bright = false;
        std::string goesTo; ///< Such as "see" or "super::spawn", where there is no sprite.
    };

    std::string name;
    std::string parent;
    std::string replaces;
    std::string species;
    std::string tag;             ///< Its name for players.
    std::set<std::string> games; ///< If there are any, its number counts only in these.
    bool skipsParent = false;    ///< It inherits states, but no properties.
    std::set<int> locks;         ///< Those that it opens.
    ThingChanges changes;
    EditorHints hints;
    std::map<std::string, State> states;
};

struct ActorClasses {
    std::vector<ActorClass> classes; ///< No class inherits from itself, and no two have one name.
    /// The class for each editor number. An empty one takes the number away.
    std::map<int, std::string> numbers;
};

struct DehackedPatch {
    struct Thing {
        std::string name; ///< From the brackets after its number.
        std::optional<int> editorNumber;
        std::optional<int> initialFrame;
        ThingChanges changes;
        EditorHints hints;
    };
    struct Frame {
        std::optional<int> sprite;
        std::optional<int> subnumber;
        std::optional<int> next;
    };

    std::map<int, Thing> things;
    std::map<int, Frame> frames;
    /// New names, by a sprite's number in decimal or by its original name.
    std::map<std::string, std::string> sprites;
};

/// Each changes `things`, which start as those of `profile`.
void addThings(std::vector<profile::ThingType>& things, const DehackedPatch& patch, const profile::Profile& profile,
               const profile::Library& library);
void addThings(std::vector<profile::ThingType>& things, const ActorClasses& actors, const profile::Profile& profile,
               const profile::Library& library);

void applyHints(const EditorHints& hints, profile::ThingType& type);
/// For a thing that is new to the game, and whose definition names none.
std::string categoryFor(const profile::ThingType& type);

} // namespace sw
