#include "ui/common/progress.h"

#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

#include <atomic>
#include <future>
#include <thread>

namespace sw::ui {
namespace {

constexpr int kProgressPollMs = 20;

/// Steps on a thread of their own. Destroying it waits for the step under way.
class SteppedWork : public QObject {
public:
    SteppedWork(std::size_t count, ProgressStep step)
        : thread_([this, count, step = std::move(step)](const std::stop_token& stop) {
              for (; done_ < count && !stop.stop_requested(); ++done_)
                  step(done_, stop);
              end_.set_value();
          }) {}

    std::size_t done() const { return done_; }
    bool endsWithin(std::chrono::milliseconds time) const { return ended_.wait_for(time) == std::future_status::ready; }
    bool hasEnded() const { return endsWithin({}); }
    void cancel() { thread_.request_stop(); }

private:
    std::atomic<std::size_t> done_ = 0;
    std::promise<void> end_;
    std::future<void> ended_ = end_.get_future();
    std::jthread thread_; ///< Last, so that it starts last and is joined first.
};

/// Lets the work come to a stop unseen. The application waits for it, should it quit first.
void abandon(std::unique_ptr<SteppedWork> owned) {
    SteppedWork* work = owned.release();
    work->setParent(qApp);
    work->setObjectName("abandonedWork");
    auto* poll = new QTimer(work);
    QObject::connect(poll, &QTimer::timeout, work, [work] {
        if (work->hasEnded())
            work->deleteLater();
    });
    poll->start(kProgressPollMs);
}

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& text, SteppedWork& work, OnCancel onCancel)
        : QDialog(parent), work_(work), onCancel_(onCancel), label_(plainLabel(text)) {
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
        work_.cancel();
        cancelled = true;
        label_->setText(tr("Cancelling…"));
        if (onCancel_ == OnCancel::Abandon)
            QDialog::reject();
    }

    QProgressBar* const bar = new QProgressBar;
    bool cancelled = false;

private:
    SteppedWork& work_;
    OnCancel onCancel_;
    QLabel* label_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& text, std::size_t count, OnCancel onCancel, ProgressStep step) {
    auto work = std::make_unique<SteppedWork>(count, std::move(step));
    // Work that ends in this time shows no dialog, and lets no event in.
    if (work->endsWithin(editor::kUnseenWork))
        return true;

    ProgressDialog dialog(parent, text, *work, onCancel);
    dialog.bar->setRange(0, count > 1 ? static_cast<int>(count) : 0);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        dialog.bar->setValue(static_cast<int>(work->done()));
        if (work->hasEnded())
            dialog.accept();
    });
    poll.start(kProgressPollMs);
    dialog.exec();
    if (dialog.cancelled && onCancel == OnCancel::Abandon)
        abandon(std::move(work));
    return !dialog.cancelled;
}

editor::EditRunner editsWithProgress(QWidget* parent) {
    return [parent](const std::string& label, const editor::Edit& edit) {
        return readWithProgress(parent, toQString(label) + "…", edit);
    };
}

} // namespace sw::ui
