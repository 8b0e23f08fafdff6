// Lays labelled fields out in two columns, under headings that may fold.
#pragma once

#include <QWidget>

#include <deque>
#include <functional>

class QGridLayout;
class QLabel;
class QToolButton;

namespace sw::ui {

class FormGrid : public QWidget {
public:
    FormGrid();

    /// What a group's rows hold, as of now.
    enum class Holding { Nothing, Defaults, Values };

    /// The rows from here on fold under `title`. They open where they hold values, and stay open once the user has
    /// opened them. A group that holds nothing is hidden.
    void addGroup(const QString& id, const QString& title, std::function<Holding()> holding);
    /// Takes a whole row.
    void addRow(QWidget* widget, std::function<void()> refresh = [] {});

    struct Parts {
        QLabel* label = nullptr; ///< Null for a field that names itself.
        QWidget* field = nullptr;
    };
    /// The fields that `add` adds get no place in the grid. The caller puts them into a row of its own, and they are
    /// always shown.
    std::vector<Parts> placedByCaller(const std::function<void()>& add);

protected:
    struct Cell {
        QLabel* label = nullptr; ///< Null for a field that names itself.
        QWidget* field = nullptr;
        bool wide = false;
        bool applies = true;
        /// May change `wide` and `applies`. It is not called while the cell is folded away.
        std::function<void(Cell&)> refresh;
    };

    void addCell(Cell cell);
    /// With `afresh`, the rows are now about other objects, so the groups fold anew.
    void refreshCells(bool afresh);

private:
    struct Group {
        QToolButton* heading = nullptr;
        std::function<Holding()> holding;
        Holding held = Holding::Nothing;
        bool open = false;
        bool keptOpen = false;
    };
    struct Item {
        Cell cell;
        Group* group = nullptr;
        int place = -1; ///< Counted in halves of rows. Negative while it is hidden.
        bool placedWide = false;
        bool inGrid = true;
    };

    void put(Item& item, int place);

    QGridLayout* grid_;
    std::deque<Group> groups_;
    std::vector<Item> items_;
    Group* group_ = nullptr;
    bool callerPlaces_ = false;
};

} // namespace sw::ui
