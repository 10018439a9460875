#include "ui/common/export_dialog.h"

#include "core/system/files.h"

#include <QFileDialog>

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
    if (const QString file = askWhereToSave(&figure, name, {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
        !file.isEmpty())
        figure.save(file);
}

void exportTable(QWidget* parent, const std::vector<Row>& rows, const QString& name) {
    if (const QString file = askWhereToSave(parent, name, {"CSV (*.csv)"}); !file.isEmpty())
        writeFile(fromQt(file), formatCsv(rows));
}

} // namespace amble
