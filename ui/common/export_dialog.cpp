#include "ui/common/export_dialog.h"

#include "core/system/files.h"
#include "ui/common/form_dialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace amble {

QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& types) {
    QFileDialog dialog(parent, QFileDialog::tr("Export"));
    const auto chooseType = [&](const QString& type) { dialog.setDefaultSuffix(type.section("*.", 1).chopped(1)); };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(types);
    dialog.selectFile(QString::fromStdString(safeFileName(name.toStdString())));
    chooseType(types.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, chooseType);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void exportFigure(Figure& figure, const QString& name) {
    auto* dialog = new FormDialog(figure.window(), QDialog::tr("Export the figure"));
    auto* title = dialog->add(new QLineEdit, "figureTitle", QDialog::tr("Title"));
    const auto side = [&](const QString& key, const QString& label, int usual) {
        auto* box = dialog->add(new QSpinBox, key, label);
        box->setRange(200, 4000);
        box->setSingleStep(50);
        box->setValue(QSettings().value(key, usual).toInt());
        return box;
    };
    const QSpinBox* width = side("figureWidth", QDialog::tr("Width in pixels"), 800);
    const QSpinBox* height = side("figureHeight", QDialog::tr("Height in pixels"), 600);
    dialog->addWide(makeLabel(
        QDialog::tr("The text keeps its size, so a smaller figure has larger letters in print."), "hint"));
    QLabel* problem = dialog->addWide(makeLabel({}, "hint"));
    dialog->ask(QDialog::tr("Export…"), [=, &figure] {
        for (const QSpinBox* box : {width, height})
            QSettings().setValue(box->objectName(), box->value());
        const QString file = askWhereToSave(dialog, name, {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
        try {
            if (!file.isEmpty())
                figure.save(file, {width->value(), height->value()}, title->text().trimmed());
            return !file.isEmpty();
        } catch (const std::exception& failure) {
            problem->setText(QString::fromUtf8(failure.what()));
            return false;
        }
    });
}

void exportTable(QWidget* parent, const std::vector<Row>& rows, const QString& name) {
    if (const QString file = askWhereToSave(parent, name, {"CSV (*.csv)"}); !file.isEmpty())
        writeFile(fromQt(file), formatCsv(rows));
}

} // namespace amble
