// The warnings that were dismissed in one document, kept in step with the file beside its own.
#pragma once

#include "document/document.h"
#include "project/dismissed_file.h"

namespace sw::editor {

/// A change is written at once, and is no edit of the level. A document without a file of its own, such as a new level
/// or a map of a game, keeps them until it is saved.
class DismissedWarnings : public QObject {
    Q_OBJECT

public:
    /// The document owns it. The first call reads the file.
    static DismissedWarnings& of(Document& document);

    const check::Dismissals& all() const { return dismissals_; }
    /// Whether they will be known after a restart, as things stand.
    bool hasFile() const { return place_.has_value(); }

    void dismiss(const check::Dismissals& warnings);
    void bringBack(const check::Dismissals& warnings);

private:
    explicit DismissedWarnings(Document& document);

    /// Another editor, or version control, may have changed the file.
    void read();
    void write();
    void follow(const Origin& former);

    Document& document_;
    std::optional<project::DismissedPlace> place_;
    check::Dismissals dismissals_;
    bool unwritten_ = false; ///< The file lacks a change, so to read it would lose that.
};

} // namespace sw::editor
