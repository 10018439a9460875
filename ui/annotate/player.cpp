#include "ui/annotate/player.h"

#include "core/base/error.h"
#include "ui/common/widgets.h"

namespace amble {

Player::Player(Document& document)
    : m_document(document), m_extraction(ExtractionSettings::of(document.project())) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(4);
    connect(&m_ticker, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::changed, this, &Player::reload);
    connect(&document, &Document::methodsChanged, this,
            [this] { m_document.attempt([&] { setExtraction(ExtractionSettings::of(m_document.project())); }); });
}

void Player::open(int video, int frame, int track) {
    setPlaying(false);
    const auto entry = m_document.catalogue().videos.find(video);
    const VideoRecord record = entry == m_document.catalogue().videos.end() ? VideoRecord() : entry->second.record;
    if (record.id != m_video.id || record.fps != m_video.fps || !m_problem.isEmpty()) {
        m_server.reset();
        m_info = {};
        m_shot = {};
        m_problem.clear();
    }
    m_video = record;
    if (m_video.id != 0 && !m_server) {
        m_server = std::make_unique<FrameServer>(m_document.project(), m_video);
        connect(m_server.get(), &FrameServer::opened, this, [this](const VideoInfo& info) {
            m_info = info;
            emit moved();
        });
        connect(m_server.get(), &FrameServer::shotReady, this, [this](const Shot& shot) {
            m_shot = shot;
            m_problem.clear();
            emit shotChanged();
        });
        connect(m_server.get(), &FrameServer::failed, this, [this](const QString& message) {
            m_problem = message;
            setPlaying(false);
            emit shotChanged();
        });
    }
    m_frame = std::clamp(frame, 0, std::max(0, m_video.frames - 1));
    m_track = track;
    reload();
    emit moved();
    emit shotChanged();
}

void Player::reload() {
    const auto& videos = m_document.catalogue().videos;
    if (const auto entry = videos.find(m_video.id);
        m_video.id != 0 && (entry == videos.end() || entry->second.record.fps != m_video.fps ||
                            entry->second.record.absolutePath != m_video.absolutePath)) {
        open(m_video.id, m_frame, m_track);
        return;
    }
    if (videos.contains(m_video.id))
        m_video = videos.at(m_video.id).record;
    m_annotation = {};
    m_document.attempt([&] { m_annotation = m_document.project().annotation(m_video.id); });
    if (!m_annotation.tracks.contains(m_track) || m_annotation.tracks.at(m_track).deleted)
        m_track = 0;
    requestShot();
    emit changed();
}

ShotRequest Player::requestFor(int frame) const {
    const auto own = std::ranges::find(flowMethods(), m_video.ownFlow, &Method<FlowMethod>::name);
    const Method<FlowMethod>* flow = own == flowMethods().end() ? m_extraction.flow : &*own;
    ShotRequest request{frame,
                        m_overlays.flow || m_overlays.arrows ? flow : nullptr,
                        m_overlays.wholeFrame,
                        float(m_extraction.margin),
                        {},
                        m_overlays.silhouettes,
                        m_overlays.gain};
    for (const int number : tracksAt(frame)) {
        const Track& track = m_annotation.tracks.at(number);
        const Step step{.box = track.at(frame).box,
                        .nextBox = track.at(std::min(frame + 1, track.frames().last)).box};
        request.people.push_back({step.box, shiftOf(step)});
    }
    return request;
}

void Player::requestShot() {
    const int likely = m_frame + (m_shot.frame == m_frame + 1 ? -1 : 1);
    if (m_server)
        m_server->request(requestFor(m_frame), requestFor(std::clamp(likely, 0, m_video.frames - 1)));
}

void Player::seek(int frame) {
    frame = std::clamp(frame, 0, std::max(0, m_video.frames - 1));
    if (playing()) {
        m_playFrom = m_info.times[frame];
        m_sincePlay = {};
    }
    if (std::exchange(m_frame, frame) == frame)
        return;
    requestShot();
    emit moved();
}

void Player::step(int frames) {
    setPlaying(false);
    seek(m_frame + frames);
}

void Player::setPlaying(bool playing) {
    if (playing && m_info.frames() > 0) {
        m_ticker.start();
        seek(m_frame + 1 == m_info.frames() ? 0 : m_frame);
    } else {
        m_ticker.stop();
    }
    emit playingChanged();
}

void Player::setSpeed(double speed) {
    m_speed = speed;
    seek(m_frame);
}

void Player::tick() {
    const int frame = m_info.frameAt(m_playFrom + m_sincePlay.seconds() * m_speed);
    if (std::exchange(m_frame, frame) != frame) {
        requestShot();
        emit moved();
    }
    if (frame + 1 == m_info.frames())
        setPlaying(false);
}

void Player::select(int track) {
    if (std::exchange(m_track, track) != track)
        emit changed();
}

void Player::jumpTo(int track) {
    if (!m_annotation.tracks.contains(track))
        return;
    select(track);
    if (const FrameRange frames = m_annotation.tracks.at(track).frames(); !frames.contains(m_frame))
        seek(frames.first);
}

void Player::setState(int track, TrackState state) {
    m_states[{m_video.id, track}] = state;
    requestShot();
    emit changed();
}

Player::TrackState Player::stateOf(int track) const {
    const auto found = m_states.find({m_video.id, track});
    return found == m_states.end() ? TrackState() : found->second;
}

void Player::setOverlays(const Overlays& overlays) {
    m_overlays = overlays;
    emit overlaysChanged();
    requestShot();
    emit shotChanged();
}

void Player::setExtraction(const ExtractionSettings& settings) {
    m_extraction = settings;
    requestShot();
    emit changed();
}

bool Player::edit(const QString& title, const std::function<void(Annotation&)>& edit) {
    setPlaying(false);
    return m_video.id != 0 && m_document.edit(m_video.id, title, [&](Annotation& stored) {
        // Extraction renumbers tracks, so an edit is meant only for those that the user saw.
        if (stored.tracks != m_annotation.tracks)
            throw Error(Fault::Conflict, "The tracks of {} have just changed. Look again, and repeat the edit.",
                        m_video.name);
        edit(stored);
        for (const auto& [number, track] : m_annotation.tracks)
            if (stateOf(number).locked && (!stored.tracks.contains(number) || stored.tracks.at(number) != track))
                throw Error(Fault::Usage, "Track {} is locked. Unlock it under Tracks.", number);
    });
}

int Player::walk() const {
    std::pair nearest(INT_MAX, 0);
    for (const auto& [number, walk] : m_annotation.walks)
        if (walk.track == m_track)
            nearest =
                std::min(nearest, {std::max({0, walk.frames.first - m_frame, m_frame - walk.frames.last}), number});
    return nearest.second;
}

std::vector<int> Player::tracksAt(int frame) const {
    std::vector<int> numbers;
    for (const auto& [number, track] : m_annotation.tracks)
        if (!track.deleted && !stateOf(number).hidden && track.frames().contains(frame) &&
            (!track.at(frame).hidden || number == m_track || m_annotation.walkAt(number, frame)))
            numbers.push_back(number);
    return numbers;
}

QString Player::captionOf(int track, int frame) const {
    const auto walk = m_annotation.walkAt(track, frame);
    const std::string person =
        labelOf(mergedLabels(m_annotation.labels, walk ? m_annotation.walks.at(*walk).labels : Labels()), "person");
    return person.empty() ? QString("#%1").arg(track) : QString("#%1 · %2").arg(QString::number(track), qs(person));
}

} // namespace amble
