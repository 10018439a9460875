#pragma once

#include "ui/common/widgets.h"

#include <QDialog>
#include <QFormLayout>

class QLineEdit;

namespace amble {

/// A dialog of labelled fields, which deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    template <typename Widget>
    Widget* add(Widget* field, const QString& name, const QString& label) {
        m_form->addRow(label, named(field, name, label));
        return field;
    }
    template <typename Widget>
    Widget* addWide(Widget* widget) {
        m_form->addRow(widget);
        return widget;
    }
    /// A folder, or with `files` also a file, to type or to choose.
    QLineEdit* addPath(const QString& name, const QString& label, bool files);

    /// Opens it, and returns the button, which is named "confirm". It closes when `onConfirm` returns true. Where
    /// that destroys something, Enter cancels.
    QPushButton* ask(const QString& verb, const std::function<bool()>& onConfirm, bool destroys = false);

private:
    QFormLayout* m_form;
};

} // namespace amble
