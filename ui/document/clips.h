#pragma once

#include "core/project/project.h"
#include "core/vision/imaging/clip.h"
#include "ui/common/worker.h"

#include <QCache>
#include <QImage>
#include <QPalette>

#include <deque>

namespace amble {

/// A few seconds from the middle of a walk, cropped to the person.
struct Clip {
    std::vector<QImage> pictures; ///< Empty if the video cannot be read.
    std::vector<int> frames;

    static constexpr int picturesPerSecond = clipPicturesPerSecond;
    static constexpr QSize size{clipWidth, clipHeight};
    /// Which picture shows now, on a clock that all clips share.
    [[nodiscard]] int current() const;
};

/// Makes clips in the background, the last asked for first, and keeps the recent ones.
class Clips : public QObject {
    Q_OBJECT

public:
    explicit Clips(Project& project);

    /// Null until the clip is made; ready() then follows. `key` must change when the boxes do. `boxes` is called on
    /// the worker's thread.
    const Clip* get(const QString& key, const VideoRecord& video, const std::function<Track()>& boxes);
    void clear();

signals:
    void ready();

private:
    struct Request {
        QString key;
        VideoRecord video;
        std::function<Track()> boxes;
    };
    void next();

    Project& m_project;
    QCache<QString, Clip> m_clips;
    std::deque<Request> m_requests;
    Worker m_worker;
};

/// Draws a clip's current picture, or a placeholder, to fit `area`.
void drawClip(QPainter& painter, const Clip* clip, const QRect& area, const QPalette& palette);

} // namespace amble
