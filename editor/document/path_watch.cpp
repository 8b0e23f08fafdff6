#include "document/path_watch.h"

#include <QDir>
#include <QSocketNotifier>

#ifdef Q_OS_LINUX
#include <sys/inotify.h>
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>

namespace sw::editor {
namespace {

/// A program that saves by renaming takes several steps.
constexpr int kSettleMs = 200;
constexpr int kUnwatchedIntervalMs = 1500;
/// A quarter of the fewest watches that a system gives a user.
constexpr std::size_t kMostWatchedFolders = 2048;

} // namespace

PathWatch::PathWatch(std::function<void()> stirred) : stirred_(std::move(stirred)) {
    settle_.setSingleShot(true);
    QObject::connect(&settle_, &QTimer::timeout, [this] { renew(); });
}

void PathWatch::follow(const QStringList& paths) {
    if (paths == paths_)
        return;
    paths_ = paths;
    listed_.cancel();
    renew();
}

PathWatch::Folders PathWatch::foldersOf(const QStringList& paths, const std::stop_token& stop) {
    Folders folders;
    QStringList waiting;
    for (const QString& path : paths) {
        // Of what is missing or in an archive, the first step that exists.
        QFileInfo entry(QFileInfo(path).absoluteFilePath());
        while (!QFileInfo(entry.path()).isDir() && entry.path() != entry.filePath())
            entry.setFile(entry.path());
        folders[entry.path()] << entry.fileName();
        const QFileInfo real(entry.canonicalFilePath());
        if (real.exists())
            folders[real.path()] << real.fileName();
        if (real.isDir())
            waiting << real.filePath();
    }
    while (!waiting.empty() && folders.size() <= kMostWatchedFolders && !stop.stop_requested()) {
        const QString folder = waiting.takeFirst();
        if (folders[folder].contains(QString()))
            continue;
        folders[folder] << QString();
        for (const QFileInfo& inner : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted))
            waiting << inner.canonicalFilePath();
    }
    return folders;
}

void PathWatch::renew() {
    listed_.request(std::bind_front(foldersOf, paths_), [this](const Folders& folders) {
        if (!watch(folders) || folders.size() > kMostWatchedFolders)
            settle_.start(kUnwatchedIntervalMs);
        stirred_();
    });
}

#ifdef Q_OS_LINUX

PathWatch::~PathWatch() {
    notifier_.reset();
    if (queue_ >= 0)
        close(queue_);
}

bool PathWatch::watch(const Folders& folders) {
    if (queue_ < 0 && !folders.empty()) {
        queue_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        if (queue_ < 0)
            return false;
        notifier_ = std::make_unique<QSocketNotifier>(queue_, QSocketNotifier::Read);
        QObject::connect(notifier_.get(), &QSocketNotifier::activated, [this] { readEvents(); });
    }
    constexpr std::uint32_t kEvents = IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE;
    const auto former = std::exchange(watches_, {});
    bool all = true;
    for (const auto& [folder, names] : folders) {
        const int id = inotify_add_watch(queue_, QFile::encodeName(folder).constData(), kEvents);
        if (id >= 0)
            watches_[id] += names;
        else if (errno != EACCES)
            all = false;
    }
    for (const auto& [id, names] : former)
        if (!watches_.contains(id))
            inotify_rm_watch(queue_, id);
    return all;
}

void PathWatch::readEvents() {
    std::array<char, 16384> buffer{};
    const ssize_t size = read(queue_, buffer.data(), buffer.size());
    for (ssize_t at = 0; at < size;) {
        inotify_event event{};
        std::memcpy(&event, &buffer[at], sizeof event);
        at += sizeof event;
        const QString name = event.len > 0 ? QFile::decodeName(&buffer[at]) : QString();
        at += event.len;
        const auto names = watches_.find(event.wd);
        const bool matters = names != watches_.end() &&
                             (name.isEmpty() || names->second.contains(name) || names->second.contains(QString()));
        // A timer that is running is left to run, or a file that is written without pause would hide all others.
        if ((matters || (event.mask & IN_Q_OVERFLOW) != 0) && !settle_.isActive())
            settle_.start(kSettleMs);
    }
}

#else

PathWatch::~PathWatch() = default;

bool PathWatch::watch(const Folders& folders) {
    return folders.empty();
}

#endif

} // namespace sw::editor
