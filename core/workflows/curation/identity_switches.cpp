#include "core/workflows/curation/identity_switches.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/statistics.h"
#include "core/vision/tracking/tracklet.h"
#include "core/workflows/extraction/cached_values.h"
#include "core/workflows/library/open_video.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace amble {

namespace {

constexpr double sampleSeconds = 0.2;
constexpr std::size_t mostSamples = 10; // on each side of a meeting
constexpr std::size_t leastSamples = 2;

/// A stretch in which a track's box overlaps others, or rests on no detection.
struct Meeting {
    FrameRange frames;
    std::set<int> others;
    int closest = 0; ///< The frame of the largest overlap.
};

/// A track's appearance where it is on its own, and the meetings in between.
struct History {
    std::map<int, Appearance> samples;
    std::vector<Meeting> meetings;
    std::vector<int> clearFrames;
};

struct Switch {
    int track = 0;
    int frame = 0;
    int other = 0; ///< 0 where no other track takes the first person over.
    float severity = 0;
};

History historyOf(const std::map<int, Track>& tracks, int number, int interval) {
    const Track& track = tracks.at(number);
    std::vector<std::pair<int, const Track*>> near;
    for (const auto& [other, boxes] : tracks)
        if (other != number && !boxes.deleted && boxes.frames().within(track.frames()).count() > 0)
            near.emplace_back(other, &boxes);
    History history;
    float closest = 0;
    for (int frame = track.first; frame <= track.frames().last; ++frame) {
        const Box& box = track.at(frame).box;
        bool clear = true;
        for (const auto& [other, boxes] : near) {
            const float overlap = boxes->frames().contains(frame) ? iou(box, boxes->at(frame).box) : 0;
            if (overlap < 0.1F)
                continue;
            clear = false;
            if (history.meetings.empty() || frame - history.meetings.back().frames.last > 2 * interval) {
                history.meetings.push_back({{frame, frame}});
                closest = 0;
            }
            Meeting& meeting = history.meetings.back();
            meeting.frames.last = frame;
            meeting.others.insert(other);
            meeting.closest = overlap > closest ? frame : meeting.closest;
            closest = std::max(closest, overlap);
        }
        if (clear && frame % interval == 0)
            history.clearFrames.push_back(frame);
    }
    return history;
}

/// The median appearance just before or just after some frames.
std::optional<Appearance> appearanceBeside(const History& history, FrameRange frames, bool after) {
    const auto edge = after ? history.samples.upper_bound(frames.last) : history.samples.lower_bound(frames.first);
    std::vector<Appearance> samples;
    for (auto next = edge;
         samples.size() < mostSamples && next != (after ? history.samples.end() : history.samples.begin());)
        samples.push_back(after ? next++->second : (--next)->second);
    if (samples.size() < leastSamples)
        return {};
    Appearance middle{};
    for (std::size_t i = 0; i < middle.size(); ++i)
        middle[i] = median(samples | std::views::transform([i](const Appearance& each) { return each[i]; }) |
                           std::ranges::to<std::vector>());
    return middle;
}

std::optional<Switch> judge(const std::map<int, History>& histories, int number, const Meeting& meeting) {
    // In units of appearanceCost(). Light and shade change one person's colours by up to a half.
    constexpr float anotherPerson = 0.7F;
    constexpr float leastGain = 0.13F;
    const auto before = appearanceBeside(histories.at(number), meeting.frames, false);
    const auto after = appearanceBeside(histories.at(number), meeting.frames, true);
    if (!before || !after)
        return {};
    const float own = appearanceCost(*before, *after);
    std::optional<Switch> found;
    bool compared = false;
    for (const int other : meeting.others) {
        const auto theirsBefore = appearanceBeside(histories.at(other), meeting.frames, false);
        const auto theirsAfter = appearanceBeside(histories.at(other), meeting.frames, true);
        float kept = own;
        float exchanged = theirsBefore ? appearanceCost(*theirsBefore, *after) : HUGE_VALF;
        if (theirsBefore && theirsAfter) {
            compared = true;
            kept += appearanceCost(*theirsBefore, *theirsAfter);
            exchanged += appearanceCost(*before, *theirsAfter);
        } else if (theirsAfter) {
            exchanged = appearanceCost(*before, *theirsAfter);
        }

        const float severity = 0.88F - 0.25F * exchanged / (kept + 1e-6F);
        if (exchanged < std::min(kept - leastGain, (theirsBefore && theirsAfter ? 0.82F : 0.6F) * kept) &&
            (!found || severity > found->severity))
            found = {number, meeting.closest, other, severity};
    }
    if (!found && !compared && own > anotherPerson)
        found = {number, meeting.closest, 0, 0.6F};
    return found;
}

std::vector<Switch> search(const Project& project, const VideoRecord& record, const Annotation& annotation,
                           Progress& progress) {
    const int interval = std::max(1, cvRound(sampleSeconds * record.fps));
    std::map<int, History> histories;
    std::multimap<int, int> wanted;
    for (const auto& [number, track] : annotation.tracks) {
        const History& history = histories[number] =
            track.deleted ? History() : historyOf(annotation.tracks, number, interval);
        for (const int frame : history.meetings.empty() ? std::vector<int>() : history.clearFrames)
            wanted.emplace(frame, number);
    }
    const auto video = wanted.empty() ? nullptr : openVideo(project, record);
    for (const auto same :
         wanted | std::views::chunk_by([](const auto& a, const auto& b) { return a.first == b.first; })) {
        progress.check();
        const cv::Mat picture = video->colour(same.front().first);
        for (const auto& [frame, number] : same)
            histories[number].samples[frame] = appearanceOf(picture, annotation.tracks.at(number).at(frame).box);
    }
    std::vector<Switch> switches;
    for (const auto& [number, history] : histories)
        for (const Meeting& meeting : history.meetings) {
            // Both tracks of a swap show it; once is enough.
            const auto found = judge(histories, number, meeting);
            if (found && std::ranges::none_of(switches, [&](const Switch& known) {
                    return known.other == number && known.track == found->other &&
                           std::abs(known.frame - found->frame) <= meeting.frames.count();
                }))
                switches.push_back(*found);
        }
    return switches;
}

} // namespace

