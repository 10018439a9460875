#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace amble {

/// Labels the selected walks: by typing a value, or with the digit that stands beside one.
class LabelBar : public QWidget {
    Q_OBJECT

public:
    /// Its keys become actions of `page`. `columns` is how many digits stand in a row.
    LabelBar(Document& document, QWidget* page, int columns, std::function<std::vector<WalkId>()> selection);

signals:
    /// The user is about to type a value, so the bar must show.
    void wanted();

private:
    [[nodiscard]] std::string labelName() const;
    void refresh();
    void assign(const std::string& value);

    Document& m_document;
    std::function<std::vector<WalkId>()> m_selection;
    QComboBox* m_name;
    QComboBox* m_value;
    QCheckBox* m_wholeTrack;
    std::vector<QPushButton*> m_chips;
    std::vector<std::string> m_keys; ///< The value on each digit, for the chosen label.
};

} // namespace amble
