#include "ui/annotate/frame_server.h"

#include "core/base/parallel.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/regions/body_flow.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/workflows/library/open_video.h"
#include "ui/annotate/frame_cache.h"
#include "ui/common/pictures.h"
#include "ui/common/post.h"

#include <opencv2/core.hpp>

namespace amble {
namespace {

constexpr double fullSpeed = 2; // body heights a second
constexpr int wholeFrameSide = 480;

/// The colour code, fading out where nothing moves so that the picture shows through.
QImage overlayOf(const cv::Mat& flow, float fullLength) {
    QImage colours = imageOf(colourCode(flow, fullLength)).convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < flow.rows; ++y)
        for (int x = 0; x < flow.cols; ++x) {
            QColor colour = colours.pixelColor(x, y);
            colour.setAlphaF(std::min(1.F, 0.15F + 5 * float(cv::norm(flow.at<cv::Point2f>(y, x))) / fullLength));
            colours.setPixelColor(x, y, colour);
        }
    return colours;
}

/// `methods` keeps an instance of the request's flow method for each thread.
std::vector<FlowPatch> patchesOf(FrameCache& frames, std::vector<std::unique_ptr<FlowMethod>>& methods,
                                 const ShotRequest& request) {
    const cv::Mat now = frames.at(request.frame);
    const cv::Mat next = frames.at(request.frame + 1);
    const double seconds = frames.info().duration({request.frame, request.frame + 1});
    methods.resize(coreCount());
    const auto patchOf = [&](int worker, const Box& view, cv::Point2f shift, cv::Size size, float bodyHeight) {
        if (!methods[worker])
            methods[worker] = request.flow->make();
        const cv::Mat flow = flowInView(*methods[worker], now, next, view, shift, size);
        const auto fullLength = float(fullSpeed * bodyHeight * seconds / request.gain);
        return FlowPatch{view, flow, overlayOf(flow, fullLength), fullLength};
    };
    if (request.wholeFrame) {
        const double scale = std::min(1.0, double(wholeFrameSide) / std::max(now.cols, now.rows));
        return {patchOf(0, boxOf(cv::Rect({0, 0}, now.size())), {},
                        {cvCeil(now.cols * scale), cvCeil(now.rows * scale)},
                        request.people.empty() ? float(now.rows) / 3 : request.people.front().box.height)};
    }
    std::vector<FlowPatch> patches(request.people.size());
    parallelFor(patches.size(), int(methods.size()), [&](std::size_t i, int worker) {
        const auto& [box, shift] = request.people[i];
        patches[i] = patchOf(worker, bodyView(box, request.margin), shift, {44, 64}, box.height);
    });
    return patches;
}

/// Makes shots, and keeps the last one.
class ShotMaker {
public:
    ShotMaker(FrameCache& frames, Footage& footage) : m_frames(frames), m_footage(footage) {}

    const Shot& make(const ShotRequest& request) {
        if (request == m_made)
            return m_shot;
        m_made.reset();
        m_shot = {request.frame, imageOf(m_frames.at(request.frame))};
        if (request.flow && request.frame + 1 < m_frames.info().frames())
            m_shot.patches = patchesOf(m_frames, m_methods[request.flow], request);
        if (request.segmenter)
            addSilhouettes(request);
        m_made = request;
        return m_shot;
    }

private:
    void addSilhouettes(const ShotRequest& request) {
        auto& segmenter = m_segmenters[request.segmenter];
        if (!segmenter)
            segmenter = request.segmenter->make();
        Pictures pictures{.now = m_frames.at(request.frame), .silhouettes = m_footage.silhouettes};
        if (pictures.silhouettes)
            pictures.now = maskOf(withChannels(pictures.now, 1));
        else if (segmenter->needsBackground())
            pictures.background = m_footage.backgrounds.at(request.frame);
        for (const ShotRequest::Person& person : request.people) {
            const Box view = bodyView(person.box, request.margin);
            cv::Mat alpha;
            segmenter->silhouette(pictures, view, {55, 80}).convertTo(alpha, CV_8U, 255);
            QImage tint(alpha.cols, alpha.rows, QImage::Format_ARGB32);
            tint.fill(QColor(0xff, 0xe0, 0x20));
            tint.setAlphaChannel(imageOf(alpha));
            m_shot.silhouettes.emplace_back(view, tint);
        }
    }

    FrameCache& m_frames;
    Footage& m_footage;
    std::map<const Method<Segmenter>*, std::unique_ptr<Segmenter>> m_segmenters;
    std::map<const Method<FlowMethod>*, std::vector<std::unique_ptr<FlowMethod>>> m_methods;
    std::optional<ShotRequest> m_made;
    Shot m_shot;
};

} // namespace

FrameServer::FrameServer(const Project& project, VideoRecord video) {
    m_thread = std::jthread([this, &project, video = std::move(video)] {
        try {
            serve(project, video);
        } catch (const std::exception& failure) {
            post(this, [this, message = QString::fromUtf8(failure.what())] { emit failed(message); });
        }
    });
}

FrameServer::~FrameServer() {
    const std::scoped_lock lock(m_mutex);
    m_closing = true;
    m_wake.notify_one();
}

void FrameServer::request(ShotRequest request, ShotRequest likely) {
    const std::scoped_lock lock(m_mutex);
    m_request = std::move(request);
    m_likely = std::move(likely);
    m_wake.notify_one();
}

void FrameServer::serve(const Project& project, const VideoRecord& record) {
    Footage footage = openFootage(project, record, Lanes(1).threadsEach);
    FrameCache frames(std::move(footage.video));
    post(this, [this, info = frames.info()] { emit opened(info); });
    ShotMaker shots(frames, footage);
    for (bool idle = true;;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [&] { return m_closing || m_request || !idle; });
        if (m_closing)
            return;
        const auto request = std::exchange(m_request, {});
        const auto likely = request ? std::nullopt : std::exchange(m_likely, {});
        lock.unlock();
        try {
            idle = false;
            if (request) {
                frames.moveTo(request->frame);
                post(this, [this, shot = shots.make(*request)] { emit shotReady(shot); });
            } else if (likely) {
                shots.make(*likely);
            } else {
                idle = !frames.prefetch();
            }
        } catch (const std::exception& failure) {
            // One bad frame must not close the video. A frame that nobody asked for yet fails without a word.
            idle = true;
            if (request)
                post(this, [this, message = QString::fromUtf8(failure.what())] { emit failed(message); });
        }
    }
}

} // namespace amble
