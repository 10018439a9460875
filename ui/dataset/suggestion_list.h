#pragma once

#include "core/workflows/curation/label_advice.h"
#include "ui/common/lazy_view.h"
#include "ui/document/document.h"

class QLabel;
class QTableView;

namespace amble {

class MatchStrip;

/// The unlabelled walks in groups that seem to be one person, each with a name to accept.
class SuggestionList : public LazyView {
    Q_OBJECT

public:
    explicit SuggestionList(Document& document);

protected:
    void refresh() override;

private:
    void present();
    void play();
    /// Null for none.
    Suggestion* current();

    Document& m_document;
    QLabel* m_summary;
    QTableView* m_table;
    MatchStrip* m_strip;
    std::vector<Suggestion> m_groups;
    Worker m_worker;
};

} // namespace amble
