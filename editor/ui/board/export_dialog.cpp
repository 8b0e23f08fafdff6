#include "ui/board/export_dialog.h"
#include "formats/output.h"
#include "formats/overwriting.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "ui/board/export_list.h"
#include "ui/board/export_result.h"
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
#include <QTabWidget>

namespace sw::ui {
namespace {

QString describeRoom(const formats::PackPlan& plan) {
    if (plan.levels.empty())
        return {};
    QStringList lines;
    if (!plan.pictures.empty())
        lines << toQString(formats::describeDetail(plan)) + '.';
    lines << tr("The pack takes %1 of %2.").arg(kibibytes(plan.total), kibibytes(pack::kMaxSize));
    if (!plan.pictures.empty() && plan.least < pack::kMaxSize)
        lines << tr("With coarser pictures, there is room for %1 more.").arg(kibibytes(pack::kMaxSize - plan.least));
    return lines.join(' ');
}

class BoardExportDialog : public QDialog {
public:
    /// The dialog's result, if the list is to become a project.
    static constexpr int kAsProject = 2;

    BoardExportDialog(editor::Workspace& workspace, editor::BoardList& kept, QWidget* parent)
        : QDialog(parent), workspace_(workspace), kept_(kept),
          list_(new ExportList(kept.isProjects() ? formats::PackKind::Campaign : formats::PackKind::Collection)) {
        prepareDialog(*this, tr("Export for Board"), {1040, 640});
        notes_->setObjectName("export.notes");
        notes_->setAccessibleName(tr("What carries over"));
        notes_->setReadOnly(true);
        flashMeter_->setObjectName("export.flash-meter");
        flashMeter_->setAccessibleName(tr("Flash"));
        ramMeter_->setObjectName("export.ram-meter");
        detail_->setObjectName("export.detail");
        detail_->setWordWrap(true);
        detail_->setFixedWidth(preview_->width());
        verdict_->setObjectName("export.verdict");
        verdict_->setWordWrap(true);
        withFirmware_->setObjectName("export.firmware");
        withFirmware_->setEnabled(firmware_.has_value());
        withFirmware_->setChecked(firmware_ && kept.withFirmware());

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(makeLevelsAndResult(), 1);
        auto* totals = new QFormLayout;
        totals->addRow(tr("Flash, all levels"), flashMeter_);
        totals->addRow(tr("RAM, this level"), ramMeter_);
        ramMeter_->setMaximumHeight(fontMetrics().height() + 10);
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
        connect(list_, &ExportList::changed, this, &BoardExportDialog::showPlan);
        connect(list_, &QTreeWidget::currentItemChanged, this, &BoardExportDialog::showCurrent);
        connect(withFirmware_, &QCheckBox::clicked, this, [this](bool with) { kept_.keepFirmware(with); });
        const std::vector<editor::BoardEntry> start = kept.start();
        if (!addSources(*parent, workspace, *list_, start))
            keep();
        list_->setCurrentItem(list_->topLevelItem(0));
        showPlan();
    }

    ~BoardExportDialog() override { list_->disconnect(this); }

    const std::vector<editor::BoardEntry>& sources() const { return list_->sources(); }
    bool withFirmware() const { return withFirmware_->isChecked(); }

private:
    QLayout* makeLevelsAndResult() {
        auto* tabs = new QTabWidget;
        tabs->setObjectName("export.tabs");
        tabs->addTab(notes_, tr("This Level"));
        tabs->addTab(pictures_, tr("Pictures"));
        auto* levels = new QVBoxLayout;
        levels->addLayout(makeChooser(), 1);
        levels->addWidget(tabs, 1);
        auto* result = new QVBoxLayout;
        result->addWidget(preview_);
        result->addWidget(detail_);
        result->addStretch();
        auto* both = new QHBoxLayout;
        both->addLayout(levels, 1);
        both->addLayout(result);
        return both;
    }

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
        QPushButton* addFile = pushButton("export.add-file", tr("&Add File…"), [this] { addFiles(); });
        QPushButton* addFlashed =
            pushButton("export.add-board", tr("Add from &Board…"), [this] { addFromBoard(*this, *list_); });
        auto* side = new QVBoxLayout;
        for (QPushButton* one : {addOpen, addFile, addFlashed, up_, down_, remove_})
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
        for (const project::ProjectLevel& level :
             chooseLevelsIn(*this, workspace_, chooseInputs(this, tr("Add Levels")), MapUse::Packing))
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
        asProject_->setEnabled(list_->suitsProject());
        notes_->setPlainText(list_->notes());
        if (const formats::BoardLevel* level = list_->currentLevel())
            setMeter(*ramMeter_, level->addedRam, level->mostAddedRam,
                     tr("Adds %1 of at most %2").arg(kibibytes(level->addedRam), kibibytes(level->mostAddedRam)));
        else
            setMeter(*ramMeter_, 0, 0, {});
        if (const ExportList::Baked* baked = list_->baked(); baked && baked->pack && row >= 0)
            preview_->showLevel(*baked->pack, row);
        else
            preview_->showNothing();
    }

    void showPlan() {
        const formats::PackPlan none;
        const formats::PackPlan& plan = list_->baked() ? list_->baked()->plan : none;
        flashMeter_->setParts({{tr("Geometry"), plan.geometry + plan.play, QColor(0x5B8DEF)},
                               {tr("Textures"), plan.textures, QColor(0xE0913C)},
                               {tr("Flats"), plan.flats, QColor(0x55B57A)},
                               {tr("Sprites"), plan.sprites, QColor(0xB678D8)},
                               {tr("Tables"), plan.tables, QColor(0x8D9196)}},
                              pack::kMaxSize);
        pictures_->showPlan(plan);
        detail_->setText(describeRoom(plan));
        showTotals();
    }

    void showTotals() {
        const ExportList::Baked* baked = list_->baked();
        const formats::Bytes firmware = withFirmware_->isChecked() ? *firmware_ : "";
        if (baked)
            image_ = baked->pack.map([&](const formats::Bytes& pack) { return formats::imageOf(pack, firmware); });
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
        const Result<void> written = writeTo(path.toStdString());
        if (!written) {
            report(this, tr("The levels were not exported."), written.error());
            return;
        }
        Q_EMIT workspace_.announced(tr("Exported %1.").arg(QFileInfo(path).fileName()), false);
        accept();
    }

    Result<void> writeTo(const std::string& path) const {
        if (list_->comesFrom(toQString(path)))
            return refused("{}: levels were taken from this file; choose another name", path);
        const bool isHeader = formats::outputFormatOf(path) == formats::OutputFormat::PackHeader;
        if (const std::string lost =
                isHeader ? formats::lostByWriting(std::span<const formats::OutputLevel>(), path) : "";
            !lost.empty())
            return refused("{}: this file holds {}; choose another name", path, lost);
        return formats::writeImage(*image_, path);
    }

    editor::Workspace& workspace_;
    editor::BoardList& kept_;
    Result<formats::Bytes> firmware_ = formats::installedFirmware();
    Result<formats::FlashImage> image_;
    QString filter_;
    ExportList* list_;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    ExportPictures* pictures_ = new ExportPictures;
    ExportPreview* preview_ = new ExportPreview;
    QLabel* detail_ = plainLabel({}, "muted");
    PartsMeter* flashMeter_ = new PartsMeter;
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
