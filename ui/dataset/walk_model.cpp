#include "ui/dataset/walk_model.h"

#include "core/evaluate/filter.h"
#include "ui/common/widgets.h"

#include <QApplication>

#include <format>
#include <ranges>

namespace amble {

WalkModel::WalkModel(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &WalkModel::reload);
    reload();
}

void WalkModel::reload() {
    m_all = m_document.catalogue().walks();
    std::vector<std::string> names;
    for (const auto& [name, values] : m_document.labelValues())
        names.push_back(name);
    if (names != m_labelNames && m_sortColumn >= FirstLabelColumn)
        m_sortColumn = -1;
    std::vector<WalkId> shown = select();

    // While the same walks show, in the same order, the selection stays.
    if (names != m_labelNames || shown != m_shown) {
        beginResetModel();
        m_shown = std::move(shown);
        m_labelNames = std::move(names);
        endResetModel();
    } else if (!m_shown.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

std::vector<WalkId> WalkModel::select() const {
    std::vector<std::pair<std::string, WalkId>> rows;
    for (const WalkId id : m_all)
        if (!m_passes || m_passes(id))
            rows.emplace_back(m_sortColumn < 0 ? "" : textOf(id, m_sortColumn), id);
    if (m_sortColumn >= 0)
        std::ranges::stable_sort(rows, [&](const auto& a, const auto& b) {
            return m_sortOrder == Qt::AscendingOrder ? naturalLess(a.first, b.first)
                                                     : naturalLess(b.first, a.first);
        });
    std::vector<WalkId> shown(rows.size());
    std::ranges::copy(rows | std::views::values, shown.begin());
    return shown;
}

void WalkModel::setFilter(const std::string& text) {
    const Catalogue& catalogue = m_document.catalogue();
    if (text.contains('=')) {
        m_passes = [&catalogue, filter = Filter(text)](WalkId id) { return filter.passes(catalogue.labels(id)); };
    } else {
        m_passes = [&catalogue, wanted = lowerAscii(trimmed(text))](WalkId id) {
            const auto holds = [&](const std::string& each) { return lowerAscii(each).contains(wanted); };
            return holds(catalogue.videos.at(id.video).record.name) ||
                   std::ranges::any_of(catalogue.labels(id) | std::views::values, holds);
        };
    }
    sort(m_sortColumn, m_sortOrder);
}

void WalkModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    m_shown = select();
    endResetModel();
}

std::string WalkModel::textOf(WalkId id, int column) const {
    const Catalogue& catalogue = m_document.catalogue();
    const VideoRecord& video = catalogue.videos.at(id.video).record;
    const Walk& walk = catalogue.walk(id);
    switch (column) {
    case VideoColumn:
        return video.name;
    case FirstColumn:
        return std::to_string(walk.frames.first);
    case SecondsColumn:
        return std::format("{:.1f}", walk.frames.count() / video.fps);
    case StateColumn:
        return walk.excluded ? tr("Excluded").toStdString() : "";
    default:
        return labelOf(catalogue.labels(id), m_labelNames[column - FirstLabelColumn]);
    }
}

QVariant WalkModel::data(const QModelIndex& index, int role) const {
    const WalkId id = m_shown[index.row()];
    if (!m_document.catalogue().contains(id))
        return {};
    if (role == Qt::ForegroundRole && m_document.catalogue().walk(id).excluded)
        return QApplication::palette().placeholderText();
    return role == Qt::DisplayRole ? qs(textOf(id, index.column())) : QVariant();
}

QVariant WalkModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    const QStringList fixed{tr("Video"), tr("First frame"), tr("Seconds"), tr("State")};
    return section < FirstLabelColumn ? fixed[section] : qs(m_labelNames[section - FirstLabelColumn]);
}

} // namespace amble
