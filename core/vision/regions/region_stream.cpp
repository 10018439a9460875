#include "core/vision/regions/region_stream.h"

#include "core/base/parallel.h"
#include "core/vision/runtime/without_ipp.h"
#include "core/vision/segmentation/silhouette.h"

#include <set>

namespace amble {
namespace {

/// Steps of one walk that share their frames, and so their picture.
struct Task {
    int frame = 0;
    int next = 0;
    std::size_t walk = 0;
    std::size_t firstStep = 0;
    std::size_t stepCount = 1;
};

/// Reads each needed frame once, in order, and holds it until the tasks have passed it.
class FrameWindow {
public:
    FrameWindow(Footage& footage, const RegionFormat& format, const std::vector<Task>& tasks)
        : m_footage(footage), m_format(format) {
        for (const Task& task : tasks)
            m_unread.insert({task.frame, task.next});
    }

    Pictures picturesOf(const Task& task) {
        m_held.erase(m_held.begin(), m_held.lower_bound(task.frame));
        // A frame that fails stays unread, so that the next worker meets the same error.
        for (auto frame = m_unread.begin(); frame != m_unread.end() && *frame <= task.next;
             frame = m_unread.erase(frame))
            m_held[*frame] = read(*frame);
        Pictures pictures{
            .now = m_held.at(task.frame), .next = m_held.at(task.next), .silhouettes = m_footage.silhouettes};
        if (m_format.needsBackground && !m_footage.silhouettes)
            pictures.background = m_footage.backgrounds.at(task.frame);
        return pictures;
    }

private:
    cv::Mat read(int frame) {
        if (m_footage.silhouettes)
            return maskOf(m_footage.video->grey(frame));
        return m_format.needsColour ? m_footage.video->colour(frame) : m_footage.video->grey(frame);
    }

    Footage& m_footage;
    RegionFormat m_format;
    std::set<int> m_unread;
    std::map<int, cv::Mat> m_held;
};

/// Advances `progress` from the frame `reached` to the last one that it reads.
void streamBatch(Footage& footage, const std::vector<const Track*>& walks,
                 std::span<const std::unique_ptr<Representation>> workers, Progress& progress, int& reached,
                 const std::function<void(std::size_t, std::string)>& deliver,
                 const std::function<void(Draft&)>& prefill) {
    std::vector<Draft> drafts;
    std::vector<std::atomic<int>> pending(walks.size());
    std::vector<Task> tasks;
    for (std::size_t walk = 0; walk < walks.size(); ++walk) {
        const auto& steps = drafts.emplace_back(workers[0]->plan(*walks[walk], footage.video->info())).steps;
        if (prefill)
            prefill(drafts.back());
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (steps[i].finished)
                continue;
            if (i > 0 && steps[i].frame == steps[i - 1].frame && steps[i].next == steps[i - 1].next) {
                ++tasks.back().stepCount;
            } else {
                tasks.push_back({steps[i].frame, steps[i].next, walk, i});
                ++pending[walk];
            }
        }
        if (pending[walk] == 0)
            deliver(walk, workers[0]->encode(drafts[walk]));
    }
    std::ranges::stable_sort(tasks, {}, &Task::frame);

    FrameWindow window(footage, workers[0]->format(), tasks);
    std::mutex reading;
    std::size_t started = 0;

    runWorkers(int(workers.size()), [&](int worker) {
        const WithoutIpp withoutIpp;
        std::unique_lock lock(reading);
        if (started == tasks.size())
            return false;
        const Task& task = tasks[started++];
        const Pictures pictures = window.picturesOf(task);
        const int passed = std::max(0, task.frame - reached);
        reached += passed;
        lock.unlock();
        progress.advance(passed);

        const auto steps = std::span(drafts[task.walk].steps).subspan(task.firstStep, task.stepCount);
        steps[0].picture = workers[worker]->compute(steps[0], pictures);
        for (Step& repeat : steps.subspan(1))
            repeat.picture = steps[0].picture;
        if (--pending[task.walk] == 0)
            deliver(task.walk, workers[worker]->encode(std::move(drafts[task.walk])));
        return true;
    });
}

} // namespace

void streamRegions(Footage& footage, const std::vector<Track>& walks,
                   std::span<const std::unique_ptr<Representation>> workers, Progress& progress,
                   const std::function<void(std::size_t, std::string)>& deliver,
                   const std::function<void(Draft&)>& prefill) {
    // Planning all the steps of a long video at once would take memory in proportion to its length.
    constexpr int mostStepsAtOnce = 10'000;
    std::vector<const Track*> inOrder(walks.size());
    std::ranges::transform(walks, inOrder.begin(), [](const Track& walk) { return &walk; });
    std::ranges::stable_sort(inOrder, {}, &Track::first);
    int reached = 0;
    for (auto next = inOrder.begin(); next != inOrder.end();) {
        std::vector<const Track*> batch;
        for (int steps = 0; next != inOrder.end() && steps < mostStepsAtOnce; ++next)
            steps += batch.emplace_back(*next)->frames().count();
        streamBatch(
            footage, batch, workers, progress, reached,
            [&](std::size_t walk, std::string bytes) { deliver(batch[walk] - walks.data(), std::move(bytes)); },
            prefill);
    }
    progress.advance(footage.video->info().frames() - reached);
}

} // namespace amble
