#pragma once

#include "ui/identify/live_picture.h"

#include <QTimer>
#include <QWidget>

namespace amble {

/// The watched frame with everyone's names.
class LiveViewer : public QWidget {
    Q_OBJECT

public:
    /// With a `board`, it is the presentation.
    explicit LiveViewer(std::optional<MatchBoard> board = {});
    void setView(WatchView view);
    void setBlurPeople(bool blur);
    void select(int number);
    /// Shows over the picture, or in its place.
    void setMessage(const QString& message);
    /// From the frame's pixels to this widget's.
    [[nodiscard]] QTransform toWidget() const;
    /// Those who have a card in the presentation.
    [[nodiscard]] std::vector<Watched> shownWalkers() const {
        return m_board ? m_board->shown() : std::vector<Watched>();
    }

signals:
    void personClicked(int number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect pictureArea() const;

    std::optional<MatchBoard> m_board;
    Stopwatch m_clock;
    QTimer m_ticker;
    WatchView m_view;
    bool m_blurs = false;
    int m_selected = 0;
    QString m_message;
};

} // namespace amble
