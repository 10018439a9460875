#include "ui/evaluate/protocol_view.h"

#include "ui/common/widgets.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace amble {

ProtocolView::ProtocolView() : m_view(makeTable("protocolTable", tr("Rank-1 by condition and probe view"))) {
    const auto copy = [](const std::string& text) { QGuiApplication::clipboard()->setText(qs(text)); };
    QLabel* hint = makeLabel(tr("Each probe is matched to one other view at a time. Published figures are others' "
                                "results, and were not measured here."),
                             "hint");
    hint->setWordWrap(true);
    fill(this,
         column({{m_view, 1},
                 row({{hint, 1},
                      makeButton(tr("Copy as CSV"), "copyCsv", [=, this] { copy(formatCsv(m_rows, false)); }),
                      makeButton(tr("Copy as LaTeX"), "copyLatex", [=, this] { copy(formatLatex(m_rows)); })})},
                4));
}

void ProtocolView::setTable(std::vector<Row> rows) {
    m_rows = std::move(rows);
    showRows(m_view, m_rows);
}

} // namespace amble
