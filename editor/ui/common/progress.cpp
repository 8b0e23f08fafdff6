#include "ui/common/progress.h"

#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace sw::ui {
namespace {

constexpr int kProgressPollMs = 20;

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& text, QThread& thread, OnCancel onCancel)
        : QDialog(parent), thread_(thread), onCancel_(onCancel), label_(plainLabel(text)) {
        setObjectName("progress");
        setMinimumWidth(380);
        bar->setAccessibleName(text);
        auto* buttons = closingButtons(*this, QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label_);
        layout->addWidget(bar);
        layout->addWidget(buttons);
    }

    void reject() override {
        thread_.requestInterruption();
        cancelled = true;
        label_->setText(tr("Cancelling…"));
        if (onCancel_ == OnCancel::Abandon)
            QDialog::reject();
    }

    QProgressBar* const bar = new QProgressBar;
    bool cancelled = false;

private:
    QThread& thread_;
    OnCancel onCancel_;
    QLabel* label_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& text, std::size_t count, OnCancel onCancel,
                     std::function<void(std::size_t)> step) {
    const auto done = std::make_shared<std::atomic<std::size_t>>(0);
    std::unique_ptr<QThread> thread(QThread::create([done, count, step = std::move(step)] {
        for (; *done < count && !QThread::currentThread()->isInterruptionRequested(); ++*done)
            step(*done);
    }));
    thread->start();
    // Work that ends in this time shows no dialog, and lets no event in.
    if (thread->wait(QDeadlineTimer(editor::kUnseenWork)))
        return true;

    ProgressDialog dialog(parent, text, *thread, onCancel);
    dialog.bar->setRange(0, count > 1 ? static_cast<int>(count) : 0);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        dialog.bar->setValue(static_cast<int>(*done));
        if (thread->isFinished())
            dialog.accept();
    });
    poll.start(kProgressPollMs);
    dialog.exec();
    if (dialog.cancelled && onCancel == OnCancel::Abandon) {
        QObject::connect(thread.get(), &QThread::finished, thread.get(), &QObject::deleteLater);
        // The application waits for it, should it quit first.
        thread.release()->setParent(qApp);
    } else {
        thread->wait();
    }
    return !dialog.cancelled;
}

editor::EditRunner editsWithProgress(QWidget* parent) {
    return [parent](const std::string& label, const editor::Edit& edit) {
        return readWithProgress(parent, toQString(label) + "…", edit);
    };
}

} // namespace sw::ui
