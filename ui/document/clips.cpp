#include "ui/document/clips.h"

#include "core/vision/regions/body_flow.h"
#include "core/workflows/library/open_video.h"

#include "ui/common/pictures.h"

#include <QPainter>

namespace amble {
namespace {

constexpr int mostClips = 160; // of at most 2 MB each
constexpr std::size_t mostWaiting = 120;

Clip makeClip(const Project& project, const VideoRecord& record, const Track& boxes, Progress& progress) {
    const auto video = openVideo(project, record);
    Clip clip{.frames = clipFrames(boxes, video->info())};
    for (const int frame : clip.frames) {
        progress.check();
        clip.pictures.push_back(imageOf(clipPicture(video->colour(frame), boxes.at(frame).box)));
    }
    return clip;
}

} // namespace

int Clip::current() const {
    static const Stopwatch clock;
    return int(clock.seconds() * picturesPerSecond) % int(pictures.size());
}

Clips::Clips(Project& project) : m_project(project), m_clips(mostClips) {}

const Clip* Clips::get(const QString& key, const VideoRecord& video, const std::function<Track()>& boxes) {
    if (const Clip* clip = m_clips.object(key))
        return clip;
    if (std::ranges::find(m_requests, key, &Request::key) == m_requests.end())
        m_requests.push_back({key, video, boxes});
    if (m_requests.size() > mostWaiting)
        m_requests.pop_front();
    if (!m_worker.busy())
        next();
    return nullptr;
}

void Clips::clear() {
    m_worker.cancel();
    m_requests.clear();
    m_clips.clear();
}

void Clips::next() {
    if (m_requests.empty())
        return;
    const Request request = m_requests.back();
    m_worker.run(
        [&project = m_project, request](Progress& progress) {
            try {
                return makeClip(project, request.video, request.boxes(), progress);
            } catch (const std::exception&) {
                return Clip(); // Annotate names the cause when the video is opened
            }
        },
        [this, key = request.key](Clip clip) {
            m_clips.insert(key, new Clip(std::move(clip)));
            std::erase_if(m_requests, [&](const Request& each) { return each.key == key; });
            next();
            emit ready();
        });
}

void drawClip(QPainter& painter, const Clip* clip, const QRect& area, const QPalette& palette) {
    QRect target({}, Clip::size.scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    if (clip && !clip->pictures.empty()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, clip->pictures[clip->current()]);
        return;
    }
    painter.fillRect(target, palette.midlight());
    painter.setPen(palette.placeholderText().color());
    painter.drawText(target, Qt::AlignCenter | Qt::TextWordWrap,
                     clip ? Clips::tr("The video cannot be read") : "…");
}

} // namespace amble
