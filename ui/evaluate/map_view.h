#pragma once

#include "core/workflows/reports/evaluation.h"
#include "ui/common/figure.h"
#include "ui/common/worker.h"

namespace amble {

/// A run's walks as points, near each other where their embeddings are alike. A click opens a point's walk.
class MapView : public Figure {
    Q_OBJECT

public:
    MapView();
    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    void drawOn(QPaintDevice& device, QSize size) override;
    [[nodiscard]] std::vector<Row> table() const;

    struct Point {
        int walk = 0;  ///< In the snapshot.
        QPointF place; ///< From 0 to 1.
    };
    [[nodiscard]] const std::vector<Point>& points() const { return m_points; }
    static QPointF placeOf(const Point& point, QSize size);

signals:
    void frameChosen(int video, int frame, const amble::Box& box);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void compute();
    [[nodiscard]] const SnapshotWalk* walkAt(QPointF pointer) const;
    [[nodiscard]] std::string classOf(const SnapshotWalk& walk) const;

    std::shared_ptr<const Evaluation> m_evaluation;
    std::vector<Point> m_points;
    std::optional<std::string> m_hovered;
    Worker m_worker;
};

} // namespace amble
