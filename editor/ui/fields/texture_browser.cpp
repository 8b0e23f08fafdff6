#include "ui/fields/texture_browser.h"

#include "document/materials.h"
#include "document/texture_memory.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/texture_groups.h"
#include "ui/fields/texture_view.h"
#include "ui/files/iwad_choice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>

namespace sw::ui {
namespace {

constexpr QSize kStripTile(76, 72);
constexpr QSize kPageTile(120, 140);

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

/// The best first. A whole name is found among `everything`, whatever the group.
std::vector<PictureName> namesMatching(const QString& wanted, const PictureInfos& group,
                                       const PictureInfos& everything) {
    std::vector<std::pair<NameMatch, PictureName>> ranked;
    if (!wanted.isEmpty())
        for (const PictureInfo* picture : everything)
            if (matchOf(*picture, wanted) == NameMatch::Exact)
                ranked.emplace_back(NameMatch::Exact, picture->name);
    for (const PictureInfo* picture : group)
        if (const NameMatch match = matchOf(*picture, wanted); match != NameMatch::Exact && match != NameMatch::None)
            ranked.emplace_back(match, picture->name);
    std::ranges::stable_sort(ranked, {}, &std::pair<NameMatch, PictureName>::first);
    std::vector<PictureName> names;
    std::ranges::transform(ranked, std::back_inserter(names), &std::pair<NameMatch, PictureName>::second);
    return names;
}

} // namespace

TextureBrowser::TextureBrowser(editor::Workspace& workspace, Surface surface, Shape shape, Chosen chosen)
    : workspace_(workspace), surface_(surface), chosen_(std::move(chosen)),
      groups_(std::make_unique<TextureGroups>([this] { filter(); })), filters_(new QWidget(this)),
      search_(new QLineEdit), group_(new QComboBox(this)), count_(plainLabel({}, "muted")),
      list_(new TextureList(this, (shape == Shape::Page ? kPageTile : kStripTile).width())) {
    const auto choose = [this](const PictureName& name) { chosen_(Material::texture(name)); };
    const auto star = [this](const PictureName& name) {
        editor::toggleFavouriteTexture(name, surface_);
        Q_EMIT workspace_.changed(editor::Change::Settings);
    };
    view_ = new TextureView(*list_, shape == Shape::Page ? kPageTile : kStripTile, choose, star);
    view_->installEventFilter(this);
    search_->setObjectName("textures.search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search textures"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    group_->setObjectName("textures.group");
    group_->setAccessibleName(tr("Group"));
    group_->setFocusPolicy(Qt::TabFocus);
    group_->setMaxVisibleItems(24);
    group_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    count_->setObjectName("textures.count");
    setFocusProxy(search_);

    auto* row = new QHBoxLayout(filters_);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(search_, 1);
    row->addWidget(group_, 1);
    row->addWidget(count_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_, 1, 1);
    if (shape == Shape::Page) {
        group_->hide();
        layout->addWidget(filters_, 0, 1);
        layout->addWidget(makeGroupList(), 0, 0, 2, 1);
    } else {
        layout->setSpacing(0);
    }

    connect(search_, &QLineEdit::textChanged, this, [this] {
        filter();
        if (hasExactMatch())
            view_->setCurrentIndex(list_->index(0));
    });
    connect(group_, &QComboBox::currentIndexChanged, this, &TextureBrowser::filter);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::Settings)
            list_->setFavourites(editor::favouriteTextures(surface_));
        if (what & editor::Change::Document)
            search_->clear(); // Another map may have none of what it found.
        if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
            follow();
    });
}

TextureBrowser::~TextureBrowser() = default;

QWidget* TextureBrowser::makeGroupList() {
    auto* rows = new QListView;
    rows->setObjectName("texture-groups");
    rows->setAccessibleName(tr("Groups"));
    rows->setModel(group_->model());
    rows->setEditTriggers(QListView::NoEditTriggers);
    rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows->setTextElideMode(Qt::ElideMiddle);
    rows->setFixedWidth(190);
    rows->setFocusPolicy(Qt::TabFocus);
    rows->installEventFilter(this);
    connect(rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            group_->setCurrentIndex(index.row());
    });
    connect(group_, &QComboBox::currentIndexChanged, rows,
            [rows](int row) { rows->setCurrentIndex(rows->model()->index(row, 0)); });
    return rows;
}

void TextureBrowser::setSurface(Surface surface) {
    if (surface_ == surface)
        return;
    surface_ = surface;
    follow();
    // What found a flat would mostly hide every texture.
    if (list_->names().empty())
        search_->clear();
}

bool TextureBrowser::searching() const {
    return search_->hasFocus();
}

bool TextureBrowser::hasExactMatch() const {
    return !list_->names().empty() && matchOf({list_->names().front()}, search_->text().trimmed()) == NameMatch::Exact;
}

void TextureBrowser::showEvent(QShowEvent* /*event*/) {
    follow();
}

