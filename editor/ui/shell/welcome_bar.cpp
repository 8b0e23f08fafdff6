#include "ui/shell/welcome_bar.h"

#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace sw::ui {

WelcomeBar::WelcomeBar(editor::Workspace& workspace, const Actions& actions) : workspace_(workspace) {
    setObjectName("welcome");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 6, 5);
    const auto offer = [&](const QString& id, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName("welcome." + id);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, &actions[id], &QAction::trigger);
        layout->addWidget(button);
    };
    offer("file.new-map", tr("New Map…"));
    offer("file.new-maze", tr("New Maze"));
    offer("file.open", tr("Open…"));

    auto* hint = new ElidedLabel;
    hint->setWhole(tr("Or draw on this sample."));
    layout->addSpacing(4);
    layout->addWidget(hint, 1);

    auto* dismiss = new QToolButton;
    dismiss->setObjectName("welcome.close");
    dismiss->setIcon(QIcon(":/icons/close.svg"));
    dismiss->setAccessibleName(tr("Hide this bar"));
    dismiss->setToolTip(dismiss->accessibleName());
    connect(dismiss, &QToolButton::clicked, this, [this] {
        sample_.clear();
        follow();
    });
    layout->addWidget(dismiss);

    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::History)
            follow();
    });
    hide();
}

void WelcomeBar::greet() {
    sample_ = &workspace_.document();
    follow();
}

void WelcomeBar::follow() {
    setVisible(sample_ == &workspace_.document() && sample_->origin().savePath.isEmpty());
}

} // namespace sw::ui
