#pragma once

#include "core/workflows/reports/evaluation.h"
#include "ui/common/figure.h"

namespace amble {

/// A confusion matrix for any number of classes. Right answers are blue and mistakes orange, no mistake shrinks out
/// of sight, the wheel zooms, and the names stay at the edges.
class ConfusionView : public Figure {
    Q_OBJECT

public:
    ConfusionView();

    void setEvaluation(const Evaluation& evaluation);
    /// Leaves out the classes that take part in no mistake.
    void setMistakesOnly(bool only);
    /// Shows each cell as a share of its row, in place of a count.
    void setNormalised(bool normalised);
    /// The middle of a cell.
    [[nodiscard]] QPoint placeOf(int truth, int named) const;
    void drawOn(QPaintDevice& device, QSize size) override;

signals:
    /// `named` is -1 for the walks that were not scored.
    void cellChosen(int truth, int named);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grid {
        QRectF area; ///< Where cells show.
        QPointF origin;
        QSizeF cell;

        [[nodiscard]] QRectF rectOf(QPoint place) const {
            return {origin + QPointF(place.x() * cell.width(), place.y() * cell.height()), cell};
        }
    };

    void arrange();
    [[nodiscard]] int countAt(QPoint place) const {
        return m_metrics.predictedAs(m_rows[place.y()], m_columns[place.x()]);
    }
    [[nodiscard]] QString nameOf(int label) const { return label < 0 ? tr("not scored") : m_names[label]; }
    [[nodiscard]] Grid gridFor(QSize size, double zoom, QPointF pan) const;
    [[nodiscard]] Grid grid() const { return gridFor(size(), m_zoom, m_pan); }
    [[nodiscard]] std::optional<QPoint> cellAt(QPointF point) const;
    void draw(QPainter& painter, QSize size, const Grid& grid) const;
    void drawNames(QPainter& painter, const Grid& grid) const;
    void zoomAt(QPointF point, double factor);
    void choose(QPoint place);

    QStringList m_names;
    Metrics m_metrics;
    bool m_mistakesOnly = false;
    bool m_normalised = false;
    std::vector<int> m_rows;
    std::vector<int> m_columns; ///< The rows' classes, then -1 if any walk was not scored.
    int m_widestName = 0;
    double m_zoom = 1;
    QPointF m_pan;
    QPointF m_pressed;
    QPointF m_dragged;
    std::optional<QPoint> m_chosen;
};

} // namespace amble
