#pragma once

#include "core/project/table.h"
#include <QWidget>

class QTableView;

namespace amble {

/// The table of a protocol, as papers print it, with buttons that copy it.
class ProtocolView : public QWidget {
    Q_OBJECT
public:
    ProtocolView();

    void setTable(std::vector<Row> rows);
    [[nodiscard]] const std::vector<Row>& table() const { return m_rows; }

private:
    QTableView* m_view;
    std::vector<Row> m_rows;
};

} // namespace amble
