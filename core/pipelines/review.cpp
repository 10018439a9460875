#include "core/pipelines/review.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace amble {
namespace {

constexpr double shortSeconds = 1.2; // about one gait cycle

struct Subject {
    WalkId id;
    const Walk& walk;
    const Track& track;
    double fps;
};

void checkScores(const Subject& subject, std::vector<Finding>& findings) {
    const FrameRange frames = subject.walk.frames;
    float sum = 0;
    int count = 0;
    int weakest = frames.first;
    float least = HUGE_VALF;
    for (int frame = frames.first; frame <= frames.last; ++frame)
        if (const TrackBox& box = subject.track.at(frame); box.origin != Origin::Carried) {
            sum += box.score;
            ++count;
            weakest = box.score < least ? frame : weakest;
            least = std::min(least, box.score);
        }
    if (const float mean = sum / float(count); count > 0 && mean < 0.6F)
        findings.push_back({subject.id, Doubt::Weak, 0.9F - mean, weakest, fmt::format("Mean score {:.2f}", mean)});
    if (const double seconds = frames.count() / subject.fps; seconds < shortSeconds)
        findings.push_back({subject.id, Doubt::Short, float(0.7 - seconds / 3), frames.first,
                            fmt::format("Lasts {:.1f} s", seconds)});
}

/// A sudden change of pace or size, in body heights.
void checkJumps(const Subject& subject, std::vector<Finding>& findings) {
    float worst = 0;
    int where = 0;
    for (int frame = subject.walk.frames.first + 1; frame < subject.walk.frames.last; ++frame) {
        const Box& a = subject.track.at(frame - 1).box;
        const Box& b = subject.track.at(frame).box;
        const Box& c = subject.track.at(frame + 1).box;
        const float jump =
            std::hypot(a.centreX() - 2 * b.centreX() + c.centreX(), a.centreY() - 2 * b.centreY() + c.centreY(),
                       a.height - 2 * b.height + c.height) /
            b.height;
        where = jump > worst ? frame : where;
        worst = std::max(worst, jump);
    }
    if (worst > 0.15F)
        findings.push_back({subject.id, Doubt::Jump, std::min(0.85F, 0.4F + worst), where,
                            fmt::format("By {:.0f}% of the body's height", 100 * worst)});
}

void checkNeighbour(const Subject& subject, int otherNumber, const Track& other, std::vector<Finding>& findings) {
    const FrameRange shared = subject.walk.frames.within(other.frames());
    int close = 0;
    int unseen = 0;
    int where = shared.first;
    float most = 0;
    for (int frame = shared.first; frame <= shared.last; ++frame) {
        const float amount = overlap(subject.track.at(frame).box, other.at(frame).box);
        close += amount > 0.5F ? 1 : 0;
        unseen += amount > 0.3F && (subject.track.at(frame).origin == Origin::Carried ||
                                    other.at(frame).origin == Origin::Carried)
                      ? 1
                      : 0;
        where = amount > most ? frame : where;
        most = std::max(most, amount);
    }
    if (10 * close > 7 * subject.walk.frames.count())
        findings.push_back(
            {subject.id, Doubt::Duplicate, 0.9F, where, fmt::format("Lies on track {}", otherNumber)});
    else if (most > 0.5F)
        findings.push_back({subject.id, Doubt::Swap,
                            std::min(0.88F, 0.5F * most + 0.2F * float(unseen / subject.fps)), where,
                            fmt::format("Overlaps track {} by {:.0f}%", otherNumber, 100 * most)});
}

/// Where a walk is, in a form that survives scaling and re-encoding.
struct Route {
    WalkId id;
    FrameRange frames;
    std::vector<Box> boxes; ///< In shares of the picture, at even steps.

    [[nodiscard]] bool matches(const Route& other) const {
        return id.video != other.id.video && frames.within(other.frames).count() > 0.9 * frames.count() &&
               std::ranges::equal(boxes, other.boxes,
                                  [](const Box& a, const Box& b) { return overlap(a, b) > 0.8F; });
    }
};

Route routeOf(const VideoRecord& video, int number, const Walk& walk, const Track& track) {
    Route route{{video.id, number}, walk.frames};
    for (int i = 1; i < 6; ++i) {
        const Box& box = track.at(walk.frames.first + walk.frames.count() * i / 6).box;
        const auto [width, height] = std::pair(float(video.width), float(video.height));
        route.boxes.push_back({box.x / width, box.y / height, box.width / width, box.height / height});
    }
    return route;
}

} // namespace

std::vector<Finding> reviewVideo(const VideoRecord& video, const Annotation& annotation) {
    std::vector<Finding> findings;
    for (const auto& [number, walk] : annotation.walks) {
        if (walk.excluded || walk.reviewed)
            continue;
        const Subject subject{{video.id, number}, walk, annotation.tracks.at(walk.track), video.fps};
        if (!walk.conflict.empty())
            findings.push_back({subject.id, Doubt::Conflict, 1, walk.frames.first, walk.conflict});
        checkScores(subject, findings);
        checkJumps(subject, findings);
        for (const auto& [otherNumber, other] : annotation.tracks)
            if (otherNumber != walk.track && !other.deleted)
                checkNeighbour(subject, otherNumber, other, findings);
    }
    // Both walkers report a crossing; once is enough.
    std::set<std::pair<int, float>> crossings;
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.doubt == Doubt::Swap && !crossings.emplace(finding.frame, finding.severity).second;
    });
    return findings;
}

std::vector<Finding> reviewProject(Project& project, Progress& progress) {
    constexpr std::size_t mostCompared = 200;
    std::vector<Finding> findings;
    std::map<int, std::string> names;
    std::map<int, std::vector<Route>> routesByLength;
    for (const VideoRecord& video : project.videos()) {
        progress.check();
        names[video.id] = video.name;
        const Annotation annotation = project.annotation(video.id);
        std::ranges::move(reviewVideo(video, annotation), std::back_inserter(findings));
        // Silhouettes often come centred, so that all their boxes are alike.
        for (const auto& [number, walk] : annotation.walks) {
            if (video.silhouettes || walk.excluded)
                continue;
            const Route route = routeOf(video, number, walk, annotation.tracks.at(walk.track));
            std::vector<Route>& earlier = routesByLength[video.frames];
            const auto twin =
                std::ranges::find_if(earlier, [&](const Route& other) { return route.matches(other); });
            if (twin != earlier.end() && !walk.reviewed)
                findings.push_back({route.id, Doubt::Duplicate, 0.95F, walk.frames.first,
                                    "Moves as a walk of " + names.at(twin->id.video) + " does"});
            if (earlier.size() == mostCompared)
                earlier.erase(earlier.begin());
            earlier.push_back(route);
        }
    }
    return worstFirst(std::move(findings));
}

std::vector<Finding> worstFirst(std::vector<Finding> findings, const std::vector<Finding>& more) {
findings.insert(findings.end(), more.begin(), more.end());
std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
return findings;
}

std::string describe(Doubt doubt) { return std::array{"conflict", "duplicate", "swap", "jump", "weak", "short", "label"}[std::size_t(doubt)]; }

} // namespace amble
