#include "ui/plan/tracing_actions.h"

#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/reading.h"
#include "ui/plan/plan_canvas.h"
#include "ui/plan/tracing_bar.h"
#include "ui/plan/tracing_store.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMenu>

namespace sw::ui {
namespace {

/// In per cent. Two-sided lines still show over white paper in the dark theme.
constexpr int kFirstOpacity = 30;

/// In the middle of the plan, with room round it for its corners to be dragged.
TracingPicture laidInView(std::shared_ptr<const TracingPicture::Sizes> sizes, const Viewport& view) {
    const QSizeF units = QSizeF(sizes->front().size()).scaled(view.size * 0.7, Qt::KeepAspectRatio) / view.place.scale;
    return heldOnMap({std::move(sizes), std::round(view.place.x - units.width() / 2),
                      std::round(view.place.y + units.height() / 2), std::round(units.width()), kFirstOpacity});
}

QString choosePicture(QWidget* parent) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return QFileDialog::getOpenFileName(parent, tr("Picture to Trace"), lastFolder(),
                                        tr("Pictures (%1);;All files (*)").arg(patterns.join(' ')));
}

class TracingActions : public QObject {
public:
    TracingActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan)
        : QObject(&plan), actions_(actions), workspace_(workspace), plan_(plan), bar_(new TracingBar(plan)) {
        plan.addBar(bar_);
        addActions();
        connect(bar_, &TracingBar::adjusted, this, [this](const TracingPicture& picture, bool settled) {
            current().picture = picture;
            show();
            if (settled)
                storeTracing(workspace_.document(), current());
        });
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what & editor::Change::Tool)
                bar_->hide();
            if (what & editor::Change::Document)
                followDocument();
        });
        connect(&workspace, &editor::Workspace::documentMoved, this, [this](const editor::Document& document) {
            if (const auto found = tracings_.find(&document); found != tracings_.end() && !found->second.path.isEmpty())
                storeTracing(document, found->second);
        });
    }

private:
    void addActions() {
        QMenu& menu = *actions_.menu(Menu::View).addMenu(tr("T&racing Picture"));
        const auto isThere = [this] { return current().picture.sizes != nullptr; };
        actions_.add(menu, {"tracing.lay", tr("Lay a Picture Under the Plan…"), {}, [this] { lay(); }});
        actions_.add(menu, {.id = "tracing.adjust",
                            .text = tr("Move, Scale or Fade the Picture"),
                            .run = [this] { adjust(); },
                            .enabled = isThere});
        actions_.add(menu, {.id = "tracing.show",
                            .text = tr("Show the Picture"),
                            .keys = "Ctrl+8",
                            .run = [this] { replace({current().path, current().picture, !current().shown}); },
                            .enabled = isThere,
                            .checked = [this, isThere] { return isThere() && current().shown; }});
        actions_.add(menu, {.id = "tracing.remove",
                            .text = tr("Remove the Picture"),
                            .run = [this] { replace({}); },
                            .enabled = [this] { return !current().path.isEmpty(); }});
    }

    Tracing& current() {
        const editor::Document* document = &workspace_.document();
        const auto [entry, isNew] = tracings_.try_emplace(document);
        if (isNew) {
            entry->second = storedTracing(*document);
            connect(document, &QObject::destroyed, this, [this, document] { tracings_.erase(document); });
        }
        return entry->second;
    }

    void show() { plan_.showTracing(current().shown ? current().picture : TracingPicture()); }

    void replace(const Tracing& tracing) {
        bar_->hide();
        current() = tracing;
        storeTracing(workspace_.document(), tracing);
        show();
    }

    auto read(const QString& path) {
        return readWithProgress(plan_.window(), readingText(path), [path] { return readTracingPicture(path); });
    }

    void lay() {
        const QString path = choosePicture(plan_.window());
        const auto sizes = path.isEmpty() ? std::nullopt : read(path);
        if (!sizes)
            return;
        if (!*sizes)
            return report(plan_.window(), tr("The picture cannot be laid under the plan."), sizes->error());
        // One that takes the place of another is most often a later state of the same sketch.
        TracingPicture picture = current().path.isEmpty() ? laidInView(**sizes, plan_.viewport()) : current().picture;
        picture.sizes = **sizes;
        replace({path, picture});
        adjust();
    }

    void adjust() {
        workspace_.tool().cancel();
        workspace_.document().setHover({});
        replace({current().path, current().picture});
        bar_->adjust(current().picture);
    }

    void followDocument() {
        bar_->hide();
        show();
        if (!current().path.isEmpty() && !current().picture.sizes)
            workspace_.commands().post(*this, [this] { readRemembered(); });
    }

    /// A picture that cannot be read stays remembered, since its disk may only be away.
    void readRemembered() {
        if (current().path.isEmpty() || current().picture.sizes)
            return;
        const auto sizes = read(current().path);
        if (sizes && *sizes)
            current().picture.sizes = **sizes;
        else if (sizes)
            Q_EMIT workspace_.announced(
                tr("The tracing picture is not shown. %1").arg(toQString(sizes->error().message)), true);
        show();
        actions_.refresh();
    }

    Actions& actions_;
    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    TracingBar* bar_;
    std::map<const editor::Document*, Tracing> tracings_;
};

} // namespace

void addTracingActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    new TracingActions(actions, workspace, plan);
}

} // namespace sw::ui
