#pragma once

#include "core/methods/registry.h"
#include "core/project/project.h"

#include <QImage>
#include <QObject>

#include <condition_variable>
#include <thread>

namespace amble {

/// Flow, in pixels of the frame, over a part of it.
struct FlowPatch {
    Box view;
    cv::Mat flow;
    QImage colours;
    float fullLength = 0; ///< The length that has full colour.
};

/// A frame with its flow, which show together.
struct Shot {
    int frame = -1;
    QImage picture;
    std::vector<FlowPatch> patches;
    std::vector<std::pair<Box, QImage>> silhouettes;
};

struct ShotRequest {
    struct Person {
        Box box;
        cv::Point2f shift;

        bool operator==(const Person&) const = default;
    };

    int frame = 0;
    const Method<FlowMethod>* flow = nullptr; ///< None for no flow.
    bool wholeFrame = false;
    float margin = 0;
    std::vector<Person> people;
    const Method<Segmenter>* segmenter = nullptr;
    float gain = 1;

    bool operator==(const ShotRequest&) const = default;
};

/// Decodes one video on a thread of its own. While idle it fetches the frames on both sides of the last one asked
/// for, so that a step either way is quick.
class FrameServer : public QObject {
    Q_OBJECT

public:
    FrameServer(const Project& project, VideoRecord video);
    ~FrameServer() override;

    /// Replaces any request that has not been started. `likely` is prepared next, in case it is asked for.
    void request(ShotRequest request, ShotRequest likely);

signals:
    void opened(const amble::VideoInfo& info);
    void shotReady(const amble::Shot& shot);
    void failed(const QString& message);

private:
    void serve(const Project& project, const VideoRecord& record);

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<ShotRequest> m_request;
    std::optional<ShotRequest> m_likely;
    bool m_closing = false;
    std::jthread m_thread;
};

} // namespace amble
