#include "ui/common/form_dialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace amble {

FormDialog::FormDialog(QWidget* parent, const QString& title) : QDialog(parent), m_form(new QFormLayout(this)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(500);
}

QLineEdit* FormDialog::addPath(const QString& name, const QString& label, bool files) {
    auto* field = named(new QLineEdit, name, label);
    const auto take = [field](const QString& path) { field->setText(path.isEmpty() ? field->text() : path); };
    QPushButton* file =
        makeButton(tr("File…"), name + "File", [=, this] { take(QFileDialog::getOpenFileName(this, label)); });
    QPushButton* folder = makeButton(tr("Folder…"), name + "Folder",
                                     [=, this] { take(QFileDialog::getExistingDirectory(this, label)); });
    m_form->addRow(label, row({{field, 1}, file, folder}));
    file->setVisible(files);
    return field;
}

QPushButton* FormDialog::ask(const QString& verb, const std::function<bool()>& onConfirm, bool destroys) {
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel", [this] { reject(); });
    QPushButton* confirm = makeButton(
        verb, "confirm",
        [this, onConfirm] {
            if (onConfirm())
                accept();
        },
        destroys ? "" : "primary");
    m_form->addRow(row({nullptr, cancel, confirm}));
    (destroys ? cancel : confirm)->setDefault(true);
    open();
    return confirm;
}

} // namespace amble
