#pragma once

#include "core/workflows/recognition/gallery.h"

#include <QWidget>

namespace amble {

/// Why a walk got its best match: what each strip of the body added to the score, and the score moment by moment.
class WhyView : public QWidget {
    Q_OBJECT

public:
    WhyView();
    void setVerdict(Verdict verdict);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawParts(QPainter& painter, const QRect& area) const;
    void drawMoments(QPainter& painter, const QRect& area) const;

    Verdict m_verdict;
};

} // namespace amble
