#include "ui/document/forget_dialog.h"

#include "core/base/phrase.h"
#include "core/project/enrolments.h"
#include "core/workflows/curation/forget.h"
#include "ui/common/form_dialog.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>

#include <QLabel>
#include <QPushButton>

namespace amble {

void askWhomToForget(QWidget* parent, Document& document, const QString& person) {
    QStringList names = qs(document.labelValues().at("person"));
    document.attempt([&] {
        for (const Enrolment& enrolment : Enrolments(document.project()).all())
            names << qs(enrolment.person);
    });
    names.removeDuplicates();

    auto* dialog = new FormDialog(parent, QDialog::tr("Forget a person"));
    auto* who = dialog->add(new QComboBox, "forgetWho", QDialog::tr("Person"));
    who->addItems(names);
    who->setPlaceholderText(QDialog::tr("Choose a person"));
    who->setCurrentIndex(int(names.indexOf(person)));
    dialog->addWide(makeLabel(QDialog::tr("Their walks, labels, cached data and gallery entries are erased. This "
                                          "cannot be undone. Their video files stay where they are."),
                              "warning"));
    QLabel* trained = dialog->addWide(makeLabel({}, "hint"));
    auto* deleteRuns = dialog->addWide(new QCheckBox(QDialog::tr("Delete those runs too")));
    QPushButton* forget = dialog->ask(
        QDialog::tr("Forget for good"),
        [=, &document] {
            document.forget(who->currentText().toStdString(), deleteRuns->isEnabled() && deleteRuns->isChecked());
            return true;
        },
        true);
    const auto update = [=, &document] {
        std::vector<std::string> runs;
        if (who->currentIndex() >= 0)
            document.attempt([&] { runs = runsFittedOn(document.project(), who->currentText().toStdString()); });
        trained->setText(runs.empty() ? QDialog::tr("No run was trained on them.")
                                      : QDialog::tr("These runs were trained on them, and their weights stay: %1.")
                                            .arg(qs(someOf(runs))));
        deleteRuns->setEnabled(!runs.empty());
        forget->setEnabled(who->currentIndex() >= 0);
    };
    QObject::connect(who, &QComboBox::currentIndexChanged, dialog, update);
    update();
}

} // namespace amble
