#include "ui/evaluate/probe_browser.h"

#include "core/workflows/reports/score_tables.h"
#include "ui/common/widgets.h"
#include "ui/document/match_strip.h"

#include <QPushButton>

namespace amble {

ProbeBrowser::ProbeBrowser(Document& document)
    : m_document(document), m_title(makeLabel({}, "heading")), m_table(makeTable("probes", tr("Test walks"))),
      m_strip(new MatchStrip(document.project())) {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* mistakes = makeAction(this, "showMistakes", tr("Mistakes"), {Qt::Key_M}, [this] { showMistakes(); });
    QAction* all = makeAction(this, "showAllProbes", tr("All walks"), {Qt::Key_A},
                              [this] { list(tr("Test walks"), [](const Placing&) { return true; }); });
    fill(this, column({row({{m_title, 1}, makeButton(mistakes), makeButton(all)}), m_table}));
    connect(m_strip, &MatchStrip::frameChosen, this, [this] { emit m_document.inputRequested(m_evaluation->run); });
    connect(m_strip, &MatchStrip::frameChosen, &document, &Document::requestPerson);
}

void ProbeBrowser::setEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    m_evaluation = std::move(evaluation);
    showMistakes();
    if (m_listed.empty())
        list(tr("No mistakes. Test walks"), [](const Placing&) { return true; });
}

void ProbeBrowser::showMistakes() {
    list(tr("Mistakes"), [](const Placing& probe) { return probe.rank != 1; });
}

void ProbeBrowser::showCell(int truth, int named) {
    const QString given = named < 0 ? tr("nobody") : qs(m_evaluation->classes[named]);
    list(tr("%1 predicted as %2").arg(qs(m_evaluation->classes[truth]), given),
         [=](const Placing& probe) { return probe.truth == truth && probe.prediction == named; });
}

void ProbeBrowser::list(const QString& title, const std::function<bool(const Placing&)>& wanted) {
    if (!m_evaluation)
        return;
    m_listed.clear();
    for (int i = 0; i < std::ssize(m_evaluation->metrics.placings); ++i)
        if (wanted(m_evaluation->metrics.placings[i]))
            m_listed.push_back(i);
    m_title->setText(QString("%1 (%2)").arg(title, QString::number(m_listed.size())));
    showRows(m_table, walkTable(*m_evaluation, m_listed));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { play(index.row()); });
    m_strip->setCards({}, tr("No walks here. Click a coloured cell."));
    m_table->selectRow(0);
}

void ProbeBrowser::play(int row) {
    if (row < 0)
        return;
    const Evaluation& evaluation = *m_evaluation;
    const Placing& probe = evaluation.metrics.placings[m_listed[row]];
    const auto cardOf = [&](int walk) {
        MatchStrip::Card card;
        if (walk >= 0) {
            const SnapshotWalk& shown = evaluation.snapshot.walks[walk];
            const auto now = m_document.catalogue().videos.find(shown.id.video);
            card.video = now == m_document.catalogue().videos.end() ? evaluation.snapshot.videos.at(shown.id.video)
                                                                    : now->second.record;
            card.boxes = shown.boxes;
            card.detail = qs(card.video.name);
        }
        return card;
    };
    std::vector cards{cardOf(evaluation.probeWalks[m_listed[row]])};
    cards[0].title = tr("True: %1").arg(qs(evaluation.classes[probe.truth]));
    for (const Match& match : evaluation.matches(m_listed[row])) {
        MatchStrip::Card card = cardOf(match.walk);
        card.title = tr("Guess %1: %2").arg(QString::number(cards.size()), qs(evaluation.classes[match.label]));
        card.detail = tr("score %1").arg(evaluation.byGallery ? match.score : std::exp(match.score), 0, 'f', 3);
        card.right = match.label == probe.truth;
        cards.push_back(std::move(card));
    }
    m_strip->setCards(std::move(cards));
}

} // namespace amble
