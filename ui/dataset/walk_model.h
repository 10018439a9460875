#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace amble {

/// The project's walks, filtered and sorted. After the fixed columns comes one for each label.
class WalkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { VideoColumn, FirstColumn, SecondsColumn, StateColumn, FirstLabelColumn };

    explicit WalkModel(Document& document);

    /// A condition such as `person=007`, or else text to find in the video's name or any label. Throws if the
    /// condition is malformed.
    void setFilter(const std::string& text);
    [[nodiscard]] WalkId walkAt(int row) const { return m_shown[row]; }

    [[nodiscard]] int total() const { return int(m_all.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_shown.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : FirstLabelColumn + int(m_labelNames.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void reload();
    /// The walks that pass the filter, in order.
    [[nodiscard]] std::vector<WalkId> select() const;
    [[nodiscard]] std::string textOf(WalkId id, int column) const;

    Document& m_document;
    std::vector<WalkId> m_all;
    std::vector<WalkId> m_shown;
    std::vector<std::string> m_labelNames;
    std::function<bool(WalkId)> m_passes;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace amble
