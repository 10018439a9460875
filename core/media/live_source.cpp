#include "core/media/live_source.h"

#include "core/base/error.h"
#include "core/media/picture_converter.h"
#include "core/media/stream.h"

#include <QUrl>

extern "C" {
#include <libavdevice/avdevice.h>
}

namespace amble {
namespace {

/// The most by which the reader may trail. It rides out a slow frame, and is too short to look like lag.
constexpr double mostLagSeconds = 0.3;
constexpr double silenceSeconds = 5;

} // namespace

LiveSource::LiveSource(std::string address, std::optional<double> fps, int firstFrame)
    : m_address(std::move(address)), m_fps(fps), m_firstFrame(firstFrame) {
    m_thread = std::jthread([this](const std::stop_token& stop) {
        for (const bool live = isLive(m_address); !stop.stop_requested();) {
            std::string problem = live ? phrase("{} has stopped sending.", nameOf(m_address)) : "";
            try {
                live ? receive(stop) : play(stop);
            } catch (const std::exception& failure) {
                problem = failure.what();
            }
            std::unique_lock lock(m_mutex);
            m_state.problem = problem;
            m_state.ended = !live;
            if (!live)
                return;
            m_changed.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
        }
    });
}

bool LiveSource::isLive(const std::string& address) {
    return address.contains("://") || address.starts_with("/dev/") || address.starts_with("video=");
}

std::string LiveSource::nameOf(const std::string& address) {
    if (!address.contains("://"))
        return address;
    return QUrl(QString::fromStdString(address)).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString();
}

std::vector<std::string> LiveSource::cameras() {
    std::vector<std::string> devices;
    AVDeviceInfoList* list = nullptr;
    if (const AVInputFormat* format = Stream::cameraFormat();
        format && avdevice_list_input_sources(format, nullptr, nullptr, &list) > 0)
        for (const AVDeviceInfo* device : std::span(list->devices, list->nb_devices))
            devices.push_back(isLive(device->device_name) ? device->device_name
                                                          : std::string("video=") + device->device_name);
    avdevice_free_list_devices(&list);
    return devices;
}

void LiveSource::play(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    const auto video = openVideo(toPath(m_address));
    const VideoInfo& info = video->info();
    const int first = std::clamp(m_firstFrame, 0, info.frames() - 1);
    video->colour(first); // before the clock starts, since a seek can be slow
    std::optional<Clock::time_point> began;
    for (int frame = first; frame < info.frames() && !stop.stop_requested(); ++frame) {
        const double time = m_fps ? frame / *m_fps : info.times[frame];
        const auto offset = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(time));
        Clock::time_point& start = began ? *began : began.emplace(Clock::now() - offset);
        // A decoder that cannot keep up skips ahead.
        const bool late = Clock::now() > start + offset + std::chrono::duration<double>(mostLagSeconds);
        const cv::Mat picture = late ? cv::Mat() : video->colour(frame);
        std::unique_lock lock(m_mutex);
        if (m_changed.wait_until(lock, stop, start + offset, [&] { return m_paused; })) {
            m_changed.wait(lock, stop, [&] { return !m_paused; });
            start = Clock::now() - offset;
        }
        if (late)
            ++m_state.dropped;
        else
            deliver({picture, time, frame});
    }
}

void LiveSource::receive(const std::stop_token& stop) {
    Stopwatch sinceData;
    const std::function<bool()> giveUp = [&] {
        return stop.stop_requested() || sinceData.seconds() > silenceSeconds;
    };
    Stream stream(m_address, nameOf(m_address), giveUp);
    std::optional<PictureConverter> converter;
    // Someone who joins a stream gets no frame before its next keyframe, so any packet shows that it is alive.
    const auto notePacket = [&](int /*packet*/) {
        sinceData = {};
        return false;
    };
    const ffmpeg::Owned<AVFrame> frame(av_frame_alloc());
    for (std::int64_t lastStamp = AV_NOPTS_VALUE;
         !stop.stop_requested() && stream.nextFrame(*frame, notePacket) >= 0;) {
        if (!converter)
            converter.emplace(stream.description(), cv::Size(frame->width, frame->height));
        // Frames arrive in bursts, so the source's own clock is better wherever it makes sense.
        const std::int64_t stamp = frame->best_effort_timestamp;
        const double stamped = stamp == AV_NOPTS_VALUE || lastStamp == AV_NOPTS_VALUE
                                   ? 0
                                   : double(stamp - lastStamp) * av_q2d(stream.description().time_base);
        const double measured = std::max(1e-3, std::exchange(m_sinceFrame, {}).seconds());
        m_time += stamped > 0 && stamped < 1 && !stream.inventsTimes() ? stamped : measured;
        lastStamp = stamp;
        LiveFrame picture{converter->convert(*frame, 3), m_time, m_number++};
        const std::scoped_lock lock(m_mutex);
        if (!m_paused)
            deliver(std::move(picture));
    }
}

/// The caller holds the lock.
void LiveSource::deliver(LiveFrame frame) {
    m_state.problem.clear();
    m_frames.push_back(std::move(frame));
    for (; m_frames.back().time - m_frames.front().time > mostLagSeconds; ++m_state.dropped)
        m_frames.pop_front();
    m_changed.notify_all();
}

std::optional<LiveFrame> LiveSource::next() {
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait_for(lock, std::chrono::milliseconds(100), [&] { return !m_frames.empty(); }))
        return {};
    LiveFrame frame = std::move(m_frames.front());
    m_frames.pop_front();
    return frame;
}

void LiveSource::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_changed.notify_all();
}

LiveSource::State LiveSource::state() const {
    const std::scoped_lock lock(m_mutex);
    State state = m_state;
    if (!m_frames.empty())
        state = {.dropped = state.dropped};
    return state;
}

} // namespace amble