std::vector<Finding> findIdentitySwitches(const Project& project, const VideoRecord& video,
                                          const Annotation& annotation, Progress& progress) {
    if (annotation.tracks.size() < 2 || video.silhouettes)
        return {};
    Hash hash;
    for (const auto& [number, track] : annotation.tracks) {
        hash.addValue(number).addValue(track.first).addValue(track.deleted);
        for (const TrackBox& box : track.boxes)
            hash.addValue(box.box);
    }
    const Path file = project.cacheFolder(video) / "switches.safetensors";
    auto switches = cachedValues<Switch>(file, hash.hex());
    if (!switches) {
        switches = search(project, video, annotation, progress);
        cacheValues(file, hash.hex(), *switches);
    }

    std::vector<Finding> findings;
    for (const Switch& each : *switches) {
        // People often stop as they meet, so the switch may lie between two walks. It counts for the first after
        // it.
        const auto distance = [&](const auto& entry) {
            const FrameRange frames = entry.second.frames;
            return entry.second.track != each.track
                       ? INT_MAX
                       : std::max({0, frames.first - each.frame, 2 * (each.frame - frames.last)});
        };
        const auto walk = std::ranges::min_element(annotation.walks, {}, distance);
        if (walk != annotation.walks.end() && walk->second.track == each.track && !walk->second.excluded &&
            !walk->second.reviewed)
            findings.push_back({{video.id, walk->first},
                                Doubt::Swap,
                                each.severity,
                                each.frame,
                                each.other != 0 ? phrase("Seems to change clothes with track {}", each.other)
                                                : phrase("The clothes change as it meets another track")});
    }
    return findings;
}

} // namespace amble
