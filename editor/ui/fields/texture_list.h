// Textures or flats as a model. Thumbnails are made on a worker, for the rows in sight, so that scrolling never waits.
#pragma once

#include "document/latest_result.h"
#include "level/assets.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QTimer>

#include <unordered_set>

namespace sw::ui {

class TextureList : public QAbstractListModel {
public:
    /// The decoration is a pixmap, and the size is text.
    static constexpr int kSizeRole = Qt::UserRole;
    static constexpr int kFavouriteRole = Qt::UserRole + 1;

    /// `size` is that of a thumbnail.
    TextureList(QObject* parent, int size);

    /// The view keeps its place if the names are the same.
    void show(const std::shared_ptr<const Assets>& assets, Surface surface, std::vector<PictureName> names);
    const std::vector<PictureName>& names() const { return names_; }
    void setFavourites(const std::vector<PictureName>& names);

    int rowCount(const QModelIndex& parent) const override;
    /// A thumbnail is null until it has been made.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Made {
        PictureName name;
        QImage image;
        QString size;
        QString tip;
    };
    struct Thumbnail {
        QPixmap pixmap;
        QString size;
        QString tip;
    };

    void makeWanted();
    void showAnew();
    void keep(const std::vector<Made>& made);

    int size_;
    std::shared_ptr<const Assets> assets_;
    Surface surface_ = Surface::Wall;
    std::vector<PictureName> names_;
    std::unordered_set<PictureName> favourites_;
    QCache<QString, Thumbnail> thumbnails_;
    mutable std::vector<PictureName> wanted_; ///< Those that the view has asked for since it was last told of any.
    mutable QTimer soon_;
    editor::LatestResult<std::vector<Made>> maker_;
};

} // namespace sw::ui
