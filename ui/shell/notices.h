#pragma once

#include <QFrame>

class QLabel;

namespace amble {

/// Keeps every message of the sitting. The latest error stays in view, as a banner, until it is dismissed.
class Notices : public QFrame {
    Q_OBJECT

public:
    Notices();

    void record(const QString& message);
    void warn(const QString& message);
    void showHistory();

private:
    QLabel* m_text;
    QStringList m_history;
};

} // namespace amble
