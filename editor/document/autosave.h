// Keeps a recovery file for each document for as long as it has unsaved changes.
#pragma once

#include "document/mailbox.h"
#include "document/recovery.h"
#include "document/workspace.h"

#include <QTimer>

#include <future>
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
    void awaitWrites();
    void finished(Copy& copy, const Result<void>& written);
    std::vector<Copy*> allCopies();
    static void drop(Copy& copy);

    Workspace& workspace_;
    std::map<const Document*, Copy> copies_;
    std::vector<UnsavedWork> besides_;
    std::vector<Copy> copiesBesides_; ///< One for each of `besides_`.
    QTimer delay_;
    Mailbox outcomes_;
    std::future<void> writing_; ///< The last write, which waits for the one before so that they keep their order.
};

} // namespace sw::editor
