#pragma once

#include "ui/annotate/filmstrip.h"

namespace amble {

/// The selected walk's step phase, mask quality and score for each moment, across its frames. A click goes to a
/// frame.
class SignalsView : public QWidget {
    Q_OBJECT
public:
    explicit SignalsView(Player& player);

    void setStrip(const Strip& strip);
    [[nodiscard]] double xOf(double frame) const;
    /// The best match's score for each window, with the window's middle frame.
    [[nodiscard]] const std::vector<std::pair<int, float>>& scores() const { return m_scores; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Kept between walks, and touched only by the worker.
    struct Tools;

    void loadScores();
    [[nodiscard]] int indent() const;

    Player& m_player;
    FrameRange m_frames;
    std::vector<std::pair<int, float>> m_stance;
    std::vector<std::pair<int, float>> m_agreement;
    std::vector<std::pair<int, float>> m_scores;
    std::optional<float> m_threshold;
    QString m_match;
    std::shared_ptr<Tools> m_tools;
    QTimer m_rest;
    Worker m_worker;
};

} // namespace amble
