#include "ui/board/verdict_label.h"

#include "document/saving.h"
#include "formats/flash/board_play.h"
#include "ui/common/phrases.h"

#include <QLayout>

namespace sw::ui {

BoardVerdictLabel::BoardVerdictLabel(const editor::Workspace& workspace, const editor::RouteFinder& finder)
    : workspace_(workspace), finder_(finder) {
    setObjectName("board.verdict");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    connect(&finder, &editor::RouteFinder::changed, this, &BoardVerdictLabel::follow);
    hide();
}

void BoardVerdictLabel::setWanted(bool wanted) {
    if (wanted == wanted_)
        return;
    wanted_ = wanted;
    follow();
}

void BoardVerdictLabel::follow() {
    using State = editor::RouteFinder::State;
    found_.cancel();
    setVisible(wanted_ && finder_.state() != State::Idle);
    setText(finder_.state() == State::Stopped ? tr("The solver was stopped, so no finish is proved.")
                                              : tr("Looking for a route to the exit…"));
    if (!wanted_ || !finder_.current())
        return;
    found_.request(
        [output = editor::outputOf(workspace_.document()), report = finder_.report()](const std::stop_token& stop) {
            const bool serves = report->solution && report->options.skill == formats::kBoardSkill;
            const formats::BoardLevel prepared = formats::prepareForBoard(output, 0);
            return formats::verdictOnBoard(output, prepared, serves ? &*report->solution : nullptr, stop).text;
        },
        [this](const std::string& verdict) {
            setText(asSentence(verdict));
            parentWidget()->layout()->activate();
        });
}

} // namespace sw::ui
