#include "ui/fields/texture_browser.h"

#include "edit/surfaces.h"
#include "level/resources.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/texture_list.h"
#include "ui/files/iwad_choice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace sw::ui {
namespace {

/// From best to worst.
enum class NameMatch { Exact, Start, Part, Path, None };

/// Where its name does not match, the path of its file may, so that a folder's name finds all in it.
NameMatch matchOf(const PictureInfo& picture, const QString& wanted) {
    const QString name = toQString(picture.name.text());
    if (name.startsWith(wanted, Qt::CaseInsensitive))
        return name.size() == wanted.size() ? NameMatch::Exact : NameMatch::Start;
    if (name.contains(wanted, Qt::CaseInsensitive))
        return NameMatch::Part;
    const QString withinKind = toQString(picture.path).section('/', 1);
    return withinKind.contains(wanted, Qt::CaseInsensitive) ? NameMatch::Path : NameMatch::None;
}

} // namespace

TextureBrowser::TextureBrowser(editor::Workspace& workspace, Surface surface, int thumbnailSize, Chosen chosen)
    : workspace_(workspace), surface_(surface), chosen_(std::move(chosen)), search_(new QLineEdit),
      used_(new QCheckBox(tr("Used in this map"))), count_(plainLabel({}, "muted")), view_(new QListView),
      list_(new TextureList(this, thumbnailSize)) {
    search_->setObjectName("textures.search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search textures"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    used_->setObjectName("textures.used");
    count_->setObjectName("textures.count");
    view_->setObjectName("textures");
    view_->setAccessibleName(tr("Textures"));
    view_->setViewMode(QListView::IconMode);
    view_->setMovement(QListView::Static);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    view_->setIconSize({thumbnailSize, thumbnailSize});
    view_->setMinimumHeight(thumbnailSize + 30);
    view_->setFocusPolicy(Qt::TabFocus);
    view_->setModel(list_);
    view_->installEventFilter(this);
    setFocusProxy(search_);

    auto* filters = new QHBoxLayout;
    filters->setSpacing(10);
    filters->addWidget(search_, 1);
    filters->addWidget(used_);
    filters->addWidget(count_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(filters);
    layout->addWidget(view_, 1);

    connect(search_, &QLineEdit::textChanged, this, [this] {
        refresh();
        if (hasExactMatch())
            view_->setCurrentIndex(list_->index(0));
    });
    connect(used_, &QCheckBox::toggled, this, &TextureBrowser::refresh);
    connect(view_, &QListView::clicked, this,
            [this](const QModelIndex& index) { chosen_(Material::texture(list_->names()[index.row()])); });
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
            refresh();
    });
}

void TextureBrowser::setSurface(Surface surface) {
    if (std::exchange(surface_, surface) != surface)
        refresh();
}

bool TextureBrowser::searching() const {
    return search_->hasFocus();
}

bool TextureBrowser::hasExactMatch() const {
    return !list_->names().empty() && matchOf({list_->names().front()}, search_->text().trimmed()) == NameMatch::Exact;
}

void TextureBrowser::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool TextureBrowser::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == 0 || list_->names().empty())
        return false;
    const int row = watched == search_ && hasExactMatch() ? 0 : std::max(view_->currentIndex().row(), 0);
    if (isEnter(key)) {
        chosen_(Material::texture(list_->names()[row]));
        return true;
    }
    if (key == Qt::Key_Down && watched == search_) {
        view_->setCurrentIndex(list_->index(row));
        view_->setFocus();
        return true;
    }
    return false;
}

void TextureBrowser::refresh() {
    const editor::Document& document = workspace_.document();
    if (!isVisible() || document.isMaze())
        return;
    std::vector<PictureName> names;
    if (const Resources* resources = document.resources()) {
        const auto used = used_->isChecked() ? edit::texturesOn(document.sectors(), surface_) : std::set<PictureName>();
        const QString wanted = search_->text().trimmed();
        std::set<std::pair<NameMatch, PictureName>> ranked;
        for (const PictureInfo& info : resources->list(surface_)) {
            if (info.name.longName() && document.sectors().dialect().format != MapFormat::Udmf)
                continue;
            const NameMatch match = matchOf(info, wanted);
            const bool offered = !used_->isChecked() || used.contains(info.name);
            if (match == NameMatch::Exact || (offered && match != NameMatch::None))
                ranked.emplace(match, info.name);
        }
        for (const auto& [match, name] : ranked)
            names.push_back(name);
        count_->setText((surface_ == Surface::Wall ? tr("Textures: %1") : tr("Flats: %1")).arg(names.size()));
    } else {
        count_->setText(tr("None: see File › IWAD"));
    }
    list_->show(document.origin().assets, surface_, std::move(names));
    mark(workspace_.settings().material);
}

void TextureBrowser::mark(const Material& current) {
    const auto found = std::ranges::find(list_->names(), current.pictureName(surface_));
    const bool listed = current.kind() == Material::Kind::Texture && found != list_->names().end();
    view_->setCurrentIndex(listed ? list_->index(static_cast<int>(found - list_->names().begin())) : QModelIndex());
}

std::optional<Material> chooseTexture(editor::Workspace& workspace, Surface surface, QWidget* parent,
                                      const Material& current) {
    provideResources(workspace);
    QDialog dialog(parent);
    prepareDialog(dialog, surface == Surface::Wall ? tr("Choose Texture") : tr("Choose Flat"), {820, 600});
    std::optional<Material> chosen;
    auto* browser = new TextureBrowser(workspace, surface, 96, [&](const Material& material) {
        chosen = material;
        dialog.accept();
    });
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(browser);
    QDialogButtonBox* buttons = closingButtons(dialog, QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    layout->addWidget(buttons);
    browser->setFocus();
    dialog.open();
    browser->mark(current);
    dialog.exec();
    return chosen;
}

} // namespace sw::ui
