#include "ui/board/board_panel.h"

#include "ui/board/board_screen.h"
#include "ui/board/verdict_label.h"
#include "ui/common/dialogs.h"
#include "ui/common/docks.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QPushButton>

namespace sw::ui {
namespace {

QString troubleOf(const editor::BoardPreview& preview) {
    if (!preview.obstacle().empty())
        return tr("The board cannot play this level: %1.").arg(toQString(preview.obstacle()));
    if (!preview.whyAlone().empty())
        return tr("This level plays without the rest of its project: %1.").arg(toQString(preview.whyAlone()));
    return {};
}

class BoardPanel : public QWidget {
public:
    BoardPanel(editor::Workspace& workspace, const editor::RouteFinder& finder)
        : screen(new BoardScreen(workspace)), verdict(new BoardVerdictLabel(workspace, finder)) {
        editor::BoardPreview& preview = screen->preview();
        auto* buttons = new QHBoxLayout;
        const auto addButton = [&](const char* name, const QString& text, const QString& tip) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            button->setToolTip(tip);
            // So that the dock can be as narrow as the screen.
            button->setStyleSheet("min-width: 0; padding-left: 4px; padding-right: 4px");
            buttons->addWidget(button);
            connect(button, &QPushButton::clicked, screen, qOverload<>(&QWidget::setFocus));
            return button;
        };
        play = addButton("board.play", tr("Play"), tr("Run the board, from the start of this level"));
        QPushButton* stop = addButton("board.stop", tr("Stop"), tr("Stop the board, so that it does no work"));
        QPushButton* user = addButton("board.user", tr("User"), tr("The board's blue button (Space)"));
        QPushButton* reset = addButton("board.reset", tr("Reset"), tr("The board's black button; saves are kept"));
        QPushButton* open = pushButton("board.open", tr("Open the Board's Mazes"),
                                       [&] { workspace.commands().run([&] { preview.openMazes(); }); });
        open->setToolTip(tr("Open the mazes that you edited on this screen as documents, to save them to files"));
        open->setEnabled(false);
        auto* firstPerson = new QCheckBox(tr("Maze in first person"));
        firstPerson->setObjectName("board.first-person");
        QLabel* obstacle = plainLabel({}, "problem");
        obstacle->setObjectName("board.obstacle");
        obstacle->setWordWrap(true);
        obstacle->hide();
        QLabel* hint = plainLabel(
            tr("The mouse is the finger, and Space the user button. Arrows or W\u00A0A\u00A0S\u00A0D tilt, Shift runs, "
               "Q and E step sideways, F fires, M is the map and P pauses."),
            "muted");
        hint->setWordWrap(true);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(screen, 1);
        layout->addWidget(obstacle);
        layout->addLayout(buttons);
        layout->addWidget(verdict);
        layout->addWidget(open);
        layout->addWidget(firstPerson);
        layout->addWidget(hint);

        connect(play, &QPushButton::clicked, this, [this, &preview, firstPerson] {
            if (mayLeaveDraft())
                preview.play(firstPerson->isChecked());
        });
        connect(firstPerson, &QCheckBox::clicked, this, [this, &preview, firstPerson](bool on) {
            if (mayLeaveDraft())
                preview.play(on);
            else
                firstPerson->setChecked(!on);
        });
        connect(firstPerson, &QCheckBox::clicked, screen, qOverload<>(&QWidget::setFocus));
        connect(stop, &QPushButton::clicked, &preview, &editor::BoardPreview::stop);
        connect(user, &QPushButton::pressed, this, [this] { screen->holdButton(true); });
        connect(user, &QPushButton::released, this, [this] { screen->holdButton(false); });
        connect(reset, &QPushButton::clicked, this, [this, &preview] {
            if (mayLeaveDraft())
                preview.reset();
        });
        connect(&preview, &editor::BoardPreview::mazesChanged, this,
                [&preview, open] { open->setEnabled(!preview.mazes().empty()); });
        const auto follow = [&preview, obstacle, firstPerson, stop, user, reset] {
            const QString trouble = preview.isRunning() ? troubleOf(preview) : QString();
            obstacle->setText(trouble);
            obstacle->setVisible(!trouble.isEmpty());
            firstPerson->setVisible(preview.isRunning() && preview.playsMazes());
            for (QPushButton* button : {stop, user, reset})
                button->setEnabled(preview.isRunning());
        };
        connect(&preview, &editor::BoardPreview::stirred, this, follow);
        connect(&preview, &editor::BoardPreview::runningChanged, this, follow);
        follow();
    }

    BoardScreen* const screen;
    BoardVerdictLabel* const verdict;
    QPushButton* play = nullptr;

private:
    /// Offers to save the maze in the board's editor. False if it would lose changes that the user wants.
    bool mayLeaveDraft() {
        editor::BoardPreview& preview = screen->preview();
        if (!preview.hasUnsavedDraft())
            return true;
        const auto answer = ask(this, QMessageBox::Question, tr("Save the maze that you are editing on the board?"),
                                tr("It will be in the board's menu."),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer == QMessageBox::Save)
            preview.saveDraft();
        return answer == QMessageBox::Discard || !preview.hasUnsavedDraft();
    }
};

} // namespace

editor::BoardPreview& addBoardDock(Docks& docks, Actions& actions, editor::Workspace& workspace,
                                   const editor::RouteFinder& finder) {
    auto* panel = new BoardPanel(workspace, finder);
    const QDockWidget* dock = docks.add("board", tr("Board"), panel, DockPlace::Side);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel->screen, &BoardScreen::setShown);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel->verdict, &BoardVerdictLabel::setWanted);
    actions.add(Menu::Play,
                {.id = "play.board", .text = tr("Play in the Board Dock"), .keys = "Ctrl+F9", .run = [panel] {
                     focusDocked(*panel->screen);
                     panel->play->click();
                 }});
    return panel->screen->preview();
}

} // namespace sw::ui
