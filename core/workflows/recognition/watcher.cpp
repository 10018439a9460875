#include "core/workflows/recognition/watcher.h"

#include "core/base/parallel.h"
#include "core/vision/imaging/clip.h"
#include "core/vision/imaging/crop.h"
#include "core/vision/segmentation/silhouette.h"
#include "core/vision/tracking/people_finder.h"
#include "core/vision/tracking/walk_cutter.h"

#include <opencv2/imgproc.hpp>

#include <deque>

namespace amble {
namespace {

constexpr double heldSeconds = 1.6; // of frames: until a new track has settled and shown that it walks
constexpr double recentSeconds = 4;
constexpr double rememberedSeconds = 15; // of frames' times and numbers
constexpr double judgingSeconds = 0.23;
constexpr std::size_t mostWindows = 60;

} // namespace

struct Watcher::Subject {
    Watched shown;
    std::map<std::pair<int, int>, cv::Mat> computed; ///< By the frames of the step.
    std::deque<cv::Mat> clip;
    double filmed = -1;
    int settled = -1;
    double judged = -1;
    bool provisional = false; ///< Its last window is short, and is replaced as it grows.
};

Watcher::Watcher(const ExtractionSettings& settings, std::shared_ptr<const Embedder> embedder,
                 std::optional<Footage> recording)
    : m_threshold(settings.threshold), m_detectionSeconds(secondsBetweenDetections(settings.detectionsPerSecond)),
      m_leastSpeed(settings.leastSpeed), m_embedder(std::move(embedder)), m_recording(std::move(recording)),
      m_detector(m_recording && m_recording->silhouettes ? makeSilhouetteDetector() : settings.detector.make()),
      m_workers(m_embedder->recipe.representation.makeMany(coreCount())), m_tracker(m_info, settings.threshold) {}

Watcher::~Watcher() = default;

void Watcher::setGallery(std::shared_ptr<const Gallery> gallery) {
    m_gallery = std::move(gallery);
    for (const auto& [number, subject] : m_subjects)
        subject->shown.verdict = m_gallery->judge(subject->shown.capture->embedding);
}

void Watcher::warmUp(cv::Size size) {
    m_detector->detect({cv::Mat::zeros(size, CV_8UC3), cv::Mat::zeros(size, CV_8U)}, 1);
}

void Watcher::see(const LiveFrame& frame) {
    cv::Mat picture = frame.picture;
    if (m_info.times.empty())
        m_info = {.width = picture.cols, .height = picture.rows, .rate = FrameRate().fps};
    else
        m_info.rate = 1 / std::lerp(1 / m_info.rate, std::min(1.0, frame.time - m_info.times.back()), 0.2);
    if (const cv::Size size(m_info.width, m_info.height); picture.size() != size)
        cv::resize(frame.picture, picture, size); // a camera can come back in another mode
    const int now = m_info.frames();
    m_info.times.push_back(frame.time);
    m_numbers.push_back(frame.number);

    const bool silhouettes = m_recording && m_recording->silhouettes;
    const cv::Mat plain =
        m_workers.front()->format().needsColour && !silhouettes ? picture : withChannels(picture, 1);
    m_pictures[now] = silhouettes ? maskOf(plain) : plain;
    m_pictures.erase(m_pictures.begin(), m_pictures.lower_bound(m_info.frameAt(frame.time - heldSeconds)));
    if (!silhouettes)
        m_background = m_recording ? m_recording->backgrounds.at(frame.number) : m_running.after(plain, frame.time);

    if (frame.time >= m_nextDetection) {
        m_nextDetection = frame.time + m_detectionSeconds;
        m_tracker.add(observationsIn({picture, m_background}, now, *m_detector, m_threshold));
    }
    follow();
    for (const auto& [number, person] : m_tracker.people()) {
        Subject& subject = *m_subjects.at(number);
        subject.shown.box = person.lost ? std::nullopt : std::optional(m_tracker.boxNow(person));
        if (subject.shown.box && frame.time - subject.filmed > 0.9 / clipPicturesPerSecond) {
            subject.filmed = frame.time;
            subject.clip.push_back(clipPicture(picture, *subject.shown.box));
            if (double(subject.clip.size()) > longestClipSeconds * clipPicturesPerSecond)
                subject.clip.pop_front();
        }
    }
    forgetOldFrames();
}

void Watcher::forgetOldFrames() {
    if (m_info.times.back() - m_info.times.front() < 2 * rememberedSeconds)
        return;
    const int count = std::min(m_info.frameAt(m_info.times.back() - rememberedSeconds), m_tracker.oldestFrame());
    m_info.times.erase(m_info.times.begin(), m_info.times.begin() + count);
    m_numbers.erase(m_numbers.begin(), m_numbers.begin() + count);
    m_tracker.renumber(count);
    for (const auto& [frame, picture] : std::exchange(m_pictures, {}))
        m_pictures[frame - count] = picture;
    for (const auto& [number, subject] : m_subjects) {
        subject->settled = std::max(-1, subject->settled - count); // -1 while their track is empty
        for (const auto& [frames, picture] : std::exchange(subject->computed, {}))
            subject->computed[{frames.first - count, frames.second - count}] = picture;
    }
}

void Watcher::finish() {
    m_tracker.finish();
    follow();
}

void Watcher::follow() {
    std::erase_if(m_subjects, [&](const auto& entry) { return !m_tracker.people().contains(entry.first); });
    std::vector<std::pair<Subject*, const LiveTracker::Person*>> moved;
    for (const auto& [number, person] : m_tracker.people()) {
        auto& subject = m_subjects[number];
        if (!subject)
            subject = std::make_unique<Subject>(Watched{number});
        if (std::exchange(subject->settled, person.track.frames().last) != subject->settled)
            moved.emplace_back(subject.get(), &person);
    }
    if (!moved.empty())
        parallelFor(moved.size(), int(std::min(moved.size(), m_workers.size())), [&](std::size_t i, int worker) {
            update(*moved[i].first, *moved[i].second, *m_workers[worker]);
        });
}

void Watcher::update(Subject& subject, const LiveTracker::Person& person, Representation& representation) const {
    const int last = person.track.frames().last;
    const Track recent = person.track.slice({m_info.frameAt(m_info.times[last] - recentSeconds), last});
    const std::vector<FrameRange> walks = cutWalks(recent, m_info, m_leastSpeed);
    if (walks.empty() || m_info.duration({walks.back().last, last}) >= judgingSeconds)
        return; // they are not walking now

    Draft draft = representation.plan(recent.slice(walks.back()), m_info);
    subject.computed.erase(subject.computed.begin(), subject.computed.lower_bound({recent.first, 0}));
    for (Step& step : draft.steps) {
        cv::Mat& picture = subject.computed[{step.frame, step.next}];
        if (picture.empty() && m_pictures.contains(step.frame))
            picture = representation.compute(step, {m_pictures.at(step.frame), m_pictures.at(step.next),
                                                    m_background, m_recording && m_recording->silhouettes});
        step.picture = picture;
    }
    // A window has no gaps, so it starts after the last step whose frames were gone.
    const auto gap = std::ranges::find_if(draft.steps.rbegin(), draft.steps.rend(),
                                          [](const Step& step) { return step.picture.empty(); });
    draft.steps.erase(
        draft.steps.begin(),
        std::max(gap.base(), draft.steps.end() - std::min<std::ptrdiff_t>(std::ssize(draft.steps),
                                                                          m_embedder->recipe.windowing.length)));
    if (draft.steps.empty())
        return;
    if (const double until = m_info.times[draft.steps.back().frame];
        until - subject.judged >= judgingSeconds || (person.lost && subject.provisional)) {
        subject.judged = until;
        judge(subject, std::move(draft), recent.slice(walks.back()), representation);
    }
}

void Watcher::judge(Subject& subject, Draft draft, const Track& walk, const Representation& representation) const {
    const bool partial = std::ssize(draft.steps) < m_embedder->recipe.windowing.length;
    const WalkEmbedding latest = m_embedder->embed(Regions(representation.encode(std::move(draft))), m_info);
    if (latest.windows.empty())
        return;
    Capture capture{subject.shown.capture->embedding, {}, {subject.clip.begin(), subject.clip.end()}};
    WalkEmbedding& all = capture.embedding;
    if (std::exchange(subject.provisional, partial)) {
        all.windows.pop_back();
        all.frames.pop_back();
    } else if (all.windows.size() == mostWindows) {
        all.windows.erase(all.windows.begin());
        all.frames.erase(all.frames.begin());
    }
    all.windows.push_back(latest.embedding());
    all.frames.push_back(m_numbers[latest.frames.back()]);
    all.parts = latest.parts;
    for (int frame = walk.first; frame <= walk.frames().last; ++frame)
        capture.boxes.put(m_numbers[frame], walk.at(frame));
    subject.shown.verdict = m_gallery->judge(all);
    subject.shown.capture = std::make_shared<Capture>(std::move(capture));
}

std::vector<Watched> Watcher::people() const {
    std::vector<Watched> all;
    for (const auto& [number, subject] : m_subjects)
        if (m_tracker.people().at(number).confirmed)
            all.push_back(subject->shown);
    return all;
}

} // namespace amble
