#include "ui/board/export_dialog.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "pack/needs.h"
#include "ui/board/export_list.h"
#include "ui/board/export_sources.h"
#include "ui/board/flash_dialog.h"
#include "ui/board/meter.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/project/project_commands.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace sw::ui {
namespace {

class BoardExportDialog : public QDialog {
public:
    /// The dialog's result, if the list is to become a project.
    static constexpr int kAsProject = 2;

    BoardExportDialog(editor::Workspace& workspace, editor::BoardList& kept, QWidget* parent)
        : QDialog(parent), workspace_(workspace), kept_(kept) {
        prepareDialog(*this, tr("Export for Board"), {780, 580});
        notes_->setObjectName("export.notes");
        notes_->setAccessibleName(tr("What carries over"));
        notes_->setReadOnly(true);
        flashMeter_->setObjectName("export.flash-meter");
        verdict_->setObjectName("export.verdict");
        verdict_->setWordWrap(true);
        withFirmware_->setObjectName("export.firmware");
        withFirmware_->setEnabled(firmware_.has_value());
        withFirmware_->setChecked(firmware_ && kept.withFirmware());

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(makeChooser(), 3);
        layout->addWidget(notes_, 2);
        auto* totals = new QFormLayout;
        totals->addRow(tr("Flash, all levels"), flashMeter_);
        totals->addRow(tr("RAM, largest level"), ramMeter_);
        for (QProgressBar* meter : {flashMeter_, ramMeter_})
            meter->setMaximumHeight(fontMetrics().height() + 10);
        layout->addLayout(totals);
        layout->addWidget(withFirmware_);
        if (!firmware_) {
            QLabel* why = plainLabel(tr("Not available: %1.").arg(toQString(firmware_.error().message)), "muted");
            why->setWordWrap(true);
            layout->addWidget(why);
        }
        layout->addWidget(verdict_);
        auto* buttons = closingButtons(*this, QDialogButtonBox::Close);
        flash_ = pushButton("export.flash", tr("&Flash Board"), [this] { flashBoard(*image_, this); });
        save_ = pushButton("export.save", tr("&Export…"), [this] { save(); });
        buttons->addButton(flash_, QDialogButtonBox::ActionRole);
        buttons->addButton(save_, QDialogButtonBox::ActionRole);
        layout->addWidget(buttons);
        save_->setDefault(true);

        connect(withFirmware_, &QCheckBox::toggled, this, &BoardExportDialog::showTotals);
        connect(list_, &ExportList::changed, this, &BoardExportDialog::showTotals);
        connect(list_, &QTreeWidget::currentItemChanged, this, &BoardExportDialog::showCurrent);
        connect(withFirmware_, &QCheckBox::clicked, this, [this](bool with) { kept_.keepFirmware(with); });
        const std::vector<editor::BoardEntry> start = kept.start();
        if (!addSources(*parent, workspace, *list_, start))
            keep();
        list_->setCurrentItem(list_->topLevelItem(0));
        showTotals();
    }

    ~BoardExportDialog() override { list_->disconnect(this); }

    const std::vector<editor::BoardEntry>& sources() const { return list_->sources(); }
    bool withFirmware() const { return withFirmware_->isChecked(); }

private:
    QLayout* makeChooser() {
        QPushButton* addOpen = pushButton("export.add-open", tr("Add &Open Level"), [] {});
        addOpen->setMenu(new QMenu(addOpen));
        for (const auto& document : workspace_.documents())
            addOpen->menu()->addAction(QString(document->origin().title).replace('&', "&&"), this,
                                       [this, &open = *document] { add({editor::boardEntryOf(open)}); });
        up_ = pushButton("export.up", tr("Move &Up"), [this] { moveLevel(-1); });
        down_ = pushButton("export.down", tr("Move &Down"), [this] { moveLevel(1); });
        remove_ = pushButton("export.remove", tr("&Remove"), [this] {
            list_->removeCurrent();
            keep();
        });
        auto* side = new QVBoxLayout;
        for (QPushButton* one :
             {addOpen, pushButton("export.add-file", tr("&Add File…"), [this] { addFiles(); }), up_, down_, remove_})
            side->addWidget(one);
        side->addStretch();
        asProject_ = pushButton("export.project", tr("Make &Project…"), [this] { done(kAsProject); });
        asProject_->setToolTip(tr("Keep this list as a project, which one key builds again"));
        side->addWidget(asProject_);
        auto* chooser = new QHBoxLayout;
        chooser->addWidget(list_, 1);
        chooser->addLayout(side);
        return chooser;
    }

    void keep() { kept_.keep(list_->sources()); }

    void add(const std::vector<editor::BoardEntry>& entries) {
        addSources(*this, workspace_, *list_, entries);
        keep();
    }

