// Draws a row of the Project dock, and edits its title.
#pragma once

#include <QStyledItemDelegate>

#include <functional>

namespace sw::ui {

/// Besides the title, and the thumbnail as the decoration.
enum LevelRole {
    kPlaceRole = Qt::UserRole, ///< Where the level is stored.
    kErrorsRole,
    kWarningsRole,
    kFaultRole, ///< A word or two on why it cannot be opened.
    kActiveRole,
    kModifiedRole
};

class LevelRow : public QStyledItemDelegate {
public:
    using Retitled = std::function<void(int row, const QString& title)>;

    LevelRow(QObject* parent, Retitled retitled) : QStyledItemDelegate(parent), retitled_(std::move(retitled)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    Retitled retitled_;
};

} // namespace sw::ui
