#include "ui/train/compare_dialog.h"

#include "core/methods/model_store.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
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
        item->setToolTip(plainTip(missing.empty() ? qs(recipe.summary) : QDialog::tr("It needs %1.").arg(qs(join(missing)))));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, missing.empty()));
    }
    return list;
}

QSpinBox* makeOptionalNumber(const QString& name, const QString& spoken, int none, int most, const QString& noneText) {
    auto* box = named(new QSpinBox, name, spoken);
    box->setRange(none, most);
    box->setSpecialValueText(noneText);
    return box;
}

} // namespace

void askWhatToCompare(QWidget* parent, Document& document, TrainOptions common) {
    QListWidget* recipes = makeRecipeList(qs(common.recipe));
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QDialog::tr("Compare recipes"));
    auto* protocol = named(new QComboBox, "protocol", QDialog::tr("Protocol"));
    protocol->addItems(QStringList(QDialog::tr("None: the split under Data")) + qs(layoutNames()));
    QSpinBox* folds = makeOptionalNumber("folds", QDialog::tr("Folds"), 1, 1000, QDialog::tr("None: one test side"));
    QSpinBox* steps = makeOptionalNumber("mostSteps", QDialog::tr("Most steps"), 0, INT_MAX, QDialog::tr("As each recipe says"));
    auto* vary = named(new QLineEdit, "vary", QDialog::tr("Vary"));
    vary->setPlaceholderText(QDialog::tr("For example windows.length=15,25,30"));
    QObject::connect(protocol, &QComboBox::currentIndexChanged, folds, [folds](int index) { folds->setEnabled(index == 0); });

    common.settings.clear(); // they are of one recipe
    QPushButton* start = makeButton(QDialog::tr("Compare"), "confirmCompare", [=, &document] {
            CompareOptions options{.common = common, .vary = vary->text().trimmed().toStdString()};
            for (int i = 0; i < recipes->count(); ++i)
                if (recipes->item(i)->checkState() == Qt::Checked)
                    options.recipes.push_back(recipes->item(i)->text().toStdString());
            if (protocol->currentIndex() > 0) {
                applyProtocol(protocol->currentText().toStdString(), options.common);
            } else if (folds->value() > 1) {
                options.common.split.folds = folds->value();
                options.common.split.testWhere.clear();
            }
            if (steps->value() > 0)
                options.common.mostSteps = steps->value();
            if (options.recipes.empty())
                return;
            document.startComparison(options);
            dialog->accept();
        }, "primary");
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{protocol, folds, vary, steps})
        form->addRow(field->accessibleName(), field);
    fill(dialog, column({{recipes, 1}, fields, row({nullptr, makeButton(QDialog::tr("Cancel"), "cancel", [dialog] { dialog->reject(); }), start})}, 12));
    start->setDefault(true);
    dialog->resize(440, 560);
    dialog->open();
}

} // namespace amble
