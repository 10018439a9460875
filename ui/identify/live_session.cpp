#include "ui/identify/live_session.h"

#include "core/base/error.h"
#include "ui/common/post.h"

namespace amble {

LiveSession::LiveSession(const Path& project, std::shared_ptr<const Embedder> embedder,
                         std::shared_ptr<const Gallery> gallery, const WatchOptions& options)
    : m_control{std::move(gallery)} {
    m_thread = std::jthread([this, project, options, first = m_control, embedder = std::move(embedder)] {
        try {
            Project own(project);
            runWatch(own, embedder, first, options, m_progress,
                     [this](const WatchView& view, WatchControl& control) { take(view, control); });
        } catch (const std::exception& failure) {
            // Through the event loop, since this can happen before anyone has connected.
            if (!m_progress.stopped())
                post(this, [this, message = QString::fromUtf8(failure.what())] { emit failed(message); });
        }
        switchRecording(nullptr);
    });
}

LiveSession::~LiveSession() {
    m_progress.stop();
}

void LiveSession::setGallery(std::shared_ptr<const Gallery> gallery) {
    const std::scoped_lock lock(m_mutex);
    m_control.gallery = std::move(gallery);
}

void LiveSession::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_control.paused = paused;
}

bool LiveSession::paused() const {
    const std::scoped_lock lock(m_mutex);
    return m_control.paused;
}

void LiveSession::record(std::shared_ptr<AnnotatedVideo> video) {
    const std::scoped_lock lock(m_mutex);
    m_wanted = std::move(video);
}

/// A video that cannot be written ends the recording, and not the watch.
void LiveSession::switchRecording(std::shared_ptr<AnnotatedVideo> video, const WatchView* view) {
    try {
        if (const auto before = std::exchange(m_recording, std::move(video)); before && before != m_recording)
            before->finish();
        if (m_recording && view)
            m_recording->add(*view);
    } catch (const std::exception& failure) {
        m_recording.reset();
        record(nullptr);
        emit failed(QString::fromUtf8(failure.what())); // at once, since the session may be ending
    }
}

void LiveSession::take(const WatchView& view, WatchControl& control) {
    std::unique_lock lock(m_mutex);
    control = m_control;
    auto wanted = m_wanted;
    const std::optional<WatchView> unseen = std::move(m_newest);
    WatchView& newest = m_newest.emplace(view);
    for (Watched person : unseen ? unseen->people : std::vector<Watched>())
        if (!std::ranges::contains(view.people, person.number, &Watched::number)) {
            person.box.reset();
            newest.people.push_back(std::move(person));
        }
    lock.unlock();
    switchRecording(std::move(wanted), &view);
    if (unseen)
        return; // the call that was posted for it has not run yet
    post(this, [this] {
        std::unique_lock taking(m_mutex);
        const std::optional<WatchView> latest = std::exchange(m_newest, {});
        taking.unlock();
        if (latest)
            emit viewed(*latest);
    });
}

} // namespace amble
