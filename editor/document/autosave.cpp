#include "document/autosave.h"

#include <ranges>

namespace sw::editor {
namespace {

/// From the first change that is not yet written. Later ones do not put it off.
constexpr int kAutosaveDelayMs = 5000;

} // namespace

Autosave::Autosave(Workspace& workspace) : workspace_(workspace) {
    delay_.setSingleShot(true);
    delay_.setInterval(kAutosaveDelayMs);
    connect(&delay_, &QTimer::timeout, this, &Autosave::writeDue);
    connect(&workspace, &Workspace::changed, this, [this](Changes what) {
        if (what & Change::Document)
            followWorkspace();
    });
    followWorkspace();
}

void Autosave::followWorkspace() {
    std::map<const Document*, Copy> closed = std::exchange(copies_, {});
    for (const auto& open : workspace_.documents()) {
        const Document* document = open.get();
        if (copies_.insert(closed.extract(document)).inserted)
            continue;
        connect(document, &Document::changed, this, [this, document](Changes what) {
            if (what & Change::History)
                followDocument(*document);
        });
        followDocument(*document);
    }
    for (auto& [document, copy] : closed)
        drop(copy);
}

void Autosave::followDocument(const Document& document) {
    Copy& copy = copies_[&document];
    if (document.modified())
        makeDue(copy);
    else
        drop(copy);
}

void Autosave::keepBesides(std::vector<UnsavedWork> work) {
    besides_ = std::move(work);
    std::ranges::for_each(copiesBesides_ | std::views::drop(besides_.size()), drop);
    copiesBesides_.resize(besides_.size());
    for (Copy& copy : copiesBesides_)
        makeDue(copy);
}

void Autosave::makeDue(Copy& copy) {
    copy.due = true;
    if (!delay_.isActive())
        delay_.start();
}

void Autosave::drop(Copy& copy) {
    if (copy.file)
        copy.file->discard();
    copy = {};
}

std::vector<Autosave::Copy*> Autosave::allCopies() {
    std::vector<Copy*> all;
    all.reserve(copies_.size() + copiesBesides_.size());
    for (auto& [document, copy] : copies_)
        all.push_back(&copy);
    for (Copy& copy : copiesBesides_)
        all.push_back(&copy);
    return all;
}

void Autosave::writeDue() {
    for (auto& [document, copy] : copies_)
        if (copy.due)
            write(copy, {document->committed(), document->origin(), document->origin().wad != nullptr});
    for (std::size_t index = 0; index < besides_.size(); ++index)
        if (copiesBesides_[index].due)
            write(copiesBesides_[index], besides_[index]);
}

void Autosave::write(Copy& copy, const UnsavedWork& work) {
    copy.due = false;
    const Result<std::shared_ptr<RecoveryFile>> file = copy.file ? copy.file : RecoveryFile::create();
    if (!file)
        return finished(copy, failure(file));
    copy.file = *file;
    // What the arguments hold is let go as soon as the write ends: a discarded file is removed only then.
    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    const auto job = [this](std::future<void> earlier, UnsavedWork unsaved, std::shared_ptr<RecoveryFile> target) {
        if (earlier.valid())
            earlier.wait();
        // By its file's name, for the copy may have been dropped meanwhile.
        outcomes_.post([this, path = target->path(), written = target->write(unsaved)] {
            for (Copy* each : allCopies())
                if (each->file && each->file->path() == path)
                    finished(*each, written);
        });
    };
    writing_ = std::async(std::launch::async, job, std::move(writing_), work, copy.file);
}

void Autosave::awaitWrites() {
    if (writing_.valid())
        writing_.wait();
}

void Autosave::finished(Copy& copy, const Result<void>& written) {
    const bool announced = std::ranges::any_of(allCopies(), &Copy::failing);
    copy.failing = !written;
    if (written)
        return;
    makeDue(copy);
    if (announced)
        return;
    Q_EMIT workspace_.announced(
        tr("Autosave is failing, so save your work yourself.\n%1").arg(QString::fromStdString(written.error().message)),
        true);
}

void Autosave::adopt(const Document& document, std::shared_ptr<RecoveryFile> file) {
    drop(copies_[&document]);
    copies_[&document] = {std::move(file), true};
}

void Autosave::flush() {
    workspace_.commands().run([this] { writeDue(); });
    awaitWrites();
}

void Autosave::discardAll() {
    for (Copy* copy : allCopies())
        drop(*copy);
    awaitWrites();
}

} // namespace sw::editor
