#pragma once

#include "core/media/video_writer.h"
#include "ui/identify/match_board.h"

#include <QImage>
#include <QTransform>

#include <deque>

class QPainter;

namespace amble {

/// A watched frame with its people, on the screen and in exported videos.

/// The name, or why there is none, with the best match marked as a guess.
QString captionOf(const Watched& person);
/// The same in a word.
QString shortCaptionOf(const Watched& person);
QImage frameOf(const WatchView& view, bool blur);
/// From the pixels of a frame to the middle of `area`, where it is as large as fits.
QTransform fitted(cv::Size frame, const QRectF& area);
/// `toDevice` maps the frame's pixels to the painter's. Nothing is drawn outside `area`. The person numbered
/// `selected` gets a heavier box.
void drawPeople(QPainter& painter, const QTransform& toDevice, const std::vector<Watched>& people,
                const QRectF& area, int selected = 0);

/// Writes views as a video, at their own pace. When it blurs, it holds frames back for a second, so that someone is
/// covered before they are first detected.
class AnnotatedVideo {
public:
    /// With a `board`, it looks like the presentation.
    AnnotatedVideo(Path file, bool blur, std::optional<MatchBoard> board = {})
        : m_file(std::move(file)), m_blurs(blur), m_board(std::move(board)) {}
    void add(const WatchView& view);
    /// It is an error if no frame has come.
    void finish();

private:
    void writeOldest();

    Path m_file;
    bool m_blurs;
    std::optional<MatchBoard> m_board;
    std::optional<VideoWriter> m_writer;
    QSize m_size;
    double m_start = 0;
    int m_number = -1;
    std::deque<WatchView> m_held;
};

} // namespace amble
