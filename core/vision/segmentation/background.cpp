#include "core/vision/segmentation/background.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/base/statistics.h"
#include "core/system/files.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/runtime/without_ipp.h"

#include <opencv2/imgproc.hpp>

#include <utility>

namespace amble {
namespace {

constexpr double stretchSeconds = 30;
constexpr std::size_t sampleCount = 15;
constexpr int longerSide = 960;
constexpr int mostGathered = 40;

/// Sorts every pixel at once by exchanging whole images, up to the middle one.
cv::Mat medianImage(std::vector<cv::Mat> images) {
    const std::size_t middle = images.size() / 2;
    cv::Mat lower;
    for (std::size_t i = 0; i <= middle; ++i)
        for (std::size_t j = i + 1; j < images.size(); ++j) {
            cv::min(images[i], images[j], lower);
            cv::max(images[i], images[j], images[j]);
            std::swap(images[i], lower);
        }
    return images[middle];
}

cv::Mat shrunkFrame(Video& reader, int frame) {
    const WithoutIpp withoutIpp; // whichever thread asks
    return shrunk(reader.grey(frame), longerSide);
}

cv::Mat readCached(const Path& file) {
    try {
        const std::string bytes = readFile(file);
        const TensorView stored = Safetensors::decode(bytes, toText(file)).tensors["grey"];
        return stored.shape.size() == 2 ? cv::Mat(stored.copy<uchar>(), true).reshape(1, int(stored.shape[0]))
                                        : cv::Mat();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Backgrounds::Backgrounds(const VideoInfo& info, std::function<std::unique_ptr<Video>()> open, Path cacheStem)
    : m_frames(info.frames()), m_stretches(std::clamp(cvRound(info.times.back() / stretchSeconds), 1, m_frames)),
      m_open(std::move(open)), m_cacheStem(std::move(cacheStem)) {}

Path Backgrounds::fileOf(int stretch) const {
    return m_cacheStem.empty() ? Path()
                               : Path(m_cacheStem) += std::format("-{}-of-{}.safetensors", stretch, m_stretches);
}

cv::Mat Backgrounds::at(int frame) {
    const auto stretch = int(std::int64_t(frame) * m_stretches / m_frames);
    if (stretch == m_stretch)
        return m_picture;
    const Path file = fileOf(stretch);
    cv::Mat picture = file.empty() ? cv::Mat() : readCached(file);
    if (picture.empty()) {
        picture = compute(stretch);
        const TensorView view{"U8", {picture.rows, picture.cols}, bytesOf<uchar>({picture.data, picture.total()})};
        if (!file.empty())
            writeCacheFile(file, Safetensors{{{"grey", view}}}.encode());
    }
    m_stretch = stretch;
    return m_picture = picture;
}

int Backgrounds::sampleFrame(const Video& reader, int stretch, std::size_t sample) const {
    const double length = double(m_frames) / m_stretches;
    const int frame = std::min(m_frames - 1, int((stretch + (double(sample) + 0.5) / sampleCount) * length));
    // A keyframe nearby is as good a sample and far cheaper to reach.
    const int keyframe = reader.keyframeBefore(frame);
    return frame - keyframe < length / sampleCount ? keyframe : frame;
}

void Backgrounds::gather(Video& reader, int frame) {
    while (std::ssize(m_gathered) < std::min(m_stretches, mostGathered)) {
        const auto stretch = int(m_gathered.size());
        if (std::error_code unreachable; m_samples.empty() && exists(fileOf(stretch), unreachable)) {
            m_gathered.emplace_back();
            continue;
        }
        const int wanted = sampleFrame(reader, stretch, m_samples.size());
        if (wanted > frame)
            return;
        m_samples.push_back(shrunkFrame(reader, wanted));
        if (m_samples.size() == sampleCount)
            m_gathered.push_back(medianImage(std::exchange(m_samples, {})));
    }
}

cv::Mat Backgrounds::compute(int stretch) {
    if (stretch < std::ssize(m_gathered) && !m_gathered[stretch].empty())
        return m_gathered[stretch];
    if (!m_video)
        m_video = m_open();
    std::vector<cv::Mat> samples;
    while (samples.size() < sampleCount)
        samples.push_back(shrunkFrame(*m_video, sampleFrame(*m_video, stretch, samples.size())));
    return medianImage(std::move(samples));
}

cv::Mat RunningBackground::after(const cv::Mat& frame, double time) {
    if (time < m_due)
        return m_picture;
    m_due = time + std::min(0.25 + 0.03 * m_taken++, stretchSeconds / sampleCount);
    if (m_samples.size() == sampleCount)
        m_samples.erase(m_samples.begin());
    m_samples.push_back(withChannels(shrunk(frame, longerSide), 1));
    std::vector<cv::Mat> copies(m_samples.size());
    std::ranges::transform(m_samples, copies.begin(), &cv::Mat::clone);
    return m_picture = medianImage(std::move(copies));
}

cv::Mat foregroundContrast(const cv::Mat& grey, const cv::Mat& background) {
    cv::Mat_<float> now;
    cv::Mat_<float> empty;
    grey.convertTo(now, CV_32F);
    background.convertTo(empty, CV_32F);

    const int step = std::max(1, cvRound(std::sqrt(double(now.total()) / 400)));
    const auto sampled = [&](const auto& value) {
        std::vector<float> values;
        for (int y = step / 2; y < now.rows; y += step)
            for (int x = step / 2; x < now.cols; x += step)
                values.push_back(value(y, x));
        return values;
    };
    const float gain =
        std::clamp(median(sampled([&](int y, int x) { return (now(y, x) + 1) / (empty(y, x) + 1); })), 0.6F, 1.6F);
    cv::Mat_<float> difference;
    cv::scaleAdd(empty, -gain, now, difference);
    cv::GaussianBlur(difference, difference, {3, 3}, 0.7);
    difference = cv::abs(difference);
    const float noise = median(sampled([&](int y, int x) { return difference(y, x); }));
    // Where the background has an edge, the least shake of the camera makes a difference.
    cv::Mat edges;
    cv::morphologyEx(empty, edges, cv::MORPH_GRADIENT, cv::Mat());
    return difference / cv::max(cv::Mat(edges * 0.8), std::clamp(5 * noise, 10.F, 30.F));
}

} // namespace amble
