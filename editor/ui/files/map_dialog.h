// Asks for a map's slot, and for its game, port and format. It offers only those that go together.
#pragma once

#include "ui/files/map_places.h"

namespace sw::ui {

struct MapQuestion {
    QString title;
    QString button;
    std::vector<MapPlace> places; ///< Among several, the user chooses.
    std::size_t first = 0;
    bool asksTarget = true;  ///< For the game, the port and the format.
    bool mayReplace = false; ///< A slot that is taken can be chosen.
    QString remark;
};

struct MapAnswer {
    MapPlace place;
    MapChoice choice;
};

/// Modal. Empty if the user cancels.
std::optional<MapAnswer> askAboutMap(QWidget& window, const MapQuestion& question);

} // namespace sw::ui
