// Labels and tool tips that show any text as it is, never as markup.
#pragma once

#include <QLabel>

namespace sw::ui {

/// `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// For a tool tip, which would otherwise guess at markup.
QString plainTip(const QString& text);

/// A muted line that takes what room there is, and ends in an ellipsis where that is too little.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

    /// The tool tip has all of it, with a line for each clause between " · ".
    void setWhole(const QString& whole);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setWhole(whole_); }

private:
    QString whole_;
};

} // namespace sw::ui
