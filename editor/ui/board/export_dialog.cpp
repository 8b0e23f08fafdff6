#include "ui/board/export_dialog.h"

#include "document/saving.h"
#include "pack/needs.h"
#include "ui/board/export_list.h"
#include "ui/board/flash_dialog.h"
#include "ui/board/meter.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/map_chooser.h"
#include "ui/files/reading.h"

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
    BoardExportDialog(editor::Workspace& workspace, QWidget* parent) : QDialog(parent), workspace_(workspace) {
        prepareDialog(*this, tr("Export for Board"), {780, 580});
        notes_->setObjectName("export.notes");
        notes_->setAccessibleName(tr("What carries over"));
        notes_->setReadOnly(true);
        flashMeter_->setObjectName("export.flash-meter");
        verdict_->setObjectName("export.verdict");
        verdict_->setWordWrap(true);
        withFirmware_->setObjectName("export.firmware");
        withFirmware_->setEnabled(firmware_.has_value());
        withFirmware_->setChecked(firmware_.has_value());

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
        addDocument(workspace.document());
    }

    ~BoardExportDialog() override { list_->disconnect(this); }

private:
    QLayout* makeChooser() {
        QPushButton* addOpen = pushButton("export.add-open", tr("Add &Open Level"), [] {});
        addOpen->setMenu(new QMenu(addOpen));
        for (const auto& document : workspace_.documents())
            addOpen->menu()->addAction(QString(document->origin().title).replace('&', "&&"), this,
                                       [this, &open = *document] { addDocument(open); });
        up_ = pushButton("export.up", tr("Move &Up"), [this] { list_->moveCurrent(-1); });
        down_ = pushButton("export.down", tr("Move &Down"), [this] { list_->moveCurrent(1); });
        remove_ = pushButton("export.remove", tr("&Remove"), [this] { list_->removeCurrent(); });
        auto* side = new QVBoxLayout;
        for (QPushButton* one :
             {addOpen, pushButton("export.add-file", tr("&Add File…"), [this] { addFiles(); }), up_, down_, remove_})
            side->addWidget(one);
        side->addStretch();
        auto* chooser = new QHBoxLayout;
        chooser->addWidget(list_, 1);
        chooser->addLayout(side);
        return chooser;
    }

    void addDocument(const editor::Document& document) {
        list_->add(editor::outputOf(document), document.origin().sourcePath);
    }

    Result<void> addFile(const formats::LevelFile& file) {
        const QFileInfo info(toQString(file.path()));
        const std::vector<std::size_t> chosen = chooseMaps(file, this);
        const auto assets = chosen.empty()
                                ? std::nullopt
                                : readWithProgress(this, tr("Reading textures…"), [file] { return file.assets(); });
        if (!assets)
            return {};
        auto index = chosen.begin();
        for (const Result<Level>& level : loadLevels(file, chosen, this)) {
            if (!level)
                return failure(level);
            const std::string& name = file.levels()[*index++].name;
            list_->add({*level, name.empty() ? info.completeBaseName().toStdString() : name, *assets}, info.filePath());
        }
        return {};
    }

    void addFiles() {
        for (const QString& path : chooseInputs(this, tr("Add Levels"))) {
            const auto read = readLevelFile(path, this);
            if (!read)
                return;
            const Result<void> added = read->and_then([&](const auto& file) { return addFile(file); });
            if (!added)
                report(this, tr("The level cannot be added."), added.error());
        }
    }

    void showCurrent() {
        const int row = list_->currentIndex().row();
        up_->setEnabled(row > 0);
        down_->setEnabled(row >= 0 && row + 1 < list_->topLevelItemCount());
        remove_->setEnabled(row >= 0);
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
    QPushButton* flash_ = nullptr;
    QPushButton* save_ = nullptr;
};

} // namespace

void exportForBoard(editor::Workspace& workspace, QWidget* parent) {
    BoardExportDialog(workspace, parent).exec();
}

} // namespace sw::ui
