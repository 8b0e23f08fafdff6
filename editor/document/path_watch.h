// Tells when files, or anything in folders, may have changed. It takes no processor time until then.
#pragma once

#include "document/latest_result.h"

#include <QSet>
#include <QStringList>
#include <QTimer>

#include <map>
#include <memory>

class QSocketNotifier;

namespace sw::editor {

/// It takes one of the system's watches for each folder, and none for a file. QFileSystemWatcher would need one for
/// each file, to hear of one that is written in place. Where the system has no watch to give, it calls at intervals.
class PathWatch {
public:
    /// `stirred` is called a moment after a change. It may be called when nothing has changed.
    explicit PathWatch(std::function<void()> stirred);
    ~PathWatch();

    /// The paths need not exist. `stirred` is called once they are watched, for what may have happened until then.
    void follow(const QStringList& paths);

private:
    /// The names that matter in each folder. An empty name stands for all.
    using Folders = std::map<QString, QSet<QString>>;

    static Folders foldersOf(const QStringList& paths, const std::stop_token& stop);
    void renew();
    /// Returns whether all are watched.
    bool watch(const Folders& folders);
    void readEvents();

    std::function<void()> stirred_;
    QStringList paths_;
    int queue_ = -1;
    std::unique_ptr<QSocketNotifier> notifier_;
    std::map<int, QSet<QString>> watches_;
    QTimer settle_;
    LatestResult<Folders> listed_;
};

} // namespace sw::editor
