#include "ui/files/file_drop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace sw::ui {
namespace {

class FileDrop : public QObject {
public:
    FileDrop(QWidget& widget, editor::CommandGate& commands, std::function<bool(const QString&)> wanted,
             std::function<void(const QStringList&)> take)
        : QObject(&widget), commands_(commands), wanted_(std::move(wanted)), take_(std::move(take)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QStringList paths = acceptedFilesOf(*event, wanted_);
        if (!paths.empty() && event->type() == QEvent::Drop)
            commands_.post(*this, [this, paths] { commands_.run([&] { take_(paths); }); });
        return !paths.empty();
    }

private:
    editor::CommandGate& commands_;
    std::function<bool(const QString&)> wanted_;
    std::function<void(const QStringList&)> take_;
};

} // namespace

void acceptFiles(QWidget& widget, editor::Workspace& workspace, std::function<bool(const QString&)> wanted,
                 std::function<void(const QStringList&)> take) {
    // A field would take the path for text.
    for (QWidget* child : widget.findChildren<QWidget*>())
        child->setAcceptDrops(false);
    widget.setAcceptDrops(true);
    widget.installEventFilter(new FileDrop(widget, workspace.commands(), std::move(wanted), std::move(take)));
}

QStringList acceptedFilesOf(QEvent& event, const std::function<bool(const QString&)>& wanted) {
    if (event.type() != QEvent::DragEnter && event.type() != QEvent::Drop)
        return {};
    auto& drop = static_cast<QDropEvent&>(event);
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        if (!url.isLocalFile() || (wanted && !wanted(url.toLocalFile())))
            return {};
        paths << url.toLocalFile();
    }
    if (!paths.empty()) {
        // Never a move, after which the source would delete the file.
        drop.setDropAction(Qt::CopyAction);
        drop.accept();
    }
    return paths;
}

} // namespace sw::ui
