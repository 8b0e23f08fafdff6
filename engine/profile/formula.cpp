#include "profile/formula.h"

#include "profile/profile_text.h"

#include <algorithm>
#include <limits>

namespace sw::profile {

Formula Formula::parse(std::string_view text, const std::function<int(std::string_view)>& meaning) {
    if (!text.starts_with('$'))
        return {.times = meaning(text)};
    if (text.size() < 2 || text[1] < '0' || text[1] > '5')
        throw Fault(R"(after $ comes 0 to 5, in "{}")", text);
    Formula formula{text[1] - '0'};
    for (std::string_view rest = text.substr(2); !rest.empty();) {
        if (rest.starts_with('{') && rest.ends_with('}')) {
            for (const std::string_view choice : split(rest.substr(1, rest.size() - 2), ','))
                formula.choices.push_back(meaning(choice));
            break;
        }
        const std::size_t end = std::min(rest.find_first_of("&*/{", 1), rest.size());
        const int operand = numberIn(rest.substr(1, end - 1));
        if (rest[0] == '&')
            formula.mask = static_cast<unsigned>(operand);
        else if (rest[0] == '*')
            formula.times = operand;
        else if (rest[0] == '/' && operand > 0)
            formula.over = operand;
        else
            throw Fault(R"(expected &MASK, *N, /N or {{choices}} in "{}")", text);
        rest.remove_prefix(end);
    }
    return formula;
}

int Formula::of(int number, const Arguments& arguments) const {
    if (source == kConstant)
        return times;
    const std::int64_t scaled = std::int64_t{bitsOf(source == 0 ? number : arguments[source - 1], mask)} * times / over;
    if (!choices.empty())
        return choices[std::clamp<std::int64_t>(scaled, 0, std::ssize(choices) - 1)];
    return static_cast<int>(
        std::clamp<std::int64_t>(scaled, -std::numeric_limits<int>::max(), std::numeric_limits<int>::max()));
}

} // namespace sw::profile
