#include "ui/files/samples.h"

#include "formats/level_file.h"
#include "ui/common/text.h"

#include <QDir>
#include <QMenu>

namespace sw::ui {

void openSample(editor::Workspace& workspace, const QString& name) {
    // They are compiled in, and tested.
    workspace.open(formats::LevelFile::open(":/maps/" + name.toStdString() + ".level").value().load(0).value(), {name});
}

void addSamples(Actions& actions, editor::Workspace& workspace) {
    QMenu& menu = *actions.menu(Menu::Help).addMenu(tr("&Samples"));
    for (const QFileInfo& sample : QDir(":/maps").entryInfoList()) {
        const QString name = sample.baseName();
        // "maze-harbour" is shown as "Harbour Maze".
        QStringList words = name.split('-');
        if (words.front() == "maze")
            words.move(0, words.size() - 1);
        for (QString& word : words)
            word[0] = word[0].toUpper();
        actions.add(menu, {"sample." + name, words.join(' '), {}, [&workspace, name] { openSample(workspace, name); }});
    }
}

} // namespace sw::ui
