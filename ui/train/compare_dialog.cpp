#include "ui/train/compare_dialog.h"

#include "core/base/phrase.h"
#include "core/methods/model_store.h"
#include "ui/common/form_dialog.h"
#include "ui/common/widgets.h"

#include <QComboBox>

#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

#include <QSpinBox>

namespace amble {
namespace {

QListWidget* makeRecipeList(const QString& first) {
    auto* list = named(new QListWidget, "comparedRecipes", QDialog::tr("Recipes"));
    QStringList names = qs(Recipe::names()) << first;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        const Recipe recipe = Recipe::load(name.toStdString());
        if (recipe.detects())
            continue;
        const auto missing = missingFiles(recipe.models());
        auto* item = new QListWidgetItem(name, list);
        item->setCheckState(name == first && missing.empty() ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(plainTip(missing.empty() ? qs(translated(recipe.summary))
                                                  : QDialog::tr("It needs %1.").arg(qs(join(missing)))));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, missing.empty()));
    }
    return list;
}

QSpinBox* makeOptionalNumber(int none, int most, const QString& noneText) {
    auto* box = new QSpinBox;
    box->setRange(none, most);
    box->setSpecialValueText(noneText);
    return box;
}

void showExperiment(QWidget* parent, const Experiment& experiment, const std::vector<Row>& rows) {
    auto* dialog = new FormDialog(parent, qs(experiment.name));
    dialog->addWide(makeLabel(qs(translated(experiment.summary)), "hint"));
    QTableView* table = dialog->addWide(makeTable("experimentTable", QDialog::tr("The paper's figures and ours")));
    table->setMinimumWidth(820);
    showRows(table, rows);
    dialog->ask(QDialog::tr("Close"), [] { return true; });
    dialog->findChild<QPushButton*>("cancel")->hide();
}

} // namespace

void askWhatToCompare(QWidget* parent, Document& document, TrainOptions common) {
    QListWidget* recipes = makeRecipeList(qs(common.recipe));
    auto* dialog = new FormDialog(parent, QDialog::tr("Compare recipes"));
    auto* experiment = dialog->add(new QComboBox, "experiment", QDialog::tr("A paper's experiment"));
    experiment->addItem(QDialog::tr("None: the recipes below"));
    for (const Experiment& each : Experiment::all()) {
        experiment->addItem(qs(each.name));
        experiment->setItemData(experiment->count() - 1, plainTip(qs(translated(each.summary))), Qt::ToolTipRole);
    }
    dialog->addWide(recipes)->setMinimumHeight(300);
    auto* protocol = dialog->add(new QComboBox, "protocol", QDialog::tr("Protocol"));
    protocol->addItems(QStringList(QDialog::tr("None: the split under Data")) + qs(layoutNames()));
    QSpinBox* folds =
        dialog->add(makeOptionalNumber(1, 1000, QDialog::tr("None: one test side")), "folds", QDialog::tr("Folds"));
    QSpinBox* steps = dialog->add(makeOptionalNumber(0, INT_MAX, QDialog::tr("As each recipe says")), "mostSteps",
                                  QDialog::tr("Most steps"));
    auto* vary = dialog->add(new QLineEdit, "vary", QDialog::tr("Vary"));
    vary->setPlaceholderText(QDialog::tr("For example windows.length=15,25,30"));
    for (QComboBox* box : {experiment, protocol})
        QObject::connect(box, &QComboBox::currentIndexChanged, dialog, [=] {
            for (QWidget* field : std::initializer_list<QWidget*>{recipes, protocol, vary})
                field->setEnabled(experiment->currentIndex() == 0);
            folds->setEnabled(experiment->currentIndex() == 0 && protocol->currentIndex() == 0);
        });

    common.settings.clear(); // they are of one recipe
    dialog->ask(QDialog::tr("Compare"), [=, &document] {
        CompareOptions options{.common = common, .vary = vary->text().trimmed().toStdString()};
        if (steps->value() > 0)
            options.common.mostSteps = steps->value();
        if (experiment->currentIndex() > 0) {
            const Experiment& chosen = Experiment::all()[experiment->currentIndex() - 1];
            document.startExperiment({chosen.name, options.common},
                                     [&chosen, owner = QPointer(parent)](const std::vector<Row>& rows) {
                                         if (owner)
                                             showExperiment(owner, chosen, rows);
                                     });
            return true;
        }
        for (int i = 0; i < recipes->count(); ++i)
            if (recipes->item(i)->checkState() == Qt::Checked)
                options.recipes.push_back(recipes->item(i)->text().toStdString());
        if (protocol->currentIndex() > 0) {
            applyProtocol(protocol->currentText().toStdString(), options.common);
        } else if (folds->value() > 1) {
            options.common.split.folds = folds->value();
            options.common.split.testWhere.clear();
        }
        if (!options.recipes.empty())
            document.startComparison(options);
        return !options.recipes.empty();
    });
}

} // namespace amble
