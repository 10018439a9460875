#pragma once

#include "core/workflows/recognition/watch.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace amble {

/// All that surrounds a presented or exported video: a card for each walker beside it, and a legend beneath. One
/// thread uses it at a time.
class MatchBoard {
    Q_DECLARE_TR_FUNCTIONS(MatchBoard)
public:
    explicit MatchBoard(Path project) : m_folder(std::move(project)) {}

    /// The part of a screen that is left for a video whose frames have this size.
    [[nodiscard]] static QRect pictureArea(QSize screen, QSize frame);
    /// Draws the rest of the screen. `seconds` is any clock, by which the clips play.
    void draw(QPainter& painter, QSize screen, const WatchView& view, double seconds, bool blur);
    /// The walkers who have a card, from the top.
    [[nodiscard]] const std::vector<Watched>& shown() const { return m_shown; }

private:
    /// A walker keeps their place. Someone who has gone stays until there is someone else to show.
    void choose(const std::vector<Watched>& people);
    static void drawLegend(QPainter& painter, const QRectF& area);
    const std::vector<cv::Mat>& clipOf(int enrolment);

    Path m_folder;
    std::map<int, std::vector<cv::Mat>> m_clips;
    std::vector<Watched> m_shown;
};

} // namespace amble
