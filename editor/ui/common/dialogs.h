// What our dialogs share. Messages are modal, and show any text as it is.
#pragma once

#include "level/error.h"

#include <QDialogButtonBox>
#include <QMessageBox>

#include <functional>

namespace sw::ui {

/// Returns the button that was pressed.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton preferred = QMessageBox::NoButton);

/// As `ask`, with buttons under names of our own. The first is preferred.
QMessageBox::StandardButton offer(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                  std::initializer_list<std::pair<QMessageBox::StandardButton, QString>> buttons);
void report(QWidget* parent, const QString& what, const Error& error);

/// The size is cut to what the screen has room for.
void prepareDialog(QDialog& dialog, const QString& title, QSize size);
/// They accept and reject the dialog.
QDialogButtonBox* closingButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons);
/// It never becomes a dialog's default.
QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& run);

} // namespace sw::ui
