#pragma once

#include "ui/identify/live_picture.h"

#include <QObject>

namespace amble {

/// Runs a watch on a thread of its own. The window gets only the newest view, however slowly it draws.
class LiveSession : public QObject {
    Q_OBJECT

public:
    LiveSession(const Path& project, std::shared_ptr<const Embedder> embedder,
                std::shared_ptr<const Gallery> gallery, const WatchOptions& options);
    ~LiveSession() override;

    void setGallery(std::shared_ptr<const Gallery> gallery);
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;
    /// Writes what follows into the video. Null finishes the one before.
    void record(std::shared_ptr<AnnotatedVideo> video);

signals:
    /// `view.people` also holds those who have left since the view before.
    void viewed(const amble::WatchView& view);
    void failed(const QString& message);

private:
    void take(const WatchView& view, WatchControl& control);
    void switchRecording(std::shared_ptr<AnnotatedVideo> video, const WatchView* view = nullptr);

    mutable std::mutex m_mutex;
    WatchControl m_control;
    std::shared_ptr<AnnotatedVideo> m_wanted;
    std::shared_ptr<AnnotatedVideo> m_recording; ///< Only the thread touches it.
    std::optional<WatchView> m_newest;
    Progress m_progress;
    std::jthread m_thread;
};

} // namespace amble
