#include "core/workflows/recognition/live_walk.h"

#include "core/vision/imaging/clip.h"
#include "core/vision/tracking/walk_cutter.h"

#include <utility>

namespace amble {
namespace {

constexpr double recentSeconds = 4;
constexpr double embeddingSeconds = 0.23;
constexpr std::size_t mostWindows = 60;

} // namespace

void LiveWalk::addToClip(const cv::Mat& picture, const Box& box) {
    const double now = m_frames.info().times.back();
    if (now - m_clipTime <= 0.9 / clipPicturesPerSecond)
        return;
    m_clipTime = now;
    m_clip.push_back(clipPicture(picture, box));
    if (double(m_clip.size()) > longestClipSeconds * clipPicturesPerSecond)
        m_clip.pop_front();
}

void LiveWalk::renumber(int dropped) {
    m_reached = std::max(-1, m_reached - dropped); // -1 while their track is empty
    for (const auto& [frames, picture] : std::exchange(m_computed, {}))
        m_computed[{frames.first - dropped, frames.second - dropped}] = picture;
}

bool LiveWalk::update(const Tracker::Person& person, Representation& representation) {
    const VideoInfo& info = m_frames.info();
    m_reached = person.track.frames().last;
    const Track recent = person.track.slice({info.frameAt(info.times[m_reached] - recentSeconds), m_reached});
    const std::vector<FrameRange> walks = cutWalks(recent, info, m_leastSpeed);
    if (walks.empty() || info.duration({walks.back().last, m_reached}) >= embeddingSeconds)
        return false; // they are not walking now

    m_computed.erase(m_computed.begin(), m_computed.lower_bound({recent.first, 0}));
    const Track walk = recent.slice(walks.back());
    Draft draft = latestSteps(walk, person.lost, representation);
    if (draft.steps.empty())
        return false;
    const double until = info.times[draft.steps.back().frame];
    if (until - m_embeddedUntil < embeddingSeconds && !(person.lost && m_provisional))
        return false;
    m_embeddedUntil = until;
    return embed(std::move(draft), walk, representation);
}

Draft LiveWalk::latestSteps(const Track& walk, bool ended, Representation& representation) {
    Draft draft = representation.plan(walk, m_frames.info());
    // A step that the walk's end cuts short would be computed again once the walk has grown.
    while (!ended && !draft.steps.empty() && draft.steps.back().seconds < 0.7 * draft.steps.front().seconds)
        draft.steps.pop_back();
    for (Step& step : draft.steps) {
        cv::Mat& picture = m_computed[{step.frame, step.next}];
        if (const auto pictures = m_frames.pictures(step.frame, step.next); picture.empty() && pictures)
            picture = representation.compute(step, *pictures);
        step.picture = picture;
    }
    // A window has no gaps, so it starts after the last step whose frames were gone.
    const auto gap = std::ranges::find_if(draft.steps.rbegin(), draft.steps.rend(),
                                          [](const Step& step) { return step.picture.empty(); });
    draft.steps.erase(draft.steps.begin(), gap.base());
    return draft;
}

bool LiveWalk::embed(Draft draft, const Track& walk, const Representation& representation) {
    const auto regions = std::make_shared<const Regions>(representation.encode(std::move(draft)));
    const bool partial = regions->steps() < m_embedder.recipe.windowing.length;
    const WalkEmbedding latest = m_embedder.embed(*regions, walk, {m_frames.info(), m_frames.silhouettes()}, true);
    const WalkEmbedding& before = m_capture->embedding;
    const bool goodBefore = !before.windows.empty() && !before.quality.poor();
    // Poor windows count only until there is a good one.
    if (latest.windows.empty() || (goodBefore && latest.quality.poor()))
        return false;

    Capture capture{
        goodBefore ? before : WalkEmbedding(), {}, {m_clip.begin(), m_clip.end()}, regions, m_embedder.format};
    WalkEmbedding& all = capture.embedding;
    if (std::exchange(m_provisional, partial) && goodBefore) {
        all.windows.pop_back();
        all.frames.pop_back();
    } else if (all.windows.size() == mostWindows) {
        all.windows.erase(all.windows.begin());
        all.frames.erase(all.frames.begin());
    }
    all.windows.push_back(latest.mean());
    all.frames.push_back(m_frames.numberInSource(latest.frames.back()));
    all.parts = latest.parts;
    all.quality = latest.quality;
    for (int frame = walk.first; frame <= walk.frames().last; ++frame)
        capture.boxes.put(m_frames.numberInSource(frame), walk.at(frame));
    m_capture = std::make_shared<Capture>(std::move(capture));
    return true;
}

} // namespace amble
