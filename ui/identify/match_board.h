#pragma once

#include "core/workflows/recognition/watch.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace amble {

/// The panel beside a presented or exported video: each walker's silhouette and flow, their best matches playing,
/// the scores against the threshold, and a legend. One thread uses it at a time.
class MatchBoard {
    Q_DECLARE_TR_FUNCTIONS(MatchBoard)
public:
    explicit MatchBoard(Path project) : m_folder(std::move(project)) {}

    /// `seconds` is any clock, by which the clips play.
    void draw(QPainter& painter, const QRectF& area, const std::vector<Watched>& people, double seconds, bool blur);

private:
    void drawWalker(QPainter& painter, const QRectF& card, const Watched& person, double seconds, bool blur);
    const std::vector<QImage>& clipOf(int enrolment, bool blur);

    Path m_folder;
    std::map<std::pair<int, bool>, std::vector<QImage>> m_clips;
    std::deque<Watched> m_shown; ///< Newest first. Someone who has left stays until others take the room.
};

} // namespace amble
