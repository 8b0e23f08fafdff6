#include "ui/playtest/play_words.h"

#include "ui/common/text.h"

#include <map>

namespace sw::ui {
namespace {

constexpr int kNoteTics = 3 * world::kTicsPerSecond;

QString pickedUpNote(const SectorLevel& level, ThingId id) {
    // An edit may have removed it since.
    const Thing* thing = level.things().find(id);
    const profile::ThingType* type = thing ? level.profile().things.find(thing->type) : nullptr;
    return type ? tr("Picked up: %1").arg(toQString(type->name)) : QString();
}

} // namespace

QString playTime(int tics) {
    const int tenths = tics * 10 / world::kTicsPerSecond;
    return QString("%1:%2").arg(tenths / 600).arg(tenths % 600 / 10.0, 4, 'f', 1, '0');
}

QString skillName(int skill) {
    return QStringList{tr("Easiest"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Hardest")}.at(skill - 1);
}

QStringList notesOf(const playtest::Game& game) {
    const playtest::Status status = game.status();
    const SectorLevel& level = game.scene().level();
    const auto isRecent = [&](int tic) { return tic > 0 && game.tic() - tic < kNoteTics; };
    std::multimap<int, QString> byTic;
    if (isRecent(status.pickedUpAt))
        byTic.emplace(status.pickedUpAt, pickedUpNote(level, status.pickedUp));
    if (isRecent(status.lockedOutAt))
        byTic.emplace(status.lockedOutAt,
                      tr("Needs: %1").arg(toQString(level.profile().lockTitle(status.lockedOutBy))));
    if (isRecent(status.secretAt))
        byTic.emplace(status.secretAt, tr("A secret!"));
    QStringList notes;
    for (const auto& [tic, note] : byTic)
        if (!note.isEmpty())
            notes << note;
    return notes;
}

QString endingOf(const playtest::Game& game) {
    switch (game.status().ending) {
    case playtest::Ending::Exit: return tr("Exit reached in %1").arg(playTime(game.tic()));
    case playtest::Ending::SecretExit: return tr("Secret exit reached in %1").arg(playTime(game.tic()));
    case playtest::Ending::Death: return tr("You died");
    default: return {};
    }
}

QString runHint(const editor::SectorPlay& play, bool inView) {
    if (!inView)
        return tr("{view.enter}: back to the game · {play.maze}: stop");
    if (!play.undecided())
        return tr("Enter: start again · {play.rewind}: go back · Esc: stop");
    if (play.controlled())
        return tr("W A S D, mouse: move · Shift: run · E: use · click: fire · {play.rewind}: go back · "
                  "{view.fill}: fill the window · Esc: pause");
    const QString control = play.watching() ? tr("{play.control}: take over") : tr("{play.control}: play on");
    QString pause = tr("{play.pause-run}: pause");
    if (play.pace() == editor::SectorPlay::Pace::Paused) {
        const bool liesAhead = play.run()->tic() < play.run()->length();
        pause = liesAhead ? tr("{play.pause-run}: watch") : tr("{play.pause-run}: unpause");
    }
    return control + " · " + pause + tr(" · Esc: stop · {play.next-tic}: step · {play.rewind}: go back");
}

} // namespace sw::ui
