#include "ui/dataset/split_editor.h"

#include "core/evaluate/filter.h"
#include "core/workflows/runs/snapshot.h"
#include "ui/common/widgets.h"
#include "ui/document/split_form.h"

#include <QComboBox>

namespace amble {
namespace {

constexpr int firstValueColumn = 4;
constexpr std::size_t mostValues = 60;

} // namespace

SplitEditor::SplitEditor(Document& document)
    : m_document(document), m_by(named(new QComboBox, "countBy", tr("Label to count by"))),
      m_summary(makeLabel({}, "heading")),
      m_remarks(named(makeLabel({}, "warning"), "splitRemarks", tr("Problems of the split"))),
      m_counts(makeTable("counts", tr("Counts of walks"))) {
    m_summary->setWordWrap(true);
    m_by->setMinimumWidth(140);
    m_counts->setSelectionBehavior(QAbstractItemView::SelectItems);
    QWidget* side = column(
        {new SplitForm(document), m_summary, m_remarks,
         makeLabel(tr("Walks of one video share clothes and background, so an honest split keeps them on one side. "
                      "When the label to predict is not the person, it keeps each person on one side too."),
                   "hint"),
         nullptr});
    side->setFixedWidth(320);
    fill(this, row({side,
                    {column({row({makeLabel(tr("Count by")),
                                  m_by,
                                  {makeLabel(tr("Double-click a count to see its walks."), "hint"), 1}}),
                             m_counts}),
                     1}},
                   8));
    connect(&document, &Document::changed, this, &SplitEditor::invalidate);
    connect(&document, &Document::splitChanged, this, &SplitEditor::invalidate);
    connect(m_by, &QComboBox::activated, this, &SplitEditor::invalidate);
    connect(m_counts, &QTableView::activated, this, &SplitEditor::showCell);
}

void SplitEditor::refresh() {
    const SplitOptions& options = m_document.split();
    QStringList names;
    for (const auto& [name, values] : m_document.labelValues())
        if (name != options.target)
            names.insert(values.size() > 1 ? 0 : names.size(), qs(name));
    setItems(m_by, names);

    const SplitItems items = splitItemsOf(m_document.catalogue());
    Split split{.sides = std::vector<Side>(items.labels.size())};
    QStringList remarks;
    try {
        split = makeSplit(items, options);
        remarks = qs(describe(split.remarks(options)));
        split.requireUsable(options);
    } catch (const std::exception& failure) {
        remarks.prepend(QString::fromUtf8(failure.what()));
    }
    m_summary->setText(
        tr("%1 walks to train on, %2 to test on").arg(split.count(Side::Train)).arg(split.count(Side::Test)));
    m_remarks->setText(remarks.join("\n\n"));
    m_remarks->setVisible(!remarks.isEmpty());
    showCounts(items, split);
}

void SplitEditor::showCounts(const SplitItems& items, const Split& split) {
    const std::string target = m_document.split().target;
    const std::string by = m_by->currentText().toStdString();
    std::vector<std::string> values = valuesOf(items.labels, by);
    values.resize(std::min(values.size(), mostValues));
    struct Tally {
        std::map<Side, int> sides;
        std::map<std::string, int> values;
    };
    std::map<std::string, Tally> tallies;
    for (std::size_t i = 0; i < items.labels.size(); ++i) {
        Tally& tally = tallies[labelOf(items.labels[i], target)];
        ++tally.sides[split.sides[i]];
        ++tally.values[labelOf(items.labels[i], by)];
    }
    std::vector<Row> rows{
        {target, tr("Train").toStdString(), tr("Test").toStdString(), tr("Missing").toStdString()}};
    rows[0].insert(rows[0].end(), values.begin(), values.end());
    for (const std::string& name : valuesOf(items.labels, target)) {
        Tally& tally = tallies[name];
        const QString untested = tally.sides[Side::Test] == 0 ? tr("⚠ from testing") : QString();
        const QString missing = tally.sides[Side::Train] == 0 ? tr("⚠ from training") : untested;
        Row& row = rows.emplace_back(Row{name, std::to_string(tally.sides[Side::Train]),
                                         std::to_string(tally.sides[Side::Test]), missing.toStdString()});
        for (const std::string& value : values)
            row.push_back(tally.values[value] == 0 ? "–" : std::to_string(tally.values[value]));
    }
    showRows(m_counts, rows);
}

void SplitEditor::showCell(const QModelIndex& cell) {
    std::string filter =
        Filter::term(m_document.split().target, {cell.siblingAtColumn(0).data().toString().toStdString()});
    if (cell.column() >= firstValueColumn)
        filter += " & " +
                  Filter::term(m_by->currentText().toStdString(),
                               {cell.model()->headerData(cell.column(), Qt::Horizontal).toString().toStdString()});
    emit walksRequested(qs(filter));
}

} // namespace amble
