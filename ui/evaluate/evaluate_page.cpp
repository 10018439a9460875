#include "ui/evaluate/evaluate_page.h"

#include "core/system/files.h"
#include "core/workflows/reports/score_tables.h"
#include "ui/common/export_dialog.h"
#include "ui/common/percent.h"
#include "ui/common/widgets.h"
#include "ui/document/match_strip.h"
#include "ui/document/run_box.h"
#include "ui/evaluate/confusion_view.h"
#include "ui/evaluate/probe_browser.h"
#include "ui/evaluate/report.h"
#include "ui/evaluate/score_tabs.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTimer>

namespace amble {

EvaluatePage::EvaluatePage(Document& document, QAction* train)
    : m_document(document), m_pages(new QStackedLayout(this)),
      m_run(named(new RunBox(document, &Run::finished), "run", tr("Run"))),
      m_method(named(new QComboBox, "method", tr("How walks are named"))),
      m_gallery(named(new QLineEdit, "galleryWhere", tr("Walks of the gallery"))),
      m_remarks(named(makeLabel({}, "warning"), "remarks", tr("Remarks"))),
      m_tiles{new Tile({}), new Tile({}), new Tile({})}, m_tabs(new ScoreTabs(document)),
      m_probes(new ProbeBrowser(document)) {
    m_run->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_method->addItems({tr("Ask the classifier"), tr("Match to a gallery")});
    m_gallery->setPlaceholderText(tr("Gallery: the training walks, or a condition such as sequence=01..04"));
    m_gallery->setEnabled(false);
    m_remarks->hide();
    QWidget* side = column({row({{m_tiles[0], 1}, {m_tiles[1], 1}, {m_tiles[2], 1}}), {m_probes, 1}});
    m_results = makeSplitter(Qt::Vertical, "evaluateRows",
                             {{makeSplitter(Qt::Horizontal, "evaluateColumns", {{m_tabs, 700}, {side, 560}}), 430},
                              {m_probes->strip(), 200}});
    QSizePolicy room = m_results->sizePolicy();
    room.setRetainSizeWhenHidden(true);
    m_results->setSizePolicy(room);
    m_results->hide();
    addTabActions(this, m_tabs);
    auto* empty = new EmptyState;
    empty->say(tr("No finished run yet"), tr("Train a recipe, and its scores and mistakes show here."), train);
    m_pages->addWidget(empty);
    m_pages->addWidget(column(
        {row({makeLabel(tr("Run")), m_run, m_method, {m_gallery, 1}, makeExports()}), m_remarks, {m_results, 1}},
        8));

    connect(m_tabs->confusion(), &ConfusionView::cellChosen, m_probes, &ProbeBrowser::showCell);
    connect(m_run, &QComboBox::currentIndexChanged, this, &EvaluatePage::invalidate);
    connect(m_method, &QComboBox::currentIndexChanged, this, &EvaluatePage::invalidate);
    connect(m_gallery, &QLineEdit::editingFinished, this, &EvaluatePage::invalidate);
    connect(&document, &Document::runsChanged, this, &EvaluatePage::listRuns);
    connect(&document, &Document::changed, this, &EvaluatePage::invalidate);
    connect(&document, &Document::forgot, this, [this] {
        m_loaded.clear();
        invalidate();
    });
    connect(&document, &Document::compared, this, [this](const std::vector<Path>& runs) {
        showRun(runs.front());
        m_tabs->compare(runs);
    });
    connect(&m_loader, &Worker::failed, this, [this](const QString& message) {
        m_loaded.clear();
        withdraw(message);
    });
    listRuns();
}

QWidget* EvaluatePage::makeExports() {
    auto* button = new QPushButton(tr("Export"));
    auto* menu = new QMenu(button);
    const auto add = [&](const QString& name, const QString& text,
                         const std::function<void(const QString& stem)>& write) {
        menu->addAction(makeAction(this, name, text, {}, [this, write] {
            if (m_evaluation)
                m_document.attempt([&] { write(qs(m_evaluation->run.name)); });
        }));
    };
    add("exportReport", tr("Export a report (HTML or PDF)…"), [this](const QString& stem) {
        if (const QString file = askWhereToSave(this, stem, {"HTML (*.html)", "PDF (*.pdf)"}); !file.isEmpty())
            writeReport(m_tabs->compared(), m_dataChanged, fromQt(file));
    });
    add("exportFigure", tr("Export this plot (PNG, SVG or PDF)…"),
        [this](const QString& stem) { exportFigure(m_tabs->figure(), stem); });
    add("exportTable", tr("Export this table (CSV)…"),
        [this](const QString& stem) { exportTable(this, m_tabs->table(), stem); });
    add("exportWalks", tr("Export every walk's result (CSV)…"),
        [this](const QString& stem) { exportTable(this, walkTable(*m_evaluation), stem + "-walks"); });
    button->setMenu(menu);
    return button;
}

void EvaluatePage::listRuns() {
    m_run->refresh();
    m_pages->setCurrentIndex(m_run->count() > 0 ? 1 : 0);
}

void EvaluatePage::showRun(const Path& folder) {
    m_run->setCurrentFolder(folder);
}

void EvaluatePage::refresh() {
    m_gallery->setEnabled(m_method->currentIndex() == 1);
    if (m_run->count() > 0)
        load();
    checkData();
}

void EvaluatePage::load() {
    const bool gallery = m_method->currentIndex() == 1;
    const EvaluateOptions options{gallery, gallery ? m_gallery->text().toStdString() : ""};
    const QString folder = toQt(m_run->currentFolder());
    if (std::exchange(m_loaded, folder + (gallery ? "?" + m_gallery->text() : QString())) == m_loaded)
        return;
    m_loader.run(
        [=](Progress& progress) {
            auto evaluation = std::make_shared<Evaluation>(Run::load(fromQt(folder)), options, progress);
            evaluation->snapshot = Snapshot::load(fromQt(folder), true);
            return evaluation;
        },
        [this](std::shared_ptr<const Evaluation> evaluation) { present(std::move(evaluation)); });
    // A large run takes a while, in which the scores on show are not those that the boxes above them name.
    QTimer::singleShot(std::chrono::milliseconds(300), this, [this] {
        if (m_loader.busy())
            withdraw(tr("Scoring…"));
    });
}

void EvaluatePage::withdraw(const QString& reason) {
    m_evaluation.reset();
    m_results->hide();
    m_remarks->setText(reason);
    m_remarks->show();
}

void EvaluatePage::present(std::shared_ptr<const Evaluation> evaluation) {
    m_evaluation = std::move(evaluation);
    showHeadline();
    m_tabs->setEvaluation(m_evaluation);
    m_probes->setEvaluation(m_evaluation);
    m_results->show();
    m_dataChanged = false;
    showRemarks();
    checkData();
}

void EvaluatePage::showHeadline() {
    const Metrics& metrics = m_evaluation->metrics;
    const auto& crossView = m_evaluation->crossView;
    const auto show = [&](std::size_t tile, const QString& caption, const QString& figure, const QString& detail) {
        m_tiles[tile]->setCaption(caption);
        m_tiles[tile]->setFigure(figure, detail);
    };
    const auto showRate = [&](std::size_t tile, const QString& caption, const Rate& rate) {
        show(tile, caption, percent(rate.value), tr("likely %1 to %2").arg(percent(rate.low), percent(rate.high)));
    };
    showRate(0, tr("Right first time (rank-1)"), metrics.rank1);
    showRate(1, crossView ? tr("Rank-1, own view allowed") : tr("Among five (rank-5)"),
             crossView ? metrics.rank1 : metrics.rank5);
    show(2, tr("Test walks"), QString::number(metrics.rank1.count),
         tr("chance is %1").arg(percent(metrics.commonestShare)));
    for (std::size_t i = 0; crossView && i < std::min(m_tiles.size(), crossView->conditions.size()); ++i)
        show(i, tr("Rank-1, other views"), percent(crossView->conditions[i].mean),
             qs(crossView->conditions[i].name));
}

void EvaluatePage::checkData() {
    if (!m_evaluation)
        return;
    m_checker.run(
        [folder = m_document.folder(), run = m_evaluation->run](Progress&) {
            Project project(folder);
            return dataChangedSince(project, run);
        },
        [this](bool changed) {
            m_dataChanged = changed;
            showRemarks();
        });
}

void EvaluatePage::showRemarks() {
    if (!m_evaluation)
        return;
    QStringList remarks = qs(describe(m_evaluation->remarks));
    if (m_dataChanged)
        remarks.prepend(tr("Walks or labels have changed since this run. Train again to see the effect."));
    m_remarks->setText(remarks.join("  "));
    m_remarks->setVisible(!remarks.isEmpty());
}

} // namespace amble