bool TextureBrowser::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == 0 || list_->names().empty())
        return false;
    const int row = watched == search_ && hasExactMatch() ? 0 : std::max(view_->currentIndex().row(), 0);
    if (isEnter(key) && (watched == search_ || watched == view_)) {
        chosen_(Material::texture(list_->names()[row]));
        return true;
    }
    if (key == (watched == search_ ? Qt::Key_Down : Qt::Key_Right) && watched != view_) {
        view_->setCurrentIndex(list_->index(row));
        view_->setFocus();
        return true;
    }
    return false;
}

void TextureBrowser::follow() {
    const editor::Document& document = workspace_.document();
    if (!isVisible() || document.isMaze())
        return;
    if (groups_->follow(document, surface_)) {
        list_->setFavourites(editor::favouriteTextures(surface_));
        listGroups();
    } else if (groups_->all()[group_->currentIndex()].role != TextureGroup::Role::Fixed) {
        filter();
    }
}

/// Keeps the chosen group where the new list has it.
void TextureBrowser::listGroups() {
    const QString former = group_->currentText();
    {
        const QSignalBlocker quiet(group_);
        group_->clear();
        for (const TextureGroup& group : groups_->all()) {
            auto* item = new QStandardItem(group.inner ? "    " + group.title : group.title);
            if (group.role == TextureGroup::Role::Heading) {
                QFont bold = font();
                bold.setWeight(QFont::DemiBold);
                item->setFont(bold);
                item->setFlags(Qt::NoItemFlags);
            }
            static_cast<QStandardItemModel*>(group_->model())->appendRow(item);
        }
        group_->setCurrentIndex(-1);
    }
    group_->setCurrentIndex(std::max(0, group_->findText(former)));
}

void TextureBrowser::filter() {
    const editor::Document& document = workspace_.document();
    if (group_->currentIndex() < 0 || document.isMaze())
        return;
    const TextureGroup& group = groups_->all()[group_->currentIndex()];
    const std::optional<PictureInfos> members = groups_->membersOf(group, document);
    std::vector<PictureName> names =
        namesMatching(search_->text().trimmed(), members.value_or(PictureInfos()), groups_->all().front().members);
    if (!document.resources())
        count_->setText(tr("None: see File › IWAD"));
    else if (!members)
        count_->setText(tr("Looking…"));
    else
        count_->setText((surface_ == Surface::Wall ? tr("Textures: %1") : tr("Flats: %1")).arg(names.size()));

    // A tile that has just been clicked stays under the pointer.
    if (group.role == TextureGroup::Role::Recent && search_->text().isEmpty() && group.title == shownGroup_ &&
        std::ranges::is_permutation(names, list_->names()))
        names = list_->names();
    shownGroup_ = group.title;
    const bool otherNames = names != list_->names();
    list_->show(document.origin().assets, surface_, std::move(names));
    // While a search narrows the list, Enter takes its best match.
    if (otherNames && search_->text().isEmpty())
        showMark();
}

void TextureBrowser::mark(const Material& current) {
    if (marked_ == current)
        return;
    marked_ = current;
    showMark();
}

void TextureBrowser::showMark() {
    const auto found = std::ranges::find(list_->names(), marked_.pictureName(surface_));
    const bool listed = marked_.kind() == Material::Kind::Texture && found != list_->names().end();
    const QModelIndex index = listed ? list_->index(static_cast<int>(found - list_->names().begin())) : QModelIndex();
    if (listed && !view_->viewport()->rect().intersects(view_->visualRect(index)))
        view_->scrollTo(index, QListView::PositionAtCenter);
    view_->setCurrentIndex(index);
}

std::optional<Material> chooseTexture(editor::Workspace& workspace, Surface surface, QWidget* parent,
                                      const Material& current, bool allowsNone) {
    if (!workspace.document().resources())
        provideResources(workspace);
    QDialog dialog(parent);
    prepareDialog(dialog, surface == Surface::Wall ? tr("Choose Texture") : tr("Choose Flat"), {1200, 840});
    std::optional<Material> chosen;
    const auto choose = [&](const Material& material) {
        chosen = material;
        dialog.accept();
    };
    auto* browser = new TextureBrowser(workspace, surface, TextureBrowser::Shape::Page, choose);
    auto* hint = new ElidedLabel;
    hint->setWhole(tr("Click or Enter: choose · The star, a right click or Space: favourite"));
    QDialogButtonBox* buttons = closingButtons(dialog, QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    if (allowsNone)
        buttons->addButton(pushButton("textures.none", tr("&No Texture"), [&] { choose({}); }),
                           QDialogButtonBox::ActionRole);
    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(browser, 0, 0, 1, 2);
    layout->addWidget(hint, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    browser->setFocus();
    // It can scroll to a tile only once it is shown.
    QTimer::singleShot(0, browser, [&] { browser->mark(editor::asShipped(current, surface, workspace.document())); });
    dialog.exec();
    return chosen;
}

} // namespace sw::ui
