#include "ui/document/clips.h"

#include "core/workflows/library/open_video.h"
#include "core/vision/regions/body_flow.h"

#include "ui/common/pictures.h"

#include <QPainter>

namespace amble {
namespace {

constexpr int mostFilms = 160; // of at most 2 MB each
constexpr std::size_t mostWaiting = 120;

Film makeFilm(const Project& project, const VideoRecord& record, const Track& boxes, Progress& progress) {
    const auto video = openVideo(project, record);
    Film film{.frames = filmFrames(boxes, video->info())};
    for (const int frame : film.frames) {
        progress.check();
        film.pictures.push_back(imageOf(filmPicture(video->colour(frame), boxes.at(frame).box)));
    }
    return film;
}

} // namespace

int Film::current() const {
    static const Stopwatch clock;
    return int(clock.seconds() * picturesPerSecond) % int(pictures.size());
}

Films::Films(Project& project) : m_project(project), m_films(mostFilms) {}

const Film* Films::get(const QString& key, const VideoRecord& video, const std::function<Track()>& boxes) {
    if (const Film* film = m_films.object(key))
        return film;
    if (std::ranges::find(m_requests, key, &Request::key) == m_requests.end())
        m_requests.push_back({key, video, boxes});
    if (m_requests.size() > mostWaiting)
        m_requests.pop_front();
    if (!m_worker.busy())
        next();
    return nullptr;
}

void Films::clear() {
    m_worker.cancel();
    m_requests.clear();
    m_films.clear();
}

void Films::next() {
    if (m_requests.empty())
        return;
    const Request request = m_requests.back();
    m_worker.run(
        [&project = m_project, request](Progress& progress) {
            try {
                return makeFilm(project, request.video, request.boxes(), progress);
            } catch (const std::exception&) {
                return Film(); // Annotate names the cause when the video is opened
            }
        },
        [this, key = request.key](Film film) {
            m_films.insert(key, new Film(std::move(film)));
            std::erase_if(m_requests, [&](const Request& each) { return each.key == key; });
            next();
            emit ready();
        });
}

void drawFilm(QPainter& painter, const Film* film, const QRect& area, const QPalette& palette) {
    QRect target({}, Film::size.scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    if (film && !film->pictures.empty()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, film->pictures[film->current()]);
        return;
    }
    painter.fillRect(target, palette.midlight());
    painter.setPen(palette.placeholderText().color());
    painter.drawText(target, Qt::AlignCenter | Qt::TextWordWrap,
                     film ? Films::tr("The video cannot be read") : "…");
}

} // namespace amble
