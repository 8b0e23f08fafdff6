#include "ui/fields/texture_list.h"

#include "level/resources.h"
#include "plan_art/doom_image.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QDeadlineTimer>
#include <QPainter>

namespace sw::ui {
namespace {

/// More than fit on the largest screen.
constexpr int kThumbnailsKept = 1200;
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

QImage squareOf(const QImage& picture, int size) {
    QImage square(size, size, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    const QSize fitted = picture.size().scaled(size, size, Qt::KeepAspectRatio).expandedTo({1, 1});
    QPainter(&square).drawImage((size - fitted.width()) / 2, (size - fitted.height()) / 2,
                                picture.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return square;
}

/// It keeps its colours when it is selected.
QIcon iconOfThumbnail(const QImage& image) {
    const QPixmap pixmap = QPixmap::fromImage(image);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

TextureList::TextureList(QObject* parent, int size)
    : QAbstractListModel(parent), size_(size), thumbnails_(kThumbnailsKept) {
    QImage shadow(1, 1, QImage::Format_ARGB32);
    shadow.fill(qRgba(128, 128, 128, 32));
    blank_ = iconOfThumbnail(squareOf(shadow, kThumbnailDensity * size));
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
        keep({});
    }
}

int TextureList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

QVariant TextureList::data(const QModelIndex& index, int role) const {
    const PictureName& name = names_[index.row()];
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return briefName(name);
    if (role == Qt::SizeHintRole)
        return QSize(std::max(size_ + 12, 84), size_ + 26);
    if (role != Qt::DecorationRole && role != Qt::ToolTipRole)
        return {};
    const Thumbnail* thumbnail = thumbnails_.object(textOfName(name));
    if (role == Qt::ToolTipRole)
        return plainTip(thumbnail ? thumbnail->tip : textOfName(name));
    if (thumbnail)
        return thumbnail->icon;
    if (std::ranges::find(wanted_, name) == wanted_.end())
        wanted_.push_back(name);
    soon_.start();
    return blank_;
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
                const Picture picture = assets->resources()->decodeAnew(name, surface);
                const QString tip = QString("%1 × %2 · %3\n%4")
                                        .arg(picture.width)
                                        .arg(picture.height)
                                        .arg(textOfName(name), toQString(picture.damage));
                made.push_back({name, squareOf(toImage(picture, assets->resources()->palette()), size), tip.trimmed()});
                if (batch.hasExpired() || stop.stop_requested())
                    break;
            }
            return made;
        },
        [this](const std::vector<Made>& made) { keep(made); });
}

void TextureList::keep(const std::vector<Made>& made) {
    for (const Made& each : made)
        thumbnails_.insert(textOfName(each.name), new Thumbnail{iconOfThumbnail(each.image), each.tip});
    // The view paints again, and so asks for what is still missing of the rows that are in sight by now.
    wanted_.clear();
    if (!names_.empty())
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole});
}

} // namespace sw::ui
