#include "ui/shell/document_tabs.h"

#include "ui/common/labels.h"
#include "ui/common/text.h"

namespace sw::ui {

DocumentTabs::DocumentTabs(editor::Workspace& workspace, FileCommands& files, Actions& actions)
    : workspace_(workspace) {
    setTabsClosable(true);
    setExpanding(false);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        workspace_.commands().run([&] { workspace_.activate(*workspace_.documents()[index]); });
    });
    connect(this, &QTabBar::tabCloseRequested, this, [this, &files](int index) {
        workspace_.commands().run([&] { files.close(*workspace_.documents()[index]); });
    });
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::History)
            refresh();
    });
    const auto turn = [this](int by) {
        return [this, by] { setCurrentIndex((currentIndex() + by + count()) % count()); };
    };
    const auto several = [this] { return workspace_.documents().size() > 1; };
    actions.add(Menu::Window, {"window.next", tr("Next Document"), "Ctrl+Tab", turn(1), several});
    actions.add(Menu::Window, {"window.previous", tr("Previous Document"), "Ctrl+Shift+Tab", turn(-1), several});
    actions.separate(Menu::Window);
    refresh();
}

void DocumentTabs::refresh() {
    const QSignalBlocker quiet(this);
    const auto& documents = workspace_.documents();
    while (count() > std::ssize(documents))
        removeTab(count() - 1);
    while (count() < std::ssize(documents))
        addTab({});
    for (int index = 0; index < count(); ++index) {
        const editor::Document& document = *documents[index];
        setTabText(index, QString(document.origin().title).replace('&', "&&") + (document.modified() ? " •" : ""));
        setTabToolTip(index, plainTip(document.origin().sourcePath));
        if (&document == &workspace_.document())
            setCurrentIndex(index);
    }
}

} // namespace sw::ui
