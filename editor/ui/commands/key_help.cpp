#include "ui/commands/key_help.h"

#include "ui/common/text.h"

#include <QRegularExpression>

namespace sw::ui {
namespace {

QString keysNamed(const Actions& actions, const QString& name) {
    QStringList keys;
    for (const Actions::Entry& entry : actions.entries())
        if (name.endsWith('*') ? entry.spec.id.startsWith(name.chopped(1)) : entry.spec.id == name)
            keys << entry.action->shortcut().toString(QKeySequence::NativeText);
    keys.replaceInStrings(QRegularExpression("^[.]$"), tr("full stop")).removeAll(QString());
    return keys.join(' ');
}

} // namespace

QString keysOf(const Actions::Entry& entry) {
    QStringList keys;
    for (const QKeySequence& key : entry.action->shortcuts())
        keys << key.toString(QKeySequence::NativeText);
    return keys.join(",  ");
}

QString withKeys(const Actions& actions, const QString& hint) {
    static const QRegularExpression placeholder("[{](.+?)[}]");
    QStringList clauses;
    for (const QString& clause : hint.split(" · ")) {
        QString filled = clause;
        bool bound = true;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(clause)) {
            const QString keys = keysNamed(actions, match.captured(1));
            bound &= !keys.isEmpty();
            filled.replace(match.captured(), keys);
        }
        if (bound)
            clauses << filled;
    }
    return clauses.join(" · ");
}

} // namespace sw::ui
