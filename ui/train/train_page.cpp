#include "ui/train/train_page.h"

#include "ui/common/export_dialog.h"
#include "ui/common/plot.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/run_list.h"
#include "ui/train/run_actions.h"
#include "ui/train/run_setup.h"

#include <QPushButton>
#include <QSplitter>

#include <ranges>

namespace amble {
namespace {

Series seriesOf(const Run& run, double CurvePoint::* value, const QString& name, const QColor& colour,
                bool validation) {
    Series series{
        .name = name, .colour = colour, .pen = validation ? Qt::DashLine : Qt::SolidLine, .markers = validation};
    for (const CurvePoint& point : run.curve)
        if (!std::isnan(point.*value)) {
            series.x << point.step;
            series.y << point.*value;
        }
    return series;
}

/// The last value that was measured.
QString latest(const std::vector<CurvePoint>& curve, double CurvePoint::* value, char format, int precision) {
    for (const CurvePoint& point : curve | std::views::reverse)
        if (!std::isnan(point.*value))
            return QString::number(point.*value, format, precision);
    return "–";
}

} // namespace

TrainPage::TrainPage(Document& document)
    : m_document(document), m_runs(new RunList(document, true)), m_loss(new Plot({tr("Step"), tr("Loss")})),
      m_accuracy(new Plot({.x = tr("Step"), .y = tr("Accuracy"), .shares = true, .legend = false})),
      m_rate(new Plot({.x = tr("Step"), .y = tr("Learning rate"), .legend = false})),
      m_tiles{{"step", new Tile(tr("Step"))},         {"loss", new Tile(tr("Loss"))},
              {"accuracy", new Tile(tr("Accuracy"))}, {"rate", new Tile(tr("Learning rate"))},
              {"speed", new Tile(tr("Speed"))},       {"time", new Tile(tr("Time left"))}} {
    m_loss->setObjectName("lossPlot");
    auto* setup = new RunSetup(document);
    QWidget* tiles = row({{m_tiles["step"], 1},
                          {m_tiles["loss"], 1},
                          {m_tiles["accuracy"], 1},
                          {m_tiles["rate"], 1},
                          {m_tiles["speed"], 1},
                          {m_tiles["time"], 1}});
    QWidget* plots = row({{m_loss, 3}, {column({{m_accuracy, 3}, {m_rate, 2}}), 2}});
    QSplitter* right =
        makeSplitter(Qt::Vertical, "trainRows",
                     {{column({tiles, {plots, 1}}, 8), 480}, {column({makeControls(), m_runs}, 8), 190}});
    fill(this, makeSplitter(Qt::Horizontal, "trainColumns", {{setup, 310}, {right, 970}}));

    connect(&document, &Document::runProgressed, this, [this](const Run& run) {
        m_live = run;
        m_runs->setActive(run.folder);
        showCurves();
    });
    connect(&document.trainings(), &JobQueue::changed, this, [this] {
        if (!m_document.trainings().busy()) {
            m_live.reset();
            m_runs->setActive({});
        }
        showCurves();
    });
    connect(&document.trainings(), &JobQueue::progressed, this, &TrainPage::showFigures);
    connect(m_runs, &RunList::ticksChanged, this, &TrainPage::showCurves);
    connect(m_runs, &RunList::currentItemChanged, this, &TrainPage::showCurves);
    showCurves();
}

QWidget* TrainPage::makeControls() {
    JobQueue& queue = m_document.trainings();
    QAction* pause = makeAction(this, "pauseTraining", tr("Pause"), {Qt::CTRL | Qt::Key_P},
                                [&queue] { queue.setPaused(!queue.paused()); });
    QAction* stop = makeAction(this, "stopTraining", tr("Stop"), {Qt::CTRL | Qt::Key_Period}, [this, &queue] {
        if (m_runs->currentWaiting() >= 0)
            queue.dropWaiting(m_runs->currentWaiting());
        else
            queue.stop();
    });
    QAction* resume = makeAction(this, "resumeTraining", tr("Resume the run"), {Qt::CTRL | Qt::Key_R}, [this] {
        if (const auto run = m_runs->currentRun())
            m_document.resumeTraining(*run);
    });
    QAction* scores = makeAction(this, "showScores", tr("See its scores"), {}, [this] {
        if (const auto run = m_runs->currentRun())
            emit scoresRequested(run->folder);
    });
    QAction* save =
        makeAction(this, "exportLoss", tr("Export the loss…"), {}, [this] { exportFigure(*m_loss, "loss"); });
    const auto enable = [=, this, &queue] {
        const auto run = m_runs->currentRun();
        pause->setEnabled(queue.busy());
        pause->setText(queue.paused() ? tr("Go on") : tr("Pause"));
        stop->setEnabled(queue.busy());
        stop->setText(m_runs->currentWaiting() >= 0 ? tr("Take out of the queue") : tr("Stop"));
        resume->setEnabled(run && !run->finished && (!queue.busy() || (m_live && m_live->folder != run->folder)));
        scores->setEnabled(run && run->finished && run->split.tests());
    };
    connect(&queue, &JobQueue::changed, this, enable);
    connect(m_runs, &RunList::currentItemChanged, this, enable);
    connect(m_runs, &RunList::activated, scores, &QAction::trigger);
    enable();
    return row(
        {makeButton(pause),
         makeButton(stop),
         makeButton(resume),
         makeButton(scores),
         makeRunMenu(this, m_document, *m_runs),
         {makeLabel(tr("Tick runs to overlay them. Validation ends where its walks join the training."), "hint"),
          1},
         makeButton(save)});
}

std::optional<Run> TrainPage::focus() const {
    return m_live ? m_live : m_runs->currentRun();
}

void TrainPage::showCurves() {
    std::vector<Run> runs = m_runs->ticked();
    if (const auto first = focus()) {
        std::erase_if(runs, [&](const Run& run) { return run.folder == first->folder; });
        runs.insert(runs.begin(), *first);
    }
    std::vector<Series> loss;
    std::vector<Series> accuracy;
    std::vector<Series> rate;
    for (const Run& run : runs) {
        const QColor colour = seriesColour(int(rate.size()));
        const QColor second = runs.size() == 1 ? seriesColour(1) : colour;
        loss.push_back(seriesOf(run, &CurvePoint::loss, qs(run.name), colour, false));
        loss.push_back(
            seriesOf(run, &CurvePoint::validationLoss, rate.empty() ? tr("validation") : QString(), second, true));
        accuracy.push_back(seriesOf(run, &CurvePoint::accuracy, {}, colour, false));
        accuracy.push_back(seriesOf(run, &CurvePoint::validationAccuracy, {}, second, true));
        rate.push_back(seriesOf(run, &CurvePoint::rate, {}, colour, false));
        for (Series* line : {&loss.back(), &loss.end()[-2], &accuracy.back(), &accuracy.end()[-2], &rate.back()})
            line->shape = int(rate.size()) - 1;
    }
    m_loss->setSeries(loss);
    m_accuracy->setSeries(accuracy);
    m_rate->setSeries(rate);
    showFigures();
}

void TrainPage::showFigures() {
    const JobQueue& queue = m_document.trainings();
    const auto run = focus();
    const std::vector<CurvePoint> curve = run ? run->curve : std::vector<CurvePoint>();
    m_tiles["step"]->setFigure(latest(curve, &CurvePoint::step, 'f', 0),
                               run ? tr("epoch %1").arg(latest(curve, &CurvePoint::epoch, 'f', 1))
                                   : tr("Start a run"));
    m_tiles["loss"]->setFigure(latest(curve, &CurvePoint::loss, 'f', 3),
                               tr("validation %1").arg(latest(curve, &CurvePoint::validationLoss, 'f', 3)));
    m_tiles["accuracy"]->setFigure(latest(curve, &CurvePoint::accuracy, 'f', 2),
                                   tr("validation %1").arg(latest(curve, &CurvePoint::validationAccuracy, 'f', 2)));
    m_tiles["rate"]->setFigure(latest(curve, &CurvePoint::rate, 'g', 2));
    m_tiles["speed"]->setFigure(latest(curve, &CurvePoint::samplesPerSecond, 'f', 0), tr("windows a second"));
    const auto left = queue.report().secondsLeft;
    m_tiles["time"]->setFigure(left ? qs(describeDuration(*left)) : "–",
                               queue.paused() ? tr("Paused") : qs(queue.report().stage));
}

} // namespace amble
