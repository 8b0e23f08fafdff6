#include "operations/whole_level.h"

#include "check/check.h"
#include "edit/convert.h"
#include "edit/field_search.h"
#include "level/letters.h"
#include "level/target.h"

namespace sw::operations {
namespace {

Result<Level::Content> fixed(const Level& level, const check::Fix& fix) {
    if (level.maze())
        return asContent(fix.applyToMaze(*level.maze()));
    return asContent(fix.apply(*level.sectorLevel()));
}

} // namespace

Result<SectorLevel> Replace::operator()(const SectorLevel& level) const {
    return edit::replaceAll(level, sought, old, with);
}

Result<SectorLevel> ReplaceField::operator()(const SectorLevel& level) const {
    return fieldOf(level, kind, key).and_then([&](const profile::Field* field) -> Result<SectorLevel> {
        const Result<FieldValue> from = valueFor(*field, old);
        const Result<FieldValue> to = valueFor(*field, with);
        if (!from || !to)
            return failure(from ? to : from);
        return edit::replaceValue(level, kind, *field, {*from, comparison}, *to);
    });
}

Result<SectorLevel> SetTarget::operator()(const Level& level, const Context& context) const {
    const SectorLevel* sectors = level.sectorLevel();
    if (!sectors)
        return refused("a maze has no game or port");
    return withTold(*sectors, *context.profiles, toLower(game), toLower(port), {level.name});
}

Result<SectorLevel> SetLook::operator()(const SectorLevel& level) const {
    Records records = level.records();
    records.look = look;
    return level.with(std::move(records));
}

Result<Level::Content> Convert::operator()(const Level& level, const Context& context) const {
    if (level.maze())
        return refused("a maze has no map format");
    return edit::convert(level, format).map([&](const edit::Converted& converted) {
        std::ranges::for_each(converted.losses, context.warn);
        return converted.level.content;
    });
}

Result<Level::Content> Fix::operator()(const Level& level, const Context& context) const {
    if (found)
        return fixed(level, *found);
    const Result<const Resources*> resources = context.resources();
    if (!resources)
        return failure(resources);
    const auto fixable = [&](const Level& checked) {
        check::Problems problems = check::findProblems(checked, {*resources}, check::Scope::All, context.stop);
        std::erase_if(problems, [&](const check::Problem& problem) {
            const bool elsewhere = box && !box->overlaps(problem.area);
            return problem.kind != kind || !problem.fix || elsewhere;
        });
        return problems;
    };

    check::Problems problems = fixable(level);
    if (problems.empty())
        return refused(R"(there is no problem of the kind "{}" that has a fix)", kind);
    // A fix is good only for the level that was checked. The count ends a run of fixes that undo one another.
    Level mended = level;
    for (std::size_t left = problems.size(); left > 0 && !problems.empty(); --left) {
        const Result<Level::Content> next = fixed(mended, *problems.front().fix);
        if (!next)
            return failure(problems.front().message, next);
        mended.content = *next;
        problems = fixable(mended);
    }
    return mended.content;
}

} // namespace sw::operations
