#include "ui/dataset/walk_model.h"

#include "core/evaluate/filter.h"
#include "ui/common/widgets.h"

#include <QApplication>

namespace amble {

WalkModel::WalkModel(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &WalkModel::reload);
    reload();
}

void WalkModel::reload() {
    const Catalogue& catalogue = m_document.catalogue();
    std::vector<Entry> rows;
    for (const WalkId id : catalogue.walks()) {
        const auto& [video, annotation] = catalogue.videos.at(id.video);
        const Walk& walk = annotation.walks.at(id.number);
        rows.push_back({id, video.name, walk.frames.first, walk.frames.count() / video.fps, walk.excluded,
                        mergedLabels(annotation.labels, walk.labels)});
    }
    std::vector<std::string> names;
    for (const auto& [name, values] : m_document.labelValues())
        names.push_back(name);
    const bool sameColumns = names == m_labelNames;
    if (!sameColumns && m_sortColumn >= FirstLabelColumn)
        m_sortColumn = -1;
    std::vector<int> shown = select(rows);

    // While the same walks show, in the same order, the selection stays.
    const bool sameRows =
        sameColumns && std::ranges::equal(shown, m_shown, [&](int a, int b) { return rows[a].id == m_rows[b].id; });
    if (!sameRows)
        beginResetModel();
    m_rows = std::move(rows);
    m_shown = std::move(shown);
    m_labelNames = std::move(names);
    if (!sameRows)
        endResetModel();
    else if (!m_shown.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::vector<int> WalkModel::select(const std::vector<Entry>& rows) const {
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(rows); ++i)
        if (!m_passes || m_passes(rows[i]))
            shown.push_back(i);
    if (m_sortColumn >= 0)
        sortRows(shown, rows);
    return shown;
}

void WalkModel::sortRows(std::vector<int>& shown, const std::vector<Entry>& rows) const {
    const auto less = [&](const Entry& a, const Entry& b) {
        switch (m_sortColumn) {
        case VideoColumn:
            return naturalLess(a.video, b.video);
        case FirstColumn:
            return a.first < b.first;
        case SecondsColumn:
            return a.seconds < b.seconds;
        case StateColumn:
            return !a.excluded && b.excluded;
        default:
            const std::string& name = m_labelNames[m_sortColumn - FirstLabelColumn];
            return naturalLess(labelOf(a.labels, name), labelOf(b.labels, name));
        }
    };
    std::ranges::stable_sort(shown, [&](int a, int b) {
        return m_sortOrder == Qt::AscendingOrder ? less(rows[a], rows[b]) : less(rows[b], rows[a]);
    });
}

void WalkModel::setFilter(const std::string& text) {
    if (text.find('=') != std::string::npos) {
        m_passes = [filter = Filter(text)](const Entry& row) { return filter.passes(row.labels); };
    } else {
        m_passes = [wanted = lowerAscii(trimmed(text))](const Entry& row) {
            const auto holds = [&](const std::string& each) {
                return lowerAscii(each).find(wanted) != std::string::npos;
            };
            return holds(row.video) ||
                   std::ranges::any_of(row.labels, [&](const auto& label) { return holds(label.second); });
        };
    }
    sort(m_sortColumn, m_sortOrder);
}

void WalkModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    m_shown = select(m_rows);
    endResetModel();
}

QVariant WalkModel::data(const QModelIndex& index, int role) const {
    const Entry& row = m_rows[m_shown[index.row()]];
    if (role == Qt::ForegroundRole && row.excluded)
        return QApplication::palette().placeholderText();
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case VideoColumn:
        return qs(row.video);
    case FirstColumn:
        return QString::number(row.first);
    case SecondsColumn:
        return QString::number(row.seconds, 'f', 1);
    case StateColumn:
        return row.excluded ? tr("Excluded") : QString();
    default:
        return qs(labelOf(row.labels, m_labelNames[index.column() - FirstLabelColumn]));
    }
}

QVariant WalkModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    const QStringList fixed{tr("Video"), tr("First frame"), tr("Seconds"), tr("State")};
    return section < FirstLabelColumn ? fixed[section] : qs(m_labelNames[section - FirstLabelColumn]);
}

} // namespace amble
