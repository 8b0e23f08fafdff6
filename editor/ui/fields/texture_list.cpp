#include "ui/fields/texture_list.h"

#include "level/resources.h"
#include "ui/art/thumbnails.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/texture_groups.h"

#include <QDeadlineTimer>

namespace sw::ui {
namespace {

/// More than fit on the largest screen.
constexpr int kThumbnailsKept = 800;
/// The worker hands over what it has after this long, and then hears what is in sight by now.
constexpr int kThumbnailBatchMs = 30;
/// For screens of any density.
constexpr int kThumbnailDensity = 2;

QString textOfName(const PictureName& name) {
    return toQString(name.text());
}

/// Of a full path, the file's name.
QString briefName(const PictureName& name) {
    const QString text = textOfName(name).section('/', -1);
    return name.longName() && text.contains('.') ? text.section('.', 0, -2) : text;
}

QString tipOf(const PictureName& name, const Picture& picture, const Assets& assets, Surface shelf) {
    QStringList lines{textOfName(name) + " · " + sizeTextOf(picture)};
    if (picture.scaleX != 1 || picture.scaleY != 1)
        lines << tr("%1×%2 pixels").arg(picture.width).arg(picture.height);
    if (const PictureInfo* info = assets.resources()->listed(name, shelf))
        lines << sourceName(assets, info->source) + (info->path.empty() ? QString() : '/' + toQString(info->path));
    lines << toQString(picture.damage);
    return lines.join('\n').trimmed();
}

} // namespace

TextureList::TextureList(QObject* parent, int size)
    : QAbstractListModel(parent), size_(size), thumbnails_(kThumbnailsKept) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &TextureList::makeWanted);
}

void TextureList::show(const std::shared_ptr<const Assets>& assets, Surface surface, std::vector<PictureName> names) {
    const bool otherPictures = assets != assets_ || surface != surface_;
    if (otherPictures) {
        maker_.cancel();
        thumbnails_.clear();
        wanted_.clear();
        assets_ = assets;
        surface_ = surface;
    }
    if (names != names_) {
        beginResetModel();
        names_ = std::move(names);
        endResetModel();
    } else if (otherPictures) {
        showAnew();
    }
}

void TextureList::setFavourites(const std::vector<PictureName>& names) {
    favourites_ = {names.begin(), names.end()};
    showAnew();
}

int TextureList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

QVariant TextureList::data(const QModelIndex& index, int role) const {
    const PictureName& name = names_[index.row()];
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return briefName(name);
    if (role == kFavouriteRole)
        return favourites_.contains(name);
    if (role != Qt::DecorationRole && role != Qt::ToolTipRole && role != kSizeRole)
        return {};
    const Thumbnail* thumbnail = thumbnails_.object(textOfName(name));
    if (role == Qt::ToolTipRole)
        return plainTip(thumbnail ? thumbnail->tip : textOfName(name));
    if (thumbnail)
        return role == kSizeRole ? QVariant(thumbnail->size) : QVariant(thumbnail->pixmap);
    if (std::ranges::find(wanted_, name) == wanted_.end())
        wanted_.push_back(name);
    soon_.start();
    return {};
}

void TextureList::makeWanted() {
    if (wanted_.empty() || !maker_.upToDate())
        return;
    maker_.request(
        [names = std::exchange(wanted_, {}), assets = assets_, surface = surface_,
         size = kThumbnailDensity * size_](const std::stop_token& stop) {
            std::vector<Made> made;
            const QDeadlineTimer batch(kThumbnailBatchMs);
            for (const PictureName& name : names) {
                const Resources& resources = *assets->resources();
                const Surface shelf = shelfOf(resources, name, surface);
                const Picture picture = resources.decodeAnew(name, shelf);
                made.push_back({name, thumbnailOf(picture, resources.palette(), size), sizeTextOf(picture),
                                tipOf(name, picture, *assets, shelf)});
                if (batch.hasExpired() || stop.stop_requested())
                    break;
            }
            return made;
        },
        [this](const std::vector<Made>& made) { keep(made); });
}

void TextureList::keep(const std::vector<Made>& made) {
    for (const Made& each : made)
        thumbnails_.insert(textOfName(each.name), new Thumbnail{QPixmap::fromImage(each.image), each.size, each.tip});
    // The view paints again, and so asks for what is still missing of the rows that are in sight by now.
    wanted_.clear();
    showAnew();
}

void TextureList::showAnew() {
    if (!names_.empty())
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole, kSizeRole, kFavouriteRole});
}

} // namespace sw::ui
