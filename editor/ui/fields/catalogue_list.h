// The searchable list of a profile's thing types, line specials or sector types.
#pragma once

#include "level/assets.h"
#include "profile/profile.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace sw::ui {

enum class Catalogue { Things, LineSpecials, SectorTypes };

/// Also for a number that the profile lacks.
QString entryName(const profile::Profile& profile, Catalogue catalogue, int number);
/// The number of the entry with this whole name, whatever its case and punctuation.
std::optional<int> entryNamed(const profile::Profile& profile, Catalogue catalogue, const QString& name);

/// Pops up beside `field`, and closes itself.
void showCatalogue(QWidget& field, const profile::Profile& profile, Catalogue which,
                   std::shared_ptr<const Assets> assets, std::optional<int> current, std::function<void(int)> picked);

} // namespace sw::ui
