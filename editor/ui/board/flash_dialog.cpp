#include "ui/board/flash_dialog.h"

#include "document/flasher.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace sw::ui {
namespace {

class FlashDialog : public QDialog {
public:
    FlashDialog(std::optional<formats::FlashImage> image, QWidget* parent)
        : QDialog(parent), writes_(image.has_value()), flasher_(std::move(image)) {
        setWindowTitle(writes_ ? tr("Flash Board") : tr("Read from Board"));
        status_->setObjectName("flash.status");
        status_->setWordWrap(true);
        status_->setFixedWidth(520);
        bar_->setTextVisible(false);
        log_->setObjectName("flash.log");
        log_->setAccessibleName(tr("Log"));
        log_->setReadOnly(true);
        log_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        log_->hide();
        auto* buttons = new QDialogButtonBox;
        close_ = buttons->addButton(QDialogButtonBox::Cancel);
        close_->setDefault(true);
        QPushButton* showLog = buttons->addButton(tr("Show &Log"), QDialogButtonBox::ResetRole);
        showLog->setObjectName("flash.show-log");
        showLog->setCheckable(true);

        auto* layout = new QVBoxLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        for (QWidget* part : std::initializer_list<QWidget*>{status_, bar_, log_, buttons})
            layout->addWidget(part);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(showLog, &QPushButton::toggled, this, [this](bool shown) {
            log_->setPlainText(flasher_.log());
            log_->setVisible(shown);
        });
        connect(&flasher_, &editor::Flasher::progressed, this, [this](const QString& stage, int percent) {
            tell(stage + "…");
            bar_->setValue(percent);
        });
        connect(&flasher_, &editor::Flasher::failed, this, [this](const QString& reason) {
            finish((writes_ ? tr("The board was not flashed: %1.") : tr("The board was not read: %1.")).arg(reason));
        });
        connect(&flasher_, &editor::Flasher::succeeded, this, [this](const formats::Bytes& bytes) {
            if (writes_)
                return finish(tr("The board was flashed. Its settings, scores and edited mazes are kept."));
            flash = bytes;
            accept();
        });
    }

    /// The dialog stays until the tool has let go of the board.
    void reject() override {
        if (finished_)
            return QDialog::reject();
        tell(tr("Cancelling…"));
        flasher_.cancel();
    }

    std::optional<formats::Bytes> flash;

private:
    void tell(const QString& status) {
        status_->setText(status);
        log_->setPlainText(flasher_.log());
        log_->moveCursor(QTextCursor::End);
    }

    void finish(const QString& status) {
        finished_ = true;
        close_->setText(tr("Close"));
        bar_->hide();
        tell(status);
    }

    bool writes_;
    bool finished_ = false;
    editor::Flasher flasher_;
    QLabel* status_ = plainLabel();
    QProgressBar* bar_ = new QProgressBar;
    QPlainTextEdit* log_ = new QPlainTextEdit;
    QPushButton* close_ = nullptr;
};

} // namespace

void flashBoard(formats::FlashImage image, QWidget* parent) {
    FlashDialog(std::move(image), parent).exec();
}

std::optional<formats::Bytes> readBoard(QWidget* parent) {
    FlashDialog dialog(std::nullopt, parent);
    dialog.exec();
    return dialog.flash;
}

} // namespace sw::ui
