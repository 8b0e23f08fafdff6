#include "ui/playtest/timeline.h"

#include "ui/common/jumping_slider.h"
#include "ui/common/labels.h"

namespace sw::ui {

Timeline::Timeline(editor::SectorPlay& play, const Actions& actions, QWidget* view)
    : QToolBar(view), play_(play), slider_(new JumpingSlider), place_(plainLabel({}, "muted")) {
    setObjectName("timeline");
    setAttribute(Qt::WA_NoMousePropagation);
    setIconSize({18, 18});
    setFixedHeight(kHeight);
    for (const char* id : {"play.control", "play.pause-run", "play.previous-tic", "play.next-tic"})
        addAction(&actions[id]);
    slider_->setObjectName("timeline.slider");
    slider_->setAccessibleName(tr("Timeline"));
    slider_->setFocusPolicy(Qt::NoFocus);
    addWidget(slider_);
    place_->setObjectName("timeline.place");
    place_->setContentsMargins(8, 0, 6, 0);
    addWidget(place_);
    for (const char* id : {"play.restart", "view.fill"})
        addAction(&actions[id]);

    const auto seek = [this] {
        if (play_.run())
            play_.seek(slider_->value());
    };
    connect(slider_, &QSlider::valueChanged, this, seek);
    connect(slider_, &QSlider::sliderPressed, this, seek);
    connect(&play, &editor::SectorPlay::advanced, this, &Timeline::follow);
    follow();
}

void Timeline::follow() {
    const playtest::Run* run = play_.run();
    setVisible(run && !play_.controlled());
    if (isHidden())
        return;
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, run->length());
    slider_->setValue(run->tic());
    // Of one width all along the slider, which would otherwise shift under the pointer.
    const QString text = tr("tic %1 of %2");
    place_->setMinimumWidth(fontMetrics().horizontalAdvance(text.arg(run->length()).arg(run->length())) + 16);
    place_->setText(text.arg(run->tic()).arg(run->length()));
}

} // namespace sw::ui
