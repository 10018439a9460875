#include "ui/shell/exchange_dialogs.h"

#include "core/base/phrase.h"
#include "core/exchange/marks.h"
#include "core/system/files.h"
#include "core/workflows/transfer/export.h"
#include "core/workflows/transfer/import_boxes.h"
#include "core/workflows/transfer/model_file.h"
#include "ui/common/form_dialog.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace amble {

void askWhatToExport(QWidget* parent, Document& document) {
    auto* dialog = new FormDialog(parent, QDialog::tr("Export"));
    auto* format = dialog->add(new QComboBox, "exportFormat", QDialog::tr("Format"));
    auto* folder = dialog->addPath("exportFolder", QDialog::tr("Into the folder"), false);
    auto* images = dialog->add(new QCheckBox, "exportImages", QDialog::tr("With the frames"));
    QLabel* limits = dialog->addWide(makeLabel({}, "hint"));
    QObject::connect(format, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        const bool boxes = index < std::ssize(boxFormats());
        images->setEnabled(boxes);
        limits->setText(
            boxes
                ? QDialog::tr("Boxes. It cannot hold %1.").arg(qs(translated(boxFormats()[index].cannotHold)))
                : QDialog::tr(
                      "Arrays or pictures of each walk, with a table of labels. Embeddings are the latest run's."));
    });
    QStringList formats = qs(exportFormatNames());
    formats.removeIf([](const QString& name) { return name == "model" || name == "onnx"; }); // Train exports those
    format->addItems(formats);
    dialog->ask(QDialog::tr("Export"), [=, &document] {
        if (folder->text().trimmed().isEmpty())
            return false;
        const ExportOptions options{fromQt(folder->text().trimmed()), format->currentText().toStdString(),
                                    images->isChecked()};
        document.startJob(QDialog::tr("Exporting"), [options](Project& project, Progress& progress) {
            const ExportResult result = runExport(project, options, progress);
            throwIfAny(result.problems);
            return Document::tr("Exported %n video(s).", nullptr, result.videos) + ' ' + qs(result.leftOut);
        });
        return true;
    });
}

void askWhichModel(QWidget* parent, Document& document) {
    if (const QString file = QFileDialog::getOpenFileName(parent, QDialog::tr("Import a model")); !file.isEmpty())
        document.startJob(QDialog::tr("Importing"), [file](Project& project, Progress&) {
            return Document::tr("The model is now the run %1.")
                .arg(qs(ModelToImport(fromQt(file)).addTo(project).name));
        });
}

void askWhichBoxes(QWidget* parent, Document& document) {
    auto* dialog = new FormDialog(parent, QDialog::tr("Import boxes"));
    auto* path = dialog->addPath("boxesPath", QDialog::tr("From"), true);
    auto* format = dialog->add(new QComboBox, "boxesFormat", QDialog::tr("Format"));
    format->addItems(QStringList(QDialog::tr("Recognise it")) + qs(namesOf(boxFormats())));
    auto* video = dialog->add(new QComboBox, "boxesVideo", QDialog::tr("Video"));
    video->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    video->addItem(QDialog::tr("Find it by name"));
    for (const auto& [id, entry] : document.catalogue().videos)
        video->addItem(qs(entry.record.name), QString("#%1").arg(id));
    auto* classes = dialog->add(new QLineEdit, "boxesClasses", QDialog::tr("Classes that are people"));
    classes->setPlaceholderText(QDialog::tr("person, pedestrian; * for all"));
    auto* first = dialog->add(new QComboBox, "boxesFirst", QDialog::tr("The files count frames from"));
    first->addItems({QDialog::tr("What the format or the names say"), "0", "1"});
    auto* replace = dialog->add(new QCheckBox, "boxesReplace", QDialog::tr("Replace tracks that I edited"));
    dialog->addWide(makeLabel(
        QDialog::tr("The boxes take the place of the video's tracks, and its labels stay. This cannot be undone."),
        "hint"));
    dialog->ask(QDialog::tr("Import"), [=, &document] {
        if (path->text().trimmed().isEmpty())
            return false;
        ImportBoxesOptions options{.path = fromQt(path->text().trimmed()),
                                   .format = format->currentIndex() > 0 ? format->currentText().toStdString() : "",
                                   .video = video->currentData().toString().toStdString(),
                                   .replace = replace->isChecked()};
        for (const QString& name : classes->text().split(',', Qt::SkipEmptyParts))
            options.classes.push_back(name.trimmed().toStdString());
        if (first->currentIndex() > 0)
            options.countFrom = first->currentIndex() - 1;
        document.startJob(QDialog::tr("Importing boxes"), [options](Project& project, Progress& progress) {
            const ImportBoxesResult result = runImportBoxes(project, options, progress);
            throwIfAny(result.problems);
            return Document::tr("Imported %n track(s).", nullptr, result.tracks);
        });
        return true;
    });
}

} // namespace amble
