#include "app/bench/bench.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/synthetic/stage_truth.h"

#include <opencv2/videoio.hpp>

namespace amble::bench {

void measureSeeking(const Path& video, QJsonObject& results) {
    constexpr int seeks = 40;
    const auto ours = openVideo(video, {.decoderThreads = coreCount()});
    cv::VideoCapture theirs(toText(video));
    Random random(1);
    double ourSeconds = 0;
    double theirSeconds = 0;
    for (int i = 0; i < seeks; ++i) {
        const int frame = random.below(ours->info().frames());
        const Stopwatch first;
        cv::Mat picture = ours->colour(frame);
        ourSeconds += first.seconds();
        const Stopwatch second;
        theirs.set(cv::CAP_PROP_POS_FRAMES, frame);
        theirs.read(picture);
        theirSeconds += second.seconds();
    }
    results["seek_ms"] = 1000 * ourSeconds / seeks;
    results["seek_videocapture_ms"] = 1000 * theirSeconds / seeks;
    results["seek_speedup"] = theirSeconds / ourSeconds;
}

void measureFlowError(QJsonObject& results) {
    const auto method = makeDisFlow();
    for (const auto& [rows, fps] : {std::pair(120, 25.0), {576, 10.0}, {1080, 30.0}}) {
        FlowErrors sum;
        for (std::uint64_t seed = 10; seed < 14; ++seed) {
            const FlowErrors errors = measureFlow(
                {{rows * 4 / 3, rows}, fps, seed, {{.walker = Walker::random(seed), .outfit = seed}}}, *method);
            sum.regions += errors.regions;
            sum.wholeFrame += errors.wholeFrame;
        }
        results[QString("flow_error_ratio_%1_rows").arg(rows)] = sum.regions / sum.wholeFrame;
    }
}

} // namespace amble::bench
