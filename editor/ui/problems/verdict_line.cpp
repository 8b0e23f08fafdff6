#include "ui/problems/verdict_line.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/phrases.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sw::ui {
namespace {

using FinderState = editor::RouteFinder::State;

constexpr int kVerdictIconSize = 16;

QIcon iconOfVerdict(const check::PlayReport* report) {
    if (report && !report->blockedSkills.empty())
        return icon("warning");
    return icon(report && report->isFinished() ? "finished" : "unproved");
}

} // namespace

VerdictLine::VerdictLine(editor::RouteFinder& finder, const QString& name, Cause cause)
    : finder_(finder), cause_(cause), icon_(new QLabel), text_(plainLabel()), button_(new QToolButton) {
    text_->setObjectName(name);
    text_->setWordWrap(true);
    button_->setObjectName(name + ".button");
    button_->setProperty("role", "link");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->addWidget(icon_, 0, Qt::AlignTop);
    row->addWidget(text_, 1);
    row->addWidget(button_, 0, Qt::AlignTop);
    connect(button_, &QToolButton::clicked, this, [this] {
        if (finder_.state() == FinderState::Solving)
            finder_.stop();
        else
            finder_.restart();
    });
    connect(&finder, &editor::RouteFinder::changed, this, &VerdictLine::showState);
    showState();
}

void VerdictLine::showState() {
    const FinderState state = finder_.state();
    const check::PlayReport* report = finder_.current();
    if (report)
        text_->setText(asSentence(cause_ == Cause::Shown ? report->verdictWithCause() : report->verdict()));
    else if (state == FinderState::Stopped)
        text_->setText(tr("The solver was stopped, so no finish is proved."));
    else
        text_->setText(tr("Looking for a route to the exit…"));
    const bool hidesCause = report && !report->isFinished() && cause_ == Cause::InToolTip;
    text_->setToolTip(hidesCause ? plainTip(asSentence(report->cause())) : QString());
    icon_->setPixmap(iconOfVerdict(report).pixmap(kVerdictIconSize));
    button_->setText(state == FinderState::Solving ? tr("Stop") : tr("Solve"));
    button_->setVisible(!report);
    // Before it has a parent, to show it would make a window of it.
    if (parentWidget() || state == FinderState::Idle)
        setVisible(state != FinderState::Idle);
}

} // namespace sw::ui
