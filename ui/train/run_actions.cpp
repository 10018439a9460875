#include "ui/train/run_actions.h"

#include "core/system/files.h"
#include "core/workflows/runs/run_upkeep.h"
#include "core/workflows/transfer/model_file.h"
#include "ui/common/export_dialog.h"
#include "ui/common/form_dialog.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace amble {

namespace {

void askForName(QWidget* page, Document& document, const Run& run) {
    auto* dialog = new FormDialog(page, QDialog::tr("Rename the run"));
    auto* name = dialog->add(new QLineEdit(qs(run.name)), "newRunName", QDialog::tr("Name"));
    name->selectAll();
    dialog->ask(QDialog::tr("Rename"), [name, &document, folder = run.folder] {
        return document.attempt([&] { renameRun(document.project(), folder, name->text().toStdString()); });
    });
}

void askToDelete(QWidget* page, Document& document, const Run& run) {
    auto* dialog = new FormDialog(page, QDialog::tr("Delete the run"));
    dialog->addWide(
        makeLabel(QDialog::tr("Delete %1, with its weights and scores? This cannot be undone.").arg(qs(run.name)),
                  "warning"));
    dialog->ask(
        QDialog::tr("Delete"),
        [&document, folder = run.folder] {
            document.attempt([&] { deleteRun(document.project(), folder); });
            return true;
        },
        true);
}

void askWhereToExport(QWidget* page, Document& document, const Run& run) {
    const QString file = askWhereToSave(page, qs(run.name), {"Amble (*.amble)", "ONNX (*.onnx)"});
    if (!file.isEmpty())
        document.startJob(QDialog::tr("Exporting"), [file, run](Project&, Progress&) {
            (file.endsWith(".onnx", Qt::CaseInsensitive) ? exportOnnx : exportModel)(run, fromQt(file));
            return Document::tr("Wrote %1.").arg(file);
        });
}

} // namespace

QWidget* makeRunMenu(QWidget* page, Document& document, RunList& runs) {
    auto* button = new QPushButton(QDialog::tr("Manage"));
    auto* menu = new QMenu(button);
    const auto add = [&](const QString& name, const QString& text, void (*ask)(QWidget*, Document&, const Run&)) {
        menu->addAction(makeAction(page, name, text, {}, [=, &document, &runs] {
            if (const auto run = runs.currentRun())
                ask(page, document, *run);
        }));
    };
    add("renameRun", QDialog::tr("Rename the run…"), askForName);
    add("deleteRun", QDialog::tr("Delete the run…"), askToDelete);
    add("exportModel", QDialog::tr("Export the model…"), askWhereToExport);
    button->setObjectName("manageRun");
    button->setMenu(menu);
    runs.addActions(menu->actions());
    runs.setContextMenuPolicy(Qt::ActionsContextMenu);
    return button;
}

} // namespace amble
