#include "ui/fields/catalogue.h"

#include "ui/common/text.h"

#include <algorithm>

namespace sw::ui {
namespace {

std::vector<const profile::Entry*> entriesOf(const profile::Profile& profile, Catalogue which) {
    std::vector<const profile::Entry*> entries;
    const auto take = [&](const auto& rows) {
        for (const profile::Entry& row : rows)
            entries.push_back(&row);
    };
    switch (which) {
    case Catalogue::Things: take(profile.things.all()); break;
    case Catalogue::LineSpecials: take(profile.specials.all()); break;
    case Catalogue::SectorTypes: take(profile.sectorTypes.all()); break;
    }
    return entries;
}

/// Punctuation only parts words.
QString wordsOf(QString text) {
    for (const char mark : {'(', ')', ',', '-', '_', ':'})
        text.replace(mark, ' ');
    return text.simplified();
}

/// Each word must start a word of the row, so that "red" does not find "hundred". A trigger's code must be whole.
bool answers(const CatalogueRow& row, const QStringList& words, bool hasCodes) {
    const QString text = " " + wordsOf(row.name + " " + row.category + " " + row.note) + " ";
    return std::ranges::all_of(words, [&](const QString& word) {
        return text.contains(" " + word + (hasCodes && isTriggerCode(word) ? " " : ""), Qt::CaseInsensitive);
    });
}

/// The generalised special with each of its triggers, and first as it starts.
std::vector<CatalogueRow> variantsOf(const profile::Profile& profile, const profile::Special& special,
                                     std::optional<int> current) {
    int start = special.number;
    for (const profile::Argument& part : special.arguments)
        start = profile::withBits(start, part.bits, part.initial);
    if (current && profile.special(*current) == &special)
        start = *current;
    std::vector<int> numbers{start};
    for (const profile::Argument& part : special.arguments)
        for (int value = 0; value < std::ssize(part.choices); ++value)
            if (isTriggerCode(toQString(part.choices[value])))
                numbers.push_back(profile::withBits(start, part.bits, value));
    std::vector<CatalogueRow> rows;
    for (const int number : numbers) {
        const std::string_view code = special.behaviour.code(number);
        rows.push_back({number, (toQString(code) + " " + toQString(special.name)).trimmed() + "…",
                        toQString(special.category), triggerWords(code), true});
    }
    return rows;
}

} // namespace

QString entryName(const profile::Profile& profile, Catalogue catalogue, int number) {
    std::optional<std::string> name;
    if (catalogue == Catalogue::LineSpecials)
        name = profile.specialName(number);
    else if (catalogue == Catalogue::SectorTypes)
        name = profile.sectorTypeName(number);
    else if (const profile::ThingType* type = profile.things.find(number))
        name = type->name;
    return name ? toQString(*name) : tr("Unknown (%1)").arg(number);
}

std::optional<int> entryNamed(const profile::Profile& profile, Catalogue catalogue, const QString& name) {
    const QString words = wordsOf(name);
    const auto is = [&](const QString& other) { return wordsOf(other).compare(words, Qt::CaseInsensitive) == 0; };
    if (words.isEmpty())
        return std::nullopt;
    for (const profile::Entry* entry : entriesOf(profile, catalogue))
        if (is(entryName(profile, catalogue, entry->number)))
            return entry->number;
    if (catalogue != Catalogue::LineSpecials)
        return std::nullopt;
    for (const profile::Special& special : profile.specials.all()) {
        if (is(toQString(special.scriptName)))
            return special.number;
        // Only a text that goes on after the special's name can name its parts, which spares trying each number.
        if (special.isGeneralised() && name.contains(toQString(special.name), Qt::CaseInsensitive) &&
            name.endsWith(')'))
            for (int number = special.number; number <= special.last; ++number)
                if (is(entryName(profile, catalogue, number)))
                    return number;
    }
    return std::nullopt;
}

bool isTriggerCode(const QString& word) {
    return !word.isEmpty() && std::ranges::count(profile::kTriggerCodes, word.toUpper().toStdString()) > 0;
}

QString triggerWords(std::string_view code) {
    if (code.empty())
        return {};
    constexpr std::string_view kLetters = "DSWG";
    constexpr std::array kWays{"push", "switch", "walk", "shot"};
    return tr(kWays.at(kLetters.find(code.front()))) + ", " + (code.back() == '1' ? tr("once") : tr("repeats"));
}

CatalogueRow rowOf(const profile::Profile& profile, Catalogue catalogue, int number) {
    CatalogueRow row{number, entryName(profile, catalogue, number)};
    if (const profile::Special* special = catalogue == Catalogue::LineSpecials ? profile.special(number) : nullptr)
        row.note = toQString(special->scriptName) + triggerWords(special->behaviour.code(number));
    return row;
}

std::vector<CatalogueRow> rowsFor(const profile::Profile& profile, Catalogue catalogue, const QString& query,
                                  std::optional<int> current) {
    const QStringList words = wordsOf(query).split(' ', Qt::SkipEmptyParts);
    const bool ofSpecials = catalogue == Catalogue::LineSpecials;
    std::vector<CatalogueRow> rows;
    const auto offerFirst = [&](const std::vector<CatalogueRow>& variants) {
        const auto found = std::ranges::find_if(variants, [&](const CatalogueRow& row) {
            return answers(row, words, ofSpecials && !profile.choice.withArguments);
        });
        if (found != variants.end())
            rows.push_back(*found);
    };
    for (const profile::Entry* entry : entriesOf(profile, catalogue)) {
        if (ofSpecials && profile.special(entry->number)->isGeneralised()) {
            offerFirst(variantsOf(profile, *profile.special(entry->number), current));
        } else {
            CatalogueRow row = rowOf(profile, catalogue, entry->number);
            row.category = toQString(entry->category);
            offerFirst({row});
        }
    }
    if (catalogue == Catalogue::SectorTypes && !profile.sectorTypeParts.empty()) {
        QStringList labels;
        for (const profile::Argument& part : profile.sectorTypeParts)
            labels << toQString(part.label).toLower();
        offerFirst(
            {{current.value_or(0), tr("Several at once: %1…").arg(labels.join(", ")), tr("Generalised"), {}, true}});
    }
    return rows;
}

} // namespace sw::ui
