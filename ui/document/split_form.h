#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace amble {

/// Edits the document's split. Every instance shows the same one.
class SplitForm : public QWidget {
    Q_OBJECT

public:
    explicit SplitForm(Document& document);
    /// Greys out the fields that only a test side needs.
    void setWithoutTestSide(bool without);

private:
    void refresh();
    void commit();

    Document& m_document;
    QComboBox* m_target;
    QComboBox* m_test;
    QComboBox* m_train;
    QComboBox* m_grouping;
    bool m_refreshing = false;
};

} // namespace amble
