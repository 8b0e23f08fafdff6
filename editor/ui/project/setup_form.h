// The fields for a game, a port, an IWAD and the resources in order, which a project and a lone level both have.
#pragma once

#include "formats/assets/resource_stack.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLayout;
class QListWidget;
class QPushButton;

namespace sw::ui {

struct Setup {
    std::string game; ///< Empty where it is not told, as the port is.
    std::string port;
    formats::ResourceChoice choice;
};

/// What serves where nothing is told.
struct SetupGuesses {
    QString game; ///< In words. If it is empty, what is told cannot be taken back.
    QString port;
    QString iwad;
    std::string mod; ///< The folder or zip around the map, if any.
};

class SetupForm : public QObject {
public:
    /// Adds its rows to the form, which belongs to a dialog.
    SetupForm(QFormLayout& form, const Setup& setup, SetupGuesses guesses);

    Setup value() const;

protected:
    /// Takes files that are dropped on the dialog.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeIwadRow(const std::string& iwad);
    QLayout* makeResourceRow();
    void listPorts(const QString& port);
    void chooseIwad(const QString& path);
    void addResources(const QStringList& paths);
    void moveResource(int by);
    /// The guess comes after the told ones, unless it is one of them.
    void showResources(int current);
    void enableButtons();

    SetupGuesses guesses_;
    QStringList resources_;
    QComboBox* game_;
    QComboBox* port_;
    QComboBox* iwad_;
    QListWidget* list_;
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace sw::ui
