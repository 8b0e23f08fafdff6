// The operations on a level as a whole.
#pragma once

#include "check/problem.h"
#include "edit/field_search.h"
#include "level/level.h"
#include "operations/fields.h"
#include "operations/parameters.h"

namespace sw::operations {

/// The library's own conversion between two kinds of `Result` never destroys the value that it starts with.
template <class Value>
Result<Level::Content> asContent(const Result<Value>& result) {
    return result.map([](const Value& value) { return Level::Content(value); });
}

struct Replace {
    static constexpr Names kNames{"replace", "Replace"};
    edit::Sought sought = edit::Sought::ThingType;
    edit::Term old;
    edit::Term with;

    void list(auto& in) {
        in.required(
            "find", sought,
            std::array<std::string_view, 6>{"thing-type", "line-special", "sector-type", "tag", "texture", "flat"});
        for (const auto& [key, term] : {std::pair{"old", &old}, std::pair{"with", &with}})
            if (sought == edit::Sought::Texture || sought == edit::Sought::Flat)
                in.required(key, term->material);
            else
                in.required(key, term->number, 0, UINT16_MAX);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct ReplaceField {
    static constexpr Names kNames{"replace-field", "Replace"};
    profile::RecordKind kind = profile::RecordKind::Sector;
    std::string key;
    KeyedValues::Value old;
    KeyedValues::Value with;
    edit::Comparison comparison = edit::Comparison::Equal;

    void list(auto& in) {
        in.required("in", kind, std::array<std::string_view, 5>{"vertices", "lines", "sides", "sectors", "things"});
        in.required("field", key);
        in.required("old", old);
        in.required("with", with);
        in.optional("compare", comparison, edit::kComparisonSigns);
    }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

/// Tells the game, the port or both.
struct SetTarget {
    static constexpr Names kNames{"target", "Set game and port"};
    std::string game; ///< Empty leaves it as it is, as for the port.
    std::string port;

    void list(auto& in) {
        in.optional("game", game);
        in.optional("port", port);
    }
    Result<SectorLevel> operator()(const Level& level, const Context& context) const;
};

struct SetLook {
    static constexpr Names kNames{"look", "Set look"};
    LevelLook look = LevelLook::Pictures;

    void list(auto& in) { in.required("to", look, std::array<std::string_view, 2>{"pictures", "flat"}); }
    Result<SectorLevel> operator()(const SectorLevel& level) const;
};

struct Convert {
    static constexpr Names kNames{"convert", "Convert Map Format"};
    MapFormat format = MapFormat::Udmf;

    void list(auto& in) { in.required("to", format, std::array<std::string_view, 3>{"doom", "hexen", "udmf"}); }
    Result<Level::Content> operator()(const Level& level, const Context& context) const;
};

/// Runs the fix of each problem of one kind.
struct Fix {
    static constexpr Names kNames{"fix", "Fix"};
    std::string kind;
    std::optional<Box> box; ///< Only those whose places touch it.
    /// The fix of one problem that is known already, which then is the only one to run.
    std::optional<check::Fix> found;

    void list(auto& in) {
        in.required("kind", kind);
        in.optional("box", box);
    }
    Result<Level::Content> operator()(const Level& level, const Context& context) const;
};

} // namespace sw::operations
