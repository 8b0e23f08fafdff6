// The names of a profile's thing types, line specials and sector types, and the search among them.
#pragma once

#include "profile/profile.h"

#include <QString>

#include <optional>

namespace sw::ui {

enum class Catalogue { Things, LineSpecials, SectorTypes };

/// Also for a number that the profile lacks.
QString entryName(const profile::Profile& profile, Catalogue catalogue, int number);
/// The number of the entry with this whole name or script name, whatever its case and punctuation.
std::optional<int> entryNamed(const profile::Profile& profile, Catalogue catalogue, const QString& name);

/// Such as "SR", in either case.
bool isTriggerCode(const QString& word);
/// Such as "switch, repeats". Empty for no code.
QString triggerWords(std::string_view code);

struct CatalogueRow {
    int number = 0;
    QString name;
    QString category;
    QString note;          ///< A special's trigger in words, or its name in scripts.
    bool composed = false; ///< It stands for many numbers, and `number` is the one to start from.
};

CatalogueRow rowOf(const profile::Profile& profile, Catalogue catalogue, int number);
/// Those that have all the words of `query`, in the profile's order. A composed row starts from `current` if it can.
std::vector<CatalogueRow> rowsFor(const profile::Profile& profile, Catalogue catalogue, const QString& query,
                                  std::optional<int> current);

} // namespace sw::ui
