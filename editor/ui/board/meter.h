// A bar of bytes against a limit.
#pragma once

#include <QString>

class QProgressBar;

namespace sw::ui {

/// Shows bytes against a limit, and past it turns red and says so.
void setMeter(QProgressBar& meter, std::size_t used, std::size_t limit, const QString& text);

QString kibibytes(std::size_t bytes);

} // namespace sw::ui
