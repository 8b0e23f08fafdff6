// What the window says about a sector level in play.
#pragma once

#include "document/sector_play.h"

#include <QStringList>

namespace sw::ui {

/// Such as "1:07.4".
QString playTime(int tics);
/// Such as "Medium", for a skill from 1 to 5.
QString skillName(int skill);
/// What has happened in the last few seconds, oldest first.
QStringList notesOf(const playtest::Game& game);
/// Such as "Exit reached in 0:12.3". Empty while the game is undecided.
QString endingOf(const playtest::Game& game);

/// What the keys do during a run, for `withKeys`. The first clauses matter most.
QString runHint(const editor::SectorPlay& play, bool inView);

} // namespace sw::ui
