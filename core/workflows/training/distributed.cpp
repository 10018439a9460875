#include "core/workflows/training/distributed.h"

#include "core/workflows/extraction/region_store.h"

#include <queue>

namespace amble {
namespace {

struct Member {
    Member(const ProcessGroup& processes, const Path& folder) {
        if (processes.isLeader())
            project = std::make_unique<Project>(folder);
        if (processes.size() == 1)
            return;
        const std::string place = processes.broadcast(project ? toText(project->folder()) : "");
        const std::string database = processes.broadcast(project ? project->databaseBytes() : "");
        copy = std::make_unique<Project>(toPath(place), database);
    }

    std::unique_ptr<Project> project; ///< The leader's.
    std::unique_ptr<Project> copy;    ///< None for a process that is alone.
};

/// This process's videos. The longest that is left goes to whoever has least, which everyone works out alike.
std::set<int> shareOf(const ProcessGroup& processes, std::vector<VideoRecord> videos) {
    std::set<int> share;
    const auto cost = [](const VideoRecord& video) {
        return double(video.frames) * std::sqrt(double(video.width) * video.height);
    };
    std::ranges::stable_sort(videos, std::greater(), cost);
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> loads;
    for (int rank = 0; rank < processes.size(); ++rank)
        loads.emplace(0, rank);
    for (const VideoRecord& video : videos) {
        const auto [load, rank] = loads.top();
        loads.pop();
        loads.emplace(load + cost(video), rank);
        if (rank == processes.rank())
            share.insert(video.id);
    }
    return share;
}

} // namespace

std::optional<ExtractResult> extractTogether(const ProcessGroup& processes, const Path& folder,
                                             const ExtractOptions& options, Progress& progress) {
    const Stopwatch clock;
    const Member member(processes, folder);
    if (member.copy) {
        // A video that fails here is tried again by the leader, which reports it.
        ExtractOptions own = options;
        own.videos = shareOf(processes, member.copy->videos());
        own.handOver = true;
        if (!own.videos.empty())
            runExtract(*member.copy, own, progress);
    }
    processes.barrier();
    if (!processes.isLeader())
        return {};
    ExtractResult result = runExtract(*member.project, options, progress);
    result.seconds = clock.seconds();
    return result;
}

std::optional<Run> trainTogether(const ProcessGroup& processes, const Path& folder, TrainOptions options,
                                 const std::string& resume, Progress& progress, const RunListener& listener) {
    const Member member(processes, folder);
    if (member.copy && resume.empty()) {
        const Recipe recipe = recipeFor(*member.copy, options);
        if (recipe.training.batchParts < processes.size())
            options.settings["training.batch_parts"] = std::int64_t(processes.size());
        recipeFor(*member.copy, options).requireModels(); // and that the batch has so many parts
        std::vector<RegionStore::Request> requests;
        for (const int video : shareOf(processes, member.copy->videos()))
            requests.push_back({member.copy->video(video), member.copy->annotation(video).boxesOfWalks()});
        RegionStore(*member.copy, recipe.representation).fill(std::move(requests), progress);
    }
    processes.barrier();
    if (!processes.isLeader()) {
        helpTraining(*member.copy, options.device, processes, progress);
        return {};
    }
    Project& project = *member.project;
    return resume.empty()
               ? runTraining(project, options, progress, listener, processes)
               : resumeTraining(project, Run::find(project, resume), options.device, progress, listener, processes);
}

} // namespace amble
