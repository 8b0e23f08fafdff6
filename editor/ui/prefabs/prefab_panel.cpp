#include "ui/prefabs/prefab_panel.h"

#include "document/latest_result.h"
#include "document/prefab_library.h"
#include "document/tools/stamp_tool.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/prefabs/prefab_picture.h"
#include "ui/prefabs/save_prefab.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFile>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace sw::ui {
namespace {

constexpr QSize kPrefabPicture{104, 72};

struct PicturedPrefab {
    editor::Prefab prefab;
    QImage picture; ///< Null if it cannot be read.
};
using PicturedPrefabs = std::vector<PicturedPrefab>;

class PrefabPanel : public QWidget {
public:
    explicit PrefabPanel(editor::Workspace& workspace)
        : workspace_(workspace), tool_(dynamic_cast<editor::StampTool&>(workspace.tool("prefab"))),
          list_(new QListWidget) {
        const QSize cell = kPrefabPicture + QSize(10, fontMetrics().height() + 14);
        list_->setObjectName("prefabs.list");
        list_->setAccessibleName(tr("Prefabs"));
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setVerticalScrollMode(QListView::ScrollPerPixel);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setIconSize(kPrefabPicture);
        list_->setGridSize(cell);
        list_->setMinimumWidth(2 * cell.width() + list_->verticalScrollBar()->sizeHint().width() + 8);
        connect(list_, &QListWidget::currentRowChanged, this, &PrefabPanel::offerToTool);
        connect(list_, &QListWidget::clicked, this, &PrefabPanel::startStamping);
        connect(list_, &QListWidget::activated, this, &PrefabPanel::startStamping);

        save_ = pushButton("prefabs.save", tr("Save Selection…"),
                           [this] { workspace_.commands().run([this] { save(); }); });
        remove_ =
            pushButton("prefabs.remove", tr("Remove"), [this] { workspace_.commands().run([this] { remove(); }); });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(save_, 1);
        buttons->addWidget(remove_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addWidget(list_, 1);
        layout->addLayout(buttons);

        connect(&workspace, &editor::Workspace::changed, this, &PrefabPanel::follow);
        follow();
    }

    bool canSave() const {
        return !workspace_.document().isMaze() && !workspace_.document().selection().empty() &&
               !workspace_.tool().busy();
    }

    void save() {
        if (const std::optional<QString> path = saveSelectionAsPrefab(*window(), workspace_.document()))
            reload(*path);
    }

protected:
    /// The folder is read anew, since files may have been put there.
    void showEvent(QShowEvent* /*event*/) override { reload({}); }

private:
    const editor::Prefab* current() const {
        const int row = list_->currentRow();
        return row < 0 ? nullptr : &prefabs_[row].prefab;
    }

    void follow() {
        list_->setEnabled(!workspace_.document().isMaze());
        save_->setEnabled(canSave());
        remove_->setEnabled(current() && !current()->path.isEmpty());
        if (isVisible() && assets_.lock() != workspace_.document().origin().assets)
            reload({});
    }

    /// Afterwards the prefab at `path` is the current one, or without a path the one that is now.
    void reload(const QString& path) {
        const std::shared_ptr<const Assets> assets = workspace_.document().origin().assets;
        assets_ = assets;
        const auto load = [assets, ratio = devicePixelRatio()](const std::stop_token& stop) {
            PicturedPrefabs loaded;
            for (const editor::Prefab& prefab : editor::loadPrefabs(stop)) {
                QImage& picture = loaded.emplace_back(PicturedPrefab{prefab, {}}).picture;
                if (prefab.level && !stop.stop_requested()) {
                    // Drawn larger and scaled down, which smooths the textures.
                    const QSize size = kPrefabPicture * ratio;
                    picture = prefabPicture(*prefab.level, assets, size * 2)
                                  .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                    picture.setDevicePixelRatio(ratio);
                }
            }
            return loaded;
        };
        if (!path.isEmpty())
            wantedPath_ = path;
        loading_.cancel();
        loading_.request(load, [this](const PicturedPrefabs& loaded) { fill(loaded); });
    }

    void fill(const PicturedPrefabs& loaded) {
        const std::optional<editor::Prefab> before = current() ? std::optional(*current()) : std::nullopt;
        list_->setCurrentRow(-1);
        list_->clear();
        prefabs_ = loaded;
        int wanted = 0;
        for (const auto& [prefab, picture] : prefabs_) {
            const bool wasCurrent = before && prefab.title == before->title && prefab.path == before->path;
            if (wantedPath_.isEmpty() ? wasCurrent : prefab.path == wantedPath_)
                wanted = list_->count();
            QIcon shown = icon("error");
            if (prefab.level) {
                shown = QIcon(QPixmap::fromImage(picture));
                shown.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
            }
            auto* item = new QListWidgetItem(shown, prefab.title, list_);
            item->setToolTip(plainTip(!prefab.level           ? toQString(prefab.level.error().message)
                                      : prefab.path.isEmpty() ? prefab.title
                                                              : prefab.path));
        }
        wantedPath_.clear();
        list_->setCurrentRow(wanted);
    }

    void offerToTool() {
        if (const editor::Prefab* prefab = current(); prefab && prefab->level)
            tool_.choose(*prefab->level, prefab->title.toStdString());
        follow();
    }

    void startStamping() {
        workspace_.commands().run([this] {
            const editor::Prefab* prefab = current();
            if (!prefab)
                return;
            if (!prefab->level)
                return workspace_.document().refuse("Stamp", prefab->level.error().message);
            workspace_.setTool(tool_);
            focusPlan(*this);
        });
    }

    void remove() {
        const editor::Prefab prefab = *current();
        if (ask(window(), QMessageBox::Question, tr("Remove the prefab “%1”?").arg(prefab.title),
                tr("Its file is deleted. What was stamped from it stays."), QMessageBox::Yes | QMessageBox::Cancel,
                QMessageBox::Cancel) != QMessageBox::Yes)
            return;
        if (QFile file(prefab.path); !file.remove())
            report(window(), tr("The prefab was not removed."),
                   badInput("{}: {}", prefab.path.toStdString(), file.errorString().toStdString()).value());
        reload({});
    }

    editor::Workspace& workspace_;
    editor::StampTool& tool_;
    QListWidget* list_;
    QPushButton* save_ = nullptr;
    QPushButton* remove_ = nullptr;
    PicturedPrefabs prefabs_; ///< By row.
    QString wantedPath_;
    std::weak_ptr<const Assets> assets_; ///< Those that the pictures are drawn with.
    editor::LatestResult<PicturedPrefabs> loading_;
};

} // namespace

void addPrefabDock(Docks& docks, Actions& actions, editor::Workspace& workspace) {
    auto* panel = new PrefabPanel(workspace);
    QDockWidget* dock = docks.add("prefabs", tr("Prefabs"), panel, DockPlace::Side);
    const auto open = [dock] {
        dock->show();
        dock->raise();
    };
    QObject::connect(&actions["tool.prefab"], &QAction::triggered, dock, open);
    actions.add(Menu::Edit, {.id = "edit.save-prefab",
                             .text = tr("Save as Prefab…"),
                             .keys = "Shift+V",
                             .run = [panel] { panel->save(); },
                             .enabled = [panel] { return panel->canSave(); },
                             .levels = Levels::Sectors});
}

} // namespace sw::ui
