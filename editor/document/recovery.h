// Recovery files, each a copy of one document's unsaved work: a line of JSON, then the text of a `.level`.
#pragma once

#include "document/document.h"

#include <QLockFile>

#include <atomic>

namespace sw::editor {

struct UnsavedWork {
    Level level;
    Origin origin; ///< A file keeps neither `assets` nor `wad`.
    bool inWad = false;
    std::string mod; ///< That of its WAD, in what was read from a file.
};

/// Only the editor that holds a file's lock touches the file. A lock ends with its process.
class RecoveryFile {
public:
    /// Under a name that no file has yet.
    static Result<std::shared_ptr<RecoveryFile>> create();
    /// Those that no running editor holds, oldest first.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned();

    explicit RecoveryFile(const QString& path);
    ~RecoveryFile();

    const QString& path() const { return path_; }
    Result<UnsavedWork> read() const;
    /// Atomic, and safe on any thread.
    Result<void> write(const UnsavedWork& work) const;
    /// The file goes with the last pointer to it, and so after any write that is under way.
    void discard() { discarded_ = true; }

private:
    QString path_;
    QLockFile lock_;
    std::atomic<bool> discarded_ = false;
};

} // namespace sw::editor