    void addFiles() {
        std::vector<editor::BoardEntry> entries;
        for (const project::ProjectLevel& level : chooseLevelsIn(*this, chooseInputs(this, tr("Add Levels"))))
            entries.push_back({level, editor::documentOf(workspace_, level)});
        if (!entries.empty())
            add(entries);
    }

    void moveLevel(int by) {
        list_->moveCurrent(by);
        keep();
    }

    void showCurrent() {
        const int row = list_->currentIndex().row();
        up_->setEnabled(row > 0);
        down_->setEnabled(row >= 0 && row + 1 < list_->topLevelItemCount());
        remove_->setEnabled(row >= 0);
        asProject_->setEnabled(row >= 0);
        notes_->setPlainText(list_->notes());
    }

    void showTotals() {
        const std::vector<formats::BoardLevel> levels = list_->levels();
        const auto show = [](QProgressBar& meter, std::size_t used, std::size_t limit) {
            setMeter(meter, used, limit, tr("%1 of %2").arg(kibibytes(used), kibibytes(limit)));
        };
        std::size_t ram = 0;
        for (const formats::BoardLevel& level : levels)
            ram = std::max(ram, level.ram);
        show(*flashMeter_, formats::measureForBoard(levels).total, pack::kMaxSize);
        show(*ramMeter_, ram, pack::kLevelRam);

        formats::Warnings shownByLevel;
        image_ = formats::boardImage(levels, withFirmware_->isChecked() ? *firmware_ : "", shownByLevel);
        if (const QStringList faulty = list_->faulty(); image_ && !faulty.empty())
            image_ = refused("mend the errors of {}", faulty.join(", ").toStdString());
        const bool ready = list_->measured() && image_;
        flash_->setEnabled(ready);
        save_->setEnabled(ready);
        if (!list_->measured())
            verdict_->setText(tr("Measuring…"));
        else if (!image_)
            verdict_->setText(tr("Cannot be exported: %1.").arg(toQString(image_.error().message)));
        else
            verdict_->setText(
                tr("%1, to be written at %2. The board's saves are left as they are.")
                    .arg(kibibytes(image_->bytes.size()), toQString(fmt::format("0x{:08X}", image_->address))));
        showCurrent();
    }

    void save() {
        QStringList filters{tr("Binary (*.bin)"), tr("Intel HEX (*.hex)")};
        if (!withFirmware_->isChecked())
            filters << tr("C array (*.h)");
        const QString path =
            chooseOutput(this, windowTitle(), withFirmware_->isChecked() ? "board" : "pack", filters, filter_);
        if (path.isEmpty())
            return;
        const Result<void> written =
            list_->comesFrom(path)
                ? refused("{}: levels were taken from this file; choose another name", path.toStdString())
                : formats::writeImage(*image_, path.toStdString());
        if (!written) {
            report(this, tr("The levels were not exported."), written.error());
            return;
        }
        Q_EMIT workspace_.announced(tr("Exported %1.").arg(QFileInfo(path).fileName()), false);
        accept();
    }

    editor::Workspace& workspace_;
    editor::BoardList& kept_;
    Result<formats::Bytes> firmware_ = formats::installedFirmware();
    Result<formats::FlashImage> image_;
    QString filter_;
    ExportList* list_ = new ExportList;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QProgressBar* flashMeter_ = new QProgressBar;
    QProgressBar* ramMeter_ = new QProgressBar;
    QCheckBox* withFirmware_ = new QCheckBox(tr("&With the firmware, which a board needs the first time"));
    QLabel* verdict_ = plainLabel({}, "heading");
    QPushButton* up_ = nullptr;
    QPushButton* down_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* asProject_ = nullptr;
    QPushButton* flash_ = nullptr;
    QPushButton* save_ = nullptr;
};

void exportForBoard(QWidget& window, editor::Workspace& workspace, const Actions& actions, editor::BoardList& kept) {
    BoardExportDialog dialog(workspace, kept, &window);
    if (dialog.exec() != BoardExportDialog::kAsProject)
        return;
    project::Project project{.board = {dialog.withFirmware()}};
    for (const editor::BoardEntry& source : dialog.sources()) {
        const std::optional<project::ProjectLevel> level =
            source.level.file.empty() ? savedEntryOf(workspace, actions, *source.document) : source.level;
        if (!level)
            return;
        editor::adoptLevels(project, {&*level, 1});
    }
    createProject(window, workspace, project);
}

} // namespace

void addBoardExport(QWidget& window, editor::Workspace& workspace, Actions& actions) {
    auto* kept = new editor::BoardList(workspace, &actions);
    actions.add(Menu::File, {.id = "file.export-board",
                             .text = tr("Export for &Board…"),
                             .keys = "Ctrl+Shift+B",
                             .run = [&, kept] { exportForBoard(window, workspace, actions, *kept); },
                             .icon = "board"});
}

} // namespace sw::ui
