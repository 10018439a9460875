#include "ui/train/run_setup.h"

#include "core/base/phrase.h"
#include "core/learn/ops/device.h"
#include "core/methods/model_store.h"
#include "ui/common/language.h"
#include "ui/common/settings_form.h"
#include "ui/common/widgets.h"
#include "ui/document/split_form.h"
#include "ui/train/compare_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace amble {

RunSetup::RunSetup(Document& document)
    : m_document(document), m_recipe(named(new QComboBox, "recipe", tr("Recipe"))),
      m_summary(makeLabel({}, "hint")), m_device(named(new QComboBox, "device", tr("Device"))),
      m_seed(named(new QSpinBox, "seed", tr("Seed"))),
      m_name(named(new QLineEdit, "runName", tr("Name of the run"))),
      m_everything(named(new QCheckBox(tr("Train on everything, with no score")), "trainOnEverything",
                         tr("Train on everything, with no score"))),
      m_settings(new SettingsForm), m_estimate(named(makeLabel(), "estimate", tr("Estimated time"))),
      m_start(makeAction(this, "startTraining", tr("Start training"), {Qt::CTRL | Qt::Key_Return}, [this] {
          m_worker.cancel();
          m_settle.stop();
          setFocus(); // commits a condition that is being typed
          m_document.startTraining(options());
          m_name->clear();
      })) {
    m_recipe->addItems(qs(Recipe::names()));
    m_recipe->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_device->addItems(qs(availableDevices()));
    m_seed->setRange(0, INT_MAX);
    m_name->setPlaceholderText(tr("After the recipe"));
    m_estimate->setWordWrap(true);
    QAction* file = makeAction(this, "recipeFile", tr("From a file…"), {}, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Open a recipe"), {}, tr("Recipes (*.toml)"));
            !path.isEmpty()) {
            m_recipe->addItem(path);
            m_recipe->setCurrentIndex(m_recipe->count() - 1);
        }
    });
    QAction* compare = makeAction(this, "compareRecipes", tr("Compare…"), {}, [this] {
        m_document.attempt([&] { askWhatToCompare(this, m_document, options()); });
    });
    auto* run = new QWidget;
    auto* form = new QFormLayout(run);
    form->setContentsMargins({});
    form->addRow(tr("Device"), m_device);
    form->addRow(tr("Seed"), m_seed);
    form->addRow(tr("Name"), m_name);
    auto* split = new SplitForm(document);
    QWidget* fields = column({makeLabel(tr("Recipe"), "heading"), row({{m_recipe, 1}, makeButton(file)}), m_summary,
                              makeLabel(tr("Data"), "heading"), split, m_everything,
                              makeLabel(tr("Run"), "heading"), run, m_settings, nullptr},
                             8);
    fill(this, column({{scrolling(fields), 1},
                       column({m_estimate, row({{makeButton(m_start, "primary"), 1}, makeButton(compare)})}, 8)}));

    m_settle.setSingleShot(true);
    m_settle.setInterval(400);
    connect(&m_settle, &QTimer::timeout, this, &RunSetup::estimate);
    connect(&m_worker, &Worker::failed, m_estimate, &QLabel::setText);
    connect(m_recipe, &QComboBox::currentIndexChanged, this, &RunSetup::chooseRecipe);
    connect(m_everything, &QCheckBox::toggled, this, &RunSetup::invalidate);
    connect(m_everything, &QCheckBox::toggled, split, &SplitForm::setWithoutTestSide);
    connect(m_device, &QComboBox::currentIndexChanged, this, &RunSetup::invalidate);
    connect(m_settings, &SettingsForm::changed, this, [this](const QString& key) {
        m_changed[key.toStdString()] = m_settings->values().at(key.toStdString());
        invalidate();
    });
    connect(&document, &Document::changed, this, &RunSetup::invalidate);
    connect(&document, &Document::splitChanged, this, &RunSetup::invalidate);
    connect(&document.trainings(), &JobQueue::changed, this, [this] {
        m_start->setText(m_document.trainings().busy() ? tr("Add to the queue") : tr("Start training"));
        invalidate();
    });
    // Later, since Qt styles and measures the long form again each time an ancestor gets its parent.
    QTimer::singleShot(0, this, &RunSetup::chooseRecipe);
}

TrainOptions RunSetup::options() const {
    TrainOptions options{.recipe = m_recipe->currentText().toStdString(),
                         .settings = m_changed,
                         .split = m_document.split(),
                         .name = m_name->text().toStdString(),
                         .device = m_device->currentText().toStdString()};
    options.split.seed = m_seed->value();
    if (m_everything->isChecked()) {
        options.split.testWhere.clear();
        options.split.testShare = 0;
    }
    return options;
}

void RunSetup::chooseRecipe() {
    m_changed.clear();
    m_settings->clear();
    m_document.attempt([&] {
        const Recipe recipe = recipeFor(m_document.project(), options());
        const auto missing = missingFiles(recipe.models());
        m_summary->setText(
            qs(translated(recipe.summary)) +
            (missing.empty() ? QString() : tr(" It needs %1; see `amble models`.").arg(qs(join(missing)))));
        for (auto [table, settings] : std::map(recipe.tables.rbegin(), recipe.tables.rend(), std::greater<>())) {
            // Another kind has other settings, and the project supplies the flow; both belong in a recipe file.
            for (const char* fixed : {"kind", "flow", "margin", "mask"})
                if (table == "representation" || std::string_view(fixed) == "kind")
                    settings.erase(fixed);
            if (!table.empty() && !settings.fields().empty() && (table != "matcher" || recipe.matches()))
                m_settings->add(settings, table + ".", captionOf(table));
        }
    });
    invalidate();
}

void RunSetup::refresh() {
    m_worker.cancel();
    // Timing needs the processors to itself.
    if (m_document.trainings().busy()) {
        m_estimate->setText(tr("A run is training. The next one uses the data as it is when its turn comes."));
        return;
    }
    m_estimate->setText(tr("Estimating the time…"));
    m_settle.start();
}

void RunSetup::estimate() {
    m_worker.run(
        [folder = m_document.folder(), chosen = options()](Progress& progress) {
            Project project(folder);
            return estimateTraining(project, chosen, progress);
        },
        [this](const TrainingEstimate& estimate) {
            // How many steps make an epoch is known only once the regions are, and the validation walks are chosen.
            const QString length =
                estimate.byLeastSteps
                    ? tr("%1 steps, as Least steps asks, which is more than Epochs alone would give.")
                          .arg(estimate.steps)
                    : tr("%1 epochs, of about %2 steps in all.")
                          .arg(estimate.epochs, 0, 'f', 0)
                          .arg(estimate.steps);
            m_estimate->setText(
                tr("About %1, once the regions are computed.").arg(qs(describeDuration(estimate.seconds))) + ' ' +
                length);
        });
}

} // namespace amble
