#pragma once

#include "core/workflows/curation/review.h"
#include "ui/common/lazy_view.h"
#include "ui/document/document.h"

class QLabel;
class QTableView;

namespace amble {

/// The walks that deserve a look, worst first.
class ReviewQueue : public LazyView {
    Q_OBJECT

public:
    explicit ReviewQueue(Document& document);

protected:
    void refresh() override;

private:
    void checkLabels();
    void present();
    [[nodiscard]] std::vector<WalkId> selection() const;
    void openCurrent();

    Document& m_document;
    QLabel* m_summary;
    QTableView* m_table;
    std::vector<Finding> m_ofBoxes;
    std::vector<std::pair<Finding, std::string>> m_ofLabels; ///< Each with the label that it doubts.
    std::vector<Finding> m_findings;
    Worker m_worker;
};

} // namespace amble
