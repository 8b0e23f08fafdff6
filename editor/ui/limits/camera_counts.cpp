#include "ui/limits/camera_counts.h"

#include "document/sector_play.h"
#include "ui/art/tag.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/limits/limit_words.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace sw::ui {
namespace {

using limits::kResources;
using limits::Resource;

// In pixels.
constexpr int kCountsMargin = 8;
constexpr int kCountsPadding = 7;
constexpr int kCountsBar = 2;

QString countOfLimit(int count, int limit) {
    return QString("%L1 / %L2").arg(count).arg(limit);
}

QStringList linesOfCounts(const limits::Counts& counts, const limits::Counts& sizes) {
    QStringList lines;
    for (const Resource resource : kResources)
        lines << titleOf(resource) + ' ' + countOfLimit(counts[resource], sizes[resource]);
    return lines;
}

/// Calls `refresh` whenever the counts for the camera may have changed.
template <class Refresh>
void followCounts(editor::Workspace& workspace, editor::LimitWatch& watch, QObject* receiver, Refresh refresh) {
    QObject::connect(&watch, &editor::LimitWatch::changed, receiver, refresh);
    QObject::connect(&workspace.sectorPlay(), &editor::SectorPlay::switched, receiver, refresh);
    QObject::connect(&workspace, &editor::Workspace::changed, receiver, [refresh](editor::Changes what) {
        if (what.testAnyFlags(editor::Change::Camera | editor::Change::Settings))
            refresh();
    });
}

/// Visplanes, unless another table is nearly full and fuller. The name then seldom changes.
Resource mostTelling(const limits::Counts& counts, const limits::Counts& sizes) {
    const auto share = [&](Resource resource) { return limits::shareOf(counts, sizes, resource); };
    const auto urgency = [&](Resource resource) {
        return std::pair(limits::stopsTheGame(resource) && share(resource) > 1, share(resource));
    };
    const Resource fullest = std::ranges::max(kResources, {}, urgency);
    return share(fullest) >= limits::kNearLimit ? fullest : Resource::Visplanes;
}

class LimitFigure : public QToolButton {
public:
    LimitFigure(editor::Workspace& workspace, editor::LimitWatch& watch) : workspace_(workspace), watch_(watch) {
        setObjectName("limits.figure");
        setAccessibleName(tr("Vanilla's limits for the camera"));
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(fontMetrics().horizontalAdvance(tr("Visplanes ~000 / 000")) + 12, fontMetrics().height() + 2);
        followCounts(workspace, watch, this, [this] { refresh(); });
        hide();
    }

private:
    void refresh() {
        setVisible(watch_.portHasLimits());
        const bool counts = watch_.portHasLimits() && !workspace_.sectorPlay().run();
        const std::optional<limits::Counts> seen = counts ? watch_.atCamera() : std::nullopt;
        if (!seen) {
            setText(titleOf(Resource::Visplanes) + " –");
            setToolTip(plainTip(watch_.origin() ? QString() : nodesExplained(watch_)));
            showIn(theme().muted);
            return;
        }
        const limits::Counts sizes = watch_.sizes();
        const Resource resource = mostTelling(*seen, sizes);
        const QString figure = resource == Resource::Openings
                                   ? QString("%1%").arg(100 * seen->openings / sizes.openings)
                                   : countOfLimit((*seen)[resource], sizes[resource]);
        setText(titleOf(resource) + (watch_.origin() == limits::NodeOrigin::Draft ? " ~" : " ") + figure);
        setToolTip(plainTip(tr("What the camera's view takes of the original game's tables:\n%1\n%2\nClick to show or "
                               "hide them in the 3-D view.")
                                .arg(linesOfCounts(*seen, sizes).join('\n'), nodesExplained(watch_))));
        showIn(colourOfShare(limits::shareOf(*seen, sizes, resource)));
    }

    /// To set a style sheet is slow, and the camera moves at every frame.
    void showIn(const QColor& colour) {
        if (colour != colour_)
            setStyleSheet(QString("QToolButton { color: %1; }").arg(colour.name()));
        colour_ = colour;
    }

    editor::Workspace& workspace_;
    editor::LimitWatch& watch_;
    QColor colour_;
};

} // namespace

QWidget* makeLimitFigure(editor::Workspace& workspace, editor::LimitWatch& watch, QAction& showAll) {
    auto* figure = new LimitFigure(workspace, watch);
    QObject::connect(figure, &QToolButton::clicked, &showAll, &QAction::trigger);
    return figure;
}

CameraCounts::CameraCounts(editor::Workspace& workspace, editor::LimitWatch& watch, QWidget& view)
    : QWidget(&view), workspace_(workspace), watch_(watch) {
    setObjectName("limits.counts");
    setAccessibleName(tr("Vanilla's limits for the camera"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    followCounts(workspace, watch, this, [this] { refresh(); });
    hide();
}

QString CameraCounts::footing() const {
    const bool open = watch_.origin() && watch_.wishes().doors == limits::Doors::Open;
    return nodesBriefly(watch_) + (open ? tr(" · doors open") : QString());
}

void CameraCounts::refresh() {
    setVisible(watch_.wishes().cameraCounts && !workspace_.document().isMaze() && !workspace_.sectorPlay().run());
    if (isHidden())
        return;
    counts_ = watch_.atCamera();
    setAccessibleDescription(
        ((counts_ ? linesOfCounts(*counts_, watch_.sizes()) : QStringList()) << footing()).join('\n'));
    const int rows = counts_ ? static_cast<int>(kResources.size()) : 0;
    const int textWidth = std::max(fontMetrics().horizontalAdvance(tr("Openings  00,000 / 00,000")),
                                   fontMetrics().horizontalAdvance(footing()));
    setGeometry(kCountsMargin, kCountsMargin, textWidth + 2 * kCountsPadding,
                rows * (fontMetrics().height() + 2 * kCountsBar) + fontMetrics().height() + 2 * kCountsPadding);
    update();
}

void CameraCounts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPlate(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    QRectF row(kCountsPadding, kCountsPadding, width() - 2 * kCountsPadding, fontMetrics().height());
    const limits::Counts sizes = watch_.sizes();
    for (const Resource resource : counts_ ? std::span(kResources) : std::span<const Resource>()) {
        const double share = limits::shareOf(*counts_, sizes, resource);
        const bool isNear = share >= limits::kNearLimit;
        painter.setPen(isNear ? colourOfShare(share) : theme().text);
        painter.drawText(row, Qt::AlignLeft, titleOf(resource));
        painter.drawText(row, Qt::AlignRight, countOfLimit((*counts_)[resource], sizes[resource]));
        QRectF bar(row.bottomLeft(), QSizeF(row.width(), kCountsBar));
        painter.fillRect(bar, faded(theme().muted, 70));
        bar.setWidth(bar.width() * std::min(share, 1.0));
        painter.fillRect(bar, isNear ? colourOfShare(share) : theme().accent);
        row.translate(0, row.height() + 2 * kCountsBar);
    }
    painter.setPen(theme().muted);
    painter.drawText(row, Qt::AlignLeft, footing());
}

} // namespace sw::ui
