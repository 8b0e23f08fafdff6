// Keeps a recovery file for each document for as long as it has unsaved changes.
#pragma once

#include "document/recovery.h"
#include "document/workspace.h"

#include <QThreadPool>
#include <QTimer>

#include <map>

namespace sw::editor {

/// Its end leaves the files where they are, as a kill does.
class Autosave : public QObject {
public:
    explicit Autosave(Workspace& workspace);

    /// `file` holds the work of `document`, which is modified.
    void adopt(const Document& document, std::shared_ptr<RecoveryFile> file);
    /// Work that is in no document. It takes the place of what was given before.
    void keepBesides(std::vector<UnsavedWork> work);
    /// Writes what is due, with what is being typed in a field, and waits for it.
    void flush();
    /// For when the user has let all unsaved work go.
    void discardAll();

private:
    struct Copy {
        std::shared_ptr<RecoveryFile> file;
        bool due = false;
        bool failing = false; ///< Its last write failed.
    };

    void followWorkspace();
    void followDocument(const Document& document);
    void makeDue(Copy& copy);
    void writeDue();
    void write(Copy& copy, const UnsavedWork& work);
    void finished(Copy& copy, const Result<void>& written);
    std::vector<Copy*> allCopies();
    static void drop(Copy& copy);

    Workspace& workspace_;
    std::map<const Document*, Copy> copies_;
    std::vector<UnsavedWork> besides_;
    std::vector<Copy> copiesBesides_; ///< One for each of `besides_`.
    QTimer delay_;
    QThreadPool writer_; ///< Of one thread, so that writes keep their order.
};

} // namespace sw::editor
