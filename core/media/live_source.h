#pragma once

#include "core/base/progress.h"
#include "core/media/video.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace amble {

struct LiveFrame {
    cv::Mat picture; ///< BGR.
    double time = 0; ///< In seconds. It rises strictly.
    int number = 0;  ///< Counting those that were dropped; in a file, the frame's own.
    Stopwatch age;   ///< Since it arrived.
};

/// Frames as they happen, read on a thread of their own. When the reader falls behind, old frames are dropped. A
/// camera or stream that fails is tried again every second.
class LiveSource {
public:
    /// A camera's device, a stream's URL, or a video file or folder, which plays at its own rate or at `fps`, from
    /// `firstFrame` on.
    explicit LiveSource(std::string address, std::optional<double> fps = {}, int firstFrame = 0);

    /// Whether the address is not a file's or folder's.
    static bool isLive(const std::string& address);
    /// The address without any user name, password or query.
    static std::string nameOf(const std::string& address);
    /// The devices of the cameras that are plugged in.
    static std::vector<std::string> cameras();

    /// Waits up to a tenth of a second for a frame.
    std::optional<LiveFrame> next();
    /// A file waits where it is. A camera or stream goes on, and its frames are not kept.
    void setPaused(bool paused);

    struct State {
        bool ended = false;  ///< A file has been read to its end, or as far as it can be.
        std::string problem; ///< Why no frames come at present.
        std::int64_t dropped = 0;
    };
    [[nodiscard]] State state() const;

private:
    void play(const std::stop_token& stop);
    void receive(const std::stop_token& stop);
    void deliver(LiveFrame frame);

    std::string m_address;
    std::optional<double> m_fps;
    int m_firstFrame;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<LiveFrame> m_frames;
    State m_state;
    bool m_paused = false;
    double m_time = 0;
    int m_number = 0;
    Stopwatch m_sinceFrame;
    std::jthread m_thread;
};

} // namespace amble
