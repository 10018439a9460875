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
    [[nodiscard]] WalkId walkAt(int row) const { return m_rows[m_shown[row]].id; }
    [[nodiscard]] const Labels& labelsAt(int row) const { return m_rows[m_shown[row]].labels; }
    [[nodiscard]] int total() const { return int(m_rows.size()); }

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
    struct Entry {
        WalkId id;
        std::string video;
        int first = 0;
        double seconds = 0;
        bool excluded = false;
        Labels labels;
    };

    void reload();
    [[nodiscard]] std::vector<int> select(const std::vector<Entry>& rows) const;
    void sortRows(std::vector<int>& shown, const std::vector<Entry>& rows) const;

    Document& m_document;
    std::vector<Entry> m_rows;
    std::vector<int> m_shown;
    std::vector<std::string> m_labelNames;
    std::function<bool(const Entry&)> m_passes;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace amble
